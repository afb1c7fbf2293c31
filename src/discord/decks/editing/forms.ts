import { FileUploadBuilder, LabelBuilder, ModalBuilder, TextInputBuilder } from "@discordjs/builders";
import { type APIModalInteractionResponseCallbackData, TextInputStyle } from "discord.js";
import { type CardForm, FIELDS, type Field, fieldsOf, marksOf } from "../../../community/decks/editing/card-form.ts";
import { keyOfDeck, type Shelved } from "../../../community/decks/stored-decks.ts";
import { idOf } from "../../../decks/card-ids.ts";
import { MAX_CARD_TEXT, MAX_NOTE } from "../../../decks/card-text.ts";
import type { DeckCard } from "../../../decks/deck.ts";
import { MAX_CATEGORY } from "../../../decks/import/limits.ts";
import type { Translator } from "../../../locales/translator.ts";
import { customId } from "../../custom-id.ts";
import { editId, LONGEST_SEARCH } from "./screens.ts";

const INPUTS: Record<Field, { longest: number; isRequired: boolean; style: TextInputStyle }> = {
  text: { longest: MAX_CARD_TEXT, isRequired: true, style: TextInputStyle.Paragraph },
  date: { longest: 100, isRequired: true, style: TextInputStyle.Short },
  note: { longest: MAX_NOTE, isRequired: false, style: TextInputStyle.Paragraph },
  category: { longest: MAX_CATEGORY, isRequired: false, style: TextInputStyle.Short },
};

/** A form as it opens for this card, or for a new one. */
export function formFor(t: Translator, card?: DeckCard): CardForm {
  const fields = fieldsOf(t, card);
  return { card: card ? idOf(card) : "", shown: marksOf(fields), fields };
}

/** `draft` names the kept form that this one goes on from. */
export function cardModal(
  t: Translator,
  deck: Shelved,
  { card, shown, fields, photo }: CardForm,
  draft = "",
): APIModalInteractionResponseCallbackData {
  const labels = FIELDS.map((field) => {
    const { longest, isRequired, style } = INPUTS[field];
    const input = new TextInputBuilder().setCustomId(field).setStyle(style).setRequired(isRequired);
    input.setMaxLength(Math.max(longest, fields[field].length));
    if (fields[field]) input.setValue(fields[field]);
    if (field === "date") input.setPlaceholder(t("edit-date-examples"));
    return new LabelBuilder().setLabel(t(`edit-field-${field}`)).setTextInputComponent(input);
  });
  const upload = new LabelBuilder()
    .setLabel(t("edit-field-photo"))
    .setFileUploadComponent(new FileUploadBuilder().setCustomId("photo").setRequired(false));
  if (card || photo) upload.setDescription(t("edit-photo-stays"));
  return new ModalBuilder()
    .setCustomId(customId("deck-form", keyOfDeck(deck), card, shown, draft))
    .setTitle(t(card ? "edit-title-card" : "edit-button-add"))
    .addLabelComponents(...labels, upload)
    .toJSON();
}

export function searchModal(t: Translator, deck: Shelved): APIModalInteractionResponseCallbackData {
  const input = new TextInputBuilder().setCustomId("words").setStyle(TextInputStyle.Short).setMaxLength(LONGEST_SEARCH);
  return new ModalBuilder()
    .setCustomId(editId(deck, "search"))
    .setTitle(t("edit-button-search"))
    .addLabelComponents(new LabelBuilder().setLabel(t("edit-search-for")).setTextInputComponent(input))
    .toJSON();
}

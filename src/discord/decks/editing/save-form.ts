import { z } from "zod";
import {
  type CardForm,
  changedSince,
  draftOf,
  FIELDS,
  type Fields,
  keepDraft,
  readTypedDate,
  spoilersOn,
} from "../../../community/decks/editing/card-form.ts";
import { findOwnDeck } from "../../../community/decks/editing/change-deck.ts";
import { cardWithId, saveCard } from "../../../community/decks/editing/edit-card.ts";
import { keyOfDeck, lettersOf, ownDecks, type Shelved } from "../../../community/decks/stored-decks.ts";
import { problemText } from "../../../decks/import/problems.ts";
import { tidy } from "../../../decks/import/text.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import { type Context, component } from "../../command.ts";
import { pastLimit } from "../../limits/limited.ts";
import { refusalText } from "../../reply.ts";
import { asCurator } from "../access.ts";
import { formFor } from "./forms.ts";
import { readPhoto } from "./photo.ts";
import { cardMessage, unsavedMessage } from "./screens.ts";

/** Once the person has been told of someone else's change, their next try starts from the card as it is now. */
async function afterClash({ store, t }: Context, server: string, deck: Shelved, form: CardForm): Promise<CardForm> {
  const own = await findOwnDeck(store, server, ({ id }) => id === deck.id);
  const present = formFor(t, own && cardWithId(own.deck, form.card));
  const mine = present.card ? changedSince(form.shown, form.fields) : FIELDS;
  const fields = { ...present.fields, ...Object.fromEntries(mine.map((field) => [field, form.fields[field]])) };
  return { ...present, fields, photo: form.photo };
}

async function offerAgain(
  context: Context,
  server: string,
  deck: Shelved,
  form: CardForm,
  why: Refusal,
): Promise<void> {
  const { store, interaction, reply, t } = context;
  const draft = lettersOf(interaction.id);
  const isClash = why.reason === "card-clash" || why.reason === "card-removed";
  await keepDraft(store, server, draft, isClash ? await afterClash(context, server, deck, form) : form);
  return reply.show(unsavedMessage(t, refusalText(t, why), form.fields, { deck, draft }));
}

export const cardFormSubmission = component({
  args: z.tuple([z.string(), z.string(), z.string(), z.string()]),
  run: (context, [key, card, shown, draft]) =>
    asCurator(context, async (server) => {
      const { interaction, store, reply, t } = context;
      if (!interaction.isModalSubmit()) return reply.refuse(refuse("not-now"));
      const typed = FIELDS.map((field) => [field, interaction.fields.getTextInputValue(field)]);
      const fields = Object.fromEntries(typed) as Fields;
      const deck = (await ownDecks(store, server)).find((each) => keyOfDeck(each) === key);
      if (!deck) return reply.show(unsavedMessage(t, refusalText(t, refuse("deck-gone")), fields));
      const file = interaction.fields.getUploadedFiles("photo")?.first();
      const kept = draft ? (await draftOf(store, server, draft))?.photo : undefined;
      const photo = file ? await readPhoto(context, server, file) : kept;
      if (isRefusal(photo)) return offerAgain(context, server, deck, { card, shown, fields, photo: kept }, photo);
      const form = { card, shown, fields, photo };
      const saved = (await pastLimit(context, "changes")) ?? (await saveCard(store, server, deck, form, t));
      if (isRefusal(saved)) return offerAgain(context, server, deck, form, saved);
      const doubt = changedSince(shown, fields).includes("date") && readTypedDate(t, tidy(fields.date)).problem;
      const warnings = [...(doubt ? [doubt] : []), ...spoilersOn(saved.card)].map((each) => problemText(t, each));
      const mayUndo = saved.shelved.stamp !== deck.stamp && saved.shelved.last?.card === saved.card.text;
      return reply.show(cardMessage(t, saved, saved.card, { warnings, mayUndo }));
    }),
});

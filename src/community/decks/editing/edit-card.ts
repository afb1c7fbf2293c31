import { idOf } from "../../../decks/card-ids.ts";
import { sameEventKey } from "../../../decks/card-text.ts";
import type { Deck, DeckCard } from "../../../decks/deck.ts";
import { problemText } from "../../../decks/import/problems.ts";
import { tidy } from "../../../decks/import/text.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { Store } from "../../../store/store.ts";
import { lettersOf, type Shelved } from "../stored-decks.ts";
import { type CardForm, changedSince, FIELDS, fieldsOf, readTypedDate } from "./card-form.ts";
import { editDeck, type OwnDeck } from "./change-deck.ts";
import { isSameCard, withAdded } from "./compare.ts";

export const cardWithId = ({ cards }: Pick<Deck, "cards">, id: string): DeckCard | undefined =>
  cards.find((card) => idOf(card) === id);

export const cardWithText = ({ cards }: Pick<Deck, "cards">, text: string): DeckCard | undefined => {
  const key = sameEventKey(text);
  return cards.find((card) => sameEventKey(card.text) === key);
};

/** Only the fields that the person changed are taken, so two people can correct one card at once. */
function filledIn(t: Translator, { shown, fields, photo }: CardForm, old: DeckCard | undefined): DeckCard | Refusal {
  const present = fieldsOf(t, old);
  const mine = old ? changedSince(shown, fields) : FIELDS;
  const theirs = old ? changedSince(shown, present) : [];
  const clash = mine.find((field) => theirs.includes(field) && tidy(present[field]) !== tidy(fields[field]));
  if (clash) return refuse("card-clash", { field: t(`edit-field-${clash}`), theirs: present[clash] });
  const value = (field: keyof typeof fields): string => (mine.includes(field) ? tidy(fields[field]) : present[field]);
  if (value("text") === "") return refuse("card-no-text");
  const { span, problem } = mine.includes("date") ? readTypedDate(t, value("date")) : { span: old, problem: undefined };
  if (!span) return refuse("card-problem", { problem: problem ? problemText(t, problem) : "" });
  const { from, to, fromDay, toDay } = span;
  return {
    ...old,
    ...{ id: old && idOf(old), text: value("text"), from, to, fromDay, toDay },
    note: value("note") || undefined,
    category: value("category") || undefined,
    picture: photo ? { kind: "photo", hash: photo.hash } : old?.picture,
  };
}

/** Adds the form's card, or changes the one that it was opened for. `t` has the language in which it was shown. */
export async function saveCard(
  store: Store,
  server: string,
  of: Shelved,
  form: CardForm,
  t: Translator,
): Promise<(OwnDeck & { readonly card: DeckCard }) | Refusal> {
  let text = "";
  const saved = await editDeck(store, server, of, ({ deck }) => {
    const old = cardWithId(deck, form.card);
    if (form.card && !old) return refuse("card-removed");
    const card = filledIn(t, form, old);
    if (isRefusal(card)) return card;
    text = card.text;
    const twin = cardWithText(deck, text);
    // A form that arrives twice finds its own card.
    if (twin && isSameCard(twin, card) && (!old || twin === old)) return undefined;
    if (twin && twin !== old) return refuse("card-twice", { card: twin.text });
    return {
      ...deck,
      cards: old ? deck.cards.map((each) => (each === old ? card : each)) : withAdded(deck.cards, [card]),
      photos: form.photo && { [form.photo.hash]: form.photo.base64 },
      what: { kind: old ? "edit" : "add", card: text },
    };
  });
  if (isRefusal(saved)) return saved;
  const card = cardWithText(saved.deck, text);
  return card ? { ...saved, card } : refuse("card-removed");
}

/** Changes with anything that a form can change. */
export const stampOfCard = ({ text, from, to, fromDay, toDay, note, category, picture }: DeckCard): string =>
  lettersOf(JSON.stringify([text, from, to, fromDay, toDay, note, category, picture]));

/** Takes out a card, or only its photo, unless someone has changed the card since it had this `stamp`. */
export const removeFromDeck = (
  store: Store,
  server: string,
  of: Shelved,
  { id, stamp, part }: { readonly id: string; readonly stamp: string; readonly part: "card" | "photo" },
): Promise<OwnDeck | Refusal> =>
  editDeck(store, server, of, ({ deck }) => {
    const old = cardWithId(deck, id);
    if (!old) return refuse("card-gone");
    if (stampOfCard(old) !== stamp) return refuse("deck-changed");
    const left = part === "photo" ? [{ ...old, picture: undefined }] : [];
    const cards = deck.cards.flatMap((card) => (card === old ? left : card));
    return { ...deck, cards, what: { kind: part === "photo" ? "edit" : "remove", card: old.text } };
  });

import { FIELDS, type Fields } from "../../../community/decks/editing/card-form.ts";
import { canUndo, type OwnDeck } from "../../../community/decks/editing/change-deck.ts";
import { stampOfCard } from "../../../community/decks/editing/edit-card.ts";
import { keyOfDeck, type Shelved } from "../../../community/decks/stored-decks.ts";
import { idOf } from "../../../decks/card-ids.ts";
import { type Deck, type DeckCard, photosOf } from "../../../decks/deck.ts";
import { fold } from "../../../decks/import/text.ts";
import { formatDate } from "../../../locales/dates.ts";
import type { Translator } from "../../../locales/translator.ts";
import { customId } from "../../custom-id.ts";
import type { Button, Message } from "../../messages/message.ts";
import { bold, clip, clipAtWord, escaped, lines, pageOf, small } from "../../messages/text.ts";
import { offerQuiz } from "../../quiz/request.ts";
import { pageButtons } from "../../screens/parts/cards.ts";

const CARDS_A_PAGE = 5;
export const LONGEST_SEARCH = 40;

export const EDIT_ACTIONS = [
  "list",
  "search",
  "show",
  "add",
  "edit",
  "retry",
  "remove",
  "undo",
  "days",
  "reserve",
] as const;
export type EditAction = (typeof EDIT_ACTIONS)[number];

export const editId = (deck: Shelved, action: EditAction, ...args: readonly (string | number)[]): string =>
  customId("deck-edit", keyOfDeck(deck), action, ...args);

export const datedCard = (t: Translator, card: DeckCard, longest = Infinity): string =>
  `${bold(formatDate(t, card))} · ${escaped(clipAtWord(card.text, longest))}`;

export const undoButton = (t: Translator, deck: Shelved): Button => ({
  label: t(deck.last?.kind === "undo" ? "edit-button-redo" : "edit-button-undo"),
  id: editId(deck, "undo", deck.stamp ?? ""),
});

export const allCardsButton = (t: Translator, deck: Shelved, page = 0): Button => ({
  label: t("edit-button-all"),
  id: editId(deck, "list", page, ""),
});

export const reserveButton = (t: Translator, deck: Shelved): Button => ({
  label: t(deck.reserved ? "edit-button-release" : "edit-button-reserve"),
  id: editId(deck, "reserve", Number(!deck.reserved)),
});

/** The page of the deck's list that has the card with this id. */
export const pageOfCard = ({ cards }: Deck, id: string): number =>
  Math.floor(Math.max(0, cards.map(idOf).indexOf(id)) / CARDS_A_PAGE);

const addButton = (t: Translator, deck: Shelved): Button => ({
  label: t("edit-button-add"),
  id: editId(deck, "add"),
  style: "primary",
});

/** A search is carried in the custom ids of the buttons that turn the pages, so it has no colon and a bounded length. */
export const searchOf = (typed: string): string => clip(typed.replace(/[:\s]+/g, " ").trim(), LONGEST_SEARCH + 1);

function matching(t: Translator, cards: readonly DeckCard[], search: string): readonly DeckCard[] {
  if (!search) return cards;
  const words = fold(search).split(" ");
  return cards.filter((card) => {
    const all = fold([card.text, formatDate(t, card), card.note, card.category].join(" "));
    return words.every((word) => all.includes(word));
  });
}

export interface ListPlace {
  readonly page?: number;
  readonly search?: string;
  /** What has just happened, as markdown. */
  readonly note?: string;
}

/** Some of a deck's cards, in the deck's order, and all that can be done with the deck. */
export function deckMessage(t: Translator, { shelved, deck }: OwnDeck, now: number, place: ListPlace): Message {
  const { page: wanted = 0, search = "", note } = place;
  const found = matching(t, deck.cards, search);
  const page = pageOf(found, wanted, { items: CARDS_A_PAGE, room: Infinity }, () => 0);
  const last = canUndo(shelved, now) && shelved.last;
  const facts = [
    t("deck-size", { cards: deck.cards.length, photos: photosOf(deck).length }),
    deck.byDay && t("edit-is-by-day"),
    shelved.reserved && t("edit-is-reserved"),
  ];
  const options = page.items.map((card) => ({ label: card.text, value: idOf(card) }));
  const deckButtons = [
    offerQuiz(t, shelved),
    {
      label: t(deck.byDay ? "edit-button-years" : "edit-button-days"),
      id: editId(shelved, "days", Number(!deck.byDay)),
    },
    reserveButton(t, shelved),
  ];
  return {
    blocks: [
      lines(
        `### ${escaped(deck.name)}`,
        search
          ? t("edit-found", { cards: found.length, search: escaped(search) })
          : small(facts.filter(Boolean).join(" · ")),
        deck.cards.length === 0 && t("edit-empty"),
      ),
      ...page.items.map((card) => ({
        text: small(datedCard(t, card, 70)),
        button: { label: t("edit-button-edit"), id: editId(shelved, "edit", idOf(card)) },
      })),
      { menu: { id: editId(shelved, "show"), placeholder: t("edit-show-card"), options } },
      { buttons: pageButtons(t, page, (number) => editId(shelved, "list", number, search)) },
      lines(
        note,
        !search && last && small(t("edit-last", { kind: last.kind, card: escaped(clipAtWord(last.card ?? "", 40)) })),
      ),
      {
        buttons: [
          addButton(t, shelved),
          deck.cards.length > CARDS_A_PAGE && { label: t("edit-button-search"), id: editId(shelved, "search") },
          search ? allCardsButton(t, shelved) : last && undoButton(t, shelved),
        ],
      },
      !search && { buttons: deckButtons },
    ],
  };
}

/** One card, with its date as it was read. `saved` has what to tell of a change that was just made. */
export function cardMessage(
  t: Translator,
  { shelved, deck }: OwnDeck,
  card: DeckCard,
  saved?: { readonly warnings: readonly string[]; readonly mayUndo: boolean },
): Message {
  const { text, picture, note, category } = card;
  const remove = (part: "card" | "photo"): Button => ({
    label: t(`edit-button-remove-${part}`),
    id: editId(shelved, "remove", idOf(card), stampOfCard(card), part),
  });
  const back = [category, note].filter(Boolean).join(" · ");
  return {
    blocks: [
      saved ? t("edit-saved", { name: bold(deck.name), cards: deck.cards.length }) : small(escaped(deck.name)),
      picture && {
        drawing: { kind: "art", cards: [{ text, picture, colour: "blue", date: formatDate(t, card) }] },
        alt: text,
      },
      lines(
        datedCard(t, card),
        back && small(escaped(back)),
        card.fromDay !== undefined && !deck.byDay && small(t("edit-day-unused")),
        ...(saved?.warnings ?? []).map((warning) => `⚠️ ${escaped(warning)}`),
      ),
      {
        buttons: [
          addButton(t, shelved),
          { label: t("edit-button-edit"), id: editId(shelved, "edit", idOf(card)) },
          allCardsButton(t, shelved, pageOfCard(deck, idOf(card))),
        ],
      },
      { buttons: [saved?.mayUndo && undoButton(t, shelved), remove("card"), picture && remove("photo")] },
    ],
  };
}

/** What was typed is shown too, so that it outlasts the draft and the deck. */
export function unsavedMessage(
  t: Translator,
  why: string,
  fields: Fields,
  again?: { deck: Shelved; draft: string },
): Message {
  const typed = FIELDS.map(
    (field) => fields[field] && small(`${t(`edit-field-${field}`)} · ${escaped(fields[field])}`),
  );
  const buttons: Button[] = again
    ? [
        { label: t("edit-button-retry"), id: editId(again.deck, "retry", again.draft), style: "primary" },
        allCardsButton(t, again.deck),
      ]
    : [];
  return { blocks: [lines(t("edit-not-saved"), why), lines(...typed), { buttons }] };
}

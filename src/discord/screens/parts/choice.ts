import type { Choice } from "../../../community/decks/choice.ts";
import type { Deck } from "../../../decks/deck.ts";
import { type Named, nameOfDeck } from "../../../decks/names.ts";
import { nameIn } from "../../../decks/pool.ts";
import { THEME_GROUPS, themeOfDeck } from "../../../decks/themes.ts";
import type { Years } from "../../../decks/years.ts";
import { formatDate } from "../../../locales/dates.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { Block } from "../../messages/message.ts";
import { clip, escaped, listOf } from "../../messages/text.ts";

/** In words that the option `years` reads. */
export function yearsText(t: Translator, { from, to }: Years): string {
  const year = (value: number): string => formatDate(t, { from: value, to: value });
  if (from === undefined) return to === undefined ? t("years-all") : t("years-until", { year: year(to) });
  return to === undefined ? t("years-since", { year: year(from) }) : formatDate(t, { from, to });
}

export function deckNames(t: Translator, ids: readonly string[], atHand: readonly Named[]): string {
  const name = (id: string): string => {
    const known = nameOfDeck(id, t.language, atHand);
    return known === undefined ? t("setup-deck-gone", { deck: escaped(id) }) : escaped(known);
  };
  return clip(listOf(t, ids.map(name)), 300);
}

export function choiceText(t: Translator, choice: Choice, atHand: readonly Named[]): string {
  const { themes = [], decks = [], years, difficulty = "any" } = choice;
  const parts = [
    deckNames(t, themes, []),
    deckNames(t, decks, atHand),
    years && yearsText(t, years),
    difficulty !== "any" && t(`difficulty-${difficulty}`),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** One menu for each group of themes, with their numbers of cards. Eras are in the order of time, the others by name. */
export const themeMenus = (
  t: Translator,
  decks: readonly Deck[],
  idFor: (group: number) => string,
  chosen?: string,
): Block[] =>
  THEME_GROUPS.map((group, index) => {
    const options = decks
      .filter(({ id }) => themeOfDeck(id)?.group === group)
      .map((deck) => ({
        label: t("deck-with-count", { name: nameIn(deck, t.language), cards: deck.cards.length }),
        value: deck.id,
        chosen: deck.id === chosen,
      }));
    if (group !== "eras") options.sort((a, b) => a.label.localeCompare(b.label, t.language));
    return { menu: { id: idFor(index), placeholder: t(`themes-${group}`), options } };
  });

import type { Language } from "../engine/cards.ts";
import { categoryDecks, wholeIdOf } from "./categories.ts";
import type { Deck } from "./deck.ts";
import { fold } from "./import/text.ts";
import { bundledPack, PACK_IDS } from "./packs.ts";
import { nameIn } from "./pool.ts";
import { nameOfTheme } from "./themes.ts";

export type Named = Pick<Deck, "id" | "name" | "translatedName" | "also">;

const ARTICLE = /^(?:the|der|die|das|les?|la|l|il|i|gli) /;

/** Suggestions end in their number of cards, and Discord may send a suggestion's name in place of its value. */
export const withoutCount = (typed: string): string => typed.replace(/ · \d[^·]*$/, "");

/** Splits a list at its commas, apart from the one in a suggestion's count: "History · 1,177 cards". */
export const namesIn = (list: string): string[] => list.split(/(?<! · \d+),/).map((name) => name.trim());

/** "Die Römer", "roemer" and "ROMER" are one word. */
const wordsOf = (text: string): string =>
  fold(text)
    .replaceAll("ß", "ss")
    .replace(/(?<=[aou])e/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replace(ARTICLE, "");

const withoutSpaces = (words: string): string => words.replaceAll(" ", "");

const namesOf = ({ id, name, translatedName, also = [] }: Named): string[] =>
  [id.slice(id.indexOf("/") + 1), name, ...Object.values(translatedName ?? {}), ...also].map(wordsOf);

/** The deck with this id, or else with this name in any language. */
export function deckCalled<T extends Named>(decks: readonly T[], wanted: string): T | undefined {
  const isWanted = (name: string): boolean => name.toLowerCase() === wanted.toLowerCase();
  return (
    decks.find(({ id }) => isWanted(id)) ??
    decks.find(({ name, translatedName }) => [name, ...Object.values(translatedName ?? {})].some(isWanted))
  );
}

/** As `deckCalled`, or else by another spelling or a word that people use for it. */
export function deckNamed<T extends Named>(decks: readonly T[], typed: string): T | undefined {
  const words = withoutSpaces(wordsOf(withoutCount(typed)));
  return (
    deckCalled(decks, typed) ??
    decks.find((deck) => words !== "" && namesOf(deck).some((name) => withoutSpaces(name) === words))
  );
}

/** The decks with a name that begins with what was typed. */
export function decksBeginning<T extends Named>(decks: readonly T[], typed: string): T[] {
  const words = withoutSpaces(wordsOf(typed));
  return decks.filter((deck) => words !== "" && namesOf(deck).some((name) => withoutSpaces(name).startsWith(words)));
}

/** The decks that someone may be typing the name of, the likeliest first. */
export function decksLike<T extends Named>(decks: readonly T[], typed: string): T[] {
  const words = wordsOf(withoutCount(typed));
  if (words === "") return [...decks];
  const withName = (fits: (name: string) => boolean): T[] => decks.filter((deck) => namesOf(deck).some(fits));
  const named = deckNamed(decks, typed);
  const likely = new Set([
    ...(named ? [named] : []),
    ...decksBeginning(decks, typed),
    ...withName((name) => name.includes(` ${words}`)),
  ]);
  return likely.size > 0 ? [...likely] : withName((name) => name.includes(words));
}

/** The name of a deck that may not be among those at hand: a theme, a pack, or a pack's category. */
export function nameOfDeck(id: string, language: Language, atHand: readonly Named[]): string | undefined {
  const known = atHand.find((deck) => deck.id === id);
  if (known) return nameIn(known, language);
  const theme = nameOfTheme(id);
  if (theme) return theme[language] ?? theme.en;
  const whole = wholeIdOf(id) ?? "";
  const pack = PACK_IDS.includes(whole) ? bundledPack(whole) : undefined;
  const part = pack && [pack, ...categoryDecks(pack)].find((deck) => deck.id === id);
  if (part) return nameIn(part, language);
  return atHand.some((deck) => deck.id === whole) ? id : undefined;
}

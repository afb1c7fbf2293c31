import { inLanguage, type Language } from "../engine/cards.ts";
import type { Deck } from "./deck.ts";
import { fold } from "./import/text.ts";
import { bundledPack, PACK_IDS } from "./packs.ts";
import { deckName } from "./pool.ts";
import { themeOfDeck, WHOLE_LIBRARY, wholeLibraryName } from "./themes.ts";

export type Named = Pick<Deck, "id" | "name" | "translatedName">;

const ARTICLE = /^(?:the|der|die|das|les?|la|l|il|i|gli) /;
const EVERYTHING = ["any", "everything", "alle", "alles", "tout", "tous", "tutto", "tutti"];

/** Suggestions end in their number of cards, and Discord may send a suggestion's name in place of its value. */
export const withoutCount = (typed: string): string => typed.replace(/ · \d[^·]*$/, "");

/** "Die Römer", "roemer" and "ROMER" are one word. */
const wordsOf = (text: string): string =>
  fold(text)
    .replaceAll("ß", "ss")
    .replace(/(?<=[aou])e/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replace(ARTICLE, "");

const joined = (words: string): string => words.replaceAll(" ", "");

function namesOf({ id, name, translatedName }: Named): string[] {
  const also = id === WHOLE_LIBRARY ? EVERYTHING : (themeOfDeck(id)?.also ?? []);
  return [id.slice(id.indexOf("/") + 1), name, ...Object.values(translatedName ?? {}), ...also].map(wordsOf);
}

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
  const words = joined(wordsOf(withoutCount(typed)));
  return (
    deckCalled(decks, typed) ??
    decks.find((deck) => words !== "" && namesOf(deck).some((name) => joined(name) === words))
  );
}

/** The decks that someone may be typing the name of: the one named, those with a word that begins so, then the rest. */
export function decksLike<T extends Named>(decks: readonly T[], typed: string): T[] {
  const words = wordsOf(withoutCount(typed));
  if (words === "") return [...decks];
  const names = decks.map(namesOf);
  const withName = (fits: (name: string) => boolean): T[] => decks.filter((_, index) => names[index]?.some(fits));
  const named = deckNamed(decks, typed);
  const begun = withName((name) => ` ${name}`.includes(` ${words}`) || joined(name).startsWith(joined(words)));
  const alike = begun.length > 0 ? begun : withName((name) => name.includes(words));
  return [...new Set(named ? [named, ...alike] : alike)];
}

/** The name of a deck that may not be among those at hand: a theme, a pack, or a pack's category. */
export function nameOfDeck(id: string, language: Language, atHand: readonly Named[]): string | undefined {
  const known = atHand.find((deck) => deck.id === id);
  if (known) return inLanguage(deckName(known), language);
  const theme = id === WHOLE_LIBRARY ? wholeLibraryName() : themeOfDeck(id)?.name;
  if (theme) return theme[language] ?? theme.en;
  const [whole = "", category] = id.split(/\/(.*)/);
  const pack = PACK_IDS.includes(whole) ? bundledPack(whole) : undefined;
  const part = category === undefined ? pack : pack?.categories?.[category];
  if (part) return inLanguage(deckName(part), language);
  return atHand.some((deck) => deck.id === whole) ? id : undefined;
}

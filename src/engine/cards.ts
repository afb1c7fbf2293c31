import type { Span } from "./dates.ts";

export const LANGUAGES = ["en", "de", "fr", "it"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A pack's own wording, and its translations where it has them. */
export type Words = { readonly original: string } & { readonly [language in Language]?: string };

export type Picture =
  | { readonly kind: "coin"; readonly design: Readonly<Record<string, unknown>> }
  | { readonly kind: "photo"; readonly hash: string };

/** C1: the first four are the standard categories'. A game has at most eight. */
export const COLOURS = ["red", "yellow", "pink", "blue", "green", "orange", "purple", "brown"] as const;
export type Colour = (typeof COLOURS)[number];

export interface Category {
  readonly id: string;
  readonly name: Words;
  readonly colour: Colour;
}

/** A card in play, date and all. Only the rules hold one; everyone else gets a Front or a Revealed. */
export interface Card {
  /** Stays the same when the text is corrected. It may hint at the date, so a Front does not have it. */
  readonly id: string;
  readonly deck: string;
  readonly text: Words;
  readonly category: Category;
  readonly picture?: Picture;
  readonly date: Span;
  /** D5: the card comes from a by-day deck. */
  readonly byDay?: boolean;
  readonly note?: Words;
  readonly source?: string;
}

/** A card's index in the game's pool. A pool is in its deck's order or the deal's, so no player may learn an index. */
export type CardIndex = number;
/** The cards that one game can use. */
export type Pool = readonly Card[];

/** D4: what anyone may see of a hidden card. A Card is not assignable to it, so a leak does not compile. */
export interface Front {
  readonly text: Words;
  readonly category: Category;
  readonly picture?: Picture;
  readonly date?: never;
  readonly note?: never;
  readonly source?: never;
}

export interface Revealed extends Omit<Front, "date" | "note" | "source"> {
  readonly id: string;
  readonly deck: string;
  readonly date: Span;
  /** D3: the date's ends before 1700 are decades, and are shown so. */
  readonly byDecade: boolean;
  readonly note?: Words;
  readonly source?: string;
}

export const inLanguage = (words: Words, language: Language): string => words[language] ?? words.original;

/** For indexes that the rules guarantee: a miss is a bug, not a refusal. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export const datesOf = (pool: Pool, cards: readonly CardIndex[]): Span[] => cards.map((card) => at(pool, card).date);

export function front(pool: Pool, card: CardIndex): Front {
  const { text, category, picture } = at(pool, card);
  return { text, category, picture };
}

export function revealed(pool: Pool, card: CardIndex): Revealed {
  const { id, deck, text, category, picture, date, note, source } = at(pool, card);
  return { id, deck, text, category, picture, date, byDecade: false, note, source };
}

import { z } from "zod";
import { type Deck, type DeckCard, DIFFICULTIES, type Difficulty } from "../../decks/deck.ts";
import { eventsIn, type Selection } from "../../decks/pool.ts";
import { WHOLE_LIBRARY } from "../../decks/themes.ts";
import { liesWithin, yearsSchema } from "../../decks/years.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";

export const LEVELS = ["easy", "easy-medium", "medium", "hard", "any"] as const;
type Level = (typeof LEVELS)[number];

const DIFFICULTIES_OF: Record<Level, readonly Difficulty[]> = {
  easy: ["easy"],
  "easy-medium": ["easy", "medium"],
  medium: ["medium"],
  hard: ["hard"],
  any: DIFFICULTIES,
};

/** Which cards to play, with decks and themes by their ids. */
export const choiceSchema = z.object({
  decks: z.array(z.string()).optional(),
  themes: z.array(z.string()).optional(),
  years: yearsSchema.optional(),
  difficulty: z.enum(LEVELS).optional(),
});
export type Choice = z.infer<typeof choiceSchema>;

/** `isTyped`: the decks are in someone's own words. An id must not be read so, or a deleted "rome" would become the theme. */
export const askedSchema = choiceSchema.extend({ isTyped: z.boolean().optional() });
export type Asked = z.infer<typeof askedSchema>;

/** A choice whose decks and themes have been looked up. */
export interface Found extends Pick<Choice, "years" | "difficulty"> {
  readonly decks: readonly Deck[];
  readonly themes: readonly Deck[];
}

export interface Chosen extends Selection {
  /** By ids, and without whatever narrows nothing. */
  readonly choice: Choice;
  readonly found: Found;
  readonly packs: readonly Deck[];
}

const isBundled = ({ origin }: Deck): boolean => origin === "bundled";

const narrowsYears = ({ years }: Pick<Choice, "years">): boolean => (years?.from ?? years?.to) !== undefined;

/**
 * Naming decks or a theme sets aside the server's decks, theme and years, which belong to another subject. Years
 * without a subject are looked for in the whole library.
 */
export function withDefaults(asked: Asked, server: Choice, gamesDecks: readonly string[]): Asked {
  const { decks, themes, years: usualYears } = asked.decks || asked.themes ? asked : server;
  const years = asked.years ?? usualYears;
  const standard = narrowsYears({ years }) ? [WHOLE_LIBRARY] : [...gamesDecks];
  return {
    decks: decks ?? (themes ? undefined : standard),
    themes,
    years,
    difficulty: asked.difficulty ?? server.difficulty,
    isTyped: asked.isTyped,
  };
}

/** A choice that has been made, in a form to which `withDefaults` adds nothing. */
export const asChosen = (choice: Choice): Choice => ({ ...choice, difficulty: choice.difficulty ?? "any" });

/**
 * Only bundled cards have a theme and a difficulty. So with a theme, the bundled decks that are named limit its cards,
 * and any other deck is played beside it.
 */
export function select(found: Found, packs: readonly Deck[]): Chosen {
  const { themes } = found;
  const others = found.decks.filter((deck) => !themes.includes(deck));
  const limits = themes.length > 0 ? others.filter(isBundled) : [];
  const named = [...themes, ...others.filter((deck) => !limits.includes(deck))];
  // The whole library is played as its packs, which the store holds anyway, unless an own deck has a pack's id.
  const hasClash = named.some((deck) => !isBundled(deck) && packs.some(({ id }) => id === deck.id));
  const all = named.flatMap((deck) => (deck.id === WHOLE_LIBRARY && !hasClash ? packs : deck));
  const decks = all.filter((deck, index) => all.findIndex(({ id }) => id === deck.id) === index);
  const years = narrowsYears(found) ? found.years : undefined;
  const difficulty = found.difficulty !== "any" && decks.some(isBundled) ? found.difficulty : undefined;
  const allowed = new Set(limits.flatMap(({ cards }) => cards.map(({ id }) => id)));
  const keeps = (card: DeckCard, deck: Deck): boolean =>
    (limits.length === 0 || !isBundled(deck) || allowed.has(card.id)) &&
    (!years || liesWithin(card, years)) &&
    (!difficulty || !card.difficulty || DIFFICULTIES_OF[difficulty].includes(card.difficulty));
  const ids = (some: readonly Deck[]): string[] | undefined => (some.length > 0 ? some.map(({ id }) => id) : undefined);
  return { decks, keeps, found, packs, choice: { decks: ids(others), themes: ids(themes), years, difficulty } };
}

const keyOf = ({ themes = [], decks = [], years, difficulty }: Choice): string =>
  JSON.stringify([[...themes, ...decks].sort(), years?.from, years?.to, difficulty]);

/** For choices that have been made: whether they name the same cards, in whatever order. */
export const isSameChoice = (a: Choice, b: Choice): boolean => keyOf(a) === keyOf(b);

export const isNarrowed = ({ themes, years, difficulty }: Choice): boolean => !!(themes ?? years ?? difficulty);

/** Nothing for a choice that the list of the decks in play tells in full. */
export const worthKeeping = (choice: Choice | undefined): Choice | undefined =>
  choice && (isNarrowed(choice) || choice.decks?.includes(WHOLE_LIBRARY)) ? choice : undefined;

export const wouldAllTie = ({ choice: { years }, decks }: Chosen): boolean =>
  !!years && years.from === years.to && !decks.some(({ byDay }) => byDay);

export const cardsIn = ({ decks, keeps }: Selection): number => eventsIn(decks, keeps).length;

/** Says how many cards there are, and how many each way of widening the choice would give. */
export function tooFewCards(chosen: Chosen, needed: number): Refusal | undefined {
  const { choice, found, packs } = chosen;
  const cards = cardsIn(chosen);
  if (cards >= needed) return undefined;
  const gain = (change: Partial<Found>): number => {
    const wider = cardsIn(select({ ...found, ...change }, packs));
    return wider > cards ? wider : 0;
  };
  return refuse("choice-too-few", {
    cards,
    needed,
    anyDifficulty: gain({ difficulty: undefined }),
    anyYears: gain({ years: undefined }),
    anySubject: (choice.years ?? choice.difficulty) ? gain({ themes: [], decks: packs }) : 0,
    anyDecks: found.themes.length > 0 ? gain({ decks: found.decks.filter((deck) => !isBundled(deck)) }) : 0,
  });
}

import { z } from "zod";
import { LANGUAGES } from "../engine/cards.ts";

export const yearSchema = z.int().refine((value) => value !== 0, "There is no year 0");
const day = z.int().min(101).max(1231);
const translated = z.partialRecord(z.enum(LANGUAGES), z.string());

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const pictureSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("coin"), design: z.record(z.string(), z.unknown()) }),
  z.object({ kind: z.literal("photo"), hash: z.string() }),
]);

export const deckCardSchema = z
  .object({
    /** Without one, a card is known by its text: see `idOf`. */
    id: z.string().optional(),
    text: z.string().min(1),
    from: yearSchema,
    to: yearSchema,
    /** Month × 100 + day, where the file gave one. They count only in a by-day deck (D5). */
    fromDay: day.optional(),
    toDay: day.optional(),
    category: z.string().optional(),
    /** Only bundled cards have these two. */
    themes: z.array(z.string()).optional(),
    difficulty: z.enum(DIFFICULTIES).optional(),
    note: z.string().optional(),
    source: z.string().optional(),
    picture: pictureSchema.optional(),
    translatedText: translated.optional(),
    translatedNote: translated.optional(),
  })
  .refine((card) => card.from <= card.to, "A span cannot end before it starts");
export type DeckCard = z.infer<typeof deckCardSchema>;

export const deckSchema = z.object({
  id: z.string(),
  name: z.string(),
  translatedName: translated.optional(),
  /** Other words by which people ask for it. */
  also: z.array(z.string()).optional(),
  origin: z.enum(["bundled", "operator", "server"]),
  /** The languages that every card has. Empty for own decks, whose language nobody states. */
  languages: z.array(z.enum(LANGUAGES)),
  byDay: z.boolean(),
  /** Display names for the cards' categories, where these are ids. */
  categories: z.record(z.string(), z.object({ name: z.string(), translatedName: translated })).optional(),
  cards: z.array(deckCardSchema),
});
export type Deck = z.infer<typeof deckSchema>;

/** The hash of each photo that the cards show, once. */
export const photosOf = ({ cards }: { readonly cards: readonly Pick<DeckCard, "picture">[] }): string[] => [
  ...new Set(cards.flatMap(({ picture }) => (picture?.kind === "photo" ? picture.hash : []))),
];

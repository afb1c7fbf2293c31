import { z } from "zod";
import { LANGUAGES } from "../engine/cards.ts";
import type { Deck, DeckCard } from "./deck.ts";
import { namesSchema, readYaml } from "./packs.ts";

export const THEME_GROUPS = ["eras", "places", "subjects"] as const;

const themeSchema = z.strictObject({
  about: z.string(),
  name: namesSchema,
  also: z.array(z.string()),
  /** Months and days count (D5), for a theme so short that years alone would nearly all tie. */
  byDay: z.boolean().default(false),
});
const fileSchema = z.record(z.enum(THEME_GROUPS), z.record(z.string(), themeSchema));

export interface Theme extends z.infer<typeof themeSchema> {
  /** As cards name it. */
  readonly id: string;
  readonly group: (typeof THEME_GROUPS)[number];
}

const groups = readYaml("themes.yaml", fileSchema);

export const THEMES: readonly Theme[] = THEME_GROUPS.flatMap((group) =>
  Object.entries(groups[group]).map(([id, theme]) => ({ id, group, ...theme })),
);

/** No pack, file name or uploaded deck has a slash in its id, so none can take a theme's place. */
const themeDeckId = ({ id }: Pick<Theme, "id">): string => `theme/${id}`;

export const themeOfDeck = (deck: string): Theme | undefined => THEMES.find((theme) => themeDeckId(theme) === deck);

type Naming = Pick<Theme, "id" | "name" | "also" | "byDay">;

/** All the bundled cards. It is chosen like a theme. */
const EVERYTHING: Naming = {
  id: "all",
  name: { en: "Whole library", de: "Ganze Sammlung", fr: "Toute la collection", it: "Tutta la raccolta" },
  also: ["any", "everything", "alle", "alles", "tout", "tous", "tutto", "tutti"],
  byDay: false,
};

export const WHOLE_LIBRARY = themeDeckId(EVERYTHING);

export const nameOfTheme = (deck: string): Theme["name"] | undefined =>
  (deck === WHOLE_LIBRARY ? EVERYTHING : themeOfDeck(deck))?.name;

/** A deck for each theme, and one for the whole library. Its cards lose their categories, so it is one pile (C1). */
export function themeDecks(packs: readonly Deck[]): Deck[] {
  const all = packs.flatMap(({ cards }) =>
    cards.map((card) => (card.category ? { ...card, category: undefined } : card)),
  );
  const languages = LANGUAGES.filter((language) => packs.every((pack) => pack.languages.includes(language)));
  const deck = ({ id, name, also, byDay }: Naming, cards: DeckCard[]): Deck => ({
    id: themeDeckId({ id }),
    name: name.en,
    translatedName: name,
    also,
    origin: "bundled",
    languages,
    byDay,
    cards,
  });
  const cardsOf = ({ id }: Theme): DeckCard[] => all.filter(({ themes }) => themes?.includes(id));
  return [deck(EVERYTHING, all), ...THEMES.map((theme) => deck(theme, cardsOf(theme)))];
}

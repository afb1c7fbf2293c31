import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { load as parseYaml } from "js-yaml";
import { z } from "zod";
import { LANGUAGES, type Language } from "../engine/cards.ts";
import { messageOf } from "../errors.ts";
import { coinSchema } from "./coin.ts";
import { type Deck, type DeckCard, DIFFICULTIES, deckSchema, yearSchema } from "./deck.ts";
import { cachedPack } from "./pack-cache.ts";

const FOLDER = new URL("../../decks/", import.meta.url);

export const namesSchema = z.partialRecord(z.enum(LANGUAGES), z.string()).and(z.object({ en: z.string() }));
const packSchema = z.strictObject({
  name: namesSchema,
  also: z.array(z.string()).optional(),
  categories: z.record(z.string(), namesSchema).optional(),
});

const span = z.tuple([yearSchema, yearSchema]).refine(([from, to]) => from < to, "A span must end after it starts");

const packCardSchema = z.strictObject({
  id: z.string(),
  text: z.string(),
  date: z.union([yearSchema, span], "Give a year or [from, to], with BC negative"),
  day: z
    .string()
    .regex(/^(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/, "Give the month and day as MM-DD")
    .optional(),
  region: z.enum(["europe", "north-america", "latin-america", "africa", "asia", "oceania", "world"]),
  themes: z.array(z.string()).optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  note: z.string(),
  source: z.string(),
  /** The outside source that the date was compared with. */
  compared: z.string().optional(),
  coin: coinSchema.optional(),
});
export type PackCard = z.infer<typeof packCardSchema> & { readonly file: string };

const translationsSchema = z.record(z.string(), z.strictObject({ text: z.string(), note: z.string() }));
type Translations = z.infer<typeof translationsSchema>;

function checked<T>(place: string, value: unknown, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Error(`decks/${place}: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

// Packs are read with js-yaml, since the importer's more tolerant `yaml` takes five times as long.
function parseFile<T>(path: string, text: string, schema: z.ZodType<T>): T {
  let value: unknown;
  try {
    value = parseYaml(text);
  } catch (error) {
    throw new Error(`decks/${path}: ${messageOf(error)}`);
  }
  return checked(path, value, schema);
}

const contents = (path: string): string => readFileSync(new URL(path, FOLDER), "utf8");
export const readYaml = <T>(path: string, schema: z.ZodType<T>): T => parseFile(path, contents(path), schema);

/** Card by card, so that an error names the card. */
export const parseCards = (path: string, text: string): z.infer<typeof packCardSchema>[] =>
  parseFile(path, text, z.array(z.looseObject({ id: z.string() }))).map((card) =>
    checked(`${path}, ${card.id}`, card, packCardSchema),
  );

export const PACK_IDS: readonly string[] = readdirSync(FOLDER)
  .filter((id) => existsSync(new URL(`${id}/pack.yaml`, FOLDER)))
  .sort();

const yamlFiles = (folder: string): string[] =>
  (existsSync(new URL(folder, FOLDER)) ? readdirSync(new URL(folder, FOLDER)) : [])
    .filter((name) => name.endsWith(".yaml"))
    .sort()
    .map((name) => `${folder}/${name}`);

/** A pack's cards as its contributors wrote them. */
export const packCards = (id: string): PackCard[] =>
  yamlFiles(`${id}/cards`).flatMap((path) =>
    parseCards(path, contents(path)).map((card) => ({ ...card, file: basename(path, ".yaml") })),
  );

/** A language may have one file, such as `de.yaml`, or several, such as `rome.de.yaml`. */
export const packTranslations = (id: string): [Language, Translations][] =>
  LANGUAGES.flatMap((language): [Language, Translations][] => {
    const paths = yamlFiles(`${id}/translations`).filter((path) => path.split(/[./]/).at(-2) === language);
    return paths.length
      ? [[language, Object.assign({}, ...paths.map((path) => readYaml(path, translationsSchema)))]]
      : [];
  });

function deckCard(card: PackCard, category: string | undefined, translations: [Language, Translations][]): DeckCard {
  const [from, to] = typeof card.date === "number" ? [card.date, card.date] : card.date;
  const day = card.day ? Number(card.day.replace("-", "")) : undefined;
  const translated = (field: "text" | "note"): DeckCard["translatedText"] =>
    Object.fromEntries(
      translations.flatMap(([language, { [card.id]: words }]) => (words ? [[language, words[field]]] : [])),
    );
  return {
    text: card.text,
    from,
    to,
    fromDay: day,
    toDay: day,
    category,
    themes: card.themes,
    difficulty: card.difficulty,
    note: card.note,
    source: card.source,
    picture: card.coin && { kind: "coin", design: card.coin },
    translatedText: translated("text"),
    translatedNote: translated("note"),
  };
}

function readPack(id: string): Deck {
  const { name, also, categories } = readYaml(`${id}/pack.yaml`, packSchema);
  const cards = packCards(id);
  const translations = packTranslations(id);
  const complete = translations.filter(([, words]) => cards.every((card) => words[card.id]));
  return deckSchema.parse({
    id,
    name: name.en,
    translatedName: name,
    also,
    origin: "bundled",
    languages: ["en", ...complete.map(([language]) => language)],
    byDay: false,
    categories:
      categories &&
      Object.fromEntries(
        Object.entries(categories).map(([key, names]) => [key, { name: names.en, translatedName: names }]),
      ),
    cards: cards.map((card) => ({ id: `${id}/${card.id}`, ...deckCard(card, categories && card.file, translations) })),
  });
}

/** The pack's own files, and the code that reads them. */
const inputsOf = (id: string): URL[] => [
  ...[id, `${id}/cards`, `${id}/translations`].flatMap(yamlFiles).map((path) => new URL(path, FOLDER)),
  ...["packs.ts", "deck.ts", "coin.ts"].map((name) => new URL(name, import.meta.url)),
];

const loaded = new Map<string, Deck>();

export function bundledPack(id: string): Deck {
  const pack = loaded.get(id) ?? cachedPack(inputsOf(id), () => readPack(id));
  loaded.set(id, pack);
  return pack;
}

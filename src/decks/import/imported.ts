import type { Span } from "../../engine/dates.ts";
import { formatDate } from "../../locales/dates.ts";
import type { Translator } from "../../locales/translator.ts";
import type { DeckCard } from "../deck.ts";
import type { Problem } from "./problems.ts";

export interface DeckFile {
  readonly name: string;
  readonly data: Uint8Array;
  /** What the person has said about its columns. */
  readonly choice?: ColumnChoice;
}

/** The roles that a person can give to a column. */
export const CHOOSABLE = ["front", "date", "note"] as const;
export type Choosable = (typeof CHOOSABLE)[number];

/** Each is a column's header, its letter or its index from 0. A note of `null` means that there is none. */
export type ColumnChoice = { readonly [Role in Choosable]?: string | number | null };

/** What a column holds. "text" is the front. */
export type Role =
  | "text"
  | "date"
  | "month"
  | "day"
  | "era"
  | "end"
  | "endMonth"
  | "endDay"
  | "artist"
  | "category"
  | "note"
  | "source"
  | "picture"
  | "byDay";

/** How a file was read. */
export interface Reading {
  /** A column's name is its header, or its letter where it has none. */
  readonly columns: readonly { readonly role: Role; readonly name: string; readonly index: number }[];
  readonly unused: readonly string[];
  /** Every column that is not empty, with one of its cells. */
  readonly choices: readonly { readonly index: number; readonly name: string; readonly example: string }[];
  /** Titles and repeated headers, which are no cards. */
  readonly skipped: readonly { readonly line: number; readonly text: string }[];
  /** A few cards whose dates have different shapes, with the date as written and as read. */
  readonly dates: readonly {
    readonly line: number;
    readonly written: string;
    readonly span: Span;
    readonly text: string;
    readonly note?: string;
  }[];
  /** Whether the deck looks like one whose months and days should count (D5). */
  readonly byDay: boolean;
}

export interface Imported {
  readonly cards: DeckCard[];
  /** WebP files, by the hash that the cards name. */
  readonly pictures: Map<string, Uint8Array>;
  readonly problems: Problem[];
  readonly reading: Reading;
}

export const refused = (problem: Problem): Imported => ({
  cards: [],
  pictures: new Map(),
  problems: [problem],
  reading: { columns: [], unused: [], choices: [], skipped: [], dates: [], byDay: false },
});

/** The lines of `deck check`. They quote the user's text unescaped. */
export const readingText = (t: Translator, { columns, unused, skipped, dates }: Reading): string[] => [
  ...columns.map(({ role, name }) => t("import-reading-column", { role, name })),
  ...(unused.length > 0 ? [t("import-reading-unused", { names: unused.join(", ") })] : []),
  ...(skipped.length > 0 ? [t("import-reading-skipped", { lines: skipped.map(({ line }) => line).join(", ") })] : []),
  ...dates.map(({ written, span }) => t("import-reading-date", { written, date: formatDate(t, span) })),
];

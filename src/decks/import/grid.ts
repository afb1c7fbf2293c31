import { MAX_CARDS, MAX_ROWS } from "./limits.ts";
import { type Problem, UnusableFile } from "./problems.ts";

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** What every kind of file comes down to. It has no empty rows. */
export interface Grid {
  readonly rows: readonly Row[];
  /** The name of a workbook's sheet. */
  readonly name?: string;
  /** The columns' names, where the format states them apart from the rows. */
  readonly header?: readonly string[];
  /** What stood between the cells of a text file, so that a cell split by mistake can be joined again. */
  readonly separator?: string;
  /** Whether fronts are HTML, where the format says so. */
  readonly html?: boolean;
  /** Headings and prose that the format sets apart from the rows. */
  readonly skipped?: readonly { readonly line: number; readonly text: string }[];
  readonly problems?: readonly Problem[];
}

export const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell.trim() !== "");

export const tooManyCards = (): UnusableFile => new UnusableFile("too-many-cards", { limit: MAX_CARDS });

export function addRow(rows: Row[], line: number, cells: readonly string[]): void {
  if (filled(cells).length === 0) return;
  if (rows.length >= MAX_ROWS) throw tooManyCards();
  rows.push({ line, cells });
}

export function linesOf(text: string, limit = MAX_ROWS + 1): Row[] {
  const rows: Row[] = [];
  for (let at = 0, line = 1; at < text.length && rows.length < limit; line++) {
    const found = text.indexOf("\n", at);
    const end = found < 0 ? text.length : found;
    if (end > at) addRow(rows, line, [text.slice(at, end)]);
    at = end + 1;
  }
  return rows;
}

export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

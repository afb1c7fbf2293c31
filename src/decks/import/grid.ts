import { MAX_ROWS } from "./limits.ts";
import { type Problem, tooManyCards } from "./problems.ts";

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A line of a list or a page, with its number in the file. */
export interface Line {
  readonly line: number;
  readonly text: string;
  readonly isItalic?: boolean;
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
  readonly skipped?: readonly Line[];
  readonly problems?: readonly Problem[];
}

export const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell.trim() !== "");

export function addRow(rows: Row[], line: number, cells: readonly string[]): void {
  if (filled(cells).length === 0) return;
  if (rows.length >= MAX_ROWS) throw tooManyCards();
  rows.push({ line, cells });
}

/** The first lines that are not blank. `split` would make a string of each of millions. */
export function linesOf(text: string, limit = MAX_ROWS + 1): Line[] {
  const lines: Line[] = [];
  for (let at = 0, line = 1; at < text.length && lines.length < limit; line++) {
    const found = text.indexOf("\n", at);
    const content = text.slice(at, found < 0 ? text.length : found);
    if (content.trim() !== "") lines.push({ line, text: content });
    at += content.length + 1;
  }
  if (lines.length > MAX_ROWS) throw tooManyCards();
  return lines;
}

export const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line;

export const asLine = ({ line, cells }: Row): Line => ({ line, text: cells.join(" ") });

export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

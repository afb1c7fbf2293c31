import { columnLetter, filled, type Row } from "../grid.ts";
import type { Table } from "../headers/find-header.ts";
import { type Meaning, meaningOf, wordsOf } from "../headers/meaning.ts";
import { CHOOSABLE, type Choosable, type ColumnChoice, type Role } from "../imported.ts";
import { excerpt, UnusableFile } from "../problems.ts";

export interface Column {
  readonly index: number;
  readonly name: string;
  readonly meaning?: Meaning;
  /** Some of its cells that are not empty. */
  readonly sample: readonly string[];
}

export const SAMPLE_SIZE = 60;

export const cellOf = (row: Row, column?: Column): string => (column && row.cells[column.index]?.trim()) || "";

/** How much of its sample passes the test, from 0 to 1. */
export const share = ({ sample }: Column, test: (cell: string) => boolean): number =>
  sample.filter(test).length / Math.max(sample.length, 1);

export function columnsOf({ header, body }: Table): Column[] {
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.length), header.length);
  return Array.from({ length: width }, (_, index) => {
    const cells = filled(body.map((row) => row.cells[index] ?? ""));
    const step = Math.ceil(cells.length / SAMPLE_SIZE);
    const name = header[index]?.trim() ?? "";
    const sample = cells.filter((_cell, at) => at % step === 0).map((cell) => cell.trim());
    return { index, name: excerpt(name) || columnLetter(index), meaning: meaningOf(name), sample };
  });
}

export type Chosen = Partial<Record<Choosable, Column>>;

/** The columns that a person has named. A header counts before a letter. */
export function chosenColumns(all: readonly Column[], choice: ColumnChoice): Chosen {
  const chosen: Chosen = {};
  for (const role of CHOOSABLE) {
    const wanted = choice[role];
    if (wanted === undefined || wanted === null) continue;
    const name = excerpt(String(wanted));
    const column =
      typeof wanted === "number"
        ? all[wanted]
        : (all.find((each) => each.name.toUpperCase() === name.toUpperCase()) ??
          all.find(({ index }) => columnLetter(index) === name.toUpperCase()));
    if (!column) throw new UnusableFile("no-such-column", { name, names: all.map((each) => each.name).join(", ") });
    if (Object.values(chosen).includes(column)) throw new UnusableFile("column-twice", { name: column.name });
    chosen[role] = column;
  }
  return chosen;
}

/** Whether a column goes up in even steps from 0 or 1, as row numbers do. */
export function countsUp({ sample }: Column): boolean {
  const numbers = sample.map(Number);
  const [first = 2, second = 0] = numbers;
  return first <= 1 && numbers.every((value, at) => value === first + at * (second - first));
}

export const rankOf = ({ meaning }: Column): number => meaning?.rank ?? 0;

/** `names` is tested on the header in lower case, without accents or spaces. */
export const isCalled = ({ name }: Column, names: RegExp): boolean => names.test(wordsOf(name).join(""));

/** The columns with cells whose header gives them this role, the likeliest first. */
export function named(columns: readonly Column[], role: Role): Column[] {
  // Among equals, a column that names no language comes first, and then an English one.
  const placeOf = (column: Column): number => {
    const language = column.meaning?.language;
    return rankOf(column) + (language ? (language === "en" ? 0.1 : 0.2) : 0);
  };
  return columns
    .filter(({ meaning, sample }) => meaning?.role === role && sample.length > 0)
    .sort((a, b) => placeOf(a) - placeOf(b));
}

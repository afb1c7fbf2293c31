import { isDate, looksLikeDate, readDate } from "../dates/read-date.ts";
import { PRESENT, plainDate } from "../dates/words.ts";
import type { Row } from "../grid.ts";
import type { Table } from "../headers/find-header.ts";
import { isBookkeeping } from "../headers/meaning.ts";
import { RANK } from "../headers/names.ts";
import { type Column, cellOf, countsUp, isCalled, named, rankOf, SAMPLE_SIZE, share } from "./column.ts";
import { holdsEras, unitOf } from "./eras.ts";

/** Numbers that are often as large as years. */
const MEASURE =
  /^(pages?s?|seiten?|pagin[ae]|points|punkte|punti|score|height|hohe|hauteur|altezza|length|lange|longueur|lunghezza|population|einwohner|price|preis|prix|prezzo)m?$/;

/**
 * How much a column's cells look like dates, from 0 to about 1; 0 if fewer than the share `least` do. Row numbers,
 * points and levels can be read as years too, but are short or count up evenly.
 */
function dateLikeness(column: Column, rows: number, least = 0.5): number {
  if ((rows > 2 && countsUp(column)) || isCalled(column, MEASURE) || share(column, looksLikeDate) < least) return 0;
  const fill = Math.min(1, column.sample.length / Math.min(rows, SAMPLE_SIZE / 2));
  const long = share(column, (cell) => looksLikeDate(cell) && !/^\d\d?$/.test(cell));
  const recent = share(column, (cell) => /\b(1\d|20)\d\d\b/.test(cell) && isDate(cell));
  return fill * (long + recent / 4 + 0.01);
}

/** Without names, a second date that never comes before the first is its end. A third makes them a quiz's choices. */
function guessEnd(start: Column, all: readonly Column[], body: readonly Row[]): Column[] {
  const isDates = (column?: Column): boolean => !!column && dateLikeness(column, column.sample.length) >= 0.5;
  const [next, third] = all.filter(({ index }) => index > start.index);
  if (!next || !isDates(next) || isDates(third)) return [];
  const fits = body.slice(0, SAMPLE_SIZE).every((row) => {
    const [from, to] = [readDate(cellOf(row, start)).span, readDate(cellOf(row, next)).span];
    return !from || !to || from.from <= to.to;
  });
  return fits ? [next] : [];
}

function holdsDates(column: Column): boolean {
  const unit = unitOf(column);
  return share(column, (cell) => looksLikeDate(cell) || (unit !== undefined && isDate(`${cell} ${unit}`))) >= 0.3;
}

/** In a quiz, an "Answer" of single digits says which choice is right. */
const picksAnswer = (column: Column): boolean =>
  rankOf(column) >= RANK.vagueDate && column.sample.every((cell) => /^\d$/.test(cell));

const FLASHCARD_SIDE = /^(back|front|term|ruckseite|verso|retro|definition|definizione)$/;

export interface Dates {
  /** The column to read, and then those that add the day or stand in. */
  readonly date: readonly Column[];
  readonly end: readonly Column[];
  /** Taken by its cells, although the table names its columns. */
  readonly guessed?: boolean;
  /** Another column that is about as likely. */
  readonly rival?: Column;
}

/** By their cells alone: the columns that are about as `likely` as the best, and those that are `partly` dates. */
function datesByCells(all: readonly Column[], rows: number): { likely: Column[]; partly: Column[] } {
  const candidates = all.filter((column) => !isBookkeeping(column.name) && !picksAnswer(column));
  const rated = candidates.map((column) => ({ column, likeness: dateLikeness(column, rows) }));
  // "A" and "Died" name an end. With no start beside them, "A" is an answer and "Died" the date.
  const notEnds = rated.filter(({ column }) => column.meaning?.role !== "end");
  const starts = notEnds.some(({ likeness }) => likeness > 0.3) ? notEnds : rated;
  const enough = Math.max(...starts.map(({ likeness }) => likeness * 0.75), all.length > 2 ? 0.3 : 0);
  // A quiz may ask for a date in only some of its rows.
  const hasOthers = all.filter(({ sample }) => sample.length > 0).length > 1;
  return {
    likely: starts.filter(({ likeness }) => likeness > enough).map(({ column }) => column),
    partly: candidates.filter((column) => hasOthers && dateLikeness(column, rows, 0.1) > 0.1),
  };
}

const holdsEnds = (column: Column): boolean =>
  holdsDates(column) || column.sample.some((cell) => PRESENT.test(plainDate(cell.slice(0, 30))));

const lacksYear = (column: Column): boolean => share(column, (cell) => isDate(`${cell} 2000`)) >= 0.5;

/** "Day" may hold "20 July", which is more than a day's number. */
const holdsDayAndMonth = (column: Column): boolean =>
  share(column, (cell) => readDate(`${cell} 2000`).span?.fromDay !== undefined && !/^\d+\.?0?$/.test(cell)) >= 0.5;

/** A column whose name and cells agree is the date. Failing that, the cells decide, and then the name. */
export function findDates(all: readonly Column[], { header, body }: Table): Dates {
  const stated = named(all, "date").filter((column) => !holdsEras(column) && !picksAnswer(column));
  const dated = stated.filter(holdsDates);
  const fullest = Math.max(0, ...dated.map(({ sample }) => sample.length));
  const sure =
    dated.find(({ sample }) => sample.length >= fullest / 3) ??
    stated.find(({ meaning }) => meaning?.exact && meaning.rank <= RANK.date);
  const { likely, partly } = sure ? { likely: [], partly: [] } : datesByCells(all, body.length);
  const empty = all.find(({ meaning, sample }) => meaning?.role === "date" && sample.length === 0);
  const date = sure ?? likely[0] ?? stated[0] ?? all.find(unitOf) ?? empty ?? partly[0];
  if (!date) return { date: [], end: [] };

  const others = all.filter((column) => column !== date);
  const end = header.length > 0 ? named(others, "end").filter(holdsEnds) : guessEnd(date, all, body);
  const spare = stated.filter((column) => column !== date && (dated.includes(column) || lacksYear(column)));
  // A "Year" is checked against a "Date" row by row, but "Founded" and "Built" may differ rightly.
  const namedRivals = dated.filter((column) => rankOf(column) > RANK.start && rankOf(column) - rankOf(date) <= 1);
  const rivals = sure ? namedRivals : likely.length > 0 ? likely : partly;
  return {
    date: [date, ...spare, ...named(others, "day").filter(holdsDayAndMonth)],
    end,
    guessed: !sure && all.some(({ meaning }) => meaning) && !isCalled(date, FLASHCARD_SIDE),
    rival: rivals.find((column) => column !== date && !end.includes(column)),
  };
}

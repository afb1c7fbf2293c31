import { isDate, looksLikeDate, readDate } from "../dates/read-date.ts";
import { PRESENT, plainDate } from "../dates/words.ts";
import type { Row } from "../grid.ts";
import type { Parts } from "../rows/find-header.ts";
import { isBookkeeping } from "../rows/headers.ts";
import { type Column, cellOf, countsUp, isCalled, named, SAMPLE, share } from "./column.ts";
import { holdsEras, unitOf } from "./eras.ts";

/** Numbers that are often as large as years. */
const MEASURE =
  /^(pages?s?|seiten?|pagin[ae]|points|punkte|punti|score|height|hohe|hauteur|altezza|length|lange|longueur|lunghezza|population|einwohner|price|preis|prix|prezzo)m?$/;

/** Row numbers, points and levels can be read as years too, but are short or count up evenly. */
function dateLikeness(column: Column, rows: number, least = 0.5): number {
  if ((rows > 2 && countsUp(column)) || isCalled(column, MEASURE) || share(column, looksLikeDate) < least) return 0;
  const fill = Math.min(1, column.sample.length / Math.min(rows, SAMPLE / 2));
  const long = share(column, (cell) => looksLikeDate(cell) && !/^\d\d?$/.test(cell));
  const recent = share(column, (cell) => /\b(1\d|20)\d\d\b/.test(cell) && isDate(cell));
  return fill * (long + recent / 4 + 0.01);
}

/** Without names, a second date that never comes before the first is its end. A third makes them a quiz's choices. */
function guessEnd(start: Column, all: readonly Column[], body: readonly Row[]): Column[] {
  const isDates = (column?: Column): boolean => !!column && dateLikeness(column, column.sample.length) >= 0.5;
  const [next, third] = all.filter(({ index }) => index > start.index);
  if (!next || !isDates(next) || isDates(third)) return [];
  const fits = body.slice(0, SAMPLE).every((row) => {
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
const picksAnswer = ({ meaning, sample }: Column): boolean =>
  (meaning?.rank ?? 0) >= 3 && sample.every((cell) => /^\d$/.test(cell));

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

export function findDates(all: readonly Column[], { header, body }: Parts): Dates {
  const stated = named(all, "date").filter((column) => !holdsEras(column) && !picksAnswer(column));
  const fullest = Math.max(0, ...stated.filter(holdsDates).map(({ sample }) => sample.length));
  const sure =
    stated.find((column) => holdsDates(column) && column.sample.length >= fullest / 3) ??
    stated.find(({ meaning }) => meaning?.exact && meaning.rank < 2);
  const isEnd = (column: Column): boolean => column.meaning?.role === "end";
  const rated = all
    .filter((column) => !isBookkeeping(column.name) && !picksAnswer(column))
    .map((column) => ({ column, likeness: dateLikeness(column, body.length) }));
  // With no start beside it, "A" is an answer and "Died" the date.
  const hasStart = rated.some(({ column, likeness }) => !isEnd(column) && likeness > 0.3);
  const starts = rated.filter(({ column }) => !hasStart || !isEnd(column));
  const enough = Math.max(...starts.map(({ likeness }) => likeness * 0.75), all.length > 2 ? 0.3 : 0);
  const likely = starts.filter(({ likeness }) => likeness > enough).map(({ column }) => column);
  const empty = all.find(({ meaning, sample }) => meaning?.role === "date" && sample.length === 0);
  // A quiz may ask for a date in only some of its rows.
  const hasOthers = all.filter(({ sample }) => sample.length > 0).length > 1;
  const partly = rated
    .map(({ column }) => column)
    .filter((column) => hasOthers && dateLikeness(column, body.length, 0.1) > 0.1);
  const date = sure ?? likely[0] ?? stated[0] ?? all.find(unitOf) ?? empty ?? partly[0];
  if (!date) return { date: [], end: [] };

  const isPresent = (cell: string): boolean => PRESENT.test(plainDate(cell.slice(0, 30)));
  const statedEnd = named(all, "end").filter(
    (column) => column !== date && (holdsDates(column) || column.sample.some(isPresent)),
  );
  const end = header.length > 0 ? statedEnd : guessEnd(date, all, body);
  const lacksYear = (column: Column): boolean => share(column, (cell) => isDate(`${cell} 2000`)) >= 0.5;
  const spare = stated.filter((column) => column !== date && (holdsDates(column) || lacksYear(column)));
  // "Day" may hold "20 July", which is more than a day's number.
  const days = named(all, "day").filter(
    (column) =>
      column !== date &&
      share(column, (cell) => readDate(`${cell} 2000`).span?.fromDay !== undefined && !/^\d+\.?0?$/.test(cell)) >= 0.5,
  );
  // A "Year" is checked against a "Date" row by row, but "Founded" and "Built" may differ rightly.
  const rankOf = ({ meaning }: Column): number => meaning?.rank ?? 0;
  const rivals = sure
    ? spare.filter((column) => holdsDates(column) && rankOf(column) > 2 && rankOf(column) - rankOf(date) <= 1)
    : [...likely, ...(likely.length > 0 ? [] : partly)];
  return {
    date: [date, ...spare, ...days],
    end,
    guessed: !sure && all.some(({ meaning }) => meaning) && !isCalled(date, FLASHCARD_SIDE),
    rival: rivals.find((column) => column !== date && !end.includes(column)),
  };
}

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
function dateLikeness(column: Column, rows: number): number {
  if ((rows > 2 && countsUp(column)) || isCalled(column, MEASURE) || share(column, looksLikeDate) < 0.5) return 0;
  const fill = Math.min(1, column.sample.length / Math.min(rows, SAMPLE / 2));
  const long = share(column, (cell) => looksLikeDate(cell) && !/^\d\d?$/.test(cell));
  const recent = share(column, (cell) => /\b(1\d|20)\d\d\b/.test(cell) && isDate(cell));
  return fill * (long + recent / 4 + 0.01);
}

/** Without names, a second date that never comes before the first is its end. */
function guessEnd(start: Column, next: Column | undefined, body: readonly Row[]): Column[] {
  if (!next || next.meaning || dateLikeness(next, next.sample.length) < 0.5) return [];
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

export function findDates(
  all: readonly Column[],
  { header, body }: Parts,
): { date: Column[]; end: Column[]; guessed: boolean } {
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
  const date = sure ?? likely[0] ?? stated[0] ?? all.find(unitOf) ?? empty;
  if (!date) return { date: [], end: [], guessed: false };

  const isPresent = (cell: string): boolean => PRESENT.test(plainDate(cell.slice(0, 30)));
  const statedEnd = named(all, "end").filter(
    (column) => column !== date && (holdsDates(column) || column.sample.some(isPresent)),
  );
  const end = header.length > 0 ? statedEnd : guessEnd(date, all[date.index + 1], body);
  const lacksYear = (column: Column): boolean => share(column, (cell) => isDate(`${cell} 2000`)) >= 0.5;
  const spare = stated.filter((column) => column !== date && (holdsDates(column) || lacksYear(column)));
  // "Day" may hold "20 July", which is more than a day's number.
  const days = named(all, "day").filter(
    (column) =>
      column !== date &&
      share(column, (cell) => readDate(`${cell} 2000`).span?.fromDay !== undefined && !/^\d+\.?0?$/.test(cell)) >= 0.5,
  );
  const hasRival = likely.some((column) => column !== date && !end.includes(column));
  return {
    date: [date, ...spare, ...days],
    end,
    guessed: !sure && (hasRival || (all.some(({ meaning }) => meaning) && !isCalled(date, FLASHCARD_SIDE))),
  };
}

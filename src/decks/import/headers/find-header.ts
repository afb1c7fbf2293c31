import { looksLikeDate } from "../dates/read-date.ts";
import { filled, type Grid, type Row } from "../grid.ts";
import { splitLine } from "../lines/split-line.ts";
import { excerpt, type Problem, warning } from "../problems.ts";
import { headerStrength, meaningOf } from "./meaning.ts";

/** A grid whose header has been found. */
export interface Table {
  /** Empty where the columns have no names. */
  readonly header: readonly string[];
  readonly titles: readonly Row[];
  readonly body: readonly Row[];
  readonly problems: readonly Problem[];
}

const SEARCHED_ROWS = 30;

const isComment = ({ cells }: Row): boolean => /^# /.test(cells[0] ?? "");
/** "Year 2" is more likely a second column of years than a date. */
const isDateCell = (cell: string): boolean =>
  looksLikeDate(cell) && !(/^\D+\d$/.test(cell) && meaningOf(cell)?.role === "date");
const isDated = (row: Row): boolean => !isComment(row) && filled(row.cells).length > 1 && row.cells.some(isDateCell);

/** Lines such as "1066: The Normans land", with all in one cell. One alone may be a title, unless its date comes first. */
function listedIn(titles: readonly Row[]): Row[] {
  const listed = titles.filter(({ cells }) => splitLine(cells[0] ?? "")?.hasSeparator);
  return listed.filter(({ cells }) => listed.length > 1 || /^\W*\d/.test(cells[0] ?? ""));
}

/** Splits a grid into what stands above its header, the header, and the rows that should be cards. */
export function findHeader({ header, rows }: Grid): Table {
  if (header) return { header, titles: [], body: rows, problems: [] };
  const top = rows.slice(0, SEARCHED_ROWS);
  const firstDated = top.findIndex(isDated);
  const strengths = top.map((row, at) => {
    const strength = filled(row.cells).length < 2 || isDated(row) ? 0 : headerStrength(row.cells);
    // Below a dated row, such as "Printed, 3 May 2024", only a sure header counts.
    return strength >= (firstDated >= 0 && at > firstDated ? 2 : 1) ? Math.min(strength, 2) : 0;
  });
  const strongest = Math.max(0, ...strengths);
  const isStrongest = (strength: number): boolean => strength > 0 && strength === strongest;
  // The first sure header, or else the last of the likeliest.
  const named = strongest >= 2 ? strengths.findIndex(isStrongest) : strengths.findLastIndex(isStrongest);
  const mention = (name: string, { line, cells }: Row): Problem =>
    warning(line, name, { text: excerpt(filled(cells).join(", ")) });

  // Without a known name, a row above the first date is a header, a title or a faulty card: say which we took.
  const above = top.slice(0, Math.max(firstDated, 0));
  const firstWide = above.findIndex((row) => filled(row.cells).length > 1 && !isComment(row));
  const at = named >= 0 ? named : firstWide;
  const found = rows[at];
  const namesItsColumn = (cell: string, index: number): boolean => {
    const meaning = meaningOf(cell);
    return meaning?.exact || (meaning?.role === "date" && looksLikeDate(top[firstDated]?.cells[index] ?? ""));
  };
  const isSure = strongest >= 2 || found?.cells.some(namesItsColumn);
  if (found && (named >= 0 || !found.cells.some((cell) => /\d/.test(cell)))) {
    const titles = rows.slice(0, at);
    const listed = listedIn(titles);
    const problems = titles
      .filter((row) => isDated(row) || listed.includes(row))
      .map((row) => mention("above-header", row));
    if (!isSure) problems.push(mention("header-guessed", found));
    return { header: found.cells, titles, body: rows.slice(at + 1), problems };
  }
  const titles = firstWide < 0 ? above : above.slice(0, firstWide);
  const problems = titles.map((row) => mention("title-guessed", row));
  return { header: [], titles, body: rows.slice(titles.length), problems };
}

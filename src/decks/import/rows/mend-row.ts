import { type Column, cellOf } from "../columns/column.ts";
import type { Layout } from "../columns/layout.ts";
import { isDate } from "../dates/read-date.ts";
import { filled, type Row } from "../grid.ts";
import { excerpt, type Problem, warning } from "../problems.ts";

/** How many cells most rows have. */
export function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0] ?? 0;
}

/** In a sentence a space follows the comma; between cells it usually does not. */
function joinSentences({ line, cells }: Row, separator: string): Row {
  const joined: string[] = [];
  for (const cell of cells) {
    if (cell.startsWith(" ") && joined.length > 0) joined[joined.length - 1] += separator + cell;
    else joined.push(cell);
  }
  return { line, cells: joined };
}

/** "3,200 BC", "300,000 years ago" and "July 20, 1969", but not "79,100". */
const DATE_WITH_COMMA = /^(?:ca?\. )?(?:\d\d?,\d{3}|\d{3},000) ?\p{L}|^\p{L}{3,}\.? \d\d?\w{0,2}, \d{3}/u;

/** Hand-written CSV leaves out the quotes around "July 20, 1969", "10,000 BC" or "Veni, vidi, vici". */
export function mend(row: Row, width: number, separator: string, { roles }: Layout, problems: Problem[]): Row {
  const surplus = row.cells.length - width;
  const [date, text] = [roles.date[0], roles.text[0]];
  if (!date || !text) return row;
  const count = Math.max(surplus, 1) + 1;
  const joinAt = ({ index }: Column): Row => ({
    line: row.line,
    cells: row.cells.toSpliced(index, count, row.cells.slice(index, index + count).join(separator)),
  });
  // The date ends in a short number, and the next cell goes on with digits.
  const isCut = /^-?\D*\d{1,3}$/.test(cellOf(row, date)) && /^ ?\d{3}/.test(row.cells[date.index + 1] ?? "");
  if (surplus <= 0) {
    // A row that leaves out its last cells has room for the second half of its date.
    const whole = isCut && !roles.end.some(({ index }) => index === date.index + 1) ? cellOf(joinAt(date), date) : "";
    if (!DATE_WITH_COMMA.test(whole) || !isDate(whole)) return row;
    problems.push(warning(row.line, "cells-joined"));
    return joinAt(date);
  }
  const extra = filled(row.cells.slice(width));
  const last = extra.length > 0 ? [text, ...roles.note].filter(({ index }) => index === width - 1) : [];
  const suspects = isCut || !isDate(cellOf(row, date)) ? [date, text] : last;
  const sentences = extra.length > 0 && !isCut ? [joinSentences(row, separator)] : [];
  const mended = [...sentences, ...suspects.map(joinAt)].find(
    (each) => each.cells.length === width && isDate(cellOf(each, date)),
  );
  if (mended) problems.push(warning(row.line, "cells-joined"));
  else if (extra.length > 0) problems.push(warning(row.line, "cells-unused", { text: excerpt(extra.join(separator)) }));
  return mended ?? row;
}

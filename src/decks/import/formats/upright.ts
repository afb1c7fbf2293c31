import { looksLikeDate } from "../dates/read-date.ts";
import { addRow, type Grid, type Row } from "../grid.ts";
import { headerStrength, meaningOf } from "../headers/meaning.ts";
import { MAX_COLUMNS } from "../limits.ts";
import { UnusableFile } from "../problems.ts";

/** A timeline drawn from left to right has its headers in the first column. Its columns then count as lines. */
export function upright(table: Grid): Grid {
  const { rows, header } = table;
  const width = Math.max(0, ...rows.slice(0, 10).map(({ cells }) => cells.length));
  if (header || rows.length > 10 || width < 3) return table;
  const names = rows.map(({ cells }) => cells[0] ?? "");
  const dates = rows.find(({ cells: [name = ""] }) => meaningOf(name)?.exact && meaningOf(name)?.role === "date");
  const isSideways =
    headerStrength(names) >= 2 &&
    rows.every(({ cells }) => headerStrength(cells.filter((cell) => meaningOf(cell)?.exact)) < 2) &&
    (dates?.cells.filter(looksLikeDate).length ?? 0) > 1;
  if (!isSideways) return table;
  // At the limit, further columns may have been cut off.
  if (width >= MAX_COLUMNS) throw new UnusableFile("too-wide");
  const turned: Row[] = [];
  for (let at = 0; at < width; at++) {
    const cells = rows.map((row) => row.cells[at] ?? "");
    addRow(turned, at + 1, cells);
  }
  return { ...table, rows: turned, separator: undefined };
}

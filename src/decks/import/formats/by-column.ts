import { looksLikeDate } from "../dates/read-date.ts";
import { addRow, type Grid, type Row } from "../grid.ts";
import { MAX_COLUMNS } from "../limits.ts";
import { UnusableFile } from "../problems.ts";
import { headerStrength, meaningOf } from "../rows/headers.ts";
import type { Tree } from "./tree.ts";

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

const isSeries = ({ kind, children }: Tree): boolean =>
  children.length > 1 &&
  children.every((child) => child.kind === "text" && (kind === "list" || /^\d+$/.test(child.key)));

/** `{"event": [...], "year": [...]}`, and what a data frame saves: the same with row numbers as keys. */
export function fromSeries({ kind, children }: Tree): Grid | undefined {
  const series = children.filter(isSeries).slice(0, MAX_COLUMNS);
  const header = series.map(({ key }) => key);
  const [first] = series;
  const roles = header.map((name) => meaningOf(name)?.role);
  const isAligned = ({ children: cells }: Tree): boolean =>
    cells.length === first?.children.length && cells.every(({ key }, at) => key === first.children[at]?.key);
  if (kind !== "map" || !first || series.length < 2 || !roles.includes("date") || !series.every(isAligned)) return;
  if (children.some((child) => child.children.some(({ kind }) => kind !== "text"))) return;
  const rows: Row[] = [];
  for (const [at, { line }] of first.children.entries()) {
    const cells = series.map((each) => each.children[at]?.text ?? "");
    addRow(rows, line, cells);
  }
  return { header, rows };
}

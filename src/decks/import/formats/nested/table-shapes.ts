// JSON and YAML that are a table already: a list for each row, or for each column.
import { addRow, type Grid, type Row } from "../../grid.ts";
import { meaningOf } from "../../headers/meaning.ts";
import { MAX_COLUMNS } from "../../limits.ts";
import type { Tree } from "./tree.ts";

/** `[["Event", "Year"], ["Moon", 1969]]`. */
export function fromRows(list: Tree): Grid {
  const rows: Row[] = [];
  for (const { line, text, children } of list.children) {
    addRow(rows, line, children.length > 0 ? children.slice(0, MAX_COLUMNS).map((cell) => cell.text) : [text]);
  }
  return { rows };
}

const isColumn = ({ kind, children }: Tree): boolean =>
  children.length > 1 &&
  children.every((child) => child.kind === "text" && (kind === "list" || /^\d+$/.test(child.key)));

/** `{"event": [...], "year": [...]}`, and what a data frame saves: the same with row numbers as keys. */
export function fromColumns({ kind, children }: Tree): Grid | undefined {
  const columns = children.filter(isColumn).slice(0, MAX_COLUMNS);
  const header = columns.map(({ key }) => key);
  const [first] = columns;
  const roles = header.map((name) => meaningOf(name)?.role);
  const isAligned = ({ children: cells }: Tree): boolean =>
    cells.length === first?.children.length && cells.every(({ key }, at) => key === first.children[at]?.key);
  if (kind !== "map" || !first || columns.length < 2 || !roles.includes("date") || !columns.every(isAligned)) return;
  if (children.some((child) => child.children.some(({ kind }) => kind !== "text"))) return;
  const rows: Row[] = [];
  for (const [at, { line }] of first.children.entries()) {
    const cells = columns.map((each) => each.children[at]?.text ?? "");
    addRow(rows, line, cells);
  }
  return { header, rows };
}

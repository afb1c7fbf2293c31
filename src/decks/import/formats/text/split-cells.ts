import { parse } from "csv-parse/sync";
import { addRow, type Row } from "../../grid.ts";
import { MAX_COLUMNS, MAX_ROWS } from "../../limits.ts";

/**
 * Makes standard CSV of the cells that start with a quote. One that is not closed, as in `"Unclosed,1976`, is an
 * ordinary letter: the parser would take the rows after it for one cell.
 */
function withStandardQuotes(text: string, mark: string): string {
  const end = `(?=[\\n${mark}]|$)`;
  const closed = `"([^"]*(?:""[^"]*)*)" {0,99}?${end}`;
  const unescapedInside = `"([^\\n"]{0,999}(?:(?<!${mark})"[^\\n"]{0,999}(?<!${mark})"[^\\n"]{0,999}){1,9}?)"${end}`;
  const unclosed = `"(?![^\\n"${mark}]*"[^"])[^\\n${mark}]*`;
  const cells = new RegExp(`(?<=^|[\\n${mark}]) {0,9}(?:${closed}|${unescapedInside}|${unclosed})`, "g");
  let [mended, from] = ["", 0];
  for (const { 0: whole, 1: standard, 2: loose, index } of text.matchAll(cells)) {
    const cell = `"${standard ?? (loose?.replaceAll('\\"', '"') ?? whole).replaceAll('"', '""')}"`;
    if (cell !== whole) [mended, from] = [mended + text.slice(from, index) + cell, index + whole.length];
  }
  return mended + text.slice(from);
}

const lineFeedsOf = (text: string): string =>
  "\n".repeat(Buffer.from(text).reduce((count, byte) => count + Number(byte === 0x0a), 0));

/** The rows of delimited text, each with the line on which it starts. */
export function splitCells(text: string, separator: string, rowLimit = MAX_ROWS + 1): Row[] {
  const mark = `\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const rows: Row[] = [];
  // A spreadsheet may save a million rows of separators alone, and those are slow to parse.
  const blankRows = new RegExp(`^[ \\t\\n${mark}]{20}[ \\t\\n${mark}]*$`, "gm");
  parse(withStandardQuotes(text, mark).replace(blankRows, lineFeedsOf), {
    delimiter: separator,
    record_delimiter: "\n",
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    // No spreadsheet has more columns, and millions of cells in one row would fill the memory.
    ignore_last_delimiters: 20_000,
    to: rowLimit,
    on_record(cells, { lines }) {
      addRow(rows, lines + 1 - cells.join("").split("\n").length, cells.slice(0, MAX_COLUMNS));
      return cells;
    },
  });
  return rows;
}

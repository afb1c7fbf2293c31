import { parse } from "csv-parse/sync";
import { addRow, type Row } from "../../grid.ts";
import { MAX_COLUMNS, MAX_ROWS } from "../../limits.ts";

/** Where the first quote stands that is not doubled, or -1. A pattern would run out of stack on millions of quotes. */
function nextLoneQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

/**
 * Makes standard CSV of the cells that start with a quote. One that is not closed, as in `"Unclosed,1976`, is an
 * ordinary letter: the parser would take the rows after it for one cell. `mark` is the separator, as a pattern.
 */
function withStandardQuotes(text: string, mark: string): string {
  const end = `(?=[\\n${mark}]|$)`;
  const opening = new RegExp(`(?<=^|[\\n${mark}]) {0,9}"`, "g");
  const closing = new RegExp(`" {0,99}?${end}`, "y");
  const innerQuotes = `(?:(?<!${mark})"[^\\n"]{0,999}(?<!${mark})"[^\\n"]{0,999}){1,9}?`;
  const undoubled = new RegExp(`([^\\n"]{0,999}${innerQuotes})"${end}`, "y");
  const unclosed = new RegExp(`(?![^\\n"${mark}]*"[^"])[^\\n${mark}]*`, "y");
  const doubled = (content: string): string => content.split('"').join('""');

  /** What belongs between the cell's quotes, and how much of the text after its opening that stands for. */
  function cellAfter(opened: string, start: number): { content: string; length: number } | undefined {
    const quote = nextLoneQuote(text, start);
    const closed = quote >= 0 && matchAt(closing, text, quote);
    if (closed) return { content: text.slice(start, quote), length: quote - start + closed[0].length };
    const [loose, inside = ""] = matchAt(undoubled, text, start) ?? [];
    if (loose) return { content: doubled(inside.replaceAll('\\"', '"')), length: loose.length };
    const rest = matchAt(unclosed, text, start)?.[0];
    return rest === undefined ? undefined : { content: doubled(opened + rest), length: rest.length };
  }

  let [mended, from] = ["", 0];
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const cell = cellAfter(found[0], opening.lastIndex);
    if (!cell) continue;
    opening.lastIndex += cell.length;
    if (text.slice(found.index, opening.lastIndex) === `"${cell.content}"`) continue;
    mended += `${text.slice(from, found.index)}"${cell.content}"`;
    from = opening.lastIndex;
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

import { addRow, type Row } from "../grid.ts";
import { MAX_COLUMNS, MAX_ROWS } from "../limits.ts";

interface Field {
  readonly value: string;
  /** Where the separator or line feed after it stands. */
  readonly end: number;
}

const lineBreaks = (text: string): number => (text.includes("\n") ? text.split("\n").length - 1 : 0);

function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/**
 * Splits delimited text. A strict CSV parser gives up at a stray quote and a relaxed one swallows the rows after it;
 * here a quote that is not properly closed is an ordinary letter, as in `"Jaws" opens`.
 */
export function splitCells(text: string, separator: string, rowLimit = MAX_ROWS + 1): Row[] {
  const mark = `\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const blank = new RegExp(`[ \\t${mark}]*\\n`, "y");
  const plain = new RegExp(`[^\\n${mark}]*`, "y");
  const opening = / {0,9}"/y;
  const closed = new RegExp(`" {0,99}?(?=[\\n${mark}]|$)`, "y");
  const unescapedInside = new RegExp(`[^\\n"]{0,999}(?:"[^\\n"]{0,999}"[^\\n"]{0,999}){1,9}?"(?=[\\n${mark}]|$)`, "y");
  const endOf = (pattern: RegExp, at: number): number => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : -1;
  };

  function fieldAt(at: number): Field {
    const inside = endOf(opening, at);
    if (inside >= 0) {
      const quote = closingQuote(text, inside);
      const end = quote < 0 ? -1 : endOf(closed, quote);
      if (end >= 0) return { value: text.slice(inside, quote).replaceAll('""', '"'), end };
      const loose = endOf(unescapedInside, inside);
      const value = text.slice(inside, Math.max(inside, loose - 1));
      if (loose >= 0 && !value.includes(`${separator}"`)) return { value: value.replaceAll('\\"', '"'), end: loose };
    }
    const end = endOf(plain, at);
    return { value: text.slice(at, end), end };
  }

  const rows: Row[] = [];
  for (let at = 0, line = 1; at < text.length && rows.length < rowLimit; line++) {
    const afterBlank = endOf(blank, at);
    if (afterBlank >= 0) {
      at = afterBlank;
      continue;
    }
    const first = line;
    const cells: string[] = [];
    do {
      const { value, end } = fieldAt(at);
      if (cells.length < MAX_COLUMNS) cells.push(value);
      line += lineBreaks(value);
      at = end + 1;
    } while (text[at - 1] === separator);
    addRow(rows, first, cells);
  }
  return rows;
}

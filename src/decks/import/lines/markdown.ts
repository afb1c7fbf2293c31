import MarkdownIt, { type Env, type Token } from "markdown-it";
import { splitCells } from "../formats/text/split-cells.ts";
import { addRow, filled, type Grid, linesOf, type Row } from "../grid.ts";
import { MAX_COLUMNS } from "../limits.ts";
import { MARKED, withoutMarkup } from "../text.ts";

/** A line of a list or a page. It keeps its bullet, its number or the marks of a heading, and no other markup. */
export interface Line {
  readonly line: number;
  readonly text: string;
  readonly isItalic?: boolean;
}

// An indented line is no code here, and entities go with the HTML.
const parser = new MarkdownIt().disable(["code", "entity"]);

const LONGEST = 5000;
const FOOTNOTE = /^ *\[\^[^\]]+\]:/;
const FOOTNOTE_MARK = / ?\[\^[^\]]{1,30}\]/g;

/** The text that Markdown would show, except that marks inside a word stay: M*A*S*H has no italics. */
function withoutMarks(source: string, env: Env = {}): string {
  if (source.length > LONGEST || !/[*_`~[<\\]/.test(source)) return source;
  const closers: string[] = [];
  let text = "";
  for (const token of parser.parseInline(source.replace(FOOTNOTE_MARK, ""), env)[0]?.children ?? []) {
    const kept = /^[*~`]/.test(token.markup) && /[\p{L}\d]$/u.test(text.slice(-2)) ? token.markup : "";
    if (token.nesting === 1) closers.push(kept);
    if (token.nesting !== 0) text += token.nesting === 1 ? kept : closers.pop();
    else if (token.type === "code_inline") text += kept + token.content + kept;
    else if (token.type === "softbreak" || token.type === "hardbreak") text += "\n";
    else if (token.type !== "image") text += token.content;
  }
  return text;
}

export const withoutMarkdown = (source: string, env?: Env): string => withoutMarkup(withoutMarks(source, env));

/** A cell of a sheet is Markdown only where it plainly looks so. */
export const withoutPastedMarks = (cell: string): string => (MARKED.test(cell) ? withoutMarks(cell) : cell);

/** Footnotes are left out: a source with its year would pass for a card. */
export const plainLines = (rows: readonly Row[], env?: Env): Line[] =>
  rows.flatMap(({ line, cells }) => {
    const source = cells.join(" ").trim();
    const text = FOOTNOTE.test(source) ? "" : withoutMarkdown(source, env).trim();
    return text === "" ? [] : [{ line, text, isItalic: /^[*_][^*_]+[*_]$/.test(source) }];
  });

export const TABLE_RULE = /^(?=.*\|)[ |:]*-[ |:-]*$/m;

/** Markdown finds a table only with an empty line above its header and none below. Each row keeps its line's number. */
function spacedOut(page: string): Row[] {
  const rows = linesOf(page.replace(/<!--[\s\S]{0,2000}?-->/g, (comment) => comment.replace(/.+/g, "")));
  const isRule = (row?: Row): boolean => TABLE_RULE.test(row?.cells[0] ?? "");
  return rows.flatMap((row, at) => {
    const isApart = isRule(rows[at + 1]) || (rows[at - 1]?.line !== row.line - 1 && !isRule(row));
    return isApart ? [{ line: row.line, cells: [] }, row] : [row];
  });
}

const cellsIn = (text: string): readonly string[] =>
  splitCells(text.trim().replace(/^\||\|$/g, ""), "|")[0]?.cells ?? [];

/** A page's tables, and its other lines. Tables with one header are one table. */
export function readPage(page: string): { tables: Grid[]; lines: Line[] } {
  const source = spacedOut(page);
  const env: Env = {};
  const tokens: Token[] = [];
  parser.block.parse(source.map(({ cells }) => cells[0]).join("\n"), parser, env, tokens);
  const tables = new Map<string, Row[]>();
  const others: Row[] = [];
  let table: Row[] | undefined;
  let cells: string[] | undefined;
  let [at, marker] = [0, ""];

  function addCells(rows: Row[], index: number, row: readonly string[]): void {
    const plain = row.slice(0, MAX_COLUMNS).map((cell) => withoutMarkdown(cell, env));
    addRow(rows, source[index]?.line ?? 0, plain);
  }

  function addLines(content: string, first: number): void {
    for (const [offset, text] of content.split("\n").entries()) {
      // For Markdown, an empty line ends a table. Rows that follow it still belong there.
      const row = table && !marker && text.includes("|") ? cellsIn(text) : [];
      if (table && filled(row).length > 1) addCells(table, first + offset, row);
      else if (!/^[ |]*$/.test(marker + text)) addRow(others, source[first + offset]?.line ?? 0, [marker + text]);
      marker = "";
    }
  }

  function endRow(row: readonly string[]): void {
    if (!table) {
      table = tables.get(row.join("|")) ?? [];
      tables.set(row.join("|"), table);
    }
    // Markdown drops cells beyond the header without a word.
    const written = source[at]?.cells[0] ?? "";
    const all = written.includes("\\|") ? row : cellsIn(written);
    addCells(table, at, all.length > row.length ? all : row);
    cells = undefined;
  }

  for (const { type, map, tag, markup, info, content } of tokens) {
    at = map?.[0] ?? at;
    if (type === "table_open") table = undefined;
    else if (type === "tr_open") cells = [];
    else if (type === "inline" && cells) cells.push(content);
    else if (type === "tr_close") endRow(cells ?? []);
    else if (type === "heading_open") marker = `${"#".repeat(Number(tag[1]))} `;
    else if (type === "list_item_open") marker += `${info}${markup.replace("+", "*")} `;
    // "1969." alone on its line is an empty item of a numbered list.
    else if (type === "list_item_close") addLines("", at);
    else if (type === "inline") addLines(content.replace(/^\[[ x]\] /, ""), at);
    else if (type === "fence") addLines(content, at + 1);
  }
  const grids = [...tables.values()].map((rows) => ({ rows, separator: "|", html: false }));
  return { tables: grids, lines: plainLines(others, env) };
}

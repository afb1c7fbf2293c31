import MarkdownIt, { type Env, type Token } from "markdown-it";
import { addRow, filled, type Grid, type Row } from "../grid.ts";
import { MAX_COLUMNS } from "../limits.ts";
import { withoutMarkup } from "../text.ts";
import { splitCells } from "./split-cells.ts";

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
export function withoutMarkdown(source: string, env: Env = {}): string {
  if (source.length > LONGEST || !/[*_`~[<&\\]/.test(source)) return source;
  const closers: string[] = [];
  let text = "";
  for (const token of parser.parseInline(source.replace(FOOTNOTE_MARK, ""), env)[0]?.children ?? []) {
    const kept = /^[*~`]/.test(token.markup) && /[\p{L}\d]$/u.test(text.slice(-2)) ? token.markup : "";
    if (token.nesting === 1) closers.push(kept);
    if (token.nesting !== 0) text += token.nesting === 1 ? kept : closers.pop();
    else if (token.type === "code_inline") text += kept + token.content + kept;
    else if (token.type !== "image") text += token.content;
  }
  return withoutMarkup(text);
}

/** Footnotes are left out: a source with its year would pass for a card. */
export const plainLines = (rows: readonly Row[], env?: Env): Line[] =>
  rows.flatMap(({ line, cells }) => {
    const source = cells.join(" ").trim();
    const text = FOOTNOTE.test(source) ? "" : withoutMarkdown(source, env).trim();
    return text === "" ? [] : [{ line, text, isItalic: /^[*_][^*_]+[*_]$/.test(source) }];
  });

/** A page's tables, and its other lines. Tables with one header are one table. */
export function readPage(page: string): { tables: Grid[]; lines: Line[] } {
  const env: Env = {};
  const tokens: Token[] = [];
  const source = page.replace(/<!--[\s\S]{0,2000}?-->/g, (comment) => comment.replace(/.+/g, ""));
  parser.block.parse(source, parser, env, tokens);
  const tables = new Map<string, Row[]>();
  const others: Row[] = [];
  let table: Row[] | undefined;
  let cells: string[] | undefined;
  let [line, marker] = [0, ""];
  const plain = (row: readonly string[]): string[] =>
    row.slice(0, MAX_COLUMNS).map((cell) => withoutMarkdown(cell, env));

  function addLines(content: string, first: number): void {
    for (const [at, text] of content.split("\n").entries()) {
      // For Markdown, an empty line ends a table. Rows that follow it still belong there.
      const row = table && !marker && text.includes("|") ? splitCells(text.replace(/^ *\|/, ""), "|")[0] : undefined;
      if (table && row && filled(row.cells).length > 1) addRow(table, first + at, plain(row.cells));
      else if (!/^[ |]*$/.test(marker + text)) addRow(others, first + at, [marker + text]);
      marker = "";
    }
  }

  for (const { type, map, tag, markup, info, content } of tokens) {
    if (map) line = map[0] + 1;
    if (type === "table_open") table = undefined;
    else if (type === "tr_open") cells = [];
    else if (type === "inline" && cells) cells.push(content);
    else if (type === "tr_close" && cells) {
      const header = cells.join("|");
      table ??= tables.get(header) ?? tables.set(header, []).get(header) ?? [];
      addRow(table, line, plain(cells));
      cells = undefined;
    } else if (type === "heading_open") marker = `${"#".repeat(Number(tag[1]))} `;
    else if (type === "list_item_open") marker += `${info}${markup.replace("+", "*")} `;
    // "1969." alone on its line is an empty item of a numbered list.
    else if (type === "list_item_close") addLines("", line);
    else if (type === "inline") addLines(content.replace(/^\[[ x]\] /, ""), line);
    else if (type === "fence") addLines(content, line + 1);
  }
  return { tables: [...tables.values()].map((rows) => ({ rows, html: false })), lines: plainLines(others, env) };
}

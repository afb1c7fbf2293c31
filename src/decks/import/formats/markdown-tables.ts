import type { Env, Token } from "markdown-it";
import { addRow, filled, type Grid, type Line, linesOf, type Row } from "../grid.ts";
import { MAX_COLUMNS } from "../limits.ts";
import { parser, plainLines, withoutMarkdown } from "../lines/markdown.ts";
import { splitCells } from "./text/split-cells.ts";

/** The line below a table's header: `|---|---|`. */
export const TABLE_RULE = /^(?=.*\|)[ |:]*-[ |:-]*$/m;

/** Markdown finds a table only with an empty line above its header and none below. Each row keeps its line's number. */
function spacedOut(page: string): Line[] {
  const rows = linesOf(page.replace(/<!--[\s\S]{0,2000}?-->/g, (comment) => comment.replace(/.+/g, "")));
  const isRule = (row?: Line): boolean => TABLE_RULE.test(row?.text ?? "");
  return rows.flatMap((row, at) => {
    const isApart = isRule(rows[at + 1]) || (rows[at - 1]?.line !== row.line - 1 && !isRule(row));
    return isApart ? [{ line: row.line, text: "" }, row] : [row];
  });
}

const cellsIn = (text: string): readonly string[] =>
  splitCells(text.trim().replace(/^\||\|$/g, ""), "|")[0]?.cells ?? [];

/** A page's tables, and its other lines. Tables with one header are one table. */
export function readPage(page: string): { tables: Grid[]; lines: Line[] } {
  const source = spacedOut(page);
  const env: Env = {};
  const tokens: Token[] = [];
  parser.block.parse(source.map(({ text }) => text).join("\n"), parser, env, tokens);
  const tables = new Map<string, Row[]>();
  const others: Line[] = [];
  let table: Row[] | undefined;
  let cells: string[] | undefined;
  /** The index in `source` of the token at hand. */
  let at = 0;
  /** The bullet, number or "#" that the parser took off the next line. */
  let marker = "";
  const lineAt = (index: number): number => source[index]?.line ?? 0;

  function addCells(rows: Row[], index: number, row: readonly string[]): void {
    const plain = row.slice(0, MAX_COLUMNS).map((cell) => withoutMarkdown(cell, env));
    addRow(rows, lineAt(index), plain);
  }

  function addLines(content: string, first: number): void {
    for (const [offset, text] of content.split("\n").entries()) {
      // For Markdown, an empty line ends a table. Rows that follow it still belong there.
      const row = table && !marker && text.includes("|") ? cellsIn(text) : [];
      if (table && filled(row).length > 1) addCells(table, first + offset, row);
      else if (!/^[ |]*$/.test(marker + text)) others.push({ line: lineAt(first + offset), text: marker + text });
      marker = "";
    }
  }

  function endRow(row: readonly string[]): void {
    if (!table) {
      table = tables.get(row.join("|")) ?? [];
      tables.set(row.join("|"), table);
    }
    // Markdown drops cells beyond the header without a word.
    const written = source[at]?.text ?? "";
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

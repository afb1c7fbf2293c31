import MarkdownIt, { type Env } from "markdown-it";
import type { Line } from "../grid.ts";
import { MARKED, withoutMarkup } from "../text.ts";

// An indented line is no code here, and entities go with the HTML.
export const parser = new MarkdownIt().disable(["code", "entity"]);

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

/** Lines with no markup but a bullet, a number or a heading's marks. Footnotes go: a source's year is no card's. */
export const plainLines = (lines: readonly Line[], env?: Env): Line[] =>
  lines.flatMap(({ line, text: written }) => {
    const source = written.trim();
    const text = FOOTNOTE.test(source) ? "" : withoutMarkdown(source, env).trim();
    return text === "" ? [] : [{ line, text, isItalic: /^[*_][^*_]+[*_]$/.test(source) }];
  });

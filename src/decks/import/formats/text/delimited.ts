import { looksLikeDate } from "../../dates/read-date.ts";
import { monthNamed } from "../../dates/words.ts";
import { filled, type Grid, type Line, linesOf, type Row } from "../../grid.ts";
import { headerStrength } from "../../headers/meaning.ts";
import { asFlashcards, commentsAtTop } from "../../lines/flashcards.ts";
import { plainLines, withoutMarkdown } from "../../lines/markdown.ts";
import { splitLine } from "../../lines/split-line.ts";
import { splitCells } from "./split-cells.ts";

/** Rarest in ordinary text first: that one wins a tie. */
const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 40;
const SAMPLE_LENGTH = 200_000;

const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);
const DIRECTIVE = /^(?:"?(sep)=(.)"?[,;\t ]*|#(separator|html|columns|tags|deck|notetype|[a-z]+ column): ?(.*))\n/i;

/** Excel's `sep=` line and Anki's `#key:value` lines. They leave empty lines, so that the others keep their numbers. */
function takeDirectives(text: string): { body: string; directives: Map<string, string> } {
  const directives = new Map<string, string>();
  let [rest, count] = [text, 0];
  for (let found = DIRECTIVE.exec(rest); found && count < SAMPLE_ROWS; found = DIRECTIVE.exec(rest)) {
    directives.set((found[1] ?? found[3] ?? "").toLowerCase(), found[2] ?? found[4] ?? "");
    rest = rest.slice(found[0].length);
    count++;
  }
  return { body: "\n".repeat(count) + rest, directives };
}

/** Whether two cells are "July 20" and " 1969". */
const isCutDay = (left = "", right = ""): boolean =>
  /^ \d{3}/.test(right) &&
  monthNamed(/([a-z]+)\.? \d\d?(?:st|nd|rd|th)?$/i.exec(left.slice(-20))?.[1]?.toLowerCase() ?? "") !== undefined;

/** A point for each row that splits into a date and something else; among equals the longer dates win. */
function fitOf(rows: readonly Row[]): number {
  const points = rows.map(({ cells }) => {
    // The comma of "July 20, 1969" is no sign of a table.
    const isWhole = (cell: string, at: number): boolean =>
      looksLikeDate(cell) && !isCutDay(cell, cells[at + 1]) && !isCutDay(cells[at - 1], cell);
    const dates = filled(cells).length < 2 ? [] : cells.filter(isWhole);
    return dates.length > 0 ? 1 + Math.max(...dates.map((date) => date.trim().length)) / 1000 : 0;
  });
  const named = rows.slice(0, 20).some(({ cells }) => headerStrength(cells) >= 2);
  return points.reduce((sum, each) => sum + each, named ? SAMPLE_ROWS : 0);
}

/** On the scale of `fitOf`. A date that only a space sets apart counts half. */
function fitAsFlashcard(line: string): number {
  const split = splitLine(line);
  if (!split) return 0;
  return split.hasSeparator ? 1 + split.date.length / 1000 : 0.5;
}

/** Nothing where the lines read better as flashcards. */
function findSeparator(text: string): string | undefined {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const fits = SEPARATORS.map((each) => (sample.includes(each) ? fitOf(splitCells(sample, each, SAMPLE_ROWS)) : 0));
  const top = linesOf(sample, SAMPLE_ROWS).map((line) => line.text);
  const lines = top.slice(commentsAtTop(top)).map((line) => withoutMarkdown(line));
  const asLines = lines.reduce((sum, line) => sum + fitAsFlashcard(line), 0);
  const best = Math.max(...fits);
  const separator = SEPARATORS[fits.indexOf(best)];
  // Flashcards often hold a comma, so that must do as well as they do, rounding aside. The others may do a little worse.
  if (best > 0 && best >= asLines * (separator === "," ? 1 - 1e-9 : 0.9)) return separator;
  return asLines > 0
    ? undefined
    : SEPARATORS.find((each) => lines.length > 0 && lines.every((line) => line.includes(each)));
}

/** Anki's own columns are emptied, or a note's id could pass for its front. */
function withoutAnkiColumns(rows: readonly Row[], directives: ReadonlyMap<string, string>): Row[] {
  const own = [...directives].flatMap(([key, value]) => (key.endsWith(" column") ? [Number(value) - 1] : []));
  return rows.map(({ line, cells }) => ({ line, cells: cells.map((cell, at) => (own.includes(at) ? "" : cell)) }));
}

/** A spreadsheet that opened a CSV file as one column saves each line as one quoted cell. */
const withoutLineQuotes = (text: string): string =>
  text.replace(/^"([\p{L}\d-].{0,5000})"$/gmu, (line, inside: string) =>
    inside.replaceAll('""', "").includes('"') ? line : inside.replaceAll('""', '"'),
  );

/** Exports write `="007"` so that a spreadsheet keeps the zeros. */
const withoutTextFormula = (cell: string): string => cell.replace(/^="([^"]*)"$/, "$1");

/** CSV, TSV, or flashcards as Anki and Quizlet export them. `pageLines` are the same text, read as Markdown. */
export function readDelimited(text: string, pageLines?: readonly Line[]): Grid {
  const { body: whole, directives } = takeDirectives(text);
  // Quizlet can put all cards on one line, with semicolons between them.
  const oneLine =
    !whole.trim().includes("\n") &&
    /[,\t].*;.*[,\t]|\d{3}(?::| [-–]) .*; ?\d{3,4}(?::| [-–]) /.test(whole.slice(0, 1000));
  const body = oneLine ? whole.replaceAll(";", "\n") : withoutLineQuotes(whole);
  const stated = directives.get("sep") ?? directives.get("separator");
  const separator = stated ? (ANKI_SEPARATORS.get(stated.trim().toLowerCase()) ?? stated[0]) : findSeparator(body);
  if (separator === undefined) return asFlashcards((!oneLine && pageLines) || plainLines(linesOf(body)));
  const isRule = ({ cells }: Row): boolean => filled(cells).every((cell) => /^\s*:?-{2,}:?\s*$/.test(cell));
  const rows = splitCells(body, separator)
    .filter((row) => !isRule(row))
    .map(({ line, cells }) => ({ line, cells: cells.map(withoutTextFormula) }));
  const html = directives.has("html") ? directives.get("html")?.trim() === "true" : undefined;
  return {
    rows: withoutAnkiColumns(rows, directives),
    separator,
    html,
    header: directives.get("columns")?.split(separator),
  };
}

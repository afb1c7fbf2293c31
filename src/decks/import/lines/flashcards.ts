import { looksLikeDate } from "../dates/read-date.ts";
import type { Grid, Row } from "../grid.ts";
import { excerpt, warning } from "../problems.ts";
import type { Line } from "./markdown.ts";
import { hasBulletsBelowDate, hasDaysBelowYear, hasLinesBelowDates, underHeadings } from "./outline.ts";
import { type Split, splitLine } from "./split-line.ts";

/** How many lines such as "# Exported: 2024-05-03" open the file. Where more follow further down, they are headings. */
export function commentsAtTop(lines: readonly string[]): number {
  const count = lines.findIndex((line) => !line.startsWith("# "));
  return count > 0 && !lines.slice(count).some((line) => line.startsWith("# ")) ? count : 0;
}

const SIDE = /^(?:[QAFRD]|question|answer|frage|antwort|réponse|domanda|risposta|front|back) ?: */i;

const most = <Item>(items: readonly Item[], test: (item: Item, at: number) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

const NUMBER = /^(\d{1,4})[.)] +/;

/** A list's numbers would give the order away. "9. November 1989" is told from them by not counting up. */
function withoutNumbers(lines: readonly string[]): readonly string[] {
  const numbers = lines.filter((line) => !/^([-*•]|#+) /.test(line)).map((line) => Number(NUMBER.exec(line)?.[1]));
  const counts = numbers.includes(1) && most(numbers, (number, at) => number - 1 === numbers[at - 1]);
  return counts ? lines.map((line) => line.replace(NUMBER, "")) : lines;
}

/** In a list without bullets, the dash of "- 52 : Alésia" is a minus. */
function withMinuses(lines: readonly string[]): readonly string[] {
  const dashed = lines.filter((line) => line.startsWith("- "));
  if (dashed.length >= lines.length / 2 || dashed.some((line) => !/^- \d/.test(line))) return lines;
  return lines.map((line) => line.replace(/^- (?=\d{1,3} |[3-9]\d{3} )/, "-"));
}

/** Cards of two lines with an empty line between them. A line beyond the two stays a row, so it is mentioned. */
function inBlocks(rows: readonly Line[], lines: readonly string[]): Row[] | undefined {
  const blocks: Line[][] = [];
  for (const [at, row] of rows.entries()) {
    if (rows[at - 1]?.line !== row.line - 1) blocks.push([]);
    blocks.at(-1)?.push({ ...row, text: lines[at] ?? "" });
  }
  const dateIn = (block: readonly Line[]): number => block.findLastIndex(({ text }) => looksLikeDate(text));
  // A third line in italics is the card's note.
  const noteIn = ([, , third]: readonly Line[]): string => (third?.isItalic ? third.text : "");
  const sizeOf = (block: readonly Line[]): number => (noteIn(block) ? 3 : 2);
  const pairs = blocks.filter((block) => block.length === sizeOf(block) && dateIn(block) >= 0);
  if (pairs.length <= blocks.length / 2) return undefined;
  const datesFirst = most(pairs, (block) => dateIn(block) === 0);
  return blocks.flatMap((block) => {
    const sides = block.slice(0, 2).map(({ text }) => text);
    const ordered = datesFirst ? sides.toReversed() : sides;
    const rest = block.slice(sizeOf(block)).map(({ line, text }) => ({ line, cells: [text, ""] }));
    return [{ line: block[0]?.line ?? 0, cells: [...ordered, noteIn(block)] }, ...rest];
  });
}

/** A number after a mere space is a date only where most lines end so: "Boeing 747" has none. */
function lineByLine(rows: readonly Line[], lines: readonly string[]): Grid {
  const comments = commentsAtTop(lines);
  const splits = lines.map((line, at) => (at < comments ? undefined : splitLine(line)));
  const trails = (split: Split | undefined, at: number): boolean =>
    split?.marked === false &&
    !/\d\D+\d{3}/.test(split.date) &&
    (lines[at] ?? "").endsWith(` ${split.date}`) &&
    !(lines[at] ?? "").endsWith(`, ${split.date}`);
  const isHabit = splits.filter(trails).length * 2 > splits.filter(Boolean).length;
  const read = rows.map(({ line }, at) => {
    const split = isHabit || !trails(splits[at], at) ? splits[at] : undefined;
    return { line, split, cells: split ? [split.text, split.date, split.note ?? ""] : [lines[at] ?? "", ""] };
  });
  // Where dates follow a dash, the one in "Great Exhibition 1851 – 1892" need not be a span's.
  const dashed = splits.filter((split, at) => split && / [-–—] $/.test(lines[at]?.slice(0, -split.date.length) ?? ""));
  const mayEndName = ({ text, date }: Split, at: number): boolean =>
    dashed.length * 3 > splits.filter(Boolean).length &&
    /^\d+ [-–—] /.test(date) &&
    !!lines[at]?.endsWith(`${text} ${date}`);
  const problems = read.flatMap(({ line, split }, at) =>
    split && (split.isDoubtful || mayEndName(split, at))
      ? [warning(line, "doubt-split", { text: excerpt(split.text), written: split.date })]
      : [],
  );
  return { rows: read, problems };
}

/** Where a card takes more than one line. */
function acrossLines(rows: readonly Line[], lines: readonly string[]): Row[] | undefined {
  if (hasDaysBelowYear(lines)) return underHeadings(rows, lines);
  const takingTurns = [0, 1].some((side) => lines.every((line, at) => looksLikeDate(line) === (at % 2 === side)));
  if (takingTurns && rows.length > 1) {
    return rows.flatMap(({ line }, at) => (at % 2 === 0 ? [{ line, cells: lines.slice(at, at + 2) }] : []));
  }
  // Without bullets, a date between two lines could belong to either.
  if (hasBulletsBelowDate(lines)) return underHeadings(rows, lines);
  return inBlocks(rows, lines) ?? (hasLinesBelowDates(lines) ? underHeadings(rows, lines) : undefined);
}

/** Lines become an event and a date, whether a line holds both or they take turns. */
export function asFlashcards(rows: readonly Line[]): Grid {
  const lines = withoutNumbers(rows.map(({ text }) => text.replace(SIDE, "")));
  const across = acrossLines(rows, lines);
  return { ...(across ? { rows: across } : lineByLine(rows, withMinuses(lines))), html: false };
}

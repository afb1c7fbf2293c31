import { looksLikeDate } from "../dates/read-date.ts";
import type { Grid, Line, Row } from "../grid.ts";
import { excerpt, type Problem, warning } from "../problems.ts";
import { hasBulletsBelowDate, hasDaysBelowYear, hasLinesBelowDates, underHeadings } from "./outline.ts";
import { type Split, splitLine } from "./split-line.ts";

/** How many lines such as "# Exported: 2024-05-03" open the file. Where more follow further down, they are headings. */
export function commentsAtTop(lines: readonly string[]): number {
  const count = lines.findIndex((line) => !line.startsWith("# "));
  return count > 0 && !lines.slice(count).some((line) => line.startsWith("# ")) ? count : 0;
}

/** "Q:" and "A:" before the sides of a card. */
const SIDE = /^(?:[QAFRD]|question|answer|frage|antwort|réponse|domanda|risposta|front|back) ?: */i;

const most = <Item>(items: readonly Item[], test: (item: Item, at: number) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

const replaced = (lines: readonly Line[], pattern: RegExp, by: string): Line[] =>
  lines.map((line) => ({ ...line, text: line.text.replace(pattern, by) }));

const NUMBER = /^(\d{1,4})[.)] +/;

/** A list's numbers would give the order away. "9. November 1989" is told from them by not counting up. */
function withoutNumbers(lines: readonly Line[]): readonly Line[] {
  const numbers = lines
    .filter(({ text }) => !/^([-*•]|#+) /.test(text))
    .map(({ text }) => Number(NUMBER.exec(text)?.[1]));
  const counts = numbers.includes(1) && most(numbers, (number, at) => number - 1 === numbers[at - 1]);
  return counts ? replaced(lines, NUMBER, "") : lines;
}

/** In a list without bullets, the dash of "- 52 : Alésia" is a minus. */
function withMinuses(lines: readonly Line[]): readonly Line[] {
  const dashed = lines.filter(({ text }) => text.startsWith("- "));
  if (dashed.length >= lines.length / 2 || dashed.some(({ text }) => !/^- \d/.test(text))) return lines;
  return replaced(lines, /^- (?=\d{1,3} |[3-9]\d{3} )/, "-");
}

/** Cards of two lines with an empty line between them. A line beyond the two stays a row, so it is mentioned. */
function inBlocks(lines: readonly Line[]): Row[] | undefined {
  const blocks: Line[][] = [];
  for (const [at, each] of lines.entries()) {
    if (lines[at - 1]?.line !== each.line - 1) blocks.push([]);
    blocks.at(-1)?.push(each);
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

/** Whether nothing but a space sets a single date apart from the text before it. */
const endsInBareDate = (text: string, { date, hasSeparator }: Split): boolean =>
  !hasSeparator && !/\d\D+\d{3}/.test(date) && text.endsWith(` ${date}`) && !text.endsWith(`, ${date}`);

/** Whether the first year of a span could as well end a name: "Great Exhibition 1851 – 1892". */
const mayEndName = (text: string, split: Split): boolean =>
  /^\d+ [-–—] /.test(split.date) && text.endsWith(`${split.text} ${split.date}`);

const followsDash = (text: string, { date }: Split): boolean => / [-–—] $/.test(text.slice(0, -date.length));

/** A card on each line. Where a line can be read in two ways, the habit of the others decides. */
function lineByLine(lines: readonly Line[]): Grid {
  const comments = commentsAtTop(lines.map(({ text }) => text));
  const read = lines.map((each, at) => ({ ...each, split: at < comments ? undefined : splitLine(each.text) }));
  const shareOf = (test: (text: string, split: Split) => boolean): number =>
    read.filter(({ text, split }) => split && test(text, split)).length / read.filter(({ split }) => split).length;
  const [usesSpaces, usesDashes] = [shareOf(endsInBareDate) > 1 / 2, shareOf(followsDash) > 1 / 3];
  const problems: Problem[] = [];
  const rows = read.map(({ line, text, split }) => {
    // "Boeing 747" has no date, unless most lines end in theirs like that.
    if (!split || (!usesSpaces && endsInBareDate(text, split))) return { line, cells: [text, ""] };
    if (split.isDoubtful || (usesDashes && mayEndName(text, split)))
      problems.push(warning(line, "doubt-split", { text: excerpt(split.text), written: split.date }));
    return { line, cells: [split.text, split.date, split.note ?? ""] };
  });
  return { rows, problems };
}

/** The rows, if a card takes more than one line. */
function acrossLines(lines: readonly Line[]): Row[] | undefined {
  const texts = lines.map(({ text }) => text);
  if (hasDaysBelowYear(texts)) return underHeadings(lines);
  const takingTurns = [0, 1].some((side) => texts.every((text, at) => looksLikeDate(text) === (at % 2 === side)));
  if (takingTurns && lines.length > 1) {
    return lines.flatMap(({ line }, at) => (at % 2 === 0 ? [{ line, cells: texts.slice(at, at + 2) }] : []));
  }
  // Bullets show that events belong to the date above. Without them, blocks of two lines are the surer sign.
  if (hasBulletsBelowDate(texts)) return underHeadings(lines);
  return inBlocks(lines) ?? (hasLinesBelowDates(texts) ? underHeadings(lines) : undefined);
}

/** Lines become an event and a date, whether a line holds both or they take turns. */
export function asFlashcards(written: readonly Line[]): Grid {
  const lines = withoutNumbers(replaced(written, SIDE, ""));
  const rows = acrossLines(lines);
  return { ...(rows ? { rows } : lineByLine(withMinuses(lines))), html: false };
}

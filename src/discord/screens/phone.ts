import type { Block } from "../messages/message.ts";
import { clip, clipAtWord } from "../messages/text.ts";

/*
 * Estimates of how tall a message is on a phone of 380 × 800, in its pixels. Screens use them to choose a type size,
 * and how much to show. test/slow/browser/phone.test.ts measures the results in a browser.
 */

/** The chat's height, less a message's own heading and margins. */
export const SCREEN = 626 - 36;
/** Between two blocks. */
const SPACING = 8;
export const BUTTON_ROW = 38 + SPACING;
/** Discord's line under a private message. */
export const PRIVATE_FOOT = 18 + SPACING;

const WIDTH = 318;
const SHORTEST_CUT = 14;
const TYPE = { usual: { letter: 8.9, line: 22 }, small: { letter: 7.2, line: 18 }, heading: { letter: 10, line: 22 } };

/** The width that a button with this label takes from the text beside it. */
export const widthBeside = (label: string): number => Math.min(WIDTH / 2, 28 + 8 * label.length) + 20;

const typeOf = (line: string): keyof typeof TYPE =>
  line.startsWith("-# ") ? "small" : line.startsWith("#") ? "heading" : "usual";

/** Mentions and times are shown at about this length. */
const asShown = (line: string): string =>
  line.replace(/^(-#|#+) |\]\(<.*?>\)|[*`\\]/g, "").replace(/<[@#t][^>]+>/g, "x".repeat(10));

function linesOf(line: string, taken: number): number {
  const perLine = Math.floor((WIDTH - taken) / TYPE[typeOf(line)].letter);
  let [count, used] = [1, -1];
  for (const { length } of asShown(line).split(" ")) {
    if (used > 0 && used + 1 + length > perLine) [count, used] = [count + 1, -1];
    used += 1 + length;
    for (; used > perLine; used -= perLine) count++;
  }
  return count;
}

/** `taken` is the width of whatever stands beside the text. */
export const heightOf = (markdown: string, taken = 0): number =>
  markdown.split("\n").reduce((sum, line) => sum + linesOf(line, taken) * TYPE[typeOf(line)].line, 0);

/** A text in a row that is at least as tall as a button. */
export const heightInRow = (markdown: string, taken: number): number =>
  Math.max(BUTTON_ROW, heightOf(markdown, taken) + SPACING);

/** The texts among these blocks, each at its full length. */
export function heightOfTexts(blocks: readonly Block[]): number {
  const texts = blocks.map((block) => (typeof block === "function" ? block(Infinity) : block));
  return texts.reduce((sum, text) => sum + (text && typeof text === "string" ? heightOf(text) + SPACING : 0), 0);
}

/** Cuts one line of markdown at a word, until it takes no more than so many lines. Its first `kept` characters stay. */
export function withinLines(line: string, most: number, taken = 0, kept = 0): string {
  if (linesOf(line, taken) <= most) return line;
  let [fits, tooLong] = [kept + SHORTEST_CUT, line.length];
  while (tooLong - fits > 2) {
    const length = Math.floor((fits + tooLong) / 2);
    if (linesOf(clipAtWord(line, length), taken) <= most) fits = length;
    else tooLong = length;
  }
  const cut = clipAtWord(line, fits);
  return cut.length > kept ? cut : clip(line, fits);
}

import { LRUCache } from "lru-cache";
import type { Weight } from "./fonts.ts";
import type { Box } from "./geometry.ts";
import { widthOf } from "./ruler.ts";
import type { Sheet } from "./sheet.ts";

/** A text broken into lines. `cut`: its end is missing, or a word had to be split. */
export interface Block {
  readonly lines: readonly string[];
  readonly size: number;
  readonly weight: Weight;
  readonly height: number;
  readonly cut: boolean;
}

/** A word may be squeezed this much before it is split. */
const SQUEEZE = 1.22;
const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const graphemes = new Intl.Segmenter();
/** A layout tries many arrangements, and breaks the same dates and labels for each. */
const blocks = new LRUCache<string, Block>({ max: 1000 });

export const lineHeight = (size: number): number => Math.round(size * 2.36) / 2;

/** Words, each with the space after it. */
function wordsOf(text: string): string[] {
  const plain = text
    .normalize()
    .replace(/[\p{Cc}\u2028\u2029 ]+/gu, " ")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1");
  return plain.trim().match(/[^ ]+ ?/g) ?? [];
}

function breakLines(text: string, size: number, weight: Weight, width: number, most: number): Block {
  const measure = (piece: string): number => widthOf(piece, size, weight);
  const lines: string[] = [];
  let line = "";
  let used = 0;
  let cut = false;
  const tooWide = (word: string): boolean => measure(word.trimEnd()) > width * SQUEEZE;
  for (const word of wordsOf(text).flatMap((whole) => (tooWide(whole) ? whole.split(/(?<=[–-])/) : whole))) {
    const split = tooWide(word);
    cut ||= split;
    for (const piece of split ? Array.from(graphemes.segment(word), ({ segment }) => segment) : [word]) {
      const bare = piece.trimEnd();
      if (line !== "" && used + measure(bare) > width) {
        if (lines.length + 1 === most) {
          lines.push(`${line.replace(/[ ,.:;]+$/, "")}…`);
          return { lines, size, weight, height: most * lineHeight(size), cut: true };
        }
        lines.push(line.trimEnd());
        line = "";
        used = 0;
      }
      line += piece;
      used += measure(bare) + (bare === piece ? 0 : measure(" "));
    }
  }
  if (line !== "") lines.push(line.trimEnd());
  return { lines, size, weight, height: lines.length * lineHeight(size), cut };
}

export function wrap(text: string, size: number, weight: Weight, width: number, height = Infinity): Block {
  const most = Math.max(1, Math.floor(height / lineHeight(size)));
  const key = `${size} ${weight} ${width} ${most} ${text}`;
  let block = blocks.get(key);
  if (!block) {
    block = breakLines(text, size, weight, width, most);
    blocks.set(key, block);
  }
  return block;
}

/** The text at the largest of the sizes at which it is whole, or else cut short at the smallest. */
export function wrapToFit(
  text: string,
  [largest, smallest]: readonly [number, number],
  weight: Weight,
  width: number,
  height: number,
): Block {
  for (let size = largest; size > smallest; size -= 1) {
    const block = wrap(text, size, weight, width, height);
    if (!block.cut && block.height <= height) return block;
  }
  return wrap(text, smallest, weight, width, height);
}

/** Writes a block halfway down a box, and never wider than it. */
export function write(
  sheet: Sheet,
  { lines, size, weight, height }: Block,
  box: Box,
  colour: string,
  align: "start" | "center" = "center",
): void {
  const backwards = RIGHT_TO_LEFT.test(lines.join(" "));
  const x = box.x + box.width * (align === "center" ? 0.5 : Number(backwards));
  const top = box.y + (box.height - height) / 2;
  lines.forEach((text, index) => {
    const y = top + (index + 0.5) * lineHeight(size) + size * 0.36;
    sheet.push({ kind: "text", text, size, weight, x, y, widest: box.width, align, backwards, colour });
  });
}

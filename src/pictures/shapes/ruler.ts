import { createCanvas } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import { fontFor, type Weight } from "./fonts.ts";

const RULER_SIZE = 100;
/** Latin, Greek and Cyrillic letters and their punctuation, without combining marks or invisible signs. */
const SIMPLE =
  /^[ -~\u00a0-\u00ac\u00ae-\u02cc\u0386-\u03ce\u0400-\u045f\u1e00-\u1eff\u2010-\u2027\u202f\u2039\u203a€]*$/;
const SPACE = 32;

const ruler = createCanvas(1, 1).getContext("2d");
const widths = new LRUCache<string, number>({ max: 4000 });
const advances = new Map<number, number>();
const MOST_PAIRS = 20_000;

/** Whether each character has one shape, whatever its neighbours, so that the text can be set letter by letter. */
export const isSimple = (text: string): boolean => SIMPLE.test(text);

function measure(text: string, weight: Weight): number {
  const key = weight + text;
  let width = widths.get(key);
  if (width === undefined) {
    ruler.font = fontFor(text, RULER_SIZE, weight);
    width = ruler.measureText(text).width / RULER_SIZE;
    widths.set(key, width);
  }
  return width;
}

/** From one letter of a simple text to the next at size 1, with their kerning. */
export function advanceAt(text: string, index: number, weight: Weight): number {
  const [letter, next] = [text.charCodeAt(index), text.charCodeAt(index + 1) || SPACE];
  // A simple letter's code has at most 14 bits, so two and the weight fit into one quick key.
  const pair = (letter << 15) | (next << 1) | Number(weight === 700);
  let advance = advances.get(pair);
  if (advance === undefined) {
    advance = measure(String.fromCharCode(letter, next), weight) - measure(String.fromCharCode(next), weight);
    if (advances.size >= MOST_PAIRS) advances.clear();
    advances.set(pair, advance);
  }
  return advance;
}

/** Asking the canvas is slow, and there are far fewer pairs of letters than words. */
export function widthOf(text: string, size: number, weight: Weight): number {
  if (!isSimple(text)) return measure(text, weight) * size;
  let width = 0;
  for (let index = 0; index < text.length; index++) width += advanceAt(text, index, weight);
  return width * size;
}

import { at } from "../../engine/cards.ts";
import type { RowDrawing } from "../drawing.ts";
import { box, INNER, MARGIN, TALLEST } from "../shapes/geometry.ts";
import type { Layout } from "../shapes/sheet.ts";
import { drawCaption, drawHeading, drawMore, HEADING } from "./captions.ts";
import { drawParts, heightOf, type Part } from "./parts.ts";
import { drawStrip, measureStrip, type Strip, type StripStyle } from "./strip.ts";

/** From roomy to tight. A row that is too long even for the last is cut. */
const STYLES: readonly StripStyle[] = [
  { size: 15, lines: 8, art: 92, padding: 8 },
  { size: 14, lines: 7, art: 72, padding: 6 },
  { size: 13, lines: 6, art: 56, padding: 4 },
  { size: 12, lines: 4, art: 46, padding: 3 },
  { size: 12, lines: 3, art: 42, padding: 2 },
  { size: 12, lines: 2, art: 36, padding: 1 },
];
const EXCERPT = at(STYLES, 3);
const SPACING = 4;

const end = (symbol: "up" | "down", words: string): Part => ({
  height: 12,
  draw: ({ sheet }, y) => drawCaption(sheet, symbol, words, box(MARGIN, y, INNER, 12)),
});

const more = (count: number): Part => ({
  height: 20,
  draw: ({ sheet }, y) => drawMore(sheet, count, box(MARGIN + 40, y, INNER - 80, 20)),
});

const card = (strip: Strip): Part => ({
  height: strip.height,
  draw: (surface, y) => drawStrip(surface, strip, MARGIN, y, INNER),
});

function partsOf({ cards, ends }: RowDrawing, shown: readonly number[], style: StripStyle): Part[] {
  const parts = [end("up", ends[0])];
  let next = 0;
  for (const index of shown.toSorted((a, b) => a - b)) {
    if (index > next) parts.push(more(index - next));
    parts.push(card(measureStrip(at(cards, index), INNER, style)));
    next = index + 1;
  }
  if (next < cards.length) parts.push(more(cards.length - next));
  return [...parts, end("down", ends[1])];
}

const wholeHeight = (parts: readonly Part[]): number => HEADING + 6 + heightOf(parts, SPACING);

/** Cards one below the other: all of them if they can be read, or else those round the latest. */
export function layOutRow(drawing: RowDrawing): Layout {
  const latest = Math.max(
    0,
    drawing.cards.findIndex(({ mark }) => mark === "latest"),
  );
  const ranked = [...drawing.cards.keys()].sort((a, b) => Math.abs(a - latest) - Math.abs(b - latest));
  const whole = ranked.length > 12 ? [] : STYLES.map((style) => ({ style, count: ranked.length }));
  const excerpts = [9, 8, 7, 6, 5, 4, 3, 2, 1].map((count) => ({ style: EXCERPT, count }));
  let shown: number[] = [];
  let parts: Part[] = [];
  for (const { style, count } of [...whole, ...excerpts]) {
    shown = ranked.slice(0, count);
    parts = partsOf(drawing, shown, style);
    if (wholeHeight(parts) <= TALLEST) break;
  }
  return {
    height: wholeHeight(parts),
    illustrated: shown.map((index) => at(drawing.cards, index)),
    draw(surface) {
      drawHeading(surface.sheet, drawing.title);
      drawParts(surface, parts, HEADING + 1, SPACING);
    },
  };
}

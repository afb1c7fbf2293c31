import { at, COLOURS } from "../../engine/cards.ts";
import type { ResultDrawing } from "../drawing.ts";
import { BRASS, CHALK, DARK_FELT, WHITE } from "../shapes/colours.ts";
import { box, INNER, MARGIN, TALLEST, WIDTH } from "../shapes/geometry.ts";
import { fill, type Layout, type Sheet, stamp } from "../shapes/sheet.ts";
import { type Block, wrapToFit, write } from "../shapes/text.ts";
import { drawCaption, drawMore } from "./captions.ts";
import { SUITS } from "./card.ts";
import { drawTile } from "./tile.ts";

const MOST = 12;
/** The height of the trophy's band. */
export const CUP = 58;
const FOOT = 26;
const SPACING = 7;

/** A trophy above a heading, with the categories' shapes for confetti. */
export function drawBanner(sheet: Sheet, heading: Block, height: number): void {
  fill(sheet, box(0, 0, WIDTH, height), DARK_FELT);
  fill(sheet, box(0, height - 1, WIDTH, 2), BRASS);
  for (let index = 0; index < 24; index++) {
    const { pip, paint } = SUITS[at(COLOURS, (index * 3) % COLOURS.length)];
    const x = WIDTH / 2 + (index % 2 ? 1 : -1) * (40 + index * 5.6);
    stamp(sheet, pip, x, 10 + ((index * index * 7 + index * 11) % 41), 6 + ((index * 5) % 6), paint);
  }
  stamp(sheet, "trophy", WIDTH / 2, CUP / 2 + 3, 52, BRASS);
  stamp(sheet, "star", WIDTH / 2, CUP / 2 - 7, 14, DARK_FELT);
  write(sheet, heading, box(MARGIN, CUP, INNER, heading.height), WHITE);
}

export function layOutResult({ title, subtitle, cards }: ResultDrawing): Layout {
  const heading = wrapToFit(title, [26, 15], 700, INNER - 16, 40);
  const line = wrapToFit(subtitle, [14, 12], 500, INNER - 16, 30);
  const banner = CUP + heading.height + line.height + 9;
  const shown = cards.slice(0, MOST);
  const hidden = cards.length - shown.length;
  const rows = Math.min(3, Math.ceil(shown.length / 3));
  const columns = Math.ceil(shown.length / Math.max(1, rows));
  const width = Math.min(150, (INNER + SPACING) / Math.max(1, columns));
  const height = Math.min(176, (TALLEST - banner - 10 - FOOT) / Math.max(1, rows));
  const foot = banner + 10 + rows * height;
  return {
    height: foot + FOOT,
    illustrated: shown,
    draw(surface) {
      const { sheet } = surface;
      drawBanner(sheet, heading, banner);
      write(sheet, line, box(MARGIN, CUP + heading.height + 1, INNER, line.height), CHALK);
      for (let row = 0; row < rows; row++) {
        const start = (index: number): number => Math.round((index * shown.length) / rows);
        const dealt = shown.slice(start(row), start(row + 1));
        dealt.forEach((card, column) => {
          const shapes: Sheet = [];
          const area = box((SPACING - width) / 2, (SPACING - height) / 2, width - SPACING, height - SPACING);
          drawTile({ ...surface, sheet: shapes }, card, area);
          sheet.push({
            kind: "tilted",
            x: WIDTH / 2 + (column + 0.5 - dealt.length / 2) * width,
            y: banner + 7 + (row + 0.5) * height,
            angle: (column - (dealt.length - 1) / 2) * 0.018,
            shapes,
          });
        });
      }
      drawCaption(sheet, "hourglass", "Whenabouts", box(MARGIN, foot, INNER, FOOT - 4), BRASS, 14);
      if (hidden > 0) drawMore(sheet, hidden, box(WIDTH - MARGIN - 70, foot + 1, 70, 20));
    },
  };
}

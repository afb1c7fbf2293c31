import type { MissesDrawing } from "../drawing.ts";
import { BRASS, CHALK, DARK_FELT, INK, WHITE } from "../shapes/colours.ts";
import { box, INNER, MARGIN, WIDTH } from "../shapes/geometry.ts";
import { fill, type Layout, type Sheet } from "../shapes/sheet.ts";
import { wrapToFit, write } from "../shapes/text.ts";

const BANNER = 58;
const ROW = { text: 20, bar: 18, below: 9 };
const COUNT = 62;
const HALF = INNER / 2;
/** Room for the number in it. */
const SHORTEST_BAR = 26;
const LATE = "#8fc7f2";

/** A bar grows from the middle: to the left for too early, and to the right for too late. */
function drawBar(sheet: Sheet, count: number, most: number, side: "early" | "late", y: number): void {
  if (count === 0) return;
  const width = Math.max(SHORTEST_BAR, Math.round((HALF * count) / most));
  const isEarly = side === "early";
  const area = box(isEarly ? WIDTH / 2 - width : WIDTH / 2, y, width, ROW.bar);
  fill(sheet, area, isEarly ? BRASS : LATE, isEarly ? [4, 0, 0, 4] : [0, 4, 4, 0]);
  write(sheet, wrapToFit(String(count), [13, 9], 700, width, ROW.bar), area, INK);
}

export function layOutMisses({ title, early, late, cards }: MissesDrawing): Layout {
  const most = Math.max(1, ...cards.flatMap((card) => [card.early, card.late]));
  const step = ROW.text + ROW.bar + ROW.below;
  return {
    height: BANNER + 6 + cards.length * step,
    illustrated: [],
    draw({ sheet }) {
      fill(sheet, box(0, 0, WIDTH, BANNER), DARK_FELT);
      write(sheet, wrapToFit(title, [19, 13], 700, INNER, 26), box(MARGIN, 6, INNER, 26), WHITE);
      write(sheet, wrapToFit(early, [14, 11], 700, HALF, 20), box(MARGIN, 33, HALF, 20), BRASS);
      write(sheet, wrapToFit(late, [14, 11], 700, HALF, 20), box(WIDTH / 2, 33, HALF, 20), LATE);
      for (const [index, card] of cards.entries()) {
        const top = BANNER + 4 + index * step;
        const y = top + ROW.text;
        const [words, count] = [
          box(MARGIN, top, INNER - COUNT, ROW.text),
          box(WIDTH - MARGIN - COUNT, top, COUNT, ROW.text),
        ];
        write(sheet, wrapToFit(card.text, [14, 12], 500, words.width, ROW.text), words, WHITE, "start");
        write(sheet, wrapToFit(card.count, [12, 9], 500, COUNT, ROW.text), count, CHALK);
        fill(sheet, box(MARGIN, y, INNER, ROW.bar), DARK_FELT, 4);
        drawBar(sheet, card.early, most, "early", y);
        drawBar(sheet, card.late, most, "late", y);
        fill(sheet, box(WIDTH / 2 - 1, y - 1, 2, ROW.bar + 2), CHALK);
      }
    },
  };
}

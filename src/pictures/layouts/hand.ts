import { at } from "../../engine/cards.ts";
import type { RowDrawing } from "../drawing.ts";
import type { Layout } from "../shapes/sheet.ts";
import { box, INNER, MARGIN, TALLEST } from "../shapes/surface.ts";
import { drawHeading, drawMore, HEADING } from "./captions.ts";
import { byInterest } from "./excerpt.ts";
import { layOutRow } from "./row.ts";
import { drawTile } from "./tile.ts";

const COLUMNS = 3;
const MOST = 12;
const SPACING = 6;

/** A hand with coins or photos is a grid, in which they are largest. Texts alone read better as a list. */
export function layOutHand(drawing: RowDrawing): Layout {
  const { title, cards } = drawing;
  if (cards.length <= 4 || !cards.some(({ picture }) => picture)) return layOutRow(drawing);
  const shown = byInterest(cards)
    .slice(0, MOST)
    .sort((a, b) => a - b)
    .map((index) => at(cards, index));
  const hidden = cards.length - shown.length;
  const width = (INNER + SPACING) / COLUMNS;
  const height = (TALLEST - HEADING - (hidden > 0 ? 26 : 2)) / Math.ceil(shown.length / COLUMNS);
  return {
    height: TALLEST,
    illustrated: shown,
    draw(surface) {
      drawHeading(surface.sheet, title);
      shown.forEach((card, index) => {
        const [x, y] = [MARGIN + (index % COLUMNS) * width, HEADING + 1 + Math.floor(index / COLUMNS) * height];
        drawTile(surface, card, box(x, y, width - SPACING, height - SPACING));
      });
      if (hidden > 0) drawMore(surface.sheet, hidden, box(MARGIN + 40, TALLEST - 25, INNER - 80, 20));
    },
  };
}

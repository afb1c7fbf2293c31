import type { ArtDrawing, DrawnCard } from "../drawing.ts";
import { CHALK, DARK_FELT } from "../shapes/colours.ts";
import { box, INNER, MARGIN, WIDTH } from "../shapes/geometry.ts";
import { fill, type Layout, type Surface } from "../shapes/sheet.ts";
import { drawMore } from "./captions.ts";
import { drawArt, drawNumber } from "./card.ts";
import { drawTile } from "./tile.ts";

const MOST = 12;
const SPACING = 6;
const LARGEST_TILE = 130;
const MORE = 24;

/** The room above the other cards for the coin or photo of the card to place. */
export const askedHeight = (asked: DrawnCard | undefined): number =>
  asked?.picture ? (asked.picture.kind === "photo" ? 160 : 112) : 0;

export function drawAsked({ sheet, artOf }: Surface, asked: DrawnCard | undefined): void {
  const height = askedHeight(asked);
  const art = asked && artOf(asked);
  if (height === 0) return;
  fill(sheet, box(0, 0, WIDTH, height), DARK_FELT);
  drawNumber(sheet, "?", box(MARGIN, 0, 24, height), CHALK);
  if (art) drawArt(sheet, art, box(40, 4, WIDTH - 80, height - 8));
}

export function layOutArt({ cards, asked }: ArtDrawing): Layout {
  const shown = cards.slice(0, MOST);
  const hidden = cards.length - shown.length;
  const columns = shown.length === 4 || shown.length > (asked ? 3 : 9) ? 4 : Math.max(1, Math.min(3, shown.length));
  const size = Math.min(LARGEST_TILE, (INNER + SPACING) / columns);
  const top = askedHeight(asked);
  const bottom = top + (shown.length > 0 ? Math.ceil(shown.length / columns) * size + 2 * MARGIN - SPACING : 0);
  return {
    height: Math.max(MARGIN, bottom + (hidden > 0 ? MORE : 0)),
    illustrated: [...(asked ? [asked] : []), ...shown],
    draw(surface) {
      drawAsked(surface, asked);
      const left = (WIDTH + SPACING - columns * size) / 2;
      for (const [index, card] of shown.entries()) {
        const [x, y] = [left + (index % columns) * size, top + MARGIN + Math.floor(index / columns) * size];
        drawTile(surface, { ...card, text: "" }, box(x, y, size - SPACING, size - SPACING));
      }
      if (hidden > 0) drawMore(surface.sheet, hidden, box(MARGIN + 40, bottom, INNER - 80, MORE - 4));
    },
  };
}

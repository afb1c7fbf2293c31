import type { DrawnCard } from "../drawing.ts";
import { INK } from "../shapes/colours.ts";
import { type Box, box, inset } from "../shapes/geometry.ts";
import { fill, type Surface, stamp } from "../shapes/sheet.ts";
import { type Block, lineHeight, wrapToFit, write } from "../shapes/text.ts";
import { drawArt, drawBlank, drawMark, drawNumber, fitDate, RADIUS, SUITS } from "./card.ts";

const SMALLEST_ART = 22;
const WIDE = 90;

const holdsText = ({ width, height }: Box): boolean => width >= 56 && height >= lineHeight(11);

const tileDate = (card: DrawnCard, width: number): Block =>
  fitDate(card.date ?? "", width < WIDE ? 15 : 17, width - (width < WIDE ? 5 : 30));

/** The least height of an upright card: the band that holds its date. */
const headHeight = (card: DrawnCard, width: number): number => Math.max(22, tileDate(card, width).height + 4);

function drawTileBody({ sheet, artOf }: Surface, card: DrawnCard, body: Box): void {
  const art = artOf(card);
  let rest = body;
  if (art && body.height >= SMALLEST_ART) {
    const beside = body.height - 2 * lineHeight(11) - 1;
    const height = beside >= body.width * 0.8 ? Math.min(beside, body.width) : body.height;
    drawArt(sheet, art, { ...body, height });
    rest = box(body.x, body.y + height, body.width, body.height - height);
  }
  if (card.text && holdsText(rest)) {
    const sizes = [rest.width > 120 ? 14 : 12, 11] as const;
    write(sheet, wrapToFit(card.text, sizes, 500, rest.width, rest.height), rest, INK);
  }
}

/** Without room for words or a picture, a card shows its shape, as a playing card does. */
function drawPip({ sheet, artOf }: Surface, card: DrawnCard, head: Box, body: Box): void {
  const { pip, paint, ink } = SUITS[card.colour];
  const blank = !holdsText(body) && !(artOf(card) && body.height >= SMALLEST_ART) && body.height >= 8;
  if (blank) stamp(sheet, pip, body.x + body.width / 2, body.y + body.height / 2, Math.min(22, body.height), paint);
  if (head.width >= WIDE) stamp(sheet, pip, head.x + 9, head.y + head.height / 2, 9, ink);
  else if (!blank) {
    stamp(sheet, "circle", head.x + 6, head.y + head.height - 1, 14, paint);
    stamp(sheet, pip, head.x + 6, head.y + head.height - 1, 7, ink);
  }
}

/** An upright card. It shows its date, then as much of its coin or photo and of its text as there is room for. */
export function drawTile(surface: Surface, card: DrawnCard, area: Box): void {
  const { sheet } = surface;
  const suit = SUITS[card.colour];
  drawBlank(sheet, area);
  if (card.date === undefined) {
    const corner = box(area.x, area.y, 22, 22);
    const top = surface.artOf(card) ? 3 : 22;

    drawTileBody(surface, card, box(area.x + 4, area.y + top, area.width - 8, area.height - top - 3));
    fill(sheet, corner, suit.paint, [RADIUS, 0, 10, 0]);
    if (card.number !== undefined) drawNumber(sheet, card.number, corner, suit.ink);
    stamp(sheet, suit.pip, area.x + area.width - 9, area.y + 9, 9, suit.paint);
  } else {
    const head = { ...area, height: headHeight(card, area.width) };
    const body = inset(box(area.x, area.y + head.height, area.width, area.height - head.height), 3, 2);
    fill(sheet, head, suit.paint, [RADIUS, RADIUS, 0, 0]);
    write(sheet, tileDate(card, area.width), inset(head, area.width < WIDE ? 2.5 : 15, 0), suit.ink);
    drawTileBody(surface, card, body);
    drawPip(surface, card, head, body);
  }
  // On a narrow card the upper corner would hide part of the date.
  drawMark(sheet, card, area, area.width < WIDE ? area.height - 4 : 1);
}

import type { DrawnCard } from "../drawing.ts";
import { INK } from "../shapes/colours.ts";
import { box } from "../shapes/geometry.ts";
import { fill, type Surface, stamp } from "../shapes/sheet.ts";
import { type Block, lineHeight, wrap, write } from "../shapes/text.ts";
import { drawArt, drawBlank, drawMark, drawNumber, RADIUS, SUITS } from "./card.ts";

const SPINE = 25;

/** A wide card's contents, measured. */
export interface Strip {
  readonly card: DrawnCard;
  readonly text: Block;
  readonly art: number;
  readonly height: number;
}

export interface StripStyle {
  readonly size: number;
  readonly lines: number;
  readonly art: number;
  readonly padding: number;
}

const textWidth = (width: number, art: number): number => width - SPINE - 14 - art;

export function measureStrip(card: DrawnCard, width: number, style: StripStyle): Strip {
  const art = card.picture ? style.art : 0;
  const room = Math.max(style.lines * lineHeight(style.size), art - 2 * style.padding);
  const text = wrap(card.text, style.size, 500, textWidth(width, art), room);
  return { card, text, art, height: Math.max(30, art + 4, text.height + 2 * style.padding) };
}

/** A card lying on its side: number and colour, text, coin or photo. */
export function drawStrip({ sheet, artOf }: Surface, strip: Strip, x: number, y: number, width: number): void {
  const { card, text, height } = strip;
  const suit = SUITS[card.colour];
  const area = box(x, y, width, height);
  drawBlank(sheet, area);
  fill(sheet, box(x, y, SPINE, height), suit.paint, [RADIUS, 0, 0, RADIUS]);
  const middle = y + height / 2;
  if (card.number !== undefined) drawNumber(sheet, card.number, box(x, middle - 14, SPINE, 18), suit.ink);
  stamp(sheet, suit.pip, x + SPINE / 2, middle + 8, 8, suit.ink);
  write(sheet, text, box(x + SPINE + 7, y, textWidth(width, strip.art), height), INK, "start");
  const art = artOf(card);
  if (art) drawArt(sheet, art, box(x + width - strip.art - 3, y + 2, strip.art, height - 4));
  drawMark(sheet, card, area);
}

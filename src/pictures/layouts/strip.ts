import type { DrawnCard } from "../drawing.ts";
import { mix } from "../shapes/colours.ts";
import { fill, type Surface, stamp } from "../shapes/sheet.ts";
import { box, INK, inset, PAPER } from "../shapes/surface.ts";
import { type Block, lineHeight, wrap, write } from "../shapes/text.ts";
import { drawArt, drawBlank, drawMark, drawNumber, fitDate, RADIUS, SUITS } from "./card.ts";

const SPINE = 25;
const DATE_COLUMN = 72;

/** A wide card's contents, measured. */
export interface Strip {
  readonly card: DrawnCard;
  /** What stands on its coloured edge. */
  readonly sign: number | "?" | undefined;
  readonly text: Block;
  readonly date: Block | undefined;
  readonly art: number;
  readonly height: number;
}

export interface StripStyle {
  readonly size: number;
  readonly lines: number;
  readonly art: number;
  readonly padding: number;
}

const textWidth = (width: number, art: number, dated: boolean): number =>
  width - SPINE - 14 - art - (dated ? DATE_COLUMN : 0);

export function measureStrip(card: DrawnCard, width: number, style: StripStyle): Strip {
  const art = card.picture ? style.art : 0;
  const date = card.date === undefined ? undefined : fitDate(card.date, 17, DATE_COLUMN - 8);
  const room = Math.max(style.lines * lineHeight(style.size), date?.height ?? 0, art - 2 * style.padding);
  const text = wrap(card.text, style.size, 500, textWidth(width, art, date !== undefined), room);
  const height = Math.max(30, art + 4, Math.max(text.height, date?.height ?? 0) + 2 * style.padding);
  return { card, sign: card.number, text, date, art, height };
}

/** A card lying on its side: number and colour, date, text, coin or photo. */
export function drawStrip({ sheet, artOf }: Surface, strip: Strip, x: number, y: number, width: number): void {
  const { card, sign, text, date, height } = strip;
  const suit = SUITS[card.colour];
  const area = box(x, y, width, height);
  drawBlank(sheet, area);
  if (date) {
    const column = box(x + SPINE, y, DATE_COLUMN, height);
    fill(sheet, column, mix(PAPER, suit.paint, 0.22));
    write(sheet, date, inset(column, 4, 0), INK);
  }
  fill(sheet, box(x, y, SPINE, height), suit.paint, [RADIUS, 0, 0, RADIUS]);
  const middle = y + height / 2;
  if (sign !== undefined) drawNumber(sheet, sign, box(x, middle - 14, SPINE, 18), suit.ink);
  const alone = sign === undefined;
  stamp(sheet, suit.pip, x + SPINE / 2, alone ? middle : middle + 8, alone ? 13 : 8, suit.ink);
  const left = x + SPINE + 7 + (date ? DATE_COLUMN : 0);
  write(sheet, text, box(left, y, textWidth(width, strip.art, date !== undefined), height), INK, "start");
  const art = artOf(card);
  if (art) drawArt(sheet, art, box(x + width - strip.art - 3, y + 2, strip.art, height - 4));
  drawMark(sheet, card, area);
}

import type { TimelineDrawing } from "../drawing.ts";
import { ALARM, BRASS, BRIGHT_ALARM, INK, PAPER, WHITE } from "../shapes/colours.ts";
import { box, INNER, inset, MARGIN, WIDTH } from "../shapes/geometry.ts";
import { fill, type Layout, outline, stamp } from "../shapes/sheet.ts";
import { lineHeight, wrap, wrapToFit, write } from "../shapes/text.ts";
import { askedHeight, drawAsked } from "./art.ts";
import { drawCaption } from "./captions.ts";
import { drawArt, drawMark, fitDate, RADIUS, SUITS } from "./card.ts";
import { drawParts, heightOf, type Part } from "./parts.ts";

const SPACING = 3;
const EDGE = 5;
const LOCK = 18;
const AT_RISK = "#ffb05c";
/** What a phone has left beside the card to place and six gaps' buttons. */
const ROOM = 200;
const DATE = { size: 15, narrow: 66, wide: 124 };

interface Style {
  readonly lines: number;
  readonly dateWidth: number;
  readonly hasLock: boolean;
}

function cardPart(card: TimelineDrawing["cards"][number], { lines, dateWidth, hasLock }: Style): Part {
  const left = hasLock ? MARGIN + LOCK : MARGIN;
  const art = card.picture ? lines * lineHeight(13) : 0;
  const textWidth = WIDTH - MARGIN - left - dateWidth - 22 - art;
  const text = wrapToFit(card.text, [14, 12], 500, textWidth, lines * lineHeight(12.5));
  const date = fitDate(card.date ?? "", DATE.size, dateWidth - 6);
  const height = Math.max(26, art, text.height + 3, date.height + 3);
  const { paint, ink, pip } = SUITS[card.colour];
  return {
    height,
    draw({ sheet, artOf }, y) {
      const area = box(left, y, WIDTH - MARGIN - left, height);
      const middle = y + height / 2;
      if (hasLock && !card.atRisk) fill(sheet, box(MARGIN - 3, y - SPACING / 2, LOCK, height + SPACING), BRASS);
      if (hasLock)
        stamp(sheet, card.atRisk ? "up" : "lock", MARGIN + LOCK / 2 - 3, middle, 12, card.atRisk ? AT_RISK : INK);
      if (card.atRisk && !card.mark) outline(sheet, inset(area, -1), AT_RISK, RADIUS + 1, [4, 3]);
      fill(sheet, area, PAPER, RADIUS);
      fill(sheet, { ...area, width: dateWidth }, paint, [RADIUS, 0, 0, RADIUS]);
      write(sheet, date, box(left + 3, y, dateWidth - 6, height), ink);
      write(sheet, text, box(left + dateWidth + 5, y, textWidth, height), INK, "start");
      if (!card.mark) stamp(sheet, pip, WIDTH - MARGIN - 8, middle, 9, paint);
      const image = artOf(card);
      if (image) drawArt(sheet, image, box(WIDTH - MARGIN - 15 - art, y + 1, art, height - 2));
      drawMark(sheet, card, area, height / 2, 4);
    },
  };
}

const missPart = (words: string): Part => ({
  height: 24,
  draw({ sheet }, y) {
    sheet.push({ kind: "zigzag", y, colour: BRIGHT_ALARM });
    const label = box(50, y + 1, WIDTH - 100, 22);
    fill(sheet, label, ALARM, 11);
    drawCaption(sheet, "cross", words, inset(label, 8, 0), WHITE, 14);
  },
});

const keyPart = ({ secured, atRisk }: NonNullable<TimelineDrawing["lock"]>): Part => ({
  height: 12,
  draw({ sheet }, y) {
    drawCaption(sheet, "lock", secured, box(MARGIN, y, INNER / 2, 14), BRASS);
    drawCaption(sheet, "up", atRisk, box(WIDTH / 2, y, INNER / 2, 14), AT_RISK);
  },
});

function partsOf({ cards, lock, missed }: TimelineDrawing, lines: number): Part[] {
  const isLong = cards.some(({ date = "" }) => wrap(date, 11, 700, DATE.narrow - 6, 2 * lineHeight(11)).cut);
  const style = { lines, dateWidth: isLong ? DATE.wide : DATE.narrow, hasLock: !!lock };
  const parts = cards.map((card) => cardPart(card, style));
  if (missed) parts.splice(missed.gap, 0, missPart(missed.label));
  return lock && cards.some(({ atRisk }) => atRisk) ? [...parts, keyPart(lock)] : parts;
}

/** Cards one below the other, earliest first, each with as many lines as the room allows and no fewer than two. */
export function layOutTimeline(drawing: TimelineDrawing): Layout {
  const { asked, cards } = drawing;
  const top = askedHeight(asked);
  const roomy = [4, 3].map((lines) => partsOf(drawing, lines)).find((each) => heightOf(each, SPACING) <= ROOM);
  const parts = roomy ?? partsOf(drawing, 2);
  return {
    height: top + heightOf(parts, SPACING) + 2 * EDGE,
    illustrated: [...(asked ? [asked] : []), ...cards],
    draw(surface) {
      drawAsked(surface, asked);
      drawParts(surface, parts, top + EDGE + SPACING / 2, SPACING);
    },
  };
}

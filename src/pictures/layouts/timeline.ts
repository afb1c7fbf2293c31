import { at } from "../../engine/cards.ts";
import type { TimelineDrawing } from "../drawing.ts";
import { fill, type Layout, outline, type Sheet, type Surface, stamp } from "../shapes/sheet.ts";
import {
  type Box,
  BRASS,
  box,
  CHALK,
  DARK_FELT,
  INK,
  INNER,
  inset,
  MARGIN,
  TALLEST,
  WHITE,
  WIDTH,
} from "../shapes/surface.ts";
import { write } from "../shapes/text.ts";
import { drawCaption, drawMore } from "./captions.ts";
import { drawStrip, measureStrip } from "./strip.ts";
import { drawTile } from "./tile.ts";
import {
  BAND_SPACING,
  type Band,
  CARD_SPACING,
  MORE_HEIGHT,
  type Plan,
  planTimeline,
  RAIL_SPACING,
} from "./timeline-plan.ts";

/** The colour of Discord's buttons. */
const OPEN = "#4f5ae8";
const CLOSED = "#3d4547";
const STRIPE = "#24605b";
const KEY = 22;

const gapX = ({ indent, pitch }: Plan, column: number): number => MARGIN + indent + column * pitch;

function drawGap(sheet: Sheet, plan: Plan, index: number, closed: boolean, x: number, rail: Box): void {
  const label = plan.labels?.[index];
  const middle = rail.y + rail.height / 2;
  if (!label) {
    stamp(sheet, "circle", x, middle, 25, WHITE);
    stamp(sheet, "circle", x, middle, 22, closed ? CLOSED : OPEN);
    stamp(sheet, closed ? "cross" : "plus", x, middle, 12, WHITE);
    return;
  }
  const left = Math.max(MARGIN, Math.min(WIDTH - MARGIN - plan.labelWidth, x - plan.labelWidth / 2));
  const button = box(left, rail.y + 2, plan.labelWidth, rail.height - 4);
  fill(sheet, button, closed ? CLOSED : OPEN, 5);
  write(sheet, label, inset(button, 2, 0), closed ? "#c5cdcd" : WHITE);
  if (!closed) return;
  stamp(sheet, "circle", x, rail.y - 4, 18, WHITE);
  stamp(sheet, "cross", x, rail.y - 4, 9, INK);
}

function drawBand(surface: Surface, { cards, gaps, lock }: TimelineDrawing, plan: Plan, band: Band, top: number): void {
  const { sheet } = surface;
  const rail = box(0, top + band.above + RAIL_SPACING, WIDTH, plan.rail);
  const under = rail.y + rail.height + RAIL_SPACING;
  const bar = inset(rail, 0, lock ? 0 : (rail.height - 3) / 2);
  fill(sheet, bar, lock ? BRASS : CHALK);
  for (let index = band.from; index < band.to; index++) {
    const card = at(cards, index);
    const x = gapX(plan, index - band.from) + CARD_SPACING / 2;
    const width = plan.pitch - CARD_SPACING;
    const atRisk = lock && card.atRisk;
    const area = atRisk ? box(x, top, width, band.above) : box(x, under, width, band.below);
    if (atRisk && !card.mark) outline(sheet, inset(area, -1), "#ffb05c", 7, [4, 3]);
    drawTile(surface, card, area);
    const outer = (index === band.from || index === cards.length - 1) && plan.indent < plan.labelWidth / 2;
    const clear = !plan.labels || (plan.pitch - plan.labelWidth > 20 && !outer);
    if (lock && clear) stamp(sheet, atRisk ? "up" : "lock", x + width / 2, bar.y + bar.height / 2, 10, INK);
  }
  // The gap at the end of a band is drawn once, at the start of the next.
  const last = band === plan.bands.at(-1) ? band.to : band.to - 1;
  if (band.to < cards.length) stamp(sheet, "right", WIDTH - 7, rail.y + rail.height / 2, 10, lock ? INK : CHALK);
  for (let index = band.from; index <= last; index++) {
    const gap = gaps?.[index];
    if (!gap) continue;
    const x = gapX(plan, index - band.from);
    if (!gap.closed) fill(sheet, box(x - 1, top + 4, 2, under + band.below - top - 8), "#9aa2ff", 1);
    drawGap(sheet, plan, index, gap.closed, x, rail);
  }
}

function drawKey(sheet: Sheet, lock: NonNullable<TimelineDrawing["lock"]>, y: number): void {
  const third = (index: number): Box => box(MARGIN + (index * INNER) / 3, y + 3, INNER / 3, KEY - 6);
  fill(sheet, box(0, y, WIDTH, KEY), DARK_FELT);
  drawCaption(sheet, "up", lock.atRisk, third(0), "#ffb05c");
  fill(sheet, third(1), BRASS, 3);
  drawCaption(sheet, "lock", lock.name, inset(third(1), 3, 0), INK);
  drawCaption(sheet, "down", lock.secured, third(2));
}

/** The coin or photo that is asked about gets the room that a short timeline leaves. */
function artSize({ asked, cards }: TimelineDrawing): number {
  if (cards.length > 6) return 84;
  return asked?.picture?.kind === "photo" && cards.length <= 3 ? 160 : 104;
}

export function layOutTimeline(drawing: TimelineDrawing): Layout {
  const { asked, cards, lock } = drawing;
  const size = (asked?.text.length ?? 0) > 120 || cards.length > 8 ? 13 : 15;
  const strip = asked && measureStrip(asked, INNER, { size, lines: 7, art: artSize(drawing), padding: 7 });
  const top = strip ? strip.height + 2 * MARGIN : 0;
  const key = lock ? KEY : 0;
  const plan = planTimeline(drawing, TALLEST - top - key);
  const [from, to] = [at(plan.bands, 0).from, at(plan.bands, plan.bands.length - 1).to];
  return {
    height: top + plan.height + key,
    illustrated: [...(asked ? [asked] : []), ...cards.slice(from, to)],
    draw(surface) {
      const { sheet } = surface;
      if (strip) {
        fill(sheet, box(0, 0, WIDTH, top), DARK_FELT);
        drawStrip(surface, { ...strip, sign: strip.sign ?? "?" }, MARGIN, MARGIN, INNER);
      }
      let y = top;
      if (from > 0) {
        drawMore(sheet, from, box(MARGIN, y + 3, 70, 20));
        y += MORE_HEIGHT;
      }
      plan.bands.forEach((band, index) => {
        const height = band.above + plan.rail + band.below + 2 * RAIL_SPACING + BAND_SPACING;
        // Stripes show which stretch of the lock a card belongs to.
        if (index % 2 === 1) fill(sheet, box(0, y, WIDTH, height), STRIPE);
        drawBand(surface, drawing, plan, band, y + BAND_SPACING / 2);
        y += height;
      });
      if (to < cards.length) drawMore(sheet, cards.length - to, box(WIDTH - MARGIN - 70, y + 1, 70, 20));
      if (lock) drawKey(sheet, lock, top + plan.height);
    },
  };
}

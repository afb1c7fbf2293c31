import type { Image } from "@napi-rs/canvas";
import type { Colour } from "../../engine/cards.ts";
import type { DrawnCard } from "../drawing.ts";
import { ALARM, BRASS, BRIGHT_ALARM, INK, PAPER, WHITE } from "../shapes/colours.ts";
import { type Box, box, inset } from "../shapes/geometry.ts";
import { fill, outline, type Sheet, stamp } from "../shapes/sheet.ts";
import type { SymbolName } from "../shapes/symbols.ts";
import { type Block, lineHeight, wrap, wrapToFit, write } from "../shapes/text.ts";

/** How each category's colour is drawn. Its `pip` is a shape, for those who cannot tell the colours apart. */
export const SUITS: Record<Colour, { readonly paint: string; readonly ink: string; readonly pip: SymbolName }> = {
  red: { paint: "#c9372f", ink: WHITE, pip: "diamond" },
  yellow: { paint: "#f7cb3d", ink: INK, pip: "shield" },
  pink: { paint: "#f59ac2", ink: INK, pip: "heart" },
  blue: { paint: "#2b6bcb", ink: WHITE, pip: "circle" },
  green: { paint: "#7cc665", ink: INK, pip: "leaf" },
  orange: { paint: "#f5953b", ink: INK, pip: "square" },
  purple: { paint: "#7d4cc2", ink: WHITE, pip: "moon" },
  brown: { paint: "#8a5a36", ink: WHITE, pip: "star" },
};

export const RADIUS = 6;

/** An empty card with its shadow. */
export function drawBlank(sheet: Sheet, area: Box): void {
  const foot = area.y + area.height - RADIUS;
  fill(sheet, box(area.x, foot - RADIUS, area.width, 2 * RADIUS + 2), "#082020", [0, 0, RADIUS, RADIUS]);
  fill(sheet, area, PAPER, RADIUS);
}

/** Rings the latest or a wrong card, with a badge that lies `down` and `inward` from its upper right corner. */
export function drawMark(sheet: Sheet, { mark }: DrawnCard, area: Box, down = 1, inward = 1): void {
  if (!mark) return;
  const isWrong = mark === "wrong";
  const [x, y] = [area.x + area.width - inward, area.y + down];
  outline(sheet, inset(area, -1), isWrong ? BRIGHT_ALARM : BRASS, RADIUS + 1);
  stamp(sheet, "circle", x, y, 22, isWrong ? WHITE : INK);
  stamp(sheet, "circle", x, y, 19, isWrong ? ALARM : BRASS);
  stamp(sheet, isWrong ? "cross" : "star", x, y, 11, isWrong ? WHITE : INK);
}

export function drawArt(sheet: Sheet, art: Image, area: Box): void {
  const scale = Math.min(area.width / art.width, area.height / art.height);
  const fitted = inset(area, (area.width - art.width * scale) / 2, (area.height - art.height * scale) / 2);
  sheet.push({ kind: "art", art, area: fitted });
}

export function drawNumber(sheet: Sheet, number: number | "?", area: Box, colour: string): void {
  write(sheet, wrap(String(number), number === "?" ? 18 : 15, 700, Infinity), inset(area, 2, 0), colour);
}

/** Half a date would mislead, so a long one gets smaller type and more lines instead of being cut. */
export function fitDate(date: string, largest: number, width: number): Block {
  const line = wrapToFit(date, [largest, Math.min(largest, 12)], 700, width, lineHeight(largest));
  if (!line.cut && line.lines.length === 1) return line;
  const two = wrapToFit(date, [12, 11], 700, width, 2 * lineHeight(12));
  return two.cut ? wrap(date, 10.5, 700, width, 4 * lineHeight(10.5)) : two;
}

import { BRASS, CHALK, DARK_FELT, INK, WHITE } from "../shapes/colours.ts";
import { type Box, box, INNER, inset, MARGIN, WIDTH } from "../shapes/geometry.ts";
import { widthOf } from "../shapes/ruler.ts";
import { fill, type Sheet, stamp } from "../shapes/sheet.ts";
import type { SymbolName } from "../shapes/symbols.ts";
import { wrap, wrapToFit, write } from "../shapes/text.ts";

export const HEADING = 30;

/** One line of words after a symbol, centred in a box. */
export function drawCaption(
  sheet: Sheet,
  symbol: SymbolName,
  words: string,
  area: Box,
  colour: string = CHALK,
  size = 12,
): void {
  const block = wrapToFit(words, [size, 11], 700, area.width - size - 4, size * 1.3);
  const width = Math.min(area.width - size - 4, widthOf(block.lines.join(""), block.size, 700) + 1);
  const left = area.x + (area.width - width - size - 4) / 2;
  stamp(sheet, symbol, left + size / 2, area.y + area.height / 2, size - 1, colour);
  write(sheet, block, box(left + size + 4, area.y, width, area.height), colour);
}

export function drawHeading(sheet: Sheet, title: string): void {
  const area = box(MARGIN + 2, 0, INNER - 96, HEADING - 4);
  fill(sheet, box(0, 0, WIDTH, area.height), DARK_FELT);
  write(sheet, wrapToFit(title, [15, 11], 700, area.width, area.height), area, WHITE, "start");
  drawCaption(sheet, "hourglass", "Whenabouts", box(WIDTH - MARGIN - 88, 0, 88, area.height), BRASS, 11);
}

/** A small stack that stands for the cards left out, with their count. */
export function drawMore(sheet: Sheet, count: number, area: Box): void {
  const top = { ...area, height: area.height - 4 };
  fill(sheet, inset({ ...top, y: top.y + 4 }, 6, 0), "#7d8a7c", 4);
  fill(sheet, inset({ ...top, y: top.y + 2 }, 3, 0), "#aeb3a0", 4);
  fill(sheet, top, "#dedac6", 4);
  write(sheet, wrap(`+${count}`, 12, 700, Infinity), top, INK);
}

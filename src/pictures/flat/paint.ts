// Pictures of boxes and simple text are painted here, in less than half of the canvas's time.
// The canvas draws each letter and symbol only once, to make a stencil of it.

import { FELT, isLight } from "../shapes/colours.ts";
import { SCALE } from "../shapes/geometry.ts";
import { advanceAt, isSimple, widthOf } from "../shapes/ruler.ts";
import {
  type Fill,
  OUTLINE_WIDTH,
  type Outline,
  type Radii,
  type Shape,
  type Stamp,
  type Text,
  type Zigzag,
} from "../shapes/sheet.ts";
import { Bitmap } from "./bitmap.ts";
import { encodePng } from "./png.ts";
import { arcStencil, lettersOf, stampStencil, zigzagStencil } from "./stencils.ts";

type FlatShape = Fill | Outline | Stamp | Text | Zigzag;

/** Letters are squeezed in steps, so that few stencils serve. */
const SQUEEZE_STEPS = 12;
const SQUARE: Radii = [0, 0, 0, 0];

/** One serves every picture: V8 drops the compiled code of a class whenever it collects its last instance. */
const bitmap = new Bitmap();

const pixel = (length: number): number => Math.round(length * SCALE);

/** Whether a shape is one colour, upright, and made of parts that recur. */
export const isFlat = (shape: Shape): shape is FlatShape =>
  shape.kind === "text" ? !shape.backwards && isSimple(shape.text) : shape.kind !== "art" && shape.kind !== "tilted";

function paintFill({ area: { x, y, width, height }, radii }: Fill, paint: number): void {
  const fitted = radii.map((radius) => pixel(Math.min(radius, width / 2, height / 2))) as Radii;
  bitmap.fill(pixel(x), pixel(y), pixel(x + width), pixel(y + height), fitted, paint);
}

/** The stretches of a side that are drawn. A corner ends with a dash, so a side starts and ends with a space. */
function dashesOf(from: number, to: number, [dash, space = 0]: readonly number[]): [number, number][] {
  if (!dash) return [[from, to]];
  const count = Math.max(1, Math.round((to - from - space) / (dash + space)));
  const pitch = (to - from - space) / count;
  return Array.from({ length: count }, (_, index) => [from + space + index * pitch, from + (index + 1) * pitch]);
}

/** Outlines come in too many sizes to keep, so only their corners have stencils. */
function paintOutline(outline: Outline, paint: number): void {
  const { area, radius, dash } = outline;
  const [left, right] = [pixel(area.x + radius), pixel(area.x + area.width - radius)];
  const [top, bottom] = [pixel(area.y + radius), pixel(area.y + area.height - radius)];
  const [inner, outer] = [pixel(radius - OUTLINE_WIDTH / 2), pixel(radius + OUTLINE_WIDTH / 2)];
  const bar = (x: number, y: number, toX: number, toY: number): void =>
    bitmap.fill(Math.round(x), Math.round(y), Math.round(toX), Math.round(toY), SQUARE, paint);
  for (const [from, to] of dashesOf(left, right, dash.map(pixel))) {
    bar(from, top - outer, to, top - inner);
    bar(from, bottom + inner, to, bottom + outer);
  }
  for (const [from, to] of dashesOf(top, bottom, dash.map(pixel))) {
    bar(left - outer, from, left - inner, to);
    bar(right + inner, from, right + outer, to);
  }
  bitmap.print(arcStencil(outline, 0), right, bottom, paint);
  bitmap.print(arcStencil(outline, 1), left, bottom, paint);
  bitmap.print(arcStencil(outline, 2), left, top, paint);
  bitmap.print(arcStencil(outline, 3), right, top, paint);
}

function paintText({ text, size, weight, x, y, widest, align, colour }: Text, paint: number): void {
  const natural = widthOf(text, size, weight);
  const squeeze = Math.min(1, widest / natural);
  const stepped = Math.round(squeeze * SQUEEZE_STEPS) / SQUEEZE_STEPS;
  const letters = lettersOf({ size, weight, squeeze: stepped, isLight: isLight(colour) });
  let left = align === "center" ? x - (natural * squeeze) / 2 : x;
  for (let index = 0; index < text.length; index++) {
    const halves = pixel(2 * left);
    bitmap.print(letters(text.charCodeAt(index), halves & 1), halves >> 1, pixel(y), paint);
    left += advanceAt(text, index, weight) * size * squeeze;
  }
}

function paintShape(shape: FlatShape): void {
  const paint = bitmap.palette.indexOf(shape.colour);
  switch (shape.kind) {
    case "fill":
      paintFill(shape, paint);
      break;
    case "text":
      paintText(shape, paint);
      break;
    case "stamp":
      bitmap.print(stampStencil(shape), pixel(shape.x), pixel(shape.y), paint);
      break;
    case "outline":
      paintOutline(shape, paint);
      break;
    case "zigzag":
      bitmap.print(zigzagStencil(shape), 0, pixel(shape.y), paint);
  }
}

/** A PNG of shapes on felt, for a fraction of what the canvas would take. */
export function paintFlat(shapes: readonly FlatShape[], height: number): Buffer {
  bitmap.reset(pixel(height), [FELT, ...shapes.map(({ colour }) => colour)]);
  for (const shape of shapes) paintShape(shape);
  return encodePng(bitmap);
}

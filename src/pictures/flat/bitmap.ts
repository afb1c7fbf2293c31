import { type Box, SCALE, TALLEST, WIDTH } from "../shapes/geometry.ts";
import type { Radii } from "../shapes/sheet.ts";
import { FULL, Palette } from "./palette.ts";

const ACROSS = WIDTH * SCALE;
/** A row of a PNG has one byte before its pixels. */
const STRIDE = ACROSS + 1;
/** Enough for a cover from 0 to `FULL`, which is therefore also their mask. */
const COVER_BITS = 3;
/** Below this length a loop is quicker than a call of `fill`. */
const SHORT = 16;

// These serve one bitmap at a time.
const memory = new Uint8Array(STRIDE * TALLEST * SCALE);
/** By the paint on top, the colour underneath and the cover: the blend's index plus one, once it is known. */
const blends = new Uint16Array(256 << (8 + COVER_BITS));

/** The pixels that a shape touches, in a box that is measured from the shape's own origin. */
export interface Stencil {
  readonly bounds: Box;
  /** Each is its distance in a bitmap from the box's first pixel, and then its cover. */
  readonly pixels: Int32Array;
}

/** From the opacity of RGBA pixels. */
export function stencilFrom(rgba: Uint8ClampedArray, bounds: Box): Stencil {
  const pixels: number[] = [];
  for (let index = 0; index < rgba.length / 4; index++) {
    const cover = Math.round(((rgba[index * 4 + 3] ?? 0) * FULL) / 255);
    if (cover === 0) continue;
    pixels.push(((Math.floor(index / bounds.width) * STRIDE + (index % bounds.width)) << COVER_BITS) | cover);
  }
  return { bounds, pixels: new Int32Array(pixels) };
}

const hasColumn = (x: number): boolean => x >= 0 && x < ACROSS;

function coverPixel(place: number, cover: number, paint: number, palette: Palette): void {
  const under = memory[place] ?? 0;
  const key = (((paint << 8) | under) << COVER_BITS) | cover;
  blends[key] ||= palette.blend(under, paint, cover) + 1;
  memory[place] = blends[key] - 1;
}

/** A picture that is being painted. Every length is in whole pixels. */
export class Bitmap {
  readonly width = ACROSS;
  readonly palette = new Palette();
  height = 0;

  /** As a PNG holds them: each row is a zero, for no filter, and then an index into the palette for each pixel. */
  get rows(): Uint8Array {
    return memory.subarray(0, STRIDE * this.height);
  }

  /** Starts a picture that is all in the first of its paints. */
  reset(height: number, paints: readonly string[]): void {
    if (height * STRIDE > memory.length) throw new RangeError(`A picture cannot be ${height} pixels tall`);
    this.height = height;
    this.palette.reset(paints);
    this.rows.fill(0);
    blends.fill(0, 0, this.palette.colours.length << (8 + COVER_BITS));
  }

  /** A rectangle with round corners. */
  fill(left: number, top: number, right: number, bottom: number, radii: Radii, paint: number): void {
    const [upperLeft, upperRight, lowerRight, lowerLeft] = radii;
    for (let y = Math.max(0, top); y < Math.min(this.height, bottom); y++) {
      const isUpper = y - top < bottom - y;
      const depth = isUpper ? y - top : bottom - 1 - y;
      const first = left + this.#corner(left, 1, y, depth, isUpper ? upperLeft : lowerLeft, paint);
      const last = right - this.#corner(right - 1, -1, y, depth, isUpper ? upperRight : lowerRight, paint);
      const from = y * STRIDE + 1 + Math.max(0, first);
      const to = y * STRIDE + 1 + Math.min(ACROSS, last);
      if (to - from > SHORT) memory.fill(paint, from, to);
      else for (let place = from; place < to; place++) memory[place] = paint;
    }
  }

  /** Paints through a stencil whose origin lies at a point. */
  print({ bounds, pixels }: Stencil, x: number, y: number, paint: number): void {
    // Boxes hold fractions elsewhere, and indexes are slow unless the compiler knows them to be whole.
    const left = (x + bounds.x) | 0;
    const start = ((y + bounds.y) * STRIDE + 1 + left) | 0;
    const isInside = left >= 0 && left + bounds.width <= ACROSS;
    for (let index = 0; index < pixels.length; index++) {
      const pixel = pixels[index] ?? 0;
      const distance = pixel >> COVER_BITS;
      if (isInside || hasColumn(left + (distance % STRIDE)))
        coverPixel(start + distance, pixel & FULL, paint, this.palette);
    }
  }

  /** Paints inwards from a side until the pixels are fully covered, and gives how many were not. */
  #corner(side: number, step: number, y: number, depth: number, radius: number, paint: number): number {
    if (depth >= radius) return 0;
    const down = radius - depth - 0.5;
    for (let count = 0; count < radius; count++) {
      const across = radius - count - 0.5;
      const cover = Math.round((radius + 0.5 - Math.sqrt(across * across + down * down)) * FULL);
      if (cover >= FULL) return count;
      const x = side + step * count;
      if (cover > 0 && hasColumn(x)) coverPixel(y * STRIDE + 1 + x, cover, paint, this.palette);
    }
    return radius;
  }
}

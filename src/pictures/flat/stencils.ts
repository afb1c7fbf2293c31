import { createCanvas } from "@napi-rs/canvas";
import { countGarbage } from "../memory.ts";
import { drawOnCanvas, stroke } from "../shapes/canvas.ts";
import { WHITE } from "../shapes/colours.ts";
import { fontFor, type Weight } from "../shapes/fonts.ts";
import { type Box, box, SCALE, WIDTH } from "../shapes/geometry.ts";
import { OUTLINE_WIDTH, type Outline, type Stamp, type Zigzag } from "../shapes/sheet.ts";
import { type Stencil, stencilFrom } from "./bitmap.ts";

const BLACK = "#000000";
const MOST_BYTES = 4_000_000;
const BYTES_BESIDE_PIXELS = 300;

const context = createCanvas(1, 1).getContext("2d");
/** Stencils by their family, such as a face, and their number in it. */
const families = new Map<string, Map<number, Stencil>>();
let bytes = 0;

function family(name: string): Map<number, Stencil> {
  // Keeping an order of use would cost more for each letter than cutting them all again now and then.
  if (bytes > MOST_BYTES) {
    families.clear();
    bytes = 0;
  }
  const found = families.get(name) ?? new Map<number, Stencil>();
  families.set(name, found);
  return found;
}

/** Has the canvas draw a shape once, within its bounds, and keeps what it covered. */
function cut(kept: Map<number, Stencil>, number: number, bounds: Box, draw: () => void): Stencil {
  const [left, top] = [Math.floor(bounds.x * SCALE), Math.floor(bounds.y * SCALE)];
  const [width, height] = [Math.ceil(bounds.width * SCALE), Math.ceil(bounds.height * SCALE)];
  context.canvas.width = width;
  context.canvas.height = height;
  context.setTransform(SCALE, 0, 0, SCALE, -left, -top);
  draw();
  const { data } = context.getImageData(0, 0, width, height);
  countGarbage(data.length);
  const stencil = stencilFrom(data, box(left, top, width, height));
  kept.set(number, stencil);
  bytes += stencil.pixels.byteLength + BYTES_BESIDE_PIXELS;
  return stencil;
}

export interface Face {
  readonly size: number;
  readonly weight: Weight;
  /** The share of its width that a letter keeps. */
  readonly squeeze: number;
  /** The canvas gives light letters more ink than dark ones, so that they look as bold. */
  readonly isLight: boolean;
}

/** Finds a face's letters by their codes. One that is `nudged` starts half a pixel on, which keeps the spacing even. */
export function lettersOf({ size, weight, squeeze, isLight }: Face): (code: number, nudged: number) => Stencil {
  const kept = family(`letter ${size} ${weight} ${squeeze} ${isLight}`);
  return (code, nudged) =>
    kept.get(2 * code + nudged) ??
    cut(kept, 2 * code + nudged, box(-0.4 * size, -1.2 * size, 1.9 * size, 1.6 * size), () => {
      const letter = String.fromCharCode(code);
      context.transform(squeeze, 0, 0, 1, nudged / 2 / SCALE, 0);
      context.font = fontFor(letter, size, weight);
      context.fillStyle = isLight ? WHITE : BLACK;
      context.fillText(letter, 0, 0);
    });
}

const around = (radius: number): Box => box(-radius, -radius, 2 * radius, 2 * radius);

/** Its origin is the symbol's centre. */
export function stampStencil(stamp: Stamp): Stencil {
  const kept = family(stamp.name);
  return (
    kept.get(stamp.size) ??
    cut(kept, stamp.size, around(0.6 * stamp.size), () => drawOnCanvas(context, { ...stamp, x: 0, y: 0 }))
  );
}

/** A quarter of a circle round its origin. Quarters count clockwise from the lower right. */
export function arcStencil({ radius, dash }: Outline, quarter: number): Stencil {
  const kept = family(`arc ${radius} ${dash}`);
  return (
    kept.get(quarter) ??
    cut(kept, quarter, around(radius + OUTLINE_WIDTH), () => {
      context.beginPath();
      context.arc(0, 0, radius, (quarter * Math.PI) / 2, ((quarter + 1) * Math.PI) / 2);
      stroke(context, BLACK, OUTLINE_WIDTH, dash);
    })
  );
}

export function zigzagStencil(zigzag: Zigzag): Stencil {
  const kept = family("zigzag");
  return kept.get(0) ?? cut(kept, 0, box(0, 0, WIDTH, 24), () => drawOnCanvas(context, { ...zigzag, y: 0 }));
}

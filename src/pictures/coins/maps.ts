import { type Wobble, wobbleFrom } from "./wobble.ts";

/** The most pixels across that any card gives to a coin. */
export const SIZE = 208;

/** A square map of values. A fixed set serves every coin, because fresh ones would pile up between collections. */
export const newMap = (): Float32Array => new Float32Array(SIZE * SIZE);

const halfway = newMap();

/** Two passes of a box blur in each direction, which is close to a Gaussian one. */
export function blur(map: Float32Array, radius: number, into: Float32Array): Float32Array {
  for (const source of [map, into]) {
    blurRows(source, radius, halfway);
    blurRows(halfway, radius, into);
  }
  return into;
}

/** Wraps round at the edges, and writes transposed, so that the next pass blurs the other way. */
function blurRows(from: Float32Array, radius: number, to: Float32Array): void {
  const share = 1 / (2 * radius + 1);
  for (let row = 0; row < SIZE; row++) {
    const start = row * SIZE;
    let sum = 0;
    for (let x = -radius; x <= radius; x++) sum += from[start + ((x + SIZE) % SIZE)] ?? 0;
    for (let x = 0; x < SIZE; x++) {
      to[x * SIZE + row] = sum * share;
      const ahead = x + radius + 1;
      const behind = x - radius;
      sum += from[start + (ahead < SIZE ? ahead : ahead - SIZE)] ?? 0;
      sum -= from[start + (behind < 0 ? behind + SIZE : behind)] ?? 0;
    }
  }
}

/** Noise without a seam, with blots of about the given radius. Blurring twice hides the box blur's weave. */
export function mottle(radius: number, strength: number): Float32Array {
  const wobble = wobbleFrom(`mottle ${radius}`);
  const noise = newMap().map(() => wobble() * strength);
  return blur(blur(noise, radius, noise), radius, noise);
}

/** Noise is slow to make, so each coin takes the same from another starting point. */
export function shift(noise: Float32Array, wobble: Wobble, into: Float32Array): void {
  const start = Math.floor(Math.abs(wobble()) * noise.length);
  into.set(noise.subarray(start));
  into.set(noise.subarray(0, start), noise.length - start);
}

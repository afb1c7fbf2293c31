import type { Coin } from "../../decks/coin.ts";
import { blur, mottle, newMap, SIZE, shift } from "./maps.ts";
import type { Wobble } from "./wobble.ts";

type Colour = readonly [number, number, number];

/** The metal where it is rubbed bright, the tarnish in its hollows, and how much it gleams. */
const METALS: Record<Coin["metal"], { bright: Colour; tarnish: Colour; gleam: number }> = {
  gold: { bright: [240, 190, 66], tarnish: [150, 92, 20], gleam: 1 },
  electrum: { bright: [228, 200, 112], tarnish: [130, 100, 44], gleam: 0.9 },
  silver: { bright: [208, 208, 206], tarnish: [86, 82, 78], gleam: 0.9 },
  billon: { bright: [170, 160, 148], tarnish: [98, 66, 48], gleam: 0.5 },
  copper: { bright: [192, 116, 76], tarnish: [74, 42, 30], gleam: 0.6 },
  bronze: { bright: [164, 122, 72], tarnish: [56, 46, 32], gleam: 0.5 },
  patina: { bright: [140, 128, 84], tarnish: [40, 96, 82], gleam: 0.3 },
  brass: { bright: [208, 174, 92], tarnish: [92, 72, 36], gleam: 0.7 },
  nickel: { bright: [192, 190, 182], tarnish: [104, 102, 96], gleam: 0.8 },
  aluminium: { bright: [210, 214, 220], tarnish: [136, 140, 146], gleam: 0.5 },
  platinum: { bright: [196, 198, 202], tarnish: [104, 106, 112], gleam: 0.8 },
  tin: { bright: [158, 162, 166], tarnish: [70, 72, 76], gleam: 0.4 },
};

/** Heights and radii are given in 480ths of the picture's width. */
const UNIT = SIZE / 480;
/** Made with the first coin, which most processes never draw. */
let noise: { readonly stains: Float32Array; readonly dents: Float32Array } | undefined;

const [soft, heights, stains, dents] = [newMap(), newMap(), newMap(), newMap()];

/** Where the core of a bimetallic coin ends, in a box from -100 to 100. */
export const CORE_RADIUS = 61;

interface CoinMaps {
  /** 1 where there is metal. */
  blank: Float32Array;
  /** The height of the design. */
  relief: Float32Array;
  /** From 0 for a fresh machine-made coin to 1 for a thick lump struck by hand. */
  roughness: number;
}

/** Rounds the edge and the design, and adds the marks of age. */
function model({ blank, relief, roughness }: CoinMaps, wobble: Wobble): void {
  noise ??= { stains: mottle(Math.round(4 * UNIT), UNIT), dents: mottle(Math.round(16 * UNIT), UNIT) };
  shift(noise.stains, wobble, stains);
  shift(noise.dents, wobble, dents);
  blur(relief, Math.round(5 * UNIT), soft);
  blur(blank, Math.round((2 + roughness ** 2 * 11) * UNIT), heights);
  const [swell, thickness, wear] = [3 + 8 * roughness, 4 + 16 * roughness ** 2, 0.12 + roughness];
  for (let at = 0; at < heights.length; at++) {
    const shoulder = Math.sqrt(Math.max(0, (heights[at] ?? 0) * 2 - 0.9));
    const design = (relief[at] ?? 0) * 7 + (soft[at] ?? 0) * swell;
    const flaws = (stains[at] ?? 0) * 5 + (dents[at] ?? 0) * 130;
    heights[at] = (shoulder * (design + thickness) + flaws * wear) * UNIT;
  }
}

/** The 26th power, by multiplying, which is several times as quick as `**`. */
function narrow(glint: number): number {
  const second = glint * glint;
  const eighth = second * second * second * second;
  return eighth * eighth * eighth * second;
}

const inRing = (at: number): boolean =>
  Math.hypot((at % SIZE) - SIZE / 2, at / SIZE - SIZE / 2) > (CORE_RADIUS * SIZE) / 200;

/** Lights a coin from the upper left, into RGBA pixels. */
export function light(coin: Coin, maps: CoinMaps, wobble: Wobble, pixels: Uint8ClampedArray): void {
  const { blank, relief, roughness } = maps;
  const [core, ring] = [METALS[coin.metal], coin.ring && METALS[coin.ring]];
  model(maps, wobble);
  pixels.fill(0);
  for (let at = SIZE; at < heights.length - SIZE; at++) {
    if (!blank[at]) continue;
    const slopeX = ((heights[at - 1] ?? 0) - (heights[at + 1] ?? 0)) / 2;
    const slopeY = ((heights[at - SIZE] ?? 0) - (heights[at + SIZE] ?? 0)) / 2;
    const length = Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
    const diffuse = Math.max(0, (-0.5 * slopeX - 0.6 * slopeY + 0.62) / length);
    const glint = narrow(Math.max(0, (-0.28 * slopeX - 0.33 * slopeY + 0.9) / length));
    const { bright, tarnish, gleam } = ring && inRing(at) ? ring : core;
    const height = relief[at] ?? 0;
    const hollow =
      Math.max(0, (soft[at] ?? 0) - height) * 3 +
      roughness * Math.max(0, 0.3 - height) * 0.5 +
      Math.max(0, 0.5 - height) * (1.15 - gleam) * 1.3;
    const dull = Math.min(
      1,
      Math.max(0, hollow + ((stains[at] ?? 0) * 2.5 + (dents[at] ?? 0) * 7) * (1.3 - gleam) * (0.3 + roughness)),
    );
    // Polished metal mirrors its surroundings in broad bands, which the relief bends.
    const across = ((at % SIZE) + at / SIZE) / SIZE + (slopeX + slopeY) * 0.25;
    const sheen = 1.12 - 0.14 * across + 0.13 * gleam * Math.cos(across * 6.5 - 4.2);
    for (let channel = 0; channel < 3; channel++) {
      const colour = (bright[channel] ?? 0) * (1 - dull) + (tarnish[channel] ?? 0) * dull;
      pixels[at * 4 + channel] = colour * (0.3 + 0.92 * diffuse) * sheen + glint * gleam * 70;
    }
    pixels[at * 4 + 3] = (blank[at] ?? 0) * 255;
  }
}

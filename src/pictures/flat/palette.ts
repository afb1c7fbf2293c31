import { mixRgb, rgbOf } from "../shapes/colours.ts";

/** A pixel is covered by 0 to 7 sevenths. Finer steps are not seen on a phone, and compress worse. */
export const FULL = 7;
const MOST = 256;
/** The squared distance within which an edge's blend makes do with a colour that is there already. */
const NEAR = 150;

function distance(a: number, b: number): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return red * red + green * green + blue * blue;
}

/** One picture's colours: its paints exactly, and their blends as they turn up and while there is room. */
export class Palette {
  colours: number[] = [];
  #paints = new Map<string, number>();

  reset(paints: readonly string[]): void {
    const distinct = [...new Set(paints)];
    this.colours = distinct.map(rgbOf);
    this.#paints = new Map(distinct.map((paint, index) => [paint, index]));
  }

  indexOf(paint: string): number {
    return this.#paints.get(paint) ?? 0;
  }

  /** The index of one colour partly covered by another. */
  blend(under: number, over: number, cover: number): number {
    if (cover === FULL) return over;
    return this.#nearOrNew(mixRgb(this.colours[under] ?? 0, this.colours[over] ?? 0, cover / FULL));
  }

  #nearOrNew(wanted: number): number {
    const { colours } = this;
    let nearest = 0;
    let least = 2 ** 20;
    for (let index = 0; index < colours.length; index++) {
      const apart = distance(colours[index] ?? 0, wanted);
      if (apart >= least) continue;
      nearest = index;
      least = apart;
    }
    return least <= NEAR || colours.length === MOST ? nearest : colours.push(wanted) - 1;
  }
}

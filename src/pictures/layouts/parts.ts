import type { Surface } from "../shapes/sheet.ts";
import { sum } from "../shapes/surface.ts";

/** One band of a picture whose bands lie one below the other. */
export interface Part {
  readonly height: number;
  draw(surface: Surface, y: number): void;
}

export const heightOf = (parts: readonly Part[], spacing: number): number =>
  sum(parts.map(({ height }) => height + spacing));

export function drawParts(surface: Surface, parts: readonly Part[], top: number, spacing: number): void {
  let y = top;
  for (const part of parts) {
    part.draw(surface, y);
    y += part.height + spacing;
  }
}

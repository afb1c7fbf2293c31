import type { Surface } from "../shapes/sheet.ts";

/** One band of a picture whose bands lie one below the other. */
export interface Part {
  readonly height: number;
  draw(surface: Surface, y: number): void;
}

export const heightOf = (parts: readonly Part[], spacing: number): number =>
  parts.reduce((sum, { height }) => sum + (height + spacing), 0);

export function drawParts(surface: Surface, parts: readonly Part[], top: number, spacing: number): void {
  let y = top;
  for (const part of parts) {
    part.draw(surface, y);
    y += part.height + spacing;
  }
}

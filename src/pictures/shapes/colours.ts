/** "#rrggbb" as one number. */
export const rgbOf = (colour: string): number => Number.parseInt(colour.slice(1), 16);

export function mixRgb(under: number, over: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8)
    mixed |= Math.round(((under >> shift) & 255) * (1 - share) + ((over >> shift) & 255) * share) << shift;
  return mixed;
}

/** By its green, which counts most to the eye. */
export const isLight = (colour: string): boolean => ((rgbOf(colour) >> 8) & 255) > 127;

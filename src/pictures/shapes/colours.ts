export const FELT = "#14403f";
export const DARK_FELT = "#0c2b2b";
export const PAPER = "#fdf7e7";
export const INK = "#221d18";
export const BRASS = "#e6bd63";
export const CHALK = "#d5e8e2";
export const ALARM = "#c4202b";
/** For lines on the felt, where `ALARM` is too dark. */
export const BRIGHT_ALARM = "#ff6259";
export const WHITE = "#ffffff";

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

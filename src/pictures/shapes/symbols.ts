import { Path2D } from "@napi-rs/canvas";

/** Outlines in a square from -10 to 10. */
const OUTLINES = {
  circle: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
  diamond: "M0-10 9 0 0 10-9 0Z",
  heart: "M0 9C-16-2-7-14 0-5 7-14 16-2 0 9Z",
  square: "M-7-7H7V7H-7Z",
  leaf: "M-8 8Q-10-10 8-8 10 10-8 8Z",
  star: "M0-10 3-3.5 10-3 4.5 2 6 9 0 5.5-6 9-4.5 2-10-3-3-3.5Z",
  moon: "M4-9A9.5 9.5 0 1 0 8 6 8 8 0 0 1 4-9Z",
  shield: "M-8-8H8V0Q8 6 0 10-8 6-8 0Z",
  up: "M0-7 9 7H-9Z",
  down: "M0 7 9-7H-9Z",
  cross: "M-8-5-5-8 0-3 5-8 8-5 3 0 8 5 5 8 0 3-5 8-8 5-3 0Z",
  lock: "M-8-2H-6V-4A6 6 0 0 1 6-4V-2H8V10H-8ZM-3.5-2H3.5V-4A3.5 3.5 0 0 0-3.5-4ZM-1 2V7H1V2Z",
  hourglass: "M-7-10H7V-8H6Q6-3 1.5 0 6 3 6 8H7V10H-7V8H-6Q-6 3-1.5 0-6-3-6-8H-7Z",
  trophy:
    "M-5.5-9H5.5V-7.5H9.5Q10-.5 4 .5 3 2 1.2 2.5V5.5L4 7H5V9H-5V7H-4L-1.2 5.5V2.5Q-3 2-4 .5-10-.5-9.5-7.5H-5.5Z" +
    "M5.5-6Q5.5-3 4.8-1.2 8-2 8-6ZM-5.5-6Q-5.5-3-4.8-1.2-8-2-8-6Z",
} as const;

export type SymbolName = keyof typeof OUTLINES;

const paths = new Map<SymbolName, Path2D>();

export function pathOf(name: SymbolName): Path2D {
  const path = paths.get(name) ?? new Path2D(OUTLINES[name]);
  paths.set(name, path);
  return path;
}

/** Every length is in the pixels of a phone that shows the picture 360 wide. */
export const WIDTH = 360;
/** Discord shrinks a picture that is taller than 4:5. */
export const TALLEST = 450;
/** Pixels of the file to one of the phone. */
export const SCALE = 2;
export const MARGIN = 8;
export const INNER = WIDTH - 2 * MARGIN;

export const FELT = "#14403f";
export const DARK_FELT = "#0c2b2b";
export const PAPER = "#fdf7e7";
export const INK = "#221d18";
export const BRASS = "#e6bd63";
export const CHALK = "#d5e8e2";
export const ALARM = "#c4202b";
export const WHITE = "#ffffff";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

export const inset = ({ x, y, width, height }: Box, across: number, down = across): Box =>
  box(x + across, y + down, width - 2 * across, height - 2 * down);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

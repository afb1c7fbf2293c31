/** Every length is in the pixels of a phone that shows the picture 360 wide. */
export const WIDTH = 360;
/** Discord shrinks a picture that is taller than 4:5. */
export const TALLEST = 450;
/** Pixels of the file to one of the phone. */
export const SCALE = 2;
export const MARGIN = 8;
export const INNER = WIDTH - 2 * MARGIN;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

export const inset = ({ x, y, width, height }: Box, across: number, down = across): Box =>
  box(x + across, y + down, width - 2 * across, height - 2 * down);

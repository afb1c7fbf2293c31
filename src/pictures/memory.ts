import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const BYTES_PER_SWEEP = 4_000_000;

setFlagsFromString("--expose-gc");
const sweep: () => void = runInNewContext("gc");

let unswept = 0;

/**
 * Counts bytes of pixels that are no longer needed. They live outside the heap, so the collector would leave them
 * for minutes; but a sweep takes longer than a picture, so it waits until there is enough to gain.
 */
export function countGarbage(bytes: number): void {
  unswept += bytes;
  if (unswept < BYTES_PER_SWEEP) return;
  unswept = 0;
  setImmediate(sweep);
}

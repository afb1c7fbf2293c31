import { below } from "../../src/engine/chance.ts";
import { checkSpan } from "./oracles.ts";

const planted = (check, seconds = 60) => ({
  count: 1,
  make: (chance) => `a${below(chance, 1e9)}`,
  check,
  seconds: () => seconds,
});

function hoard(make) {
  for (const kept = []; ; ) kept.push(make());
}

/** One fault of each kind, to show that a run can fail. */
export const targets = {
  "year-zero": planted(() => checkSpan({ from: 0, to: 0 })),
  throws: planted((input) => input.missing.length),
  backtracks: planted((input) => /^(a+)+$/.test("a".repeat(99) + input), 0.1),
  "fills-heap": planted(() => hoard(() => Array(1e6).fill(0.5))),
  "fills-buffers": planted(() => hoard(() => Buffer.alloc(2 ** 24, 1))),
  sound: planted(() => true),
};

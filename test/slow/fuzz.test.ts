import { expect, test } from "vitest";
import { fuzz } from "../fuzz/run.ts";

test("every parser gives a sound value or its own refusal, within the caps on memory and time", async () => {
  const results = await fuzz({ seed: "1" });
  expect(results.flatMap(({ faults }) => faults).join("\n\n")).toBe("");
  // A target whose inputs were all refused would have had no value checked.
  expect(results.filter(({ accepted, inputs }) => accepted < inputs / 20)).toEqual([]);
});

test("a planted fault is reported with its target, seed and input, and the run goes on", async () => {
  const results = await fuzz({ seed: "7", targets: new URL("../fuzz/planted.ts", import.meta.url) });
  const report = (target, cause) => expect.stringMatching(`^--target ${target} --seed 7 --input 0\n'a\\d+'\n${cause}`);
  expect(results.flatMap(({ faults }) => faults)).toEqual([
    report("year-zero", "0 is no year"),
    report("throws", "TypeError"),
    report("backtracks", "It took more than 0.1 s"),
    report("fills-heap", "FATAL ERROR.*out of memory"),
    report("fills-buffers", "It took more than 1000 MB"),
  ]);
  expect(results.at(-1)).toMatchObject({ target: "sound", accepted: 1 });
});

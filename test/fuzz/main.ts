import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { fuzz } from "./run.ts";

const { seed, seconds, target, input } = parseArgs({
  options: {
    seed: { type: "string", default: String(randomInt(1e6)) },
    seconds: { type: "string", default: "300" },
    target: { type: "string", multiple: true },
    input: { type: "string" },
  },
}).values;
if (!/^[1-9]\d*$/.test(seconds)) throw new Error("--seconds must be a whole number above 0");
if (input !== undefined && !/^\d+$/.test(input)) throw new Error("--input must be the number of an input");

console.log(`Seed ${seed}`);
const results = await fuzz({ seed, seconds: Number(seconds), only: target, input: input && Number(input) });
for (const { faults } of results) for (const fault of faults) console.log(`\n${fault}`);
console.table(results.map((result) => ({ ...result, faults: result.faults.length })));
process.exitCode = results.some(({ faults }) => faults.length > 0) ? 1 : 0;

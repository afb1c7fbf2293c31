import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const text = { type: "string" } as const;
const {
  seed = String(randomInt(1e6)),
  from,
  ...given
} = parseArgs({
  options: { games: text, moves: text, minutes: text, tables: text, quizzes: text, seed: text, from: text },
}).values;
const numbers = { ...(given.moves ? { tables: "200" } : { games: "200" }), ...given };
for (const [name, value] of Object.entries(numbers))
  if (!/^[1-9]\d*$/.test(value)) throw new Error(`--${name} must be a whole number above 0`);
const plan = {
  seed,
  from,
  ...Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, Number(value)])),
};

// The run is a test, so that its processes and folders are cleared away however it ends.
const cwd = fileURLToPath(new URL("../../", import.meta.url));
const vitest = "node_modules/vitest/vitest.mjs run -c vitest.slow.config.ts --reporter=default test/slow/chaos.test.ts";
const env = { ...process.env, CHAOS_PLAN: JSON.stringify(plan) };
process.exitCode = spawnSync(process.execPath, vitest.split(" "), { cwd, env, stdio: "inherit" }).status ?? 1;

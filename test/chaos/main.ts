import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { games, seed, from } = parseArgs({
  options: {
    games: { type: "string", default: "200" },
    seed: { type: "string", default: String(randomInt(1e6)) },
    from: { type: "string" },
  },
}).values;
if (!/^[1-9]\d*$/.test(games)) throw new Error("--games must be a whole number above 0");

// The run is a test, so that its processes and folders are cleared away however it ends.
const cwd = fileURLToPath(new URL("../../", import.meta.url));
const vitest = "node_modules/vitest/vitest.mjs run -c vitest.slow.config.ts --reporter=default test/slow/chaos.test.ts";
const env = { ...process.env, CHAOS_GAMES: games, CHAOS_SEED: seed, CHAOS_FROM: from };
process.exitCode = spawnSync(process.execPath, vitest.split(" "), { cwd, env, stdio: "inherit" }).status ?? 1;

import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { withRelease } from "../../bench/rig/release.ts";
import { DAY, MINUTE } from "../../src/time.ts";
import { runChaos } from "../chaos/run.ts";
import { hasRedis } from "../support/processes/redis.ts";

const { CHAOS_PLAN } = process.env;
const asked = CHAOS_PLAN ? JSON.parse(CHAOS_PLAN) : { seed: "1", games: 12 };
const { from, ...plan } = { games: Infinity, moves: Infinity, minutes: Infinity, tables: 50, ...asked };
const print = (text: string) => process.stdout.write(`${text}\n`);

// Asked for by name, it fails without Redis rather than pass unrun.
test.runIf(hasRedis || CHAOS_PLAN)(
  "nothing is lost, doubled or leaked under chaos",
  async () => {
    print(
      `Seed ${plan.seed}. It decides the faults and the players' choices; the deals and the timing differ each run.`,
    );
    const { counts, summary, problems } = await (from
      ? withRelease(from, ({ program }) => runChaos({ ...plan, earlier: fileURLToPath(program) }, print))
      : runChaos(plan, print));
    for (const [name, count] of Object.entries(counts)) print(`${String(count).padStart(8)}  ${name}`);
    print(summary);
    expect(problems).toEqual([]);
  },
  CHAOS_PLAN ? DAY : 20 * MINUTE,
);

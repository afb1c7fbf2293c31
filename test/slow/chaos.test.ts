import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { withRelease } from "../../bench/rig/release.ts";
import { MINUTE } from "../../src/time.ts";
import { runChaos } from "../chaos/run.ts";
import { hasRedis } from "../support/redis.ts";

const { CHAOS_GAMES, CHAOS_FROM, CHAOS_SEED: seed = "1" } = process.env;
const games = Number(CHAOS_GAMES ?? 12);
const print = (text: string) => process.stdout.write(`${text}\n`);

// Asked for by name, it fails without Redis rather than pass unrun.
test.runIf(hasRedis || CHAOS_GAMES)(
  `no game and no move is lost in ${games} games under chaos`,
  async () => {
    print(`Seed ${seed}. It decides the faults and the players' choices; the deals and the timing differ each run.`);
    const { figures, problems } = await (CHAOS_FROM
      ? withRelease(CHAOS_FROM, ({ program }) => runChaos(games, seed, print, fileURLToPath(program)))
      : runChaos(games, seed, print));
    for (const [name, figure] of Object.entries(figures)) print(`${String(figure).padStart(8)}  ${name}`);
    expect(problems).toEqual([]);
    expect(Object.keys(figures).filter((name) => !figures[name])).toEqual([]);
  },
  (15 + games / 5) * MINUTE,
);

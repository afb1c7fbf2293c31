import { expect, test } from "vitest";
import { Uptime } from "../../src/tables/clocks/uptime.ts";
import { MINUTE } from "../../src/time.ts";
import { opened } from "../store/stores.ts";

test.each([
  ["before", [1, 0]],
  ["after", [0, 1]],
])("T7: a server that moves to a new shard, started %s shard 0, gets the downtime back", async (_, order) => {
  let time = 0;
  const store = await opened({ now: () => time });
  const processOf = (shard: number) => new Uptime(store, { of: () => 1, connected: () => [shard] });
  await processOf(0).beat();
  time = 5 * MINUTE;
  for (const shard of order) await processOf(shard).beat();
  expect(await processOf(0).outages("1")).toEqual([{ from: 0, to: 5 * MINUTE }]);
});

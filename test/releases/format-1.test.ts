import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { completeIndex } from "../../src/privacy/build-index.ts";
import { partitionOf, StoreUnavailable } from "../../src/store/store.ts";
import { keysOfTable, tableAddress } from "../../src/tables/keys.ts";
import { DAY, MINUTE } from "../../src/time.ts";
import { keysWith } from "../community/support.ts";
import { perfectMove, playOn } from "../support/play.ts";
import { expectTimeoutIn } from "../support/seated.ts";
import { reopen } from "./reopen.ts";

/** Recorded by the first release: a deck with photos in play, a slow game, a paused one, and one that ended 20 days ago. */
const FOLDER = join(import.meta.dirname, "../fixtures/format-1");

const documentsOf = ({ store }, table) =>
  Promise.all(keysOfTable(table).map((key) => store.get(partitionOf(table.home), key)));

test("a game goes on with its deck's photos", async () => {
  const photos = [];
  const paint = async ({ cards }, photo) => void photos.push(await photo(cards[0].picture.hash));
  const { world, channels, people, ada } = await reopen(FOLDER, { painter: { paint, close: async () => {} } });
  await world.command(ada, channels.photos, "game board");
  await playOn(world, people, { channel: channels.photos, choose: perfectMove });
  expect(world.chat(channels.photos)).toContain("wins");
  expect(new Set(photos.map((photo) => Buffer.from(photo).toString("latin1", 8, 12)))).toEqual(new Set(["WEBP"]));
});

test("a running clock keeps its deadline, and hands their messages", async () => {
  const { world, channels } = await reopen(FOLDER);
  const { table, delivered } = await world.loaded(channels.slow);
  const old = JSON.parse((await documentsOf(world, table))[0].body);
  expect(old.format).toBe(1);
  expect(delivered.countdown).toEqual({ since: old.timer.since, warnAt: old.timer.warnAt, endsAt: old.timer.endsAt });
  const { shows, channel, message } = old.shown.hands[0];
  expect(delivered.hands[0]).toMatchObject({ channel, message, fingerprint: shows });
});

test("a paused clock has the time left that it had", async () => {
  const { world, channels, ada } = await reopen(FOLDER);
  await world.command(ada, channels.paused, "game resume");
  await expectTimeoutIn(world, 6 * MINUTE, channels.paused);
});

test("a game is upgraded by one commit, so a process that dies leaves it whole in one format or the other", async () => {
  const { world, channels } = await reopen(FOLDER);
  const before = await world.loaded(channels.slow);
  const documents = await documentsOf(world, before.table);
  const upgrade = () => world.bot.services.tables.amend(before.table, () => true);
  await Promise.all([world.bot.idle(), completeIndex(world.store)]);
  const commit = vi.spyOn(world.store, "commit").mockRejectedValueOnce(new StoreUnavailable(false));
  await expect(upgrade()).rejects.toThrow(StoreUnavailable);
  expect(await documentsOf(world, before.table)).toEqual(documents);
  commit.mockClear();
  await upgrade();
  expect(
    commit.mock.calls.filter(([, , writes]) => writes.some(({ key }) => key.endsWith(before.table.id))),
  ).toHaveLength(1);
  await world.restart();
  const { partition, key } = tableAddress(before.table);
  expect((await world.store.get(partition, key)).body).toMatch(/^\{"format":2,(?!.*"shown")/);
  const { table, delivered, pool } = await world.loaded(channels.slow);
  expect({ table, delivered, pool }).toEqual({ table: before.table, delivered: before.delivered, pool: before.pool });
});

test("a finished game that is written again still goes 30 days after its end, with its log", async () => {
  const { world, channels } = await reopen(FOLDER);
  const [, home, , id] = (await keysWith(world, channels.finished.id))
    .find((key) => key.includes(":table:"))
    .split(":");
  await world.bot.services.tables.amend({ home, id }, () => true);
  await world.stop();
  await world.advance(10 * DAY - 10 * MINUTE);
  expect((await documentsOf(world, { home, id })).map(Boolean)).toEqual([true, true, true]);
  await world.advance(10 * MINUTE);
  expect((await documentsOf(world, { home, id })).map(Boolean)).toEqual([false, false, false]);
});

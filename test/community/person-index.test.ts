import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { completeIndex } from "../../src/privacy/build-index.ts";
import { erasePerson } from "../../src/privacy/erase.ts";
import { exportPerson } from "../../src/privacy/export.ts";
import { backUp, restore } from "../../src/store/backups/backup.ts";
import { INDEXED_PARTITIONS, indexKey } from "../../src/store/person-index.ts";
import { PARTITIONS, partitionOf, StoreUnavailable } from "../../src/store/store.ts";
import { gamesIndexOf, gamesOf } from "../../src/tables/games-index.ts";
import { DAY } from "../../src/time.ts";
import { quizWorld, startLive } from "../quiz/play.ts";
import { openLobby, startGame } from "../support/play.ts";
import { startWorld, type User, type World } from "../support/world.ts";
import { erase, exportOf, keysWith, playChronology, playDaily, tracesOf } from "./support.ts";

const RELEASE = join(import.meta.dirname, "../fixtures/releases/1");

const membersOf = async ({ store }: World, { id }: User, key = gamesIndexOf(id).key) =>
  (await store.range(partitionOf(id), key)).map(({ member }) => member);

describe("a store of release 1", () => {
  /** Restored under a bot that has already started, so that the test says how far the upgrade gets. */
  async function restored() {
    const scene = JSON.parse(readFileSync(join(RELEASE, "scene.json"), "utf8"));
    const world = await startWorld({ start: scene.now });
    await restore(world.store, join(RELEASE, "store.backup"), true);
    const guild = world.discord.addGuild({ id: scene.guild });
    for (const channel of scene.channels) world.discord.addChannel(guild, channel);
    const people = scene.people.map((person) => world.discord.addUser(person));
    // That release dropped finished games from this set, so nothing may depend on it.
    const { partition, key } = gamesIndexOf(people[0].id);
    await world.store.commit(partition, [], [{ op: "delete", key }]);
    return { world, ada: people[0], ben: people[1] };
  }
  const indexed = ({ store }: World) => store.count(INDEXED_PARTITIONS.partition, INDEXED_PARTITIONS.key);

  async function interrupt(world: World, person: User) {
    const commit = world.store.commit.bind(world.store);
    const spy = vi
      .spyOn(world.store, "commit")
      .mockImplementation((partition, ...rest) =>
        partition === partitionOf(person.id) ? Promise.reject(new StoreUnavailable(true)) : commit(partition, ...rest),
      );
    await expect(completeIndex(world.store)).rejects.toThrow(StoreUnavailable);
    spy.mockRestore();
    expect(await indexed(world)).toBeLessThan(PARTITIONS);
  }

  async function upgrade(world: World) {
    await Promise.all([world.restart(), world.addProcess()]);
    await world.bot.idle();
    expect(await indexed(world)).toBe(PARTITIONS);
  }

  const moments = [
    ["before the upgrade", async () => {}],
    ["halfway through the upgrade", interrupt],
    ["after the upgrade", upgrade],
  ] as const;

  test.each(moments)("is exported whole %s", async (_, prepare) => {
    const { world, ada } = await restored();
    await prepare(world, ada);
    const data = JSON.parse(JSON.stringify(await exportPerson(world.store, ada.id)));
    const keys = await keysWith(world, ada.id);
    expect(keys.length).toBeGreaterThan(12);
    for (const key of keys) {
      const [kind, owner, ...name] = key.split(":");
      expect((kind === "u" ? data : data.servers[owner])[name.join(":")], key).toBeTruthy();
    }
    expect(JSON.stringify(data.servers)).toMatch(/"directMessage":\{"channel":"\d+"/);
    expect(await gamesOf(world.bot.services.tables, ada.id)).toHaveLength(3);
  });

  test.each(moments)("is erased whole %s", async (_, prepare) => {
    const { world, ada, ben } = await restored();
    await prepare(world, ada);
    expect(await erasePerson(world.bot.services, ada.id)).toBe(true);
    expect(await keysWith(world, ada.id)).toEqual([]);
    expect((await keysWith(world, ben.id)).join()).toContain(":record:");
  });
});

describe("a person's indexes", () => {
  test("lose what has expired, and keep what lasts", async () => {
    const world = await startWorld();
    const [zen] = world.people("Zen_obia");
    const sizes: number[][] = [];
    for (let round = 0; round < 3; round++) {
      await playDaily(world, zen);
      await world.advance(101 * DAY);
      sizes.push([(await membersOf(world, zen)).length, (await membersOf(world, zen, indexKey(zen.id))).length]);
    }
    // Each round is in another month, whose leaderboard lasts.
    expect(sizes).toEqual([5, 6, 7].map((places) => [1, places]));
    await world.advance(500 * DAY);
    await erase(world, zen);
    expect(await tracesOf(world, zen)).toEqual([]);
  });

  test("last as long as a slow game does", async () => {
    const world = await startWorld();
    const [ada, zen] = world.people("Ada", "Zen_obia");
    await startGame(world, "chronology", [ada, zen], { clock: "none" });
    const { table } = await world.loaded();
    for (let days = 0; days < 410; days += 5) {
      await world.bot.services.tables.amend(table, (loaded) => {
        loaded.markActive();
        return true;
      });
      await world.advance(5 * DAY);
    }
    expect((await world.loaded()).table.stage).toBe("playing");
    expect(await exportOf(world, zen)).toContain(`table:${table.id}`);
  });

  test("keep a game that they joined while they were being erased", async () => {
    const world = await startWorld();
    const [ada, zen] = world.people("Ada", "Zen_obia");
    await openLobby(world, "chronology", [ada]);
    const commit = world.store.commit.bind(world.store);
    const spy = vi.spyOn(world.store, "commit").mockImplementation(async (partition, checks, writes) => {
      if (writes.some((write) => write.op === "put" && write.body.includes(zen.id))) {
        spy.mockRestore();
        await erasePerson(world.bot.services, zen.id);
      }
      return commit(partition, checks, writes);
    });
    await world.click(zen, world.board(), "Join");
    expect((await keysWith(world, zen.id)).join()).toContain(":table:");
    await erase(world, zen);
    expect(await tracesOf(world, zen)).toEqual([]);
  });

  test("are written for the first answer in a quiz only", async () => {
    const world = await quizWorld();
    const [ada, zen] = world.people("Ada", "Zen_obia");
    const board = await startLive(world, ada);
    await world.click(zen, board, "After 1701");
    const commit = vi.spyOn(world.store, "commit");
    await world.click(zen, board, "Before 1701");
    const keys = commit.mock.calls.flatMap(([, , writes]) => writes.map(({ key }) => key));
    expect(keys.filter((key) => key.includes(zen.id))).toEqual([expect.stringContaining(":sheet:")]);
    expect(await membersOf(world, zen)).toHaveLength(1);
  });

  test("spare /game mine the loading of quizzes, and of a finished game more than once", async () => {
    const world = await startWorld();
    const [ada] = await playChronology(world, world.people("Ada", "Ben"), { target: 3 });
    await playDaily(world, ada);
    const { tables } = world.bot.services;
    const load = vi.spyOn(tables, "load");
    expect([await gamesOf(tables, ada.id), await gamesOf(tables, ada.id)]).toEqual([[], []]);
    expect(load).toHaveBeenCalledTimes(1);
    await erase(world, ada);
    expect(await keysWith(world, ada.id)).toEqual([]);
  });
});

test("a backup that missed a person's index is indexed anew when it is restored", async () => {
  const world = await startWorld();
  const [ada, zen] = world.people("Ada", "Zen_obia");
  await openLobby(world, "chronology", [ada, zen]);
  const { partition, key } = gamesIndexOf(zen.id);
  await world.store.commit(partition, [], [{ op: "delete", key }]);
  const folder = mkdtempSync(join(tmpdir(), "whenabouts-backup-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await backUp(world.store, join(folder, "store.backup"));
  await restore(world.store, join(folder, "store.backup"), true);
  expect(await exportOf(world, zen)).toContain('"table:');
});

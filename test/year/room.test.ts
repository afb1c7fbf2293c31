import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { deleteDeck, pastQuota } from "../../src/community/decks/own-decks.ts";
import { makeRoom } from "../../src/community/decks/quota/make-room.ts";
import { MEGABYTE } from "../../src/decks/import/limits.ts";
import { backUp, restore } from "../../src/store/backups/backup.ts";
import { StoreUnavailable } from "../../src/store/store.ts";
import { Dealer } from "../../src/tables/cards/dealer.ts";
import { DAY, SECOND } from "../../src/time.ts";
import { remove, save, shelve, stored } from "../support/decks.ts";
import { endGame, openLobby, startGame } from "../support/play.ts";
import { textOf, type World } from "../support/world.ts";
import { classroom } from "../teaching/classroom.ts";
import { album } from "./albums.ts";

/** A restored key has the time left that it had at the backup. */
async function restoreAfter(world: World, time: number) {
  const file = join(world.dataDir, "backup.gz");
  await world.stop();
  await backUp(world.store, file);
  world.skip(time);
  await restore(world.store, file, true);
  await world.restart();
}

function fillStore({ store }: World) {
  const { commit } = store;
  return vi
    .spyOn(store, "commit")
    .mockImplementation((partition, checks, writes) =>
      writes.length > 0 ? Promise.reject(new StoreUnavailable(false)) : commit(partition, checks, writes),
    );
}

it("keeps a finished game its cards for as long as a restore keeps the game", async () => {
  const { world, tess, ben, ask } = await classroom(12);
  await startGame(world, "chronology", [tess, ben], { decks: "lesson", target: 3, clock: "none" });
  const { table } = await world.loaded();
  await endGame(world, tess);
  await world.advance(27 * DAY);
  await restoreAfter(world, 5 * DAY);
  await ask(ben, "deck list");
  expect((await world.bot.services.tables.load(table)).pool).toHaveLength(12);
  await world.advance(5 * DAY);
  await ask(ben, "deck list");
  expect(await stored(world, "version:")).toEqual([]);
});

it("undoes nothing after a restore once the day has passed, since its photos are freed by then", async () => {
  const { world, tess, editor, press, own } = await classroom(0);
  await save(world, tess, album("Lesson", { photos: 1 }));
  await save(world, tess, album("Lesson", { photos: 0 }), "Replace it");
  const [screen, before] = [await editor(), await own()];
  await restoreAfter(world, 2 * DAY);
  await press(tess, screen, "Undo");
  expect(await own()).toEqual(before);
});

it("keeps the cards of a game that a process with a faster clock opens while room is made", async () => {
  const { world, tess, ben } = await classroom(12);
  const { store, guild } = world;
  async function get(partition, key) {
    if (key.endsWith("deck-used")) await openLobby(world, "chronology", [tess, ben], { decks: "lesson" });
    return store.get(partition, key);
  }
  await makeRoom({ ...store, get, now: () => store.now() - SECOND }, guild.id);
  await remove(world, tess, "lesson");
  await world.restart();
  expect((await world.loaded()).pool).toHaveLength(12);
});

it("leaves room for a server whose photos were nearly 50 MB as files, as an earlier release counted them", () => {
  const base64 = (megabytes: number) => (megabytes * MEGABYTE * 4) / 3;
  const photos = [{ op: "put", key: "g:1:photo:new", body: "x".repeat(base64(9)) }] as const;
  expect(pastQuota(new Map([["photo:old", base64(49)]]), photos)).toBeUndefined();
});

it("lists the decks again and again without reading cards or writing", async () => {
  const { world, tess, ben, ask } = await classroom(0);
  await save(world, tess, album("Club", { photos: 1 }));
  await startGame(world, "chronology", [tess, ben], { decks: "club", target: 3, clock: "none" });
  await save(world, tess, album("Club", { photos: 0 }), "Replace it");
  const first = textOf(await ask(ben, "deck list"));
  const [get, commit] = [vi.spyOn(world.store, "get"), vi.spyOn(world.store, "commit")];
  expect(textOf(await ask(ben, "deck list"))).toBe(first);
  expect(get.mock.calls.filter(([, key]) => /:(undo|version|deck):/.test(key))).toEqual([]);
  expect(commit.mock.calls.flatMap(([, , writes]) => writes)).toEqual([]);
});

it("lists the decks while the store is full", async () => {
  const { world, ben, ask } = await classroom(0);
  const full = fillStore(world);
  const list = textOf(await ask(ben, "deck list"));
  full.mockRestore();
  expect(list).toContain("cards");
});

it("reads a game's cards while the store is full, as replay does, and renews them once there is room", async () => {
  const { world, tess, ben } = await classroom(12);
  await startGame(world, "chronology", [tess, ben], { decks: "lesson", target: 3, clock: "none" });
  const { table } = await world.loaded();
  const dealer = new Dealer(world.store);
  world.skip(DAY);
  const full = fillStore(world);
  const cards = await dealer.cardsOf(table).finally(() => full.mockRestore());
  expect(cards.pool).toHaveLength(12);
  await dealer.cardsOf(table);
  expect((await stored(world, "version:"))[0].ttl).toBe(90 * DAY);
});

/** Lets `meanwhile` happen when a game's decks have been chosen, and before its cards are drawn. */
function beforeTheDraw({ bot }: World, meanwhile: () => Promise<unknown>) {
  const { dealer } = bot.services.tables;
  const draw = dealer.draw.bind(dealer);
  vi.spyOn(dealer, "draw").mockImplementationOnce((...args) => meanwhile().then(() => draw(...args)));
}

it.each([
  ["deleted", ({ store, guild }, { id, stamp }) => deleteDeck(store, guild.id, id, stamp)],
  ["replaced", (world) => shelve(world, album("Lesson", { photos: 0 }))],
])("keeps a game the photos of a deck that is %s while the game opens", async (_, change) => {
  const { world, tess, ask, own } = await classroom(0);
  await shelve(world, album("Lesson", { photos: 2 }));
  const { shelved } = await own();
  beforeTheDraw(world, () => change(world, shelved));
  await ask(tess, "quiz open", { decks: "lesson", closes: "3 days" });
  await world.advance(2 * DAY);
  expect(await stored(world, "photo:")).toHaveLength(2);
  await world.advance(2 * DAY);
  await ask(tess, "deck list");
  expect(await stored(world, "photo:")).toEqual([]);
});

it("refuses a deck that is deleted while it is being chosen", async () => {
  const { world, own } = await classroom(0);
  const { library } = world.bot.services;
  await shelve(world, album("Lesson", { photos: 2 }));
  const { id, stamp } = (await own()).shelved;
  const decks = await library.find(world.guild.id, [id]);
  await deleteDeck(world.store, world.guild.id, id, stamp);
  vi.spyOn(library, "find").mockResolvedValueOnce(decks);
  expect(await library.choose(world.guild.id, { decks: [id] })).toMatchObject({ reason: "no-such-deck" });
});

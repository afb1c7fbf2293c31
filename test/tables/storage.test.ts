import { expect, test, vi } from "vitest";
import { erasePerson } from "../../src/privacy/erase.ts";
import { partitionOf } from "../../src/store/store.ts";
import { repostBoard } from "../../src/tables/actions/hosting.ts";
import { leave } from "../../src/tables/actions/seats.ts";
import { Delivery } from "../../src/tables/delivery/delivery.ts";
import { deliveryAddress, keysOfTable, tableAddress } from "../../src/tables/keys.ts";
import { readLog } from "../../src/tables/storage/move-log.ts";
import { Tables } from "../../src/tables/tables.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { keysWith } from "../community/support.ts";
import { addDeck, gameOf } from "../games/table.ts";
import { copiesBeside, overwrite } from "../store/damage.ts";
import { lesson, shelve, stored } from "../support/decks.ts";
import { endGame, move, openLobby, perfectMove, placement, playOn, startGame } from "../support/play.ts";
import { boardsIn, expectTimeoutIn, seated, stepsOf } from "../support/seated.ts";
import { answerTo, startWorld, textOf, type World } from "../support/world.ts";

const manyCards = (count: number) =>
  Array.from({ length: count }, (_, n) => ({
    text: `Event ${n.toString(26)}x`,
    from: n + 1,
    to: n + 1,
    category: `Pile ${n % 4}`,
  }));

const documentsOf = ({ store }: World, table) =>
  Promise.all(keysOfTable(table).map((key) => store.get(partitionOf(table.home), key)));

/** The keys that commits write from now on, without their home and id. */
function watchWrites({ store }: World) {
  const commit = vi.spyOn(store, "commit");
  return () =>
    commit.mock.calls.flatMap(([, , writes]) =>
      writes.filter(({ op }) => op === "put").map(({ key }) => key.split(":")[2]),
    );
}

test.each(["annodomini", "chronology"])("a game of %s is as large with 20,000 cards as with 500", async (game) => {
  const sizes = [];
  for (const count of [500, 20_000]) {
    const { world } = await gameOf(game, 2, {}, manyCards(count));
    const { table, cards } = await world.loaded();
    expect(cards.among).toBe(count);
    sizes.push((await documentsOf(world, table)).reduce((sum, { body }) => sum + body.length, 0));
    expect((await documentsOf(world, table))[0].body.length).toBeLessThan(1800);
  }
  expect(sizes[1] / sizes[0]).toBeCloseTo(1, 1);
});

test("a game has the same cards after a restart, and its log names the version of the rules", async () => {
  const { world } = await seated("chronology");
  const { pool, table, rules } = await world.loaded();
  await world.restart();
  expect((await world.loaded()).pool).toEqual(pool);
  expect(JSON.parse((await documentsOf(world, table))[2].body).setup.version).toBe(rules.version);
  expect((await readLog(world.store, table)).setup.version).toBe(rules.version);
});

test("a home's next game draws none of the cards that its last one showed", async () => {
  const world = await startWorld();
  addDeck(world, manyCards(340));
  const people = world.people("Ada", "Ben");
  await startGame(world, "annodomini", people, { decks: "plain" });
  const first = await world.loaded();
  const met = first.rules.met(first.table.state, first.pool).map((card) => first.pool[card].id);
  await endGame(world, people[0]);
  await startGame(world, "annodomini", people, { decks: "plain" });
  expect(met).toHaveLength(19);
  expect((await world.loaded()).pool.filter(({ id }) => met.includes(id))).toEqual([]);
});

test("a move writes the game once, however many messages are then delivered, also after a restart", async () => {
  const { world, people } = await seated("annodomini");
  await world.restart();
  const written = watchWrites(world);
  await move(world, people, await placement(world));
  expect(written().filter((kind) => kind === "table")).toHaveLength(1);
  expect(new Set(written())).toEqual(new Set(["table", "delivered"]));
});

test("a process that has not seen a game reads its own deck, and writes none of it back", async () => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben");
  await shelve(world, {
    name: "Big.json",
    data: JSON.stringify(manyCards(900).map(({ text, from }) => ({ text, year: from }))),
  });
  await startGame(world, "annodomini", people, { decks: "big" });
  await world.restart();
  const written = watchWrites(world);
  await move(world, people, await placement(world));
  expect(written()).not.toContain("version");
  expect(await stepsOf(world)).toBe(1);
});

test("a remembered game is changed without being read", async () => {
  const { world, ada } = await seated("chronology");
  const { table } = await world.loaded();
  const get = vi.spyOn(world.store, "get");
  const { refusal } = await world.bot.services.tables.act(table, { user: ada.id }, "1", repostBoard);
  expect([refusal, get.mock.calls]).toEqual([undefined, []]);
  expect((await world.loaded()).table.reposts).toBe(1);
});

test("after a failover has undone a move, a remembered game does not overwrite the move that took its place", async () => {
  const { world, ada } = await seated("chronology");
  const { store, bot } = world;
  const { tables } = bot.services;
  const { table } = await world.loaded();
  const { partition, key } = tableAddress(table);
  const before = await store.get(partition, key);
  await tables.act(table, { user: ada.id }, "lost", repostBoard);
  await store.commit(partition, [], [{ op: "put", key, ...before }]);
  const other = new tables.constructor(store, bot.services.games, tables.uptime, bot.metrics);
  await other.act(table, { user: ada.id }, "kept", repostBoard);
  await tables.act(table, { user: ada.id }, "later", repostBoard);
  expect((await world.loaded()).table.interactions.slice(-2)).toEqual(["kept", "later"]);
});

test("a refusal is not given from memory when another process has changed the game", async () => {
  const { world, ada } = await seated("chronology");
  const { tables, games } = world.bot.services;
  const { table } = await world.loaded();
  await new tables.constructor(world.store, games, tables.uptime, world.bot.metrics).amend(table, (loaded) => {
    loaded.table.paused = true;
    return true;
  });
  expect(answerTo(await world.command(ada, world.channel, "game resume"))).not.toMatch(/not paused/);
  expect((await world.loaded()).table.paused).toBe(false);
});

test("a game whose record of deliveries is lost posts its board anew, and its clock runs", async () => {
  const { world, ada } = await seated("chronology", { clock: "24h" });
  await world.advance(HOUR);
  const { partition, key } = deliveryAddress((await world.loaded()).table);
  await world.store.commit(partition, [], [{ op: "delete", key }]);
  await world.command(ada, world.channel, "game board");
  expect(textOf(boardsIn(world).at(-1))).toContain("Your turn");
  await expectTimeoutIn(world, DAY);
});

test("so does one whose record is damaged, and the copy of that goes with a player's erasure", async () => {
  const { world, ada } = await seated("chronology", { clock: "24h" });
  await world.advance(HOUR);
  const address = deliveryAddress((await world.loaded()).table);
  await overwrite(world.store, address, '{"format":2,"attem');
  await world.command(ada, world.channel, "game board");
  expect(world.errors.splice(0)).toHaveLength(1);
  expect(await copiesBeside(world.store, address)).toMatchObject([{ body: '{"format":2,"attem' }]);
  await expectTimeoutIn(world, DAY);
  await erasePerson(world.bot.services, ada.id);
  expect(await copiesBeside(world.store, address)).toEqual([]);
});

test("a damaged version of a deck costs one game, and the next stores it anew", async () => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben");
  await shelve(world, lesson(60));
  await startGame(world, "annodomini", people, { decks: "lesson" });
  const [version] = await stored(world, "version:");
  await overwrite(world.store, version, version.document.body.slice(0, 200));
  await world.restart();
  await world.advance(2 * MINUTE);
  expect(world.errors.splice(0)).toHaveLength(2);
  const copies = (await copiesBeside(world.store, version)).map(({ key }) => key.split(":").slice(4, 5).join());
  expect(copies.sort()).toEqual(["", "delivered", "log", "version"]);
  await startGame(world, "annodomini", people, { decks: "lesson" });
  await world.restart();
  expect((await world.loaded()).pool).toHaveLength(60);
});

test("a process that remembers an erased person does not store their id again", async () => {
  const { world, ada, ben } = await seated("chronology");
  const { tables, games, presenter, log } = world.bot.services;
  const { table } = await world.loaded();
  const others = new Tables(world.store, games, tables.uptime, world.bot.metrics);
  const delivery = new Delivery(others, presenter, log);
  await erasePerson({ tables: others, delivery, presenter, log }, ada.id);
  await delivery.idle();
  await tables.act(table, { user: ben.id, name: "Ben" }, "1", leave(false));
  expect(await keysWith(world, ada.id)).toEqual([]);
});

test("a finished game's log lasts exactly as long as the game, though the game is written again later", async () => {
  const { world, people } = await seated("chronology", { target: 3 });
  const { table } = await world.loaded();
  await playOn(world, people, { choose: perfectMove });
  await world.advance(10 * DAY);
  await world.bot.services.tables.amend(table, (loaded) => ++loaded.table.reposts > 0);
  await world.advance(20 * DAY - 1);
  expect((await documentsOf(world, table)).map(Boolean)).toEqual([true, true, true]);
  await world.advance(1);
  expect((await documentsOf(world, table)).map(Boolean)).toEqual([false, false, false]);
  expect((await keysWith(world, table.id)).join()).not.toMatch(/:(table|log|delivered):/);
});

test.each([
  ["annodomini", "24h"],
  ["chronology", "90s"],
])("no action or delivery in a game of %s changes the remembered game in place", async (game, clock) => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben", "Cleo");
  await openLobby(world, game, people, { clock, ...(game === "chronology" ? { target: 4 } : { hand: 3 }) });
  await world.click(people[0], world.board(), "Add computer");
  await world.click(people[0], world.board(), "Start");
  await world.advance(clock === "24h" ? DAY : 100 * SECOND);
  for (const command of ["pause", "resume", "away", "back"])
    await world.command(people[0], world.channel, `game ${command}`);
  await playOn(world, people, { choose: perfectMove });
  expect(world.chat()).toContain("wins");
});

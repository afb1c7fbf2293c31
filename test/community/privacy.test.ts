import { describe, expect, test, vi } from "vitest";
import { playerSettings } from "../../src/community/settings/player-settings.ts";
import { recordAddress, recordOf } from "../../src/community/standings/records.ts";
import { erasePerson } from "../../src/privacy/erase.ts";
import { ofPerson } from "../../src/store/documents.ts";
import { StoreUnavailable } from "../../src/store/store.ts";
import { expire } from "../../src/tables/actions/moves.ts";
import { Delivery } from "../../src/tables/delivery/delivery.ts";
import { schedulesAddress, schedulesOf } from "../../src/tables/quiz/schedules.ts";
import { readLog } from "../../src/tables/storage/move-log.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { quizWorld, startLive } from "../quiz/play.ts";
import { overwrite } from "../store/damage.ts";
import { lastReply } from "../support/decks.ts";
import { move, openLobby, perfectMove, placement, playOn, startGame, startWith, toPlacing } from "../support/play.ts";
import { tamper } from "../support/seated.ts";
import { answerTo, labelsOf, startWorld, textOf, type User, type World } from "../support/world.ts";
import { erase, exportOf, gapIn, keysWith, openMe, playChronology, playDaily, tracesOf } from "./support.ts";

/** Leaves every kind of trace, in two servers, under names that are on no card. */
async function busyWorld() {
  const world = await startWorld();
  const { discord, guild } = world;
  const abroad = discord.addChannel(discord.addGuild());
  const [zen, bart, cy] = ["Zen_obia", "Bart_holomew", "Cy_rus"].map((name) =>
    discord.addUser({ name, permissions: ["ManageGuild"] }),
  );
  const [live, open, lobby] = ["live", "open", "lobby"].map((name) => discord.addChannel(guild, { name }));
  await world.command(zen, world.channel, "me", { "time-zone": "Kyiv", "quiet-hours": "1-2" });
  await playChronology(world, [zen, bart]);
  await playDaily(world, zen);
  await world.advance(DAY);
  for (const person of [zen, bart]) await playDaily(world, person);
  await startGame(world, "annodomini", [zen, bart, cy], { clock: "24h", hand: 4 }, abroad);
  await openLobby(world, "chronology", [zen, bart], {}, lobby);
  await world.command(zen, open, "quiz schedule", { when: "Friday 20:00", weekly: true });
  await world.command(zen, open, "quiz open");
  const sheet = lastReply(await world.click(zen, world.board(open), labelsOf(world.board(open))[0]));
  await world.click(zen, sheet, gapIn(sheet));
  await world.command(zen, live, "quiz live", { cards: 3 });
  for (const wait of [10 * SECOND, 45 * SECOND]) {
    await world.advance(wait);
    for (const person of [zen, bart]) await world.click(person, world.board(live), gapIn(world.board(live)));
  }
  return { world, zen, bart, cy, abroad, live, lobby };
}

const copiesIn = async (world: World) =>
  (await keysWith(world, ":unreadable:")).filter((key) => /:unreadable:/.test(key));

describe("export", () => {
  test("has a part for every key that names the asker, and nothing of anyone else", async () => {
    const { world, zen, bart, cy, abroad } = await busyWorld();
    const entries = vi.spyOn(world.store, "entries");
    const text = await exportOf(world, zen);
    expect(entries).not.toHaveBeenCalled();
    const data = JSON.parse(text);
    const keys = await keysWith(world, zen.id);
    for (const key of keys) {
      const [kind, owner, ...name] = key.split(":");
      expect((kind === "u" ? data : data.servers[owner])[name.join(":")], key).toBeTruthy();
    }
    for (const kind of [
      "record",
      "results",
      "players",
      "leaderboard",
      "streak",
      "sheet",
      "votes",
      "scores",
      "schedules",
      "table",
    ]) {
      expect(keys.join(), kind).toContain(`:${kind}`);
    }
    expect(data.settings).toMatchObject({ timeZone: "Europe/Kyiv" });
    const parts = Object.values<{ you?: { directMessage?: object }[] }>(data.servers[abroad.guild.id]);
    expect(parts[0].you[0].directMessage).toMatchObject({ channel: world.discord.dm(zen).id });
    for (const other of [bart, cy]) {
      for (const secret of [other.id, other.name, world.discord.dm(other).id]) expect(text).not.toContain(secret);
    }
  });

  test("lists each move once, though the game goes on while the store is being read", async () => {
    const world = await startWorld();
    const people = world.people("Ada", "Ben");
    await startGame(world, "annodomini", people);
    await playOn(world, people, { choose: perfectMove, moves: 2 });
    const { table } = await world.loaded();
    await world.command(people[0], world.channel, "game leave");
    expect((await readLog(world.store, table)).entries.map(({ step }) => step[0])).toEqual(["play", "play"]);
  });

  test("D4: keeps back a running game's tally, which would tell the era of a card that is still hidden", async () => {
    const world = await startWorld();
    const people = world.people("Ada", "Ben", "Cy");
    await startGame(world, "chronology", people, { target: 3 });
    await toPlacing(world, people);
    const missed = await move(world, people, await placement(world, false));
    const { table } = await world.loaded();
    expect(Object.keys(table.people.find(({ user }) => user === missed.id).tally.eras)).toHaveLength(1);
    const partOf = async () => JSON.parse(await exportOf(world, missed)).servers[world.guild.id][`table:${table.id}`];
    expect(JSON.stringify(await partOf())).not.toMatch(/tally|eras|state|salt|seed/);
    expect((await partOf()).you[0].moves.at(-1)).toMatch(/^place \d$/);
    await playOn(world, people, { choose: perfectMove });
    expect((await partOf()).you[0].tally.eras).toBeDefined();
  });
});

describe("erasure", () => {
  test("asks first, and does nothing when the answer is no", async () => {
    const world = await startWorld();
    const [ada] = world.people("Ada");
    await world.command(ada, world.channel, "me", { notices: "mention" });
    const me = await openMe(world, ada);
    await world.click(ada, me, "Erase my data");
    await world.click(ada, world.discord.current(me), "Keep my data");
    expect(textOf(world.discord.current(me))).toContain("By mention");
  });

  test("leaves the id and the name nowhere, now or later, and everything else goes on", async () => {
    const { world, zen, bart, cy, abroad, live, lobby } = await busyWorld();
    const others = await keysWith(world, bart.id);
    const entries = vi.spyOn(world.store, "entries");
    expect(textOf(await erase(world, zen))).toContain("Your data is erased");
    expect(entries).not.toHaveBeenCalled();
    expect(await tracesOf(world, zen)).toEqual([]);
    expect(await keysWith(world, bart.id)).toEqual(others);

    const { table } = await world.loaded(abroad);
    expect(table.people[0]).toEqual({ user: "", name: "", seat: expect.any(Number), left: "left" });
    expect([table.host, (await world.loaded(lobby)).table.host]).toEqual([1, 1]);
    expect(textOf(world.board(abroad))).not.toContain(zen.name);
    expect(answerTo(await world.command(bart, world.channel, "leaderboard", { game: "chronology" }))).toContain(
      "1 of 1",
    );
    await playOn(world, [bart, cy], { channel: abroad, choose: perfectMove });
    await world.advance(10 * MINUTE);
    expect(await world.loaded(live)).toBeUndefined();
    await world.advance(8 * DAY);
    expect(await tracesOf(world, zen)).toEqual([]);
    expect(world.discord.requests.filter(({ body }) => JSON.stringify(body ?? "").includes("<@>"))).toEqual([]);
  });

  test("T5: ends a game of two, and records nothing of the person who is erased", async () => {
    const world = await startWorld();
    const [zen, ben] = world.people("Zen_obia", "Ben");
    await startWith(world, await openLobby(world, "chronology", [zen, ben]), zen);
    await playOn(world, [zen, ben], { choose: perfectMove, moves: 3 });
    await erase(world, zen);
    expect(await tracesOf(world, zen)).toEqual([]);
    expect(answerTo(await world.command(ben, world.channel, "stats"))).toContain("1 game, 1 win");
  });

  test("is not undone by a hand that was being sent meanwhile", async () => {
    const world = await startWorld();
    const people = world.people("Ada", "Zen_obia", "Cy");
    const [ada, zen] = people;
    await startWith(world, await openLobby(world, "annodomini", people), ada);
    const { tables } = world.bot.services;
    const rival = new Delivery(tables, world.bot.services.presenter, world.bot.services.log);
    let release = () => {};
    const until = new Promise((resolve) => (release = resolve));
    const held = world.discord.faults.add({ match: `/channels/${world.discord.dm(zen).id}/`, until });
    const moved = move(world, people, await placement(world));
    await world.discord.waitFor(() => held.hits);
    await erasePerson({ ...world.bot.services, delivery: rival }, zen.id);
    release();
    await moved;
    expect(await tracesOf(world, zen)).toEqual([]);
  });

  test("is not undone by another process that had read their vote and was about to score it", async () => {
    const world = await quizWorld();
    const [ada, zen] = world.people("Ada", "Zen_obia");
    await world.click(zen, await startLive(world, ada), "After 1701");
    const { tables } = world.bot.services;
    await tables.amend((await world.loaded()).table, (loaded) => !loaded.step(["timeout"]));
    const counting = await world.loaded();
    await expire(counting);
    await erase(world, zen);
    await tables.commit(counting);
    expect(await tracesOf(world, zen)).toEqual([]);
  });

  /** Lets a whole erasure pass between the reading of a new game's people and its commit. */
  function eraseWhileOpening(world: World, person: User) {
    const { services } = world.bot;
    const { dealer } = services.tables;
    const draw = dealer.draw.bind(dealer);
    vi.spyOn(dealer, "draw").mockImplementationOnce(async (...args) => {
      await erasePerson(services, person.id);
      return draw(...args);
    });
  }

  test("is not undone by a rematch that was opening meanwhile", async () => {
    const world = await startWorld();
    const people = world.people("Ada", "Zen_obia", "Cy");
    const [ada, zen, cy] = people;
    await playChronology(world, people, { target: 3 });
    eraseWhileOpening(world, zen);
    await world.click(ada, world.board(), "Rematch");
    expect(await tracesOf(world, zen)).toEqual([]);
    await world.click(ada, world.board(), "Start");
    expect((await world.loaded()).table.sides).toHaveLength(2);
    expect(answerTo(await world.command(cy, world.channel, "game mine"))).toContain("Chronology");
  });

  test("is not undone by a planned quiz that was opening meanwhile", async () => {
    const world = await startWorld();
    const zen = world.discord.addUser({ name: "Zen_obia", permissions: ["ManageGuild"] });
    await world.command(zen, world.channel, "quiz schedule", { when: "13:00" });
    eraseWhileOpening(world, zen);
    await world.advance(HOUR);
    expect(await tracesOf(world, zen)).toEqual([]);
    expect(world.chat()).toContain("Host: Someone");
  });

  test("does not lengthen the 30 days for which a finished game is kept", async () => {
    const world = await startWorld();
    const [zen, ben] = await playChronology(world, world.people("Ada", "Ben"), { target: 3 });
    await world.advance(30 * DAY - HOUR);
    await erase(world, zen);
    expect((await keysWith(world, ben.id)).join()).toContain(":table:");
    await world.advance(HOUR);
    expect((await keysWith(world, world.guild.id)).join()).not.toMatch(/:table:|:log:/);
  });

  test("covers games that cannot be read, whether or not they have been set aside", async () => {
    const world = await startWorld();
    const [zen, ben] = world.people("Zen_obia", "Ben");
    await startGame(world, "chronology", [zen, ben]);
    await tamper(world, (body) => body.replace('"stage":"playing"', '"stage":"lost"'));
    await world.command(ben, world.channel, "game board");
    await startGame(world, "chronology", [zen, ben]);
    await tamper(world, (body) => body.slice(0, -9));
    expect(await copiesIn(world)).toHaveLength(3);
    const text = await exportOf(world, zen);
    expect([text.includes(zen.name), text.includes(ben.id)]).toEqual([true, false]);
    const entries = vi.spyOn(world.store, "entries");
    await erase(world, zen);
    expect(entries).not.toHaveBeenCalled();
    expect(await copiesIn(world)).toEqual([]);
    expect(await tracesOf(world, zen)).toEqual([]);
    expect(world.errors.splice(0)).toHaveLength(2);
  });

  test("covers the copies of damaged documents, as the export does", async () => {
    const { world, zen, bart } = await busyWorld();
    const home = world.guild.id;
    for (const address of [recordAddress(home, zen.id), ofPerson(zen.id, "settings"), schedulesAddress(home)]) {
      const { body } = await world.store.get(address.partition, address.key);
      await overwrite(world.store, address, body.replace(/"format":\d/, '"format":"one"'));
    }
    await Promise.all([recordOf(world.store, home, zen.id), playerSettings(world.store, zen.id)]);
    const text = await exportOf(world, zen);
    expect(text).toMatch(/unreadable:\w+:settings[\s\S]*unreadable:\w+:record/);
    expect(text).not.toContain(bart.id);
    expect([await copiesIn(world), world.errors.splice(0)].map(({ length }) => length)).toEqual([3, 3]);
    await erase(world, zen);
    expect(await tracesOf(world, zen)).toEqual([]);
    expect(await schedulesOf(world.store, home)).toHaveLength(1);
  });

  test("leaves a newer release's game untouched, says so, and finishes when it can", async () => {
    const world = await startWorld();
    const [zen, ben] = world.people("Zen_obia", "Ben");
    await startGame(world, "chronology", [zen, ben], { clock: "none" });
    const { partition, key, body } = await tamper(world, (text) => text.replace('"format":2', '"format":99'));
    expect(textOf(await erase(world, zen))).toContain("not all erased yet");
    expect((await world.store.get(partition, key)).body).toBe(body);
    await world.store.commit(partition, [], [{ op: "put", key, body: body.replace('"format":99', '"format":2') }]);
    await world.advance(15 * MINUTE);
    expect(await tracesOf(world, zen)).toEqual([]);
  });

  test("that an outage cuts short is finished after a restart", async () => {
    const world = await startWorld();
    const [zen] = await playChronology(world, world.people("Zen_obia", "Bart_holomew"), { target: 3 });
    const score = vi.spyOn(world.store, "score").mockImplementation(() => {
      throw new StoreUnavailable(false);
    });
    expect(textOf(await erase(world, zen))).toContain("I will keep trying");
    score.mockRestore();
    await world.restart(15 * MINUTE);
    expect(await tracesOf(world, zen)).toEqual([]);
  });
});

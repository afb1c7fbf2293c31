import { expect, test } from "vitest";
import { ofBot, ofHome, ofPerson } from "../../src/store/documents.ts";
import { StoreUnavailable } from "../../src/store/store.ts";
import { DAY, SECOND } from "../../src/time.ts";
import { holdRequest } from "../support/held.ts";
import { endGame, move, openLobby, placement, playMove } from "../support/play.ts";
import { begin, boardsIn, expectTimeoutIn, seated, stepsOf, tamper, toMiss, watchAlerts } from "../support/seated.ts";
import { answerTo, dmOf, labelsOf, startWorld, textOf } from "../support/world.ts";

const spoil = ({ store }, { partition, key }) => store.commit(partition, [], [{ op: "put", key, body: "{" }]);

/** Lets so many commits through, and then none, as if the process had died. Gives the way back. */
function dieAfter({ store }, commits) {
  const { commit } = store;
  let left = commits;
  store.commit = (partition, checks, writes) =>
    writes.some(({ key }) => /:(table|delivered):/.test(key)) && left-- <= 0
      ? Promise.reject(new StoreUnavailable(false))
      : commit.call(store, partition, checks, writes);
  return () => Object.assign(store, { commit });
}

test.each([
  ["the move is committed", 1, "90s"],
  ["the board is posted", 2, "90s"],
  ["the notice is sent", 2, "24h"],
])("a process dies after %s, and the next finishes its work once", async (_, commits, clock) => {
  const { world, people, ben } = await seated("annodomini", { clock });
  const alerts = watchAlerts(world, people);
  const revive = dieAfter(world, commits);
  await move(world, people, await placement(world));
  await world.stop();
  revive();
  await world.restart(10 * SECOND);
  expect(alerts.map(({ to }) => to)).toEqual(["Ben"]);
  expect(boardsIn(world).map(textOf)).toEqual([expect.stringContaining("placed by Ada")]);
  expect(textOf(dmOf(world, ben))).toContain("It is your turn");
  await expectTimeoutIn(world, clock === "24h" ? DAY : 90 * SECOND);
});

test("two processes that both hear every click and run every job make each change once", async () => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben").slice(0, 2);
  await world.addProcess();
  const alerts = watchAlerts(world, people);
  await openLobby(world, "annodomini", people);
  await world.click(people[0], world.board(), "Add computer", { twice: true });
  expect((await world.loaded()).table.lobby.computers).toHaveLength(1);
  await world.command(people[0], world.channel, "game end");
  await begin(world, "annodomini", people);
  await move(world, people, await placement(world));
  await expectTimeoutIn(world, 90 * SECOND);
  expect([await stepsOf(world), boardsIn(world).length]).toEqual([2, 1]);
  expect(alerts.filter(({ byDm }) => !byDm).map(({ to }) => to)).toEqual(["Ada", "Ben", "Ben", "Ada"]);
  // Whichever acknowledges second is refused.
  expect(new Set(world.discord.refusals.splice(0).map(({ code }) => code))).toEqual(new Set([40060]));
});

test("stopping finishes the work in hand", async () => {
  const { world, discord, people, ada } = await seated("chronology");
  const wrong = await toMiss(world, people);
  const { held, release } = holdRequest(discord, "POST /channels");
  const moved = playMove(world, ada, wrong);
  await discord.waitFor(() => held.hits);
  const stopped = world.stop();
  setImmediate(release);
  await Promise.all([stopped, moved]);
  expect(boardsIn(world).map(textOf)).toEqual([expect.stringContaining("Ada misses")]);
});

test.each([
  ["is not JSON", (body) => body.slice(0, -20), "click"],
  ["has a state of the wrong shape", (body) => body.replace('"hands":[[', '"hands":[["x",'), "clock"],
  ["has lost its cards", (body) => body.replace('"hash":"', '"hash":"x'), "command"],
])("a game that %s is set aside whole and logged; its channel is told and freed", async (_, change, finder) => {
  const { world, discord, channel, store, ada, people } = await seated("annodomini");
  const other = discord.addChannel(world.guild);
  await begin(world, "annodomini", people, { clock: "10m" }, other);
  const { partition, key, body } = await tamper(world, change);
  if (finder === "clock") await world.advance(90 * SECOND);
  else {
    const found =
      finder === "click" ? world.click(ada, world.board(), "My hand") : world.command(ada, channel, "chronology");
    expect(answerTo(await found)).toContain("could not be read");
  }
  expect(await store.get(partition, key)).toBeUndefined();
  expect((await store.get(partition, key.replace(":table:", ":unreadable:"))).body).toBe(body);
  expect(world.errors.splice(0)).toEqual([expect.stringContaining("set aside")]);
  await world.command(ada, channel, "chronology");
  expect(labelsOf(world.board())).toContain("Start");
  await world.advance(600 * SECOND);
  expect(world.chat().match(/could not be read/g)).toHaveLength(1);
  expect(await stepsOf(world, other)).toBe(1);
});

test("a game whose log cannot be read is set aside too, and so does not hold its channel for ever", async () => {
  const { world, ada } = await seated("annodomini");
  await spoil(world, ofHome(world.guild.id, `log:${(await world.loaded()).table.id}`));
  expect(answerTo(await endGame(world, ada))).toContain("could not be read");
  expect([await world.loaded(), world.errors.splice(0).length]).toEqual([undefined, 1]);
});

test("unreadable documents beside a game do not stop its clock", async () => {
  const { world, ben } = await seated("annodomini", { clock: "24h" });
  await spoil(world, ofBot("uptime:0"));
  await spoil(world, ofPerson(ben.id, "settings"));
  await expectTimeoutIn(world, DAY);
  await expectTimeoutIn(world, DAY);
  expect(world.errors.splice(0)).toHaveLength(2);
});

test.each([
  ["format", (body) => body.replace('"format":2', '"format":99')],
  ["game", (body) => body.replace('"game":"annodomini"', '"game":"future"')],
])("a game of a newer release's %s is left untouched, and keeps its channel and its due work", async (_, change) => {
  const { world, channel, store, ada } = await seated("annodomini");
  const { partition, key, body } = await tamper(world, change);
  const { version } = await store.get(partition, key);
  expect(answerTo(await world.click(ada, world.board(), "Join"))).toContain("being updated");
  expect(answerTo(await world.command(ada, channel, "chronology"))).toContain("being updated");
  expect(answerTo(await world.command(ada, channel, "game mine"))).toContain("not in any game");
  await world.advance(120 * SECOND);
  expect(await store.get(partition, key)).toEqual({ version, body });
  expect(await store.count(partition, "due")).toBe(1);
});

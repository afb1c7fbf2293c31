import { expect, test } from "vitest";
import { DAY, HOUR, SECOND } from "../../src/time.ts";
import { move, placement } from "../support/play.ts";
import { expectTimeoutIn, seated, watchAlerts } from "../support/seated.ts";
import { textOf } from "../support/world.ts";

/** It is noon in UTC, and Ada has been told that it is her turn. */
async function adasTurn(clock: string, seats = 2) {
  const table = await seated("annodomini", { clock }, { seats });
  const { world, channel, people } = table;
  const alerts = watchAlerts(world, people);
  const told = () =>
    alerts.map(({ to, at, message }) =>
      [to, new Date(at).getUTCHours(), /reminder/.test(textOf(message)) ? "reminder" : "turn"].join(" "),
    );
  return { ...table, told, game: (person, verb) => world.command(person, channel, `game ${verb}`) };
}

test("T7: a slow turn that goes on after a pause brings its one reminder then, outside quiet hours", async () => {
  const { world, channel, ada, ben, told, game } = await adasTurn("24h");
  await world.advance(HOUR);
  await game(ada, "pause");
  await world.command(ada, channel, "me", { "time-zone": "UTC", "quiet-hours": "0-8" });
  await world.advance(3 * DAY + 12 * HOUR);
  await game(ben, "resume");
  await expectTimeoutIn(world, (7 + 23 + 8) * HOUR);
  expect(told()).toEqual(["Ada 8 reminder", "Ben 15 turn"]);
});

test("T4: so does a turn that has waited for players, even without a clock", async () => {
  const { world, ben, told, game } = await adasTurn("none");
  for (let times = 0; times < 2; times++) {
    await game(ben, "away");
    await world.advance(DAY + HOUR);
    await game(ben, "back");
  }
  expect(told()).toEqual(["Ada 13 reminder"]);
});

test("T7: a side that has had its reminder gets no second, but the full time", async () => {
  const { world, ada, ben, told, game } = await adasTurn("24h");
  await world.advance(23 * HOUR);
  await game(ada, "pause");
  await world.advance(3 * DAY);
  await game(ben, "resume");
  await expectTimeoutIn(world, DAY);
  expect(told()).toEqual(["Ada 6 reminder", "Ben 11 turn"]);
});

test("T1: whoever resumes their own turn keeps the reminder for its usual time", async () => {
  const { world, ada, told, game } = await adasTurn("24h");
  await game(ada, "pause");
  await game(ada, "resume");
  await expectTimeoutIn(world, DAY);
  expect(told()).toEqual(["Ada 6 reminder", "Ben 12 turn"]);
});

test("T1: so does a side whose notice is still to come", async () => {
  const { world, channel, people, ada, ben, told, game } = await adasTurn("12h");
  await world.command(ben, channel, "me", { "time-zone": "UTC", "quiet-hours": "12-14" });
  await move(world, people, await placement(world));
  await game(ada, "pause");
  await game(ada, "resume");
  await world.advance(12 * HOUR);
  expect(told()).toEqual(["Ben 14 turn", "Ben 23 reminder"]);
});

test("T1: so does a side whose turn came during the pause", async () => {
  const { world, ada, told, game } = await adasTurn("12h", 3);
  for (const verb of ["pause", "away", "resume"]) await game(ada, verb);
  await world.advance(10 * HOUR);
  expect(told()).toEqual(["Ben 12 turn", "Ben 21 reminder"]);
});

test.each([
  ["pause", "resume"],
  ["away", "back"],
])("a live turn is pinged again after /game %s and %s", async (halt, goOn) => {
  const { ada, ben, told, game } = await adasTurn("90s");
  await game(halt === "pause" ? ada : ben, halt);
  expect(told()).toEqual([]);
  await game(ben, goOn);
  expect(told()).toEqual(["Ada 12 turn"]);
});

test("T7: a live warning's countdown does not run on in a paused game", async () => {
  const { world, ada, game } = await adasTurn("90s");
  await world.advance(70 * SECOND);
  expect(world.chat()).toContain("your time is up");
  await game(ada, "pause");
  expect(world.chat()).not.toContain("your time is up");
});

import { expect, test } from "vitest";
import { changePlayerSettings } from "../../src/community/settings/player-settings.ts";
import { HOUR } from "../../src/time.ts";
import { move, perfectMove, placement, privately, toPlacing } from "../support/play.ts";
import { deadlineOn, expectTimeoutIn, seated, stepsOf, watchAlerts } from "../support/seated.ts";
import { teams } from "../support/teams.ts";
import { answerTo, dmOf, textOf, type User, type World } from "../support/world.ts";

/** Worlds start at noon in UTC. */
const quiet = ({ store }: World, { id }: User, from: number, to: number) =>
  changePlayerSettings(store, id, { timeZone: "UTC", quiet: { from: from * 60, to: to * 60 } });

test("T7: a pause takes from a team only the time that its sleeping member has had", async () => {
  const { world, ada, ben, start } = await teams("annodomini", { clock: "4h" });
  await quiet(world, ben, 12, 15);
  await start();
  await world.advance(3 * HOUR);
  for (const verb of ["pause", "resume"]) await world.command(ada, world.channel, `game ${verb}`);
  await expectTimeoutIn(world, 4 * HOUR);
});

test("a notice that has waited for the morning waits on while the game is paused", async () => {
  const { world, channel, people, ada, ben } = await seated("annodomini", { clock: "24h" });
  await quiet(world, ben, 12, 14);
  const alerts = watchAlerts(world, people);
  await move(world, people, await placement(world));
  await world.command(ada, channel, "game pause");
  await world.advance(3 * HOUR);
  await world.command(ada, channel, "game board");
  expect(alerts).toEqual([]);
  await world.command(ada, channel, "game resume");
  expect(alerts.map(({ to }) => to)).toEqual(["Ben"]);
});

test("a member who leaves a team is not told of its turn in the morning", async () => {
  const { world, people, ben, start } = await teams("annodomini", { clock: "24h" });
  await quiet(world, ben, 12, 14);
  const alerts = watchAlerts(world, people);
  await start();
  await world.command(ben, world.channel, "game leave");
  await world.advance(3 * HOUR);
  expect(alerts.map(({ to }) => to)).toEqual(["Ada"]);
});

test("a reminder that has waited for the morning is dropped once the team has answered", async () => {
  const { world, people, ben, start } = await teams("chronology", { clock: "4h" });
  await start();
  await toPlacing(world, people);
  await world.advance(2 * HOUR);
  await quiet(world, ben, 15, 16);
  await world.advance(HOUR);
  await quiet(world, people[0], 16, 17);
  const alerts = watchAlerts(world, people);
  await world.advance(HOUR);
  await move(world, people, await placement(world));
  await world.advance(2 * HOUR);
  expect(alerts.map(({ to }) => to)).toEqual(["Ben"]);
});

test("T3: choosing a pile beforehand is no move, so the next notice still tells what came before it", async () => {
  const { world, people, ben } = await seated("chronology", { clock: "24h" });
  await toPlacing(world, people);
  await move(world, people, await perfectMove(world));
  await world.select(ben, await privately(world, ben, "More"), "2");
  await move(world, people, ["secure"]);
  expect(textOf(dmOf(world, ben))).toContain("Ada is right");
});

test("T7: the hands say that a game is paused, and when it goes on", async () => {
  const { world, channel, ada, ben } = await seated("annodomini");
  const sayPaused = () => [ada, ben].map((person) => /is paused/.test(textOf(dmOf(world, person))));
  await world.command(ada, channel, "game pause");
  expect(sayPaused()).toEqual([true, true]);
  await world.command(ada, channel, "game resume");
  expect(sayPaused()).toEqual([false, false]);
});

test("T4: the one side present cannot play on while the game waits", async () => {
  const { world, channel, people, ada, ben } = await seated("chronology");
  await toPlacing(world, people);
  const [board, steps] = [world.board(), await stepsOf(world)];
  await world.command(ben, channel, "game away");
  expect(answerTo(await world.click(ada, board, /^Before/))).toMatch(/⚠️.*wait/);
  expect(await stepsOf(world)).toBe(steps + 1);
});

test("T1: a computer's pause is not shown as a deadline", async () => {
  const { world, channel, ada } = await seated("annodomini");
  await world.command(ada, channel, "game leave", { computer: true });
  expect(deadlineOn(world.board())).toBeUndefined();
});

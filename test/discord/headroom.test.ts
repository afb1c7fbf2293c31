import { expect, onTestFinished, test, vi } from "vitest";
import { Budget } from "../../src/discord/connection/budget.ts";
import { Headroom } from "../../src/discord/connection/headroom.ts";
import { dueLanes } from "../../src/discord/due-lanes.ts";
import { TABLE_JOB } from "../../src/tables/clocks/due-times.ts";
import { changeSchedule, schedulesOf } from "../../src/tables/quiz/schedules.ts";
import { HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { IN_ORDER, quizWorld, startLive } from "../quiz/play.ts";
import { opened } from "../store/stores.ts";
import { manager } from "../support/decks.ts";

const granted = (ask: () => boolean) => Array.from({ length: 100 }, ask).filter(Boolean).length;

function setLoad(load: number) {
  const spy = vi.spyOn(Budget.prototype, "load", "get").mockReturnValue(load);
  onTestFinished(() => spy.mockRestore());
}

test("the load counts other processes' requests, and no announcements", async () => {
  const sharing = { store: await opened({ now: () => 1 }), share: 0.5 };
  const [ours, theirs] = [new Budget(10, sharing), new Budget(10, sharing)];
  for (const urgency of ["live", "usual", "announcement"] as const) await theirs.spend(async () => {}, null, urgency);
  await ours.spend(async () => {});
  expect(ours.load).toBe(0.3);
});

test("games open at a pace that follows the process's share of the limit, and not while the budget is busy", () => {
  const openedInAMinute = (budget) => {
    let [now, count] = [0, 0];
    const headroom = new Headroom(budget, () => now);
    for (; now < MINUTE; now += 500) count += granted(() => headroom.takeOpening());
    return count;
  };
  expect(openedInAMinute({ limit: 50, share: 1, load: 0.58 })).toBe(182);
  expect(openedInAMinute({ limit: 50, share: 0.1, load: 0 })).toBe(19);
  expect(openedInAMinute({ limit: 50, share: 1, load: 0.6 })).toBe(0);
});

test("requests that can be left out fill half of the budget at most, even when all ask at once", () => {
  let now = 0;
  const budget = { limit: 50, share: 1, load: 0 };
  const headroom = new Headroom(budget, () => now);
  const ask = () => headroom.takeSpareRequest();
  expect(granted(ask)).toBe(25);
  now += SECOND;
  budget.load = 0.25;
  expect(granted(ask)).toBe(13);
  now += SECOND;
  granted(() => headroom.takeOpening());
  expect(granted(ask), "while a game waits to open").toBe(0);
});

test("three slow jobs of games leave no room for five seconds, however free the budget is", () => {
  let now = 0;
  const headroom = new Headroom({ limit: 50, share: 1, load: 0 }, () => now);
  const { onEnd } = dueLanes(headroom).laneOf(TABLE_JOB);
  const room = () => [headroom.takeSpareRequest(), headroom.takeOpening()];
  for (const took of [1500, 1499, 9000]) onEnd(took);
  expect(room()).toEqual([true, true]);
  onEnd(1500);
  expect(room()).toEqual([false, false]);
  now += 5 * SECOND;
  expect(room()).toEqual([true, true]);
});

test("on a busy budget a live quiz goes on without its running count", async () => {
  const world = await quizWorld();
  await startLive(world, manager(world));
  setLoad(0.5);
  const before = world.discord.requests.length;
  await world.advance(29 * SECOND);
  expect(world.discord.requests).toHaveLength(before);
  await world.advance(SECOND);
  // The closed card, the next one, and the removal of the first, which nobody has answered.
  expect(world.discord.requests.slice(before).map(({ method }) => method)).toEqual(["PATCH", "POST", "DELETE"]);
});

test("a planned quiz waits for room in the budget, which the gauge shows, and is skipped after its hour", async () => {
  const world = await quizWorld();
  const { store, guild, bot } = world;
  await world.command(manager(world), world.channel, "quiz schedule", { ...IN_ORDER, when: "20:00", weekly: true });
  const [{ id }] = await schedulesOf(store, guild.id);
  const runLate = async (late: number) => {
    await changeSchedule(store, guild.id, id, (plan) => ({ ...plan, at: world.now() - late }));
    await bot.dueWork.runDue();
  };
  setLoad(0.6);
  await runLate(HOUR);
  expect(world.chat()).not.toMatch(/A live quiz|skipped/);
  expect(await bot.metrics.registry.metrics()).toContain('oldest_waiting_seconds{lane="planned_quizzes"} 3600');
  await runLate(HOUR + 1);
  expect(world.chat()).toMatch(/has been skipped[\s\S]*too busy/);
  setLoad(0.5);
  await runLate(MINUTE);
  expect(world.chat()).toContain("A live quiz of 3 cards");
});

import { describe, expect, it } from "vitest";
import { changeServerSettings } from "../../src/community/settings/server-settings.ts";
import { StoreUnavailable } from "../../src/store/store.ts";
import { eraseFromSchedules, nextWeek, schedulesOf } from "../../src/tables/quiz/schedules.ts";
import { DAY, HOUR, MINUTE } from "../../src/time.ts";
import { manager, stored } from "../support/decks.ts";
import { endGame } from "../support/play.ts";
import { answerTo, selectsOf } from "../support/world.ts";
import { IN_ORDER, quizWorld, screenOf } from "./play.ts";

async function planned(options, start?: number) {
  const world = await quizWorld({ start });
  await changeServerSettings(world.store, world.guild.id, { timeZone: "Europe/Berlin" });
  const tess = manager(world);
  const schedule = (typed = {}) => world.command(tess, world.channel, "quiz schedule", typed);
  await schedule({ ...IN_ORDER, ...options });
  const opened = async () => (await stored(world, "table:")).length;
  return { world, tess, schedule, opened };
}

describe("a schedule", () => {
  it("fires weekly by the server's wall clock, once, however many processes run; late or skipped after downtime", async () => {
    // A Friday, 19:00 in Berlin, two days before the clocks go forward.
    const weekly = { when: "Friday 20:00", weekly: true, kind: "open", closes: "1h" };
    const { world, opened } = await planned(weekly, Date.UTC(2030, 2, 29, 18));
    await world.addProcess();
    await world.advance(HOUR - 1);
    expect(await opened()).toBe(0);
    await world.advance(1);
    expect(world.chat().match(/A self-paced quiz/g)).toHaveLength(1);

    await world.advance(7 * DAY - HOUR - MINUTE);
    expect(await opened()).toBe(1);
    await world.restart(30 * MINUTE);
    expect(await opened()).toBe(2);
    await world.advance(DAY);
    await world.restart(14 * DAY);
    expect(await opened()).toBe(2);
    expect(world.chat().match(/has been skipped/g)).toHaveLength(1);
    expect(await schedulesOf(world.store, world.guild.id)).toMatchObject([{ at: Date.UTC(2030, 3, 26, 18) }]);
  });

  it("keeps the typed time of a weekly quiz whose first run falls in the hour that the clocks skip", async () => {
    const weekly = { when: "Sunday 2:30", weekly: true, kind: "open", closes: "1h" };
    const { world, tess, opened } = await planned(weekly, Date.UTC(2030, 2, 30, 23));
    const { choices } = await world.discord.autocomplete(tess, world.channel, "quiz schedule", { when: "2:30" });
    expect(choices).toMatchObject([{ value: "2030-03-31 02:30" }]);
    expect(await schedulesOf(world.store, world.guild.id)).toMatchObject([{ at: Date.UTC(2030, 2, 31, 1, 30) }]);
    await world.advance(3 * HOUR);
    expect(await opened()).toBe(1);
    expect(await schedulesOf(world.store, world.guild.id)).toMatchObject([{ at: Date.UTC(2030, 3, 7, 0, 30) }]);
  });

  it("takes the first of the two moments that a time in the repeated hour can mean, in any week", async () => {
    const repeated = [{ at: Date.UTC(2030, 9, 27, 0, 30) }];
    const once = await planned({ when: "Sunday 2:30" }, Date.UTC(2030, 9, 26, 12));
    expect(await schedulesOf(once.world.store, once.world.guild.id)).toMatchObject(repeated);
    expect([nextWeek({ local: "2030-10-20T02:30:00.000" }, "Europe/Berlin")]).toMatchObject(repeated);
  });

  it("opens one quiz when the store fails between opening it and moving on", async () => {
    const { world, opened } = await planned({ when: "14:00", kind: "open" });
    const commit = world.store.commit.bind(world.store);
    world.store.commit = (partition, checks, writes) => {
      if (!writes.some(({ key }) => key.endsWith(":schedules"))) return commit(partition, checks, writes);
      world.store.commit = commit;
      return Promise.reject(new StoreUnavailable(false));
    };
    await world.advance(HOUR + MINUTE);
    expect(world.store.commit).toBe(commit);
    expect([await opened(), await schedulesOf(world.store, world.guild.id)]).toEqual([1, []]);
  });

  it("waits for the channel's game to end, and runs without a host who was erased", async () => {
    const { world, tess } = await planned({ when: "13:05" });
    await eraseFromSchedules(world.store, world.guild.id, tess.id);
    expect(JSON.stringify(await stored(world))).not.toMatch(new RegExp(`${tess.id}|Tess`));
    await world.command(tess, world.channel, "chronology");
    await world.advance(10 * MINUTE);
    await endGame(world, tess);
    await world.advance(MINUTE);
    expect(world.chat()).toMatch(/A live quiz of 3 cards[\s\S]*Host: Someone/);
  });

  it("is listed and cancelled, and says what is wrong with a plan", async () => {
    const { world, tess, schedule, opened } = await planned({ when: "tomorrow 9:00", weekly: true });
    expect(answerTo(await schedule({ when: "soon" }))).toContain("cannot read “soon”");
    expect(answerTo(await schedule({ when: "2030-01-15 12:59" }))).toContain("in the past");
    expect(answerTo(await schedule({ weekly: true }))).toContain("Say when");
    expect(answerTo(await schedule({ when: "20:00", kind: "live", closes: "2h" }))).toContain("does not fit");
    const { choices } = await world.discord.autocomplete(tess, world.channel, "quiz schedule", { when: "fri" });
    expect(choices).toMatchObject([{ value: "2030-01-18 20:00" }]);
    const tooFar = await world.discord.autocomplete(tess, world.channel, "quiz schedule", { when: "in 53 weeks" });
    expect(tooFar.choices).toEqual([]);
    const list = await schedule();
    expect(answerTo(list)).toContain(
      `1. Quiz · <#${world.channel.id}>\nWeekly, next on <t:${Date.UTC(2030, 0, 16, 8) / 1000}:f>`,
    );
    const menu = screenOf(list);
    expect(answerTo(await world.select(tess, menu, [selectsOf(menu)[0]?.options[0]?.value ?? ""]))).toMatch(
      /is cancelled.\nNo quiz is planned/,
    );
    await world.advance(8 * DAY);
    expect(await opened()).toBe(0);
  });
});

import "../../support/harness/setup.ts";
import { describe, expect, it } from "vitest";
import { StoreUnavailable } from "../../../src/store/store.ts";
import { addReminder, MOST_REMINDERS } from "../../../src/tables/quiz/plans/reminders.ts";
import { schedulesOf, TIME_TO_ARRIVE } from "../../../src/tables/quiz/schedules.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/time.ts";
import { erase, exportOf, gapIn, keysWith, tracesOf } from "../../community/support.ts";
import { allowEvents, announcementsIn, FRIDAY, planningWorld } from "../../quiz/plans.ts";
import { IN_ORDER, screenOf } from "../../quiz/play.ts";
import { csv, lastReply, lesson, letters, shelve } from "../../support/decks.ts";
import { answerTo, crowdOf, markdownOf, selectsOf, textOf, type World } from "../../support/world.ts";

const WEEK = 7 * DAY;

async function cancel({ world, tess, run }: Awaited<ReturnType<typeof planningWorld>>) {
  const menu = screenOf(await run("quiz schedule"));
  await world.select(tess, menu, [selectsOf(menu)[0].options[0].value]);
  await world.runDue();
}

/** The store fails once, at the first commit that writes such a body. */
function failCommit({ store }: World, body: RegExp) {
  const commit = store.commit.bind(store);
  const fault = { hasStruck: false };
  store.commit = (partition, checks, writes) => {
    if (!writes.some((write) => write.op === "put" && body.test(`${write.key} ${write.body}`)))
      return commit(partition, checks, writes);
    store.commit = commit;
    fault.hasStruck = true;
    return Promise.reject(new StoreUnavailable(false));
  };
  return fault;
}

describe("a weekly quiz", () => {
  it("is announced, calls its role and those who asked, waits for them, and takes a new theme", async () => {
    const { world, role, fan, plan, announcement, events, until, called } = await planningWorld();
    const [ada, ben] = world.people("Ada", "Ben");
    await plan({ title: "Quiz Night", rotate: "Rome, Japan", ping: role, cards: 3 });
    expect(textOf(announcement())).toMatch(/Quiz Night[\s\S]*Ancient Rome[\s\S]*After this one: Japan/);
    for (const person of [ada, ada, ben]) await world.click(person, announcement(), "Remind me");
    await world.click(ben, screenOf(await world.click(ben, announcement(), "Remind me")), "Stop reminding me");
    expect(called()).toEqual([]);

    for (const [week, theme] of ["Ancient Rome", "Japan", "Ancient Rome"].entries()) {
      const startsAt = FRIDAY + week * WEEK;
      expect(announcementsIn(world)).toEqual([world.discord.messages(world.channel).at(-1)]);
      expect(markdownOf(announcement())).toContain(`<t:${startsAt / 1000}:F>`);
      expect(events()).toMatchObject([{ name: "Quiz Night", startsAt, description: expect.stringContaining(theme) }]);
      await until(startsAt + TIME_TO_ARRIVE - 1);
      expect(called()).toEqual(Array.from({ length: week + 1 }, () => [fan.id, ada.id]).flat());
      expect(textOf(world.board())).toMatch(new RegExp(`Quiz Night\nA live quiz of 3 cards[^]*Cards: ${theme}`));
      expect([announcementsIn(world).length, events().length]).toEqual([0, 1]);
      await world.advance(1);
      for (let card = 0; card < 3; card++) {
        for (const person of [ada, fan]) await world.click(person, world.board(), gapIn(world.board()));
        await world.advance(40 * SECOND);
      }
      await world.advance(MINUTE);
    }
    // Three reveals and a result for each, and the next one's announcement.
    expect(world.discord.messages(world.channel)).toHaveLength(3 * 4 + 1);
    expect(world.discord.requests.filter(({ route }) => route === "/users/@me/channels")).toEqual([]);
  });

  it("that nobody plays for eight weeks leaves a line for each, and has had eight themes", async () => {
    const { world, role, plan, events, called } = await planningWorld();
    await plan({ rotate: "all", ping: role });
    const themes = new Set();
    for (let week = 0; week < 8; week++) {
      themes.add(events()[0].description);
      await world.advance(WEEK);
    }
    expect([themes.size, called().length, events().length]).toEqual([8, 8, 1]);
    expect(world.discord.messages(world.channel)).toHaveLength(8 + 1);
  });

  it("that is self-paced keeps its call until it closes, and is then announced again", async () => {
    const { world, role, fan, plan, events, until, called } = await planningWorld();
    await plan({ ...IN_ORDER, weekly: true, closes: "2h", ping: role });
    expect(events()).toMatchObject([{ name: "Quiz", endsAt: FRIDAY + 2 * HOUR }]);
    await until(FRIDAY + HOUR);
    expect([called(), announcementsIn(world)]).toEqual([[fan.id], []]);
    expect(world.chat()).toContain("Quiz is open to play");
    await world.advance(2 * HOUR);
    expect(world.chat()).not.toContain("is open to play");
    expect([announcementsIn(world).length, events()[0].startsAt]).toEqual([1, FRIDAY + WEEK]);
  });

  it("that is skipped calls nobody, and its announcement and event move on", async () => {
    const { world, role, plan, announcement, events, called } = await planningWorld();
    await plan({ rotate: "rome,japan", ping: role, closes: "3 days" });
    await world.restart(FRIDAY + 2 * HOUR - world.now());
    expect(world.discord.messages(world.channel).map(textOf)).toEqual([
      expect.stringContaining("has been skipped"),
      textOf(announcement()),
    ]);
    expect(events()).toMatchObject([{ startsAt: FRIDAY + WEEK, description: expect.stringContaining("Japan") }]);
    expect(called()).toEqual([]);
  });

  it("that is cancelled says so, and loses its event and its reminders", async () => {
    const scene = await planningWorld();
    const { world, fan, plan, announcement, events } = scene;
    await plan({ title: "Quiz Night", weekly: true });
    const before = announcement();
    await world.click(fan, before, "Remind me");
    await cancel(scene);
    expect(world.chat()).toMatch(/^Cancelled: Quiz Night, [^\n]*$/);
    expect(answerTo(await world.click(fan, before, "Remind me"))).toContain("cancelled already");
    expect(events()).toEqual([]);
    expect((await keysWith(world, world.guild.id)).join()).not.toMatch(/:reminders:|:publicity:|due/);
  });
});

describe("a plan's options", () => {
  it("keep a title as text that pings nobody", async () => {
    const { world, role, fan, plan, announcement, events, until, called } = await planningWorld();
    world.discord.setPermissions(world.channel, { allow: ["MentionEveryone"] });
    const [ada] = world.people("Ada");
    const title = `*a* @everyone <@&${role.id}> <@${fan.id}>`;
    await plan({ title });
    await world.click(ada, announcement(), "Remind me");
    expect([textOf(announcement()).includes(title), events()[0].name]).toEqual([true, title]);
    await until(FRIDAY);
    expect(world.chat().split(title)).toHaveLength(3);
    expect(called()).toEqual([ada.id]);
  });

  it.each(["a closed role", "@everyone"])("ping %s only if both the manager and the bot may", async (which) => {
    const { world, tess, role, fan, plan, until, called } = await planningWorld();
    role.mentionable = false;
    const ping = which === "@everyone" ? world.guild : role;
    const allow = (who) => world.discord.setPermissions(world.channel, { allow: ["MentionEveryone"] }, who);
    expect(answerTo(await plan({ ping }))).toContain("You may not ping");
    allow(tess);
    expect(answerTo(await plan({ ping }))).toContain("I may not ping");
    allow(world.discord.bot);
    await plan({ ping });
    await until(FRIDAY);
    expect(called()).toEqual(which === "@everyone" ? [tess.id, fan.id] : [fan.id]);
  });

  it("say what is wrong with a list of themes", async () => {
    const { world, tess, plan } = await planningWorld();
    for (const [options, words] of [
      [{ rotate: "rome" }, "two or more themes"],
      [{ rotate: "rome, nowhere" }, "no theme called “nowhere”"],
      [{ rotate: "rome, japan", theme: "space" }, "takes the place of theme"],
      [{ rotate: "rome, japan", weekly: false }, "repeats the quiz each week"],
      [{ rotate: "japan, rome", years: "1900-2000" }, "“Ancient Rome” has"],
      [{ rotate: "all", years: "1203-1204" }, "fewer than two themes"],
    ] as const)
      expect(answerTo(await plan(options))).toContain(words);
    expect(await schedulesOf(world.store, world.guild.id)).toEqual([]);
    const { choices } = await world.discord.autocomplete(tess, world.channel, "quiz schedule", { rotate: "rome, jap" });
    expect(choices[0].value).toBe("theme/rome,theme/japan");
  });

  it("offer the link for Create Events where it is missing, and make the event once it is there", async () => {
    const { world, plan, run, events } = await planningWorld({ mayCreateEvents: false });
    expect(answerTo(await plan({ event: false }))).not.toContain("create events");
    const [, permissions] = /permissions=(\d+)/.exec(markdownOf(lastReply(await plan({ title: "Open" }))));
    expect(BigInt(permissions)).toBe(309237763072n | (1n << 44n));
    expect([announcementsIn(world).length, events()]).toEqual([2, []]);
    allowEvents(world);
    expect(answerTo(await run("quiz schedule"))).not.toContain("create events");
    const location = `https://discord.com/channels/${world.guild.id}/${world.channel.id}`;
    expect(events()).toMatchObject([{ name: "Open", location }]);
    expect(announcementsIn(world)).toHaveLength(2);
  });

  it.each([
    [true, "deny"],
    [false, "allow"],
  ])("go by the server for Create Events (%s), and not by the channel's %s", async (mayCreateEvents, overwrite) => {
    const { world, plan } = await planningWorld({ mayCreateEvents });
    world.discord.setPermissions(world.channel, { [overwrite]: ["CreateEvents"] });
    expect(answerTo(await plan({ title: "Open" })).includes("create events")).toBe(!mayCreateEvents);
  });

  it("read “in 2 hours” as time that passes, also when the clocks change", async () => {
    const { world, tess, plan, run, until } = await planningWorld();
    await run("setup", { "time-zone": "Europe/Berlin" });
    await until(Date.UTC(2030, 2, 31, 0, 30));
    const { choices } = await world.discord.autocomplete(tess, world.channel, "quiz schedule", { when: "in 2 hours" });
    expect(choices).toMatchObject([{ value: "2030-03-31 04:30" }]);
    await plan({ when: "in 2 hours" });
    expect(await schedulesOf(world.store, world.guild.id)).toMatchObject([{ at: world.now() + 2 * HOUR }]);
  });
});

describe("reminders", () => {
  it("reach each of a crowd once, up to their limit", async () => {
    const { world, fan, plan, announcement, until, called } = await planningWorld();
    await plan({ title: "*".repeat(60) });
    const [{ id }] = await schedulesOf(world.store, world.guild.id);
    const crowd = crowdOf(world, MOST_REMINDERS).map((person) => person.id);
    await Promise.all(crowd.map((user) => addReminder(world.store, world.guild.id, id, user)));
    expect(answerTo(await world.click(fan, announcement(), "Remind me"))).toContain("at most 750");
    await until(FRIDAY + HOUR);
    expect(called()).toEqual(crowd);
    expect(world.discord.messages(world.channel)).toHaveLength(1);
  });

  it("are exported, and erased", async () => {
    const { world, fan, plan, announcement, until, called } = await planningWorld();
    await plan();
    await world.click(fan, announcement(), "Remind me");
    expect(await exportOf(world, fan)).toContain('"reminders:');
    await erase(world, fan);
    expect(await tracesOf(world, fan)).toEqual([]);
    await until(FRIDAY);
    expect(called()).toEqual([]);
  });
});

describe("nothing is posted twice", () => {
  const RECORD_OF_POST = /:posted:.*"message"/;

  it.each([SECOND, 10 * MINUTE])("when the bot dies after the call, and is back in %i ms", async (downtime) => {
    const { world, role, fan, plan, until, called } = await planningWorld();
    await plan({ ping: role });
    await until(FRIDAY - 1);
    const fault = failCommit(world, RECORD_OF_POST);
    const { dueWork } = world.bot;
    const { runDue } = dueWork;
    dueWork.runDue = async () => (fault.hasStruck ? 0 : runDue.call(dueWork));
    await world.advance(1);
    expect(fault.hasStruck).toBe(true);
    await world.restart(downtime);
    await world.advance(HOUR);
    expect([called(), await schedulesOf(world.store, world.guild.id)]).toEqual([[fan.id], []]);
  });

  it.each([
    ["announcement", RECORD_OF_POST],
    ["event", /:publicity:.*"event":\{"id"/],
  ])("when the bot dies before it has recorded the %s", async (_, record) => {
    const { world, plan, events } = await planningWorld();
    const fault = failCommit(world, record);
    await plan();
    expect(fault.hasStruck).toBe(true);
    await world.restart(HOUR);
    expect([announcementsIn(world).length, events().length]).toEqual([1, 1]);
  });

  it("by several processes", async () => {
    const { world, role, fan, plan, events, until, called } = await planningWorld();
    await plan({ weekly: true, ping: role });
    await world.addProcess();
    await world.addProcess();
    await until(FRIDAY + WEEK + HOUR);
    const creations = world.discord.requests.filter(({ method, route }) => method === "POST" && /events/.test(route));
    expect([called(), creations.length, events().length]).toEqual([[fan.id, fan.id], 3, 1]);
    expect([announcementsIn(world).length, world.discord.messages(world.channel).length]).toEqual([1, 3]);
  });

  it("when Discord's answers are lost", async () => {
    const scene = await planningWorld();
    const { world, plan, events } = scene;
    const faults = [/POST .*scheduled-events/, /POST \/channels/].map((match) =>
      world.discord.faults.add({ match, dropReply: "reset" }),
    );
    await plan();
    expect(faults.map(({ hits }) => hits)).toEqual([1, 1]);
    expect([announcementsIn(world).length, events().length]).toEqual([1, 1]);
    await cancel(scene);
    expect(events()).toEqual([]);
  });
});

describe("a plan that cannot run", () => {
  it("is warned of when /setup closes its channel, is skipped, and comes back with the channel", async () => {
    const { world, role, plan, run, events, until, called } = await planningWorld();
    const games = world.discord.addChannel(world.guild);
    const thread = world.discord.addThread(games);
    await plan({ weekly: true, ping: role });
    await plan({ event: false }, thread);
    const warning = answerTo(await run("setup", { "add-channel": games }));
    expect(warning).toMatch(new RegExp(`A planned quiz will be skipped.*\n.*<#${world.channel.id}>`));
    expect(answerTo(await run("quiz schedule")).match(/Will be skipped. Its channel is closed/g)).toHaveLength(1);
    expect([world.chat(), events()]).toEqual(["", []]);
    await until(FRIDAY);
    expect(world.chat()).toMatch(/^A quiz that was planned here has been skipped.\nIts channel is closed.*$/);
    expect(world.chat(thread)).toContain("A live quiz");
    expect(called()).toEqual([]);
    expect(answerTo(await run("setup", { reset: "channels" }))).not.toContain("⚠️");
    expect([announcementsIn(world).length, events()[0].startsAt]).toEqual([1, FRIDAY + WEEK]);
  });

  it("is warned of before its deck is deleted, and is marked until a deck that will do is back", async () => {
    const { world, tess, plan, run, events } = await planningWorld();
    const data = csv("event,year,category", 40, (at) => `Event ${letters(at)},${1801 + at},Unit ${letters(at % 2)}`);
    await shelve(world, { name: "Course.csv", data });
    await plan({ decks: "course/unit a" });
    expect(answerTo(await run("deck delete", { deck: "marked" }))).not.toContain("⚠️");
    const question = lastReply(await run("deck delete", { deck: "course" }));
    expect(textOf(question)).toContain("A planned quiz uses this deck");
    await world.click(tess, question, "Delete the deck");
    await world.runDue();
    expect([announcementsIn(world), events()]).toEqual([[], []]);
    expect(answerTo(await run("quiz schedule"))).toContain("Will be skipped. Its deck has been deleted");
    await shelve(world, { name: "Course.csv", data });
    await world.advance(HOUR);
    expect([announcementsIn(world).length, events().length]).toEqual([1, 1]);
  });

  it("is marked when its deck has been replaced by one that is too small", async () => {
    const { world, plan, run } = await planningWorld();
    await shelve(world, lesson(40));
    await plan({ decks: "lesson", cards: 20 });
    await shelve(world, lesson(10));
    expect(answerTo(await run("quiz schedule"))).toContain("It needs 21 cards, and has only 10");
  });
});

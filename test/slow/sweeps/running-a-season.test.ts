import "../../support/harness/setup.ts";
import { describe, expect, test, vi } from "vitest";
import { partitionOf, StoreUnavailable } from "../../../src/store/store.ts";
import { DAY, HOUR, MINUTE } from "../../../src/time.ts";
import { erase, exportOf, keysWith } from "../../community/support.ts";
import { answerRight, daily, quiz, seasonWorld } from "../../seasons/play.ts";
import { deadlineOn } from "../../support/seated.ts";
import { answerTo, filesOf, labelsOf, markdownOf, textOf } from "../../support/world.ts";

const at = (iso) => Date.parse(`2030-${iso}Z`);

/** Runs what is due in a moment, with a store that is lost once `isFatal` says so. The bot is back an hour later. */
async function dieAfter(world, isFatal) {
  const commit = world.store.commit.bind(world.store);
  const dying = vi.spyOn(world.store, "commit").mockImplementation(async (partition, checks, writes) => {
    if (isFatal(writes)) throw new StoreUnavailable(false);
    return commit(partition, checks, writes);
  });
  world.skip(1);
  await world.bot.dueWork.runDue();
  await world.stop();
  dying.mockRestore();
  await world.restart(HOUR);
}

describe("/season start", () => {
  test.each([
    ["6 weeks", "02-25T23:00"],
    ["3 Tage", "01-17T23:00"],
    ["5h", "01-15T17:00"],
    ["48 hours", "01-17T12:00"],
    ["2030-03-31", "03-31T22:00"],
    ["31.3.2030 20:00", "03-31T18:00"],
  ])("reads the end %j in the server's time zone, and announces the season", async (ends, expected) => {
    const { world, tess, season } = await seasonWorld();
    await world.command(tess, world.channel, "setup", { "time-zone": "Europe/Berlin" });
    await season("start", { name: "**@everyone**", ends });
    expect([deadlineOn(world.board()), world.board().mentioned]).toEqual([at(expected), []]);
    expect(textOf(world.board())).toMatch(/A season begins: \*\*@.?everyone\*\*/);
  });

  test.each([
    [{ ends: "soon" }, "cannot read “soon”"],
    [{ ends: "none" }, "cannot read “none”"],
    [{ ends: "2029-12-31" }, "an hour to a year"],
    [{ ends: "60 weeks" }, "an hour to a year"],
    [{ ends: "999999999999 weeks" }, "an hour to a year"],
    [{ ends: "6 weeks", monthly: true }, "ends with its month"],
    [{ name: "  " }, "needs a name"],
  ])("refuses %j", async (values, says) => {
    const { world, season } = await seasonWorld();
    expect(textOf(await season("start", { name: "Spring", ...values }))).toContain(says);
    expect([world.chat(), textOf(await season("standings"))]).toEqual(["", expect.stringContaining("no season yet")]);
  });

  test.each([
    ["2030-03-31", "03-31T21:59"],
    ["31.3.2030 20:00", "03-31T18:00"],
  ])("shows the end %j on the day that was typed", async (ends, shown) => {
    const { world, tess, season } = await seasonWorld();
    await world.command(tess, world.channel, "setup", { "time-zone": "Europe/Berlin" });
    await season("start", { name: "Spring", ends });
    expect(markdownOf(world.board())).toContain(`<t:${at(shown) / 1000}:f>`);
  });

  test("is for managers, one season at a time, and so is ending one", async () => {
    const { world, ada, tess, staff, guild, season } = await seasonWorld();
    expect(textOf(await season("start", { name: "Mine" }, ada))).toContain("Ask one of them");
    await season("start", { name: "Spring" });
    expect(textOf(await season("start", { name: "Summer" }))).toContain("running already");
    expect(textOf(await season("end", {}, ada))).toContain("Ask one of them");
    const question = await season("end");
    guild.members.set(tess.id, []);
    expect(answerTo(await world.click(tess, question, "Yes, end it now"))).toContain("Ask one of them");
    guild.members.set(tess.id, [staff.id]);
    await world.click(tess, question, "Yes, end it now");
    await season("start", { name: "Summer" });
    expect(answerTo(await world.click(tess, question, "Yes, end it now"))).toContain("That season is over");
  });
});

describe("a season's role", () => {
  const roleWith =
    (options) =>
    ({ discord, guild }) =>
      discord.addRole(guild, options);
  test.each([
    ["moderates", roleWith({ permissions: ["KickMembers"] }), "can moderate"],
    ["administers", roleWith({ permissions: ["Administrator"] }), "can moderate"],
    ["is as high as the manager's", roleWith({ position: 9 }), undefined],
    ["is above the manager's", roleWith({ position: 10 }), "could not give"],
    ["belongs to a bot", roleWith({ managed: true }), "lets nobody"],
    ["is @everyone", ({ guild }) => guild.roles.get(guild.id), "lets nobody"],
    [
      "is the manager's own highest",
      ({ discord, guild, tess }) => {
        const role = discord.addRole(guild, { position: 20 });
        guild.members.get(tess.id).push(role.id);
        return role;
      },
      "could not give",
    ],
    [
      "moderates one channel",
      ({ world, discord, champion }) => {
        discord.setPermissions(world.channel, { allow: ["ManageMessages"] }, champion);
        return champion;
      },
      "can moderate",
    ],
    [
      "runs quizzes",
      async ({ world, tess, champion }) => {
        await world.command(tess, world.channel, "setup", { role: champion });
        return champion;
      },
      "run quizzes",
    ],
  ])("that %s is judged", async (_, roleIn, refusal) => {
    const scene = await seasonWorld();
    const answer = await scene.season("start", { name: "Spring", role: await roleIn(scene) });
    expect(textOf(answer)).toContain(refusal ?? "above my own role");
    expect(scene.world.chat().includes("A season begins")).toBe(!refusal);
  });

  test("is refused to a manager who may edit this channel's permissions, but not the server's roles", async () => {
    const { world, discord, guild, champion, season } = await seasonWorld();
    const other = discord.addUser({ roles: [discord.addRole(guild, { permissions: ["ManageGuild"], position: 8 })] });
    discord.setPermissions(world.channel, { allow: ["ManageRoles"] }, other);
    expect(textOf(await season("start", { name: "Spring", role: champion }, other))).toContain("could not give");
    guild.ownerId = other.id;
    await season("start", { name: "Spring", role: champion }, other);
    expect(world.chat()).toContain("A season begins");
  });

  test("that the bot may not give brings the link, at the start and on the podium, and is given later", async () => {
    const { world, discord, guild, own, champion, tess, ada, ben, season, end, holders, podiums } = await seasonWorld();
    guild.members.set(discord.bot.id, []);
    const link = `permissions=${309237763072n | (1n << 28n) | (1n << 44n)}&guild_id=${guild.id}`;
    expect(markdownOf(await season("start", { name: "Spring", role: champion }))).toContain(link);
    await quiz(world, tess, [
      [ada, 2],
      [ben, 1],
    ]);
    await end();
    expect([markdownOf(podiums()[0]), holders()]).toEqual([expect.stringContaining(link), []]);
    guild.members.set(discord.bot.id, [own.id]);
    await world.click(ada, podiums()[0], "Give the role now");
    expect(holders()).toEqual([]);
    await world.click(tess, podiums()[0], "Give the role now");
    expect(holders()).toEqual(["Ada"]);
  });

  test("changes hands with the title, and an earlier podium's button does not take it back", async () => {
    const { world, discord, guild, own, champion, tess, ada, ben, season, end, holders, podiums } = await seasonWorld();
    const held = [];
    for (const [winner, loser, botsRoles] of [
      [ada, ben, []],
      [ada, ben, [own.id]],
      [ben, ada, [own.id]],
    ]) {
      guild.members.set(discord.bot.id, botsRoles);
      await season("start", { name: "Cup", role: champion });
      await quiz(world, tess, [
        [winner, 2],
        [loser, 1],
      ]);
      await end();
      held.push(holders());
    }
    expect(answerTo(await world.click(tess, podiums()[0], "Give the role now"))).toContain("Another season has ended");
    expect([...held, holders()]).toEqual([[], ["Ada"], ["Ben"], ["Ben"]]);
    expect(textOf(await season("history"))).toContain("Most titles: Ada ×2 · Ben ×1");
  });

  test.each([
    [
      "has gained moderating permissions",
      ({ champion }) => Object.assign(champion, { permissions: 1n << 13n }),
      "can moderate",
    ],
    ["has been deleted", ({ guild, champion }) => guild.roles.delete(champion.id), "has been deleted"],
    ["has lost its champion", ({ guild, ada }) => guild.members.delete(ada.id), "wins Spring"],
  ])("that %s by the end is not given", async (_, change, says) => {
    const scene = await seasonWorld();
    const { world, champion, tess, ada, ben, season, end, holders, podiums } = scene;
    await season("start", { name: "Spring", role: champion });
    await quiz(world, tess, [
      [ada, 2],
      [ben, 1],
    ]);
    change(scene);
    await end();
    expect([podiums().map(textOf), holders()]).toEqual([[expect.stringContaining(says)], []]);
  });
});

describe("the end", () => {
  async function won(options = {}) {
    const scene = await seasonWorld(options);
    const { world, champion, tess, ada, ben, cleo, season } = scene;
    await season("start", { name: "Spring", ends: "5h", role: champion });
    await quiz(world, tess, [
      [ada, 3],
      [ben, 2],
      [cleo, 1],
    ]);
    return scene;
  }

  test("posts a podium with a picture in one message, which pings the champion alone", async () => {
    const { world, ada, podiums } = await won({ pictures: true });
    await world.addProcess();
    await world.advance(DAY);
    expect(podiums()).toMatchObject([{ pinged: [ada.id], createdAt: at("01-15T17:00") }]);
    expect(textOf(podiums()[0])).toMatch(/🥇 1. Ada: 10 points\n🥈 2. Ben: 5 points/);
    expect([filesOf(podiums()[0]).length, podiums()[0].editedAt]).toEqual([1, undefined]);
  });

  test("posts it once, whichever commit the bot dies at and however long it stays down", async () => {
    let commitsInAll = Infinity;
    for (let fatal = 0; fatal < commitsInAll; fatal++) {
      const { world, holders, podiums, season } = await won();
      await world.advance(4 * HOUR - 1);
      let commits = 0;
      await dieAfter(world, (writes) => {
        const isOfSeason = writes.some(({ key }) => /:(seasons|role:\d+:holders)$/.test(key));
        return commits > fatal || (isOfSeason && commits++ === fatal);
      });
      if (commits <= fatal) commitsInAll = commits;
      expect([podiums().length, holders()], `commit ${fatal}`).toEqual([1, ["Ada"]]);
      expect(textOf(await season("history"))).toContain("Most titles: Ada ×1\n");
    }
    expect(commitsInAll).toBeGreaterThan(5);
  });

  test.each([
    ["deleted", ({ discord, world }) => discord.deleteChannel(world.channel)],
    ["closed to the bot", ({ discord, world }) => discord.setPermissions(world.channel, { deny: ["SendMessages"] })],
  ])("posts it once in the daily's channel when its own is %s", async (_, lose) => {
    const scene = await won();
    const { world, discord, guild, tess, holders, podiums } = scene;
    const other = discord.addChannel(guild);
    await world.command(tess, other, "setup", { "daily-channel": other });
    lose(scene);
    await world.advance(4 * HOUR - 1);
    await dieAfter(world, () => podiums(other).length > 0);
    expect([podiums(other).length, holders()]).toEqual([1, ["Ada"]]);
  });

  test("does not say that nobody scored when the champion is erased before the podium", async () => {
    const { world, discord, ada, podiums } = await won();
    await world.advance(4 * HOUR - 1);
    discord.faults.add({ match: "POST /channels", status: 500, times: 4 });
    await world.advance(1);
    expect(world.logs.at(-1), "an outage of Discord is a warning").toMatch(/"level":40,.*Due work failed/s);
    await erase(world, ada);
    await world.advance(MINUTE);
    expect(podiums().map(textOf)).toEqual([expect.stringContaining("Someone wins Spring")]);
  });

  test("stays one plain message for twenty champions with long names, in German", async () => {
    const { world, discord, guild, champion, tess, season } = await seasonWorld();
    guild.members.set(discord.bot.id, []);
    await world.command(tess, world.channel, "setup", { language: "de" });
    await season("start", { name: "_*".repeat(25), monthly: true, role: champion });
    const tied = world.people(...Array(21).fill("*_~|".repeat(8)));
    for (const person of tied) await daily(world, person, 1);
    await world.advance(17 * DAY);
    const podium = world.board();
    expect([podium.pinged.length, podium.editedAt]).toEqual([20, undefined]);
    expect(markdownOf(podium)).toMatch(/guild_id=\d+.*Februar 2030.*<t:\d+:f>/s);
  });

  test("of a monthly season waits for the last daily's grace, while the next month already counts", async () => {
    const { world, tess, ada, ben, cleo, season, standings, podiums } = await seasonWorld({ start: at("01-31T23:00") });
    await season("start", { name: "Cup", monthly: true });
    const begun = await daily(world, ada, 1);
    await world.advance(20 * MINUTE);
    await world.command(tess, world.channel, "quiz open", { closes: "1h" });
    const board = world.board();
    for (const [person, cards] of [
      [ben, 2],
      [cleo, 1],
    ])
      await answerRight(world, person, (await world.click(person, board, "Play")).replies.at(-1), cards);
    await world.advance(90 * MINUTE);
    await answerRight(world, ada, begun, 2);
    expect([podiums(), await standings()]).toEqual([[], ["1. Ben · 5"]]);
    await world.advance(10 * MINUTE);
    expect(textOf(podiums()[0])).toMatch(/wins Cup · January 2030!.*Ada: 3 points.*Now running: Cup · February 2030/s);
    await world.click(tess, await season("end"), "End after this month");
    await world.advance(70 * DAY);
    expect(podiums().map((podium) => /Now running/.test(textOf(podium)))).toEqual([true, false]);
    expect(textOf(await season("history"))).toMatch(/February 2030 · 🏆 Ben\n.*January 2030 · 🏆 Ada/);
  });

  test("shares the title on a tie, and leaves the role where it is when nobody scored", async () => {
    const { world, champion, tess, ada, ben, cleo, season, end, holders, podiums } = await seasonWorld();
    await season("start", { name: "Spring", role: champion });
    await quiz(world, tess, [
      [ada, 2],
      [ben, 2],
      [cleo, 1],
    ]);
    await end();
    await season("start", { name: "Summer", role: champion });
    await end();
    expect(podiums().map(textOf)).toEqual([
      expect.stringContaining("share the title"),
      expect.stringContaining("nobody scored"),
    ]);
    expect(holders()).toEqual(["Ada", "Ben"]);
  });

  test("is covered by export and erasure, which takes the role back and crowns nobody else", async () => {
    const { world, ada, holders, season } = await won();
    await world.advance(DAY);
    const names = Object.keys(JSON.parse(await exportOf(world, ada)).servers[world.guild.id]);
    expect(names.filter((name) => /season|role/.test(name))).toHaveLength(3);
    await erase(world, ada);
    expect([await keysWith(world, ada.id), holders()]).toEqual([[], []]);
    expect(textOf(await season("history"))).toBe("Hall of fame\nSpring · 🏆 Someone");
  });
});

describe("standings", () => {
  test("are a tap from /leaderboard while a season runs, and offer only what leads somewhere", async () => {
    const { world, tess, ben, season, end } = await seasonWorld();
    const leaderboard = async () => (await world.command(ben, world.channel, "leaderboard")).replies.at(-1);
    await season("start", { name: "Spring" });
    await world.click(tess, await season("end"), "Keep it running");
    const [empty] = (await world.click(ben, await leaderboard(), "Season")).replies;
    expect([textOf(empty), labelsOf(empty)]).toEqual([expect.stringMatching(/Spring.*Nobody has points/s), []]);
    await end();
    expect([labelsOf(await leaderboard()), labelsOf(await season("standings"))]).toEqual([[], ["Hall of fame"]]);
  });

  test("can be posted for all by anyone, and open each reader's own rank", async () => {
    const { world, tess, ada, ben, season } = await seasonWorld();
    await season("start", { name: "Spring" });
    await quiz(world, tess, [
      [ada, 2],
      [ben, 1],
    ]);
    const own = await season("standings", {}, ben);
    expect(labelsOf(own)).toEqual(["Post for all"]);
    await world.click(ben, own, "Post for all");
    expect(textOf(world.board())).toContain("1. Ada · 5");
    expect(answerTo(await world.click(ada, world.board(), "My rank"))).toContain("Your rank: 1 of 1");
  });

  test.each(["season standings", "leaderboard"])(
    "of /%s are not posted for someone who may not write there",
    async (name) => {
      const { world, discord, guild, tess, ada, ben, season } = await seasonWorld();
      await season("start", { name: "Spring" });
      await quiz(world, tess, [
        [ada, 2],
        [ben, 1],
      ]);
      const own = (await world.command(ben, world.channel, name)).replies.at(-1);
      discord.setPermissions(world.channel, { deny: ["SendMessages"] }, guild);
      const before = world.chat();
      const click = await world.click(ben, own, "Post for all");
      expect([world.chat(), answerTo(click)]).toEqual([before, expect.stringContaining("may not write")]);
    },
  );

  test("that keep themselves up to date lose a name although the erasure is cut off", async () => {
    const { world, discord, tess, ada, ben, season } = await seasonWorld();
    await season("start", { name: "Spring" });
    await quiz(world, tess, [
      [ada, 2],
      [ben, 1],
    ]);
    await world.click(tess, await season("standings"), "Post and keep up to date");
    const live = world.board();
    await world.advance(MINUTE);
    const commit = world.store.commit.bind(world.store);
    let isLost = false;
    const dying = vi.spyOn(world.store, "commit").mockImplementation(async (partition, checks, writes) => {
      if (isLost) throw new StoreUnavailable(false);
      isLost = writes.some(({ op, key }) => op === "remove" && key.endsWith(":season:1"));
      return commit(partition, checks, writes);
    });
    await erase(world, ada);
    dying.mockRestore();
    await world.advance(HOUR);
    expect(textOf(discord.current(live))).not.toContain("Ada");
  });

  test("keep themselves up to date in one message, through erasure and into the next season", async () => {
    const { world, discord, tess, ada, ben, season, end } = await seasonWorld();
    await season("start", { name: "Spring" });
    const post = async () =>
      world.click(tess, await season("standings"), "Post and keep up to date").then(() => world.board());
    const [first, live] = [await post(), await post()];
    const shown = async () => world.advance(MINUTE).then(() => textOf(discord.current(live)));
    const edits = () =>
      discord.requests.filter(({ method, path }) => method === "PATCH" && path.endsWith(live.id)).length;
    await quiz(world, tess, [
      [ada, 2],
      [ben, 1],
    ]);
    expect([discord.current(first), await shown()]).toEqual([undefined, expect.stringContaining("1. Ada · 5")]);
    await world.advance(DAY);
    expect(edits()).toBe(1);
    await erase(world, ada);
    expect(await shown()).not.toContain("Ada");
    await end();
    expect(await shown()).toContain("It ended on");
    await season("start", { name: "Summer" });
    expect(await shown()).toContain("Summer");
    discord.deleteMessage(live);
    const before = edits();
    await quiz(world, tess, [
      [ben, 2],
      [tess, 1],
    ]);
    await end();
    expect(edits()).toBe(before + 1);
  });

  test("cost as many calls and rows for 20,000 people as for 200, most of whom tie", async () => {
    const costs = [];
    for (const size of [200, 20_000]) {
      const { world, guild, ada, season } = await seasonWorld();
      const { store } = world;
      await season("start", { name: "Spring" });
      const key = `g:${guild.id}:leaderboard:season:1`;
      const members = [
        ada.id,
        ...Array.from({ length: size - 1 }, (_, n) => String(BigInt(ada.id) + BigInt(n % 2 ? n : -n - 1) * 1000n)),
      ];
      await store.commit(
        partitionOf(guild.id),
        [],
        members.map((member, n) => ({ op: "add", key, member, score: n % 3 })),
      );
      const spies = ["get", "range", "count", "score"].map((method) => vi.spyOn(store, method));
      const screen = await season("standings", {}, ada);
      const rows = (await Promise.all(spies[1].mock.results.map(({ value }) => value))).flat().length;
      costs.push({ calls: spies.map(({ mock }) => mock.calls.length), rows });
      await world.click(ada, screen, "My rank");
      expect(markdownOf(world.discord.current(screen))).toContain("**Someone**");
    }
    expect(costs[1]).toEqual(costs[0]);
    expect(costs[0].rows).toBe(10);
  });
});

test("an earlier month's leaderboard can be opened a year later, and posted for all", async () => {
  const { world, discord, tess, ada, ben } = await seasonWorld();
  await quiz(world, tess, [
    [ada, 2],
    [ben, 1],
  ]);
  await world.advance(400 * DAY);
  const screen = (await world.command(ben, world.channel, "leaderboard", { game: "quiz" })).replies.at(-1);
  await world.select(ben, screen, "January 2030");
  await world.click(ben, discord.current(screen), "Post for all");
  expect(textOf(world.board())).toMatch(/Quiz · January 2030\n1. Ada · 5\n2. Ben · 2/);
  expect(answerTo(await world.click(ben, world.board(), "My rank"))).toContain("Your rank: 2 of 2");
});

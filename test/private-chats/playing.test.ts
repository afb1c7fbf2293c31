import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/time.ts";
import { moveFor } from "../party/play.ts";
import { place } from "../streak/play.ts";
import { MARKED, markedDecksDir, watchLeaks } from "../support/leaks.ts";
import {
  goodMove,
  idEndingIn,
  move,
  openLobby,
  perfectMove,
  personToAct,
  playMove,
  playOn,
  privately,
  startGame,
} from "../support/play.ts";
import { boardsIn, deadlineOn } from "../support/seated.ts";
import { answerTo, buttonsOf, dmOf, labelsOf, markdownOf, textOf } from "../support/world.ts";
import { friends, playing, serverWithoutBot, storedSecrets } from "./group.ts";

describe("a group DM", () => {
  test("plays Anno Domini to a winner over a week, with every token dead between turns and a restart", async () => {
    const { world, discord, people, group, board, loaded, pings } = await friends({ decksDir: markedDecksDir() });
    const watch = watchLeaks(world);
    const began = world.now();
    await startGame(world, "annodomini", people, { hand: 5, decks: MARKED }, group);
    expect((await loaded()).table.clock).toBe(DAY);
    let turns = 0;
    for (; await loaded(); turns++) {
      const person = await personToAct(world, people, group);
      expect(pings().at(-1), `turn ${turns}`).toBe(person.name);
      expect(boardsIn({ discord, channel: group })).toEqual([board()]);
      await world.advance(14 * HOUR);
      if (turns === 6) await world.restart(HOUR);
      expect(await storedSecrets(world)).toEqual([]);
      await playMove(world, person, await perfectMove(world, group), undefined, group);
    }
    expect(pings()).toHaveLength(turns);
    expect(world.now() - began).toBeGreaterThan(7 * DAY);
    expect(textOf(board())).toMatch(/(Ada|Ben|Cleo) wins!/);
    expect(world.chat(group)).toContain("Event ");
    expect([watch.leaks(), watch.told().length > 0]).toEqual([[], true]);
  });

  test("plays Chronology to a winner, with a recap of each turn, and then a rematch", async () => {
    const { world, discord, people, ben, group, board, loaded } = await friends();
    await startGame(world, "chronology", people, { target: 4 }, group);
    await playOn(world, people, { channel: group });
    expect(textOf(board())).toMatch(/(Ada|Ben|Cleo) wins!/);
    expect(discord.messages(group).filter((message) => labelsOf(message).includes("Read the notes"))).not.toEqual([]);
    expect(boardsIn({ discord, channel: group })).toEqual([]);
    await world.click(ben, board(), "Rematch");
    expect([textOf(board()), (await loaded()).table.clock]).toEqual([expect.stringContaining("Ben (host)"), DAY]);
  });

  test("plays party Chronology from private screens that keep themselves up to date", async () => {
    const { world, discord, people, group, board, loaded, pings } = await friends();
    await startGame(world, "chronology", people, { mode: "party", target: 3 }, group);
    expect(pings().sort()).toEqual(["Ada", "Ben", "Cleo"]);
    const screens = [];
    for (const person of people) screens.push(await privately(world, person, "My timeline", group));
    while (await loaded())
      for (const [index, person] of people.entries()) {
        const screen = discord.current(screens[index]);
        await world.click(person, screen, idEndingIn(screen, `:${moveFor(await loaded(), person)}`));
      }
    expect(textOf(board())).toContain("wins!");
  });

  test("plays Streak together beside another game, on one board that outlives its tokens", async () => {
    const { world, discord, people, ada, group, board } = await playing("chronology");
    await world.command(ada, group, "streak", { mode: "together" });
    const streak = board();
    for (const [card, isRight] of [true, false, false].entries()) {
      await world.advance(HOUR);
      await place(world, people[card], streak, isRight);
    }
    expect(textOf(discord.current(streak))).toContain("❤️🖤🖤");
    await place(world, ada, streak, false);
    expect(labelsOf(board())).toEqual(["Play again", "My settings"]);
    await world.click(people[1], board(), "Play again");
    expect(textOf(board())).toContain("Record: 1");
  });

  test("has one game at a time, and asking for another brings that one down", async () => {
    const { world, discord, ada, group, board } = await playing("chronology");
    const old = board();
    await world.advance(HOUR);
    const [answer] = (await world.command(ada, group, "annodomini")).replies;
    expect(textOf(answer)).toContain("This chat has a game already");
    expect([board().id === old.id, labelsOf(board())]).toEqual([false, labelsOf(old)]);
    expect(discord.messages(group, ada).map(textOf)).not.toContain("⏳");
  });

  test("gets its board in the language of whoever opens the game", async () => {
    const { world, ada, group, board } = await friends();
    ada.locale = "de";
    await world.command(ada, group, "chronology");
    expect(labelsOf(board())).toContain("Meine Einstellungen");
  });
});

test.each([
  ["a DM between two people", ({ discord, ada, ben }) => discord.addChat([ada, ben])],
  ["a server without the bot", serverWithoutBot],
])("%s plays a game to its end, by tokens alone", async (_, chatIn) => {
  const scene = await friends();
  const { world, discord, ada, ben } = scene;
  const channel = chatIn(scene);
  expect(discord.commandsFor(ben, channel)).toEqual([]);
  await startGame(world, "annodomini", [ada, ben], { hand: 3 }, channel);
  await playOn(world, [ada, ben], { channel });
  expect(textOf(world.board(channel))).toContain("wins!");
  expect(discord.requests.filter(({ params }) => params.channel_id === channel.id)).toEqual([]);
});

describe("hands", () => {
  test("are private replies, of which one stays", async () => {
    const { world, discord, ben, cleo, group } = await playing("annodomini");
    await privately(world, ben, "My hand", group);
    const hand = await privately(world, ben, "My hand", group);
    const privateOf = (person) => discord.messages(group, person).filter(({ visibleTo }) => visibleTo);
    expect([privateOf(ben), privateOf(cleo), textOf(hand)]).toEqual([[hand], [], expect.stringContaining("9 cards")]);
  });

  test("come by DM where Discord allows, and lead to the chat, since a move from there could not be shown", async () => {
    const { world, discord, people, ada, ben, group } = await playing("annodomini");
    const controls = () => buttonsOf(dmOf(world, ada)).map(({ label, url }) => url ?? label);
    expect(textOf(dmOf(world, ada))).toMatch(/Anno Domini with Ada, Ben,? and Cleo.*It is your turn/s);
    expect(controls()).toEqual(["Refresh", `https://discord.com/channels/@me/${group.id}`]);
    await world.click(ada, dmOf(world, ada), "Refresh");
    expect(controls()).toHaveLength(2);
    await move(world, people, await perfectMove(world, group), group);
    expect(textOf(dmOf(world, ada))).toContain("8 cards");
    expect(discord.requests.filter(({ params }) => params.channel_id === discord.dm(ben).id)).toMatchObject([
      { code: 50278 },
    ]);
  });
});

describe("the bot's own DM", () => {
  test.each(["chronology", "annodomini"])("plays %s against computers, two taps from the command", async (game) => {
    const { world, discord, ada } = await friends();
    const dm = discord.dm(ada);
    await world.command(ada, dm, game, game === "chronology" ? { target: 3 } : { hand: 3 });
    expect(labelsOf(world.board(dm))).not.toContain("Join");
    await world.click(ada, world.board(dm), "Start");
    expect((await world.loaded(dm)).table).toMatchObject({ clock: null, sides: [{}, { computer: "medium" }] });
    await playOn(world, [ada], { channel: dm });
    expect(textOf(world.board(dm))).toContain("wins!");
    expect(discord.requests.filter(({ params }) => params.channel_id === dm.id)).toEqual([]);
  });

  test("has Streak alone, and says why not together", async () => {
    const { world, discord, ada } = await friends();
    const [screen] = (await world.command(ada, discord.dm(ada), "streak")).replies;
    await place(world, ada, screen);
    expect(textOf(discord.current(screen))).toContain("Score 1");
    expect(answerTo(await world.command(ada, discord.dm(ada), "streak", { mode: "together" }))).toContain("Nobody can");
  });
});

describe("quiet hours", () => {
  async function sleeping(options) {
    const scene = await playing("annodomini", options);
    const { world, ben, group } = scene;
    const more = await privately(world, ben, "More", group);
    await world.click(ben, more, "My settings");
    const form = await world.click(ben, world.discord.current(more), "Time zone and quiet hours");
    // It is 21:00 in Tokyo.
    const saved = await world.submitModal(form, { "time-zone": "Tokyo", "quiet-hours": "20-7" });
    expect(answerTo(saved)).toMatch(/Asia\/Tokyo.*20:00.07:00/s);
    await move(world, scene.people, await perfectMove(world, group), group);
    return scene;
  }

  test("T7: are set by buttons, make the mention silent and stop the clock, and no reminder follows", async () => {
    const { world, discord, ben, board, pings } = await sleeping({});
    expect([board().mentioned, board().pinged, deadlineOn(board())]).toEqual([[ben.id], [], world.now() + 45 * HOUR]);
    const before = discord.notifications.length;
    await world.advance(3 * DAY);
    expect([pings(), discord.notifications.length]).toEqual([["Ada"], before]);
  });

  test("do not count in a live game", async () => {
    expect((await sleeping({ clock: "90s" })).pings()).toEqual(["Ada", "Ben"]);
  });

  test("spare a sleeper when others are called by the same board", async () => {
    const { world, people, ada, group, pings } = await friends();
    await world.command(ada, group, "me", { "time-zone": "Tokyo", "quiet-hours": "20-7" });
    await startGame(world, "chronology", people, { mode: "party" }, group);
    expect(pings().sort()).toEqual(["Ben", "Cleo"]);
  });
});

describe("those without commands", () => {
  test("can remove a player once they are the host, after a question", async () => {
    const { world, discord, ada, ben, group, loaded } = await playing("annodomini");
    await world.click(ada, await privately(world, ada, "More", group), "Hand my seat to a computer");
    const more = await privately(world, ben, "More", group);
    await world.select(ben, more, "Cleo");
    expect((await loaded()).table.people[2].left).toBeUndefined();
    await world.click(ben, discord.current(more), "Remove");
    expect((await loaded()).table).toMatchObject({ people: [{}, {}, { left: "kicked" }] });
    expect((await loaded()).table.sides[2].computer).toBeUndefined();
  });

  test("are told what is wrong with a time zone, and lose nothing", async () => {
    const { world, people, ben, group } = await friends();
    await openLobby(world, "chronology", people, {}, group);
    const settings = await privately(world, ben, "My settings", group);
    const submit = async (values) => world.submitModal(await world.click(ben, settings, /^Time zone/), values);
    await submit({ "time-zone": "Lima", "quiet-hours": "22-8" });
    expect(answerTo(await submit({ "time-zone": "Atlantis" }))).toContain("“Atlantis”");
    expect(answerTo(await submit({ "quiet-hours": "" }))).toMatch(/America\/Lima.*Quiet hours: none/s);
  });
});

describe("where Discord makes replies private", () => {
  test.each([
    ["UseExternalApps", "chronology", {}],
    ["SendMessages", "streak", { mode: "together" }],
  ])("for lack of %s, no shared game opens, and the cause is named", async (permission, name, options) => {
    const scene = await friends();
    const { world, discord, ada } = scene;
    const channel = serverWithoutBot(scene);
    discord.setPermissions(channel, { deny: [permission] }, channel.guild);
    await world.command(ada, channel, name, options);
    expect(discord.messages(channel, ada).map(textOf)).toEqual([
      expect.stringMatching(/shared game cannot be played here.*Use External Apps/),
    ]);
    expect(answerTo(await world.command(ada, channel, "streak"))).toContain("❤️❤️❤️");
    discord.setPermissions(channel, {}, channel.guild);
    await world.command(ada, channel, name, options);
    expect(discord.messages(channel)).toHaveLength(1);
  });

  test("for one player, their move stands, and the next clock waits for someone else's tap", async () => {
    const scene = await friends();
    const { world, discord, people, cleo } = scene;
    const channel = serverWithoutBot(scene);
    await startGame(world, "annodomini", people.slice(0, 2), {}, channel);
    const first = await personToAct(world, people, channel);
    const next = people.find((person) => person !== first);
    discord.setPermissions(channel, { deny: ["UseExternalApps"] }, first);
    await playMove(world, first, await goodMove(world, channel), undefined, channel);
    expect(discord.messages(channel, first).map(textOf).join()).toContain("goes on when someone else taps");
    expect(markdownOf(world.board(channel))).toContain(`<@${next.id}>`);
    expect(deadlineOn(world.board(channel))).toBeUndefined();
    await world.advance(MINUTE / 2);
    await world.click(cleo, world.board(channel), "More");
    expect([world.board(channel).pinged, deadlineOn(world.board(channel))]).toEqual([[next.id], world.now() + DAY]);
  });
});

test("AutoMod's refusal of a board is named to whoever moved, and any tap tries again", async () => {
  const { world, discord, people, ada, ben, group, board, pings } = await playing("annodomini");
  const fault = discord.faults.add({ match: ({ body }) => body?.content?.includes("your turn"), code: 200000 });
  await move(world, people, await perfectMove(world, group), group);
  fault.remove();
  expect(discord.messages(group, ada).map(textOf).join()).toContain("AutoMod");
  await world.click(ben, board(), "My hand");
  expect(pings()).toEqual(["Ada", "Ben"]);
});

test.each(["setup", "quiz live", "quiz schedule", "deck reports"])("/%s says that it needs a server", async (name) => {
  const scene = await friends();
  const { world, discord, ada, group } = scene;
  const channel = serverWithoutBot(scene);
  channel.guild.members.set(ada.id, [discord.addRole(channel.guild, { permissions: ["ManageGuild"] }).id]);
  for (const chat of [group, discord.dm(ada), channel])
    expect(answerTo(await world.command(ada, chat, name))).toContain("needs a server");
});

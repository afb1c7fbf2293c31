import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { place } from "../streak/play.ts";
import { idEndingIn, move, perfectMove, pressMove, privately, startGame, toPlacing } from "../support/play.ts";
import { begin, deadlineOn } from "../support/seated.ts";
import { answerTo, labelsOf, textOf } from "../support/world.ts";
import { friends, playing, serverWithoutBot } from "./group.ts";

const isCall = ({ method, body }) => method === "POST" && !!body?.content?.includes("your turn");

describe("when Discord fails", () => {
  test("for some minutes, the next player is still called by the same token", async () => {
    const { world, discord, people, group, board, pings } = await playing("annodomini");
    const fault = discord.faults.add({ match: isCall, status: 500, times: 999 });
    await move(world, people, await perfectMove(world, group), group);
    await world.advance(2 * MINUTE);
    fault.remove();
    await world.advance(5 * MINUTE);
    expect([pings(), deadlineOn(board())]).toEqual([["Ada", "Ben"], expect.any(Number)]);
  });

  test("between a lobby's alert and the rest of it, the retry completes that message", async () => {
    const { world, discord, ada, group, board } = await friends();
    const isLobby = ({ method, body }) => method === "PATCH" && JSON.stringify(body).includes(":join");
    discord.faults.add({ match: isLobby, status: 500, times: 4 });
    await world.command(ada, group, "annodomini");
    await world.advance(SECOND);
    expect(discord.messages(group)).toEqual([board()]);
  });

  test("to edit the board for AutoMod, whoever tapped is told", async () => {
    const { world, discord, ada, ben, group, board } = await friends();
    await world.command(ada, group, "annodomini");
    discord.faults.add({ match: "PATCH /webhooks", code: 200000, times: 9 });
    expect((await world.click(ben, board(), "Join")).replies.map(textOf).join()).toContain("AutoMod");
  });

  test("to edit the board in an archived thread, it is posted anew", async () => {
    const { world, discord, ada, group, board } = await playing("annodomini");
    const more = await privately(world, ada, "More", group);
    const isBoard = ({ method, body }) => method === "PATCH" && JSON.stringify(body).includes(":more");
    discord.faults.add({ match: isBoard, code: 50083 });
    await world.click(ada, more, "Pause");
    expect(labelsOf(board())).toContain("Resume");
  });
});

test("a reveal whose token dies while its cards turn has a button that takes it up", async () => {
  const { world, discord, people, ben, cleo, group, board } = await playing("annodomini", { clock: "90s" });
  for (const _ of [1, 2]) await move(world, people, await perfectMove(world, group), group);
  await pressMove(world, cleo, ["challenge"], undefined, group);
  await world.restart(HOUR);
  await world.click(ben, discord.messages(group).at(-1), "My hand");
  await world.advance(20 * SECOND);
  expect(deadlineOn(board())).toBeGreaterThan(world.now());
});

test("a board that warns still says what to do when its time is up", async () => {
  const { world, ben, board } = await playing("annodomini");
  await world.advance(20 * HOUR);
  await world.click(ben, board(), "My hand");
  await world.advance(DAY);
  expect(textOf(board())).toMatch(/Not long now.*any button/);
});

test.each(["game board", "annodomini"])(
  "/%s after the deadline leaves the next player's mention standing",
  async (name) => {
    const { world, ada, ben, group, board, pings } = await playing("annodomini");
    await world.advance(2 * DAY);
    await world.command(ada, group, name);
    expect([pings(), board().pinged]).toEqual([["Ada", "Ben"], [ben.id]]);
    expect(textOf(board())).toMatch(/Ada.*time/);
  },
);

test("a game is played from payloads that hold only what Discord promises", async () => {
  const scene = await friends();
  const { world, discord, people, group } = scene;
  discord.makeSparse();
  for (const chat of [group, serverWithoutBot(scene)]) {
    await startGame(world, "annodomini", people, {}, chat);
    await move(world, people, await perfectMove(world, chat), chat);
    expect(deadlineOn(world.board(chat))).toBe(world.now() + DAY);
  }
});

test("a game goes on by its buttons when the bot is added to its server", async () => {
  const scene = await friends();
  const { world, discord, people, ben } = scene;
  const chat = serverWithoutBot(scene);
  await begin(world, "annodomini", people, {}, chat);
  discord.restoreGuild(chat.guild);
  await expect.poll(() => world.bot.services.servers.has(chat.guild.id)).toBe(true);
  await world.advance(2 * DAY);
  await world.click(ben, world.board(chat), "My hand");
  expect([world.board(chat).pinged, deadlineOn(world.board(chat))]).toEqual([[ben.id], world.now() + DAY]);
});

test("players who guess along spend no follow-ups, until the game needs their token", async () => {
  const { world, discord, people, ben, group, board, pings } = await playing("chronology");
  await toPlacing(world, people, group);
  const followUps = () => discord.requests.filter(({ route }) => route.endsWith("{webhook_token}")).length;
  const guess = () => world.click(ben, board(), idEndingIn(board(), ":place:0"));
  const before = followUps();
  expect([answerTo(await guess()), followUps()]).toEqual([expect.stringContaining("guess"), before]);
  await world.advance(2 * DAY);
  await guess();
  await world.advance(MINUTE);
  expect(pings().at(-1)).toBe("Ben");
});

test("a newcomer's move is shown by their own token when the last one cannot post", async () => {
  const scene = await friends();
  const { world, discord, ada, ben, cleo } = scene;
  const chat = serverWithoutBot(scene);
  await world.command(ada, chat, "streak", { mode: "together" });
  const streak = world.board(chat);
  discord.setPermissions(chat, { deny: ["UseExternalApps"] }, ben);
  for (const person of [ada, ben]) await place(world, person, streak, false);
  await world.click(ben, streak, idEndingIn(streak, /^look:/));
  await place(world, cleo, streak, false);
  expect(labelsOf(world.board(chat))).toContain("Play again");
});

import "../../support/harness/setup.ts";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/time.ts";
import { holdRequest } from "../../support/held.ts";
import { move, placement, playMove, pressMove, toPlacing } from "../../support/play.ts";
import {
  begin,
  boardsIn,
  deadlineOn,
  expectTimeoutIn,
  seated,
  stepsOf,
  toMiss,
  watchAlerts,
} from "../../support/seated.ts";
import { answerTo, filesOf, labelsOf, startWorld, textOf } from "../../support/world.ts";

const POST = "POST /channels/{channel_id}/messages";
const postTo = (channel) => `POST /channels/${channel.id}/messages`;
const hasNotes = ({ body }) => /"notes:/.test(JSON.stringify(body));
/** A reveal has notes too, but loses its Go on when it becomes a recap. */
const isRecap = (request) => hasNotes(request) && !/:go-on:/.test(JSON.stringify(request.body));
const dmsOf = (discord, person) => discord.messages(discord.dm(person)).map(textOf);

test.each([10003, 10004, 50001, 50013, 160005, 200000, 240000])(
  "%i pauses the game, tells the host once and is not hammered; the game then goes on by itself",
  async (code) => {
    const { world, discord, channel, ada, people } = await seated("annodomini");
    const fault = discord.faults.add({ match: `/channels/${channel.id}/`, code, times: Infinity });
    await move(world, people, await placement(world));
    await world.advance(5 * MINUTE);
    expect(await stepsOf(world)).toBe(1);
    expect(fault.hits).toBeLessThanOrEqual(4);
    const told = dmsOf(discord, ada).filter((text) => text.includes("no clock runs"));
    expect(told).toEqual([expect.stringContaining(code >= 200000 ? "AutoMod" : "permissions")]);
    fault.remove();
    const { retryAt } = (await world.loaded()).delivered.failure;
    await world.advance(retryAt - world.now());
    expect(boardsIn(world).map(deadlineOn)).toEqual([retryAt + 90 * SECOND]);
    await expectTimeoutIn(world, 90 * SECOND);
  },
);

test("pitfall: the bot loses the right to post; the old board and the hands say so, and Resume goes on", async () => {
  const { world, discord, channel, people, ben } = await seated("annodomini");
  discord.setPermissions(channel, { deny: ["SendMessages"] });
  await move(world, people, await placement(world));
  expect([textOf(world.board()), dmsOf(discord, ben).at(-1)]).toEqual(Array(2).fill(expect.stringContaining("paused")));
  await world.advance(HOUR);
  expect(answerTo(await world.command(ben, channel, "game resume"))).toContain("Send Messages");
  discord.setPermissions(channel, {});
  await world.click(ben, world.board(), "Resume");
  expect(boardsIn(world).map(({ pinged }) => pinged)).toEqual([[ben.id]]);
  expect(dmsOf(discord, ben).at(-1)).toContain("It is your turn");
  expect(dmsOf(discord, people[0])[0]).not.toContain("paused");
  await expectTimeoutIn(world, 90 * SECOND);
});

test("pitfall: nobody times out unseen when the channel is lost in the last hours of a clock", async () => {
  const { world, discord, channel, ada } = await seated("chronology", { clock: "24h" });
  await world.advance(19 * HOUR);
  discord.setPermissions(channel, { deny: ["ViewChannel"] });
  await world.advance(3 * DAY);
  discord.setPermissions(channel, {});
  await world.command(ada, channel, "game resume");
  expect(await stepsOf(world)).toBe(0);
  await expectTimeoutIn(world, DAY);
});

test("pitfall: a deleted board (10008) is reposted with the full time, once for each decision", async () => {
  const { world, discord } = await seated("annodomini");
  await world.advance(80 * SECOND);
  discord.deleteMessage(world.board());
  await world.advance(10 * SECOND);
  expect(await stepsOf(world)).toBe(0);
  expect(boardsIn(world).map(deadlineOn)).toEqual([world.now() + 90 * SECOND]);
  discord.deleteMessage(world.board());
  await expectTimeoutIn(world, 90 * SECOND);
  expect(boardsIn(world)).toHaveLength(1);
});

test("a deleted board is reposted after a click on it, and a deleted hand is sent again", async () => {
  const { world, discord, people, ada, ben } = await seated("annodomini");
  const board = world.board();
  for (const message of [board, ...discord.messages(discord.dm(ben))]) discord.deleteMessage(message);
  await playMove(world, ada, await placement(world), (await world.click(ada, board, "My hand")).replies[0]);
  expect(dmsOf(discord, ben)).toEqual([expect.stringContaining("It is your turn")]);
  expect(await move(world, people, await placement(world))).toBe(ben);
  expect(boardsIn(world)).toHaveLength(1);
});

test.each([10007, 10013])("%i: a person who no longer exists leaves the game", async (code) => {
  const { world, discord, people, ben, cleo } = await seated("annodomini", {}, { seats: 3 });
  discord.faults.add({ match: `/channels/${discord.dm(ben).id}/`, code });
  await move(world, people, await placement(world));
  expect(world.chat()).toContain("Ben has left");
  expect(world.board().pinged).toEqual([cleo.id]);
});

test.each([50007, 50278, 40003, 20009, 40004])(
  "%i: the notice goes to the channel, and the hand is private there",
  async (code) => {
    const { world, discord, people, ben } = await seated("annodomini", { clock: "24h" });
    const fault = discord.faults.add({ match: `/channels/${discord.dm(ben).id}/`, code, times: Infinity });
    await move(world, people, await placement(world));
    expect(world.board().pinged).toEqual([ben.id]);
    const [hand] = (await world.click(ben, world.board(), "My hand")).replies;
    await playMove(world, ben, await placement(world), hand);
    expect([hand.visibleTo, await stepsOf(world), fault.hits]).toEqual([ben.id, 2, 1]);
  },
);

test.each([10015, 50027, 40094])("%i: an interaction that cannot be answered is left alone", async (code) => {
  const { world, discord, channel, ada, ben, people } = await seated("chronology");
  await toPlacing(world, people);
  const fault = discord.faults.add({ match: "/webhooks/", code, times: Infinity });
  await world.command(ben, channel, "game board");
  if (code !== 40094) await playMove(world, ada, await placement(world));
  await world.advance(70 * SECOND);
  const tokens = discord.requests.filter(({ faulted }) => faulted).map(({ params }) => params.webhook_token);
  expect([fault.hits > 0, new Set(tokens).size]).toEqual([true, fault.hits]);
  if (code !== 40094) expect(labelsOf(boardsIn(world)[0])).toContain("Secure");
});

test("10062: a click that Discord has given up on changes nothing", async () => {
  const { world, discord, cleo } = await seated("annodomini");
  const fault = discord.faults.add({ match: /callback$/, code: 10062 });
  const before = discord.requests.length;
  void discord.click(cleo, world.board(), "Join");
  await discord.waitFor(() => fault.hits);
  await world.bot.idle();
  expect([await stepsOf(world), discord.requests.length]).toEqual([0, before + 1]);
});

test.each(["reset", "close"])("40060: when replies are lost (%s), a move is made and shown once", async (dropReply) => {
  const { world, discord, people, ada, ben } = await seated("chronology");
  const wrong = await toMiss(world, people);
  const [steps, alerts] = [await stepsOf(world), watchAlerts(world, people)];
  for (const match of [/callback$/, POST]) discord.faults.add({ match, dropReply });
  await playMove(world, ada, wrong);
  expect(discord.requests.some(({ code }) => code === 40060)).toBe(true);
  expect([await stepsOf(world), boardsIn(world).length, alerts.length]).toEqual([steps + 1, 1, 1]);
  discord.faults.add({ match: /callback$/, dropReply });
  expect(answerTo(await world.command(ben, world.channel, "game mine"))).toContain("Chronology");
});

test.each([30046, 50083])("%i: an edit that is refused is waited for or posted anew", async (code) => {
  const { world, discord } = await seated("annodomini", { clock: "24h" });
  const fault = discord.faults.add({ match: "PATCH /channels", code });
  await world.advance(18 * HOUR);
  expect(fault.hits).toBe(1);
  expect(boardsIn(world).map(textOf)).toEqual([expect.stringContaining("Not long now")]);
  await expectTimeoutIn(world, 6 * HOUR);
});

test.each([40005, 50045, 50013, 400001, 50035])(
  "%i: a board whose picture is refused goes without it",
  async (code) => {
    const painter = { paint: async () => ({ data: Buffer.from("picture"), extension: "png" }), close: async () => {} };
    const { world, discord, channel, ada } = await seated("chronology", {}, { painter });
    expect(filesOf(world.board())).toHaveLength(1);
    discord.faults.add({ match: ({ files }) => files.length > 0, code, times: Infinity });
    await world.command(ada, channel, "game board");
    expect(boardsIn(world).map(filesOf)).toEqual([[]]);
    await expectTimeoutIn(world, 90 * SECOND);
  },
);

test.each([50006, 50035])("%i is logged as our bug, stops the clock and is tried again slowly", async (code) => {
  const { world, discord, channel, people } = await seated("annodomini");
  const fault = discord.faults.add({ match: postTo(channel), code, times: Infinity });
  await move(world, people, await placement(world));
  await world.advance(HOUR);
  expect([await stepsOf(world), fault.hits, world.errors.length]).toEqual([1, 6, 6]);
  expect(world.errors.splice(0)[0]).toContain(String(code));
});

test("200000: a recap that AutoMod stops is left out, and the game goes on", async () => {
  const { world, discord, people } = await seated("annodomini");
  await move(world, people, await placement(world));
  const fault = discord.faults.add({ match: isRecap, code: 200000, times: 9 });
  await move(world, people, ["challenge"]);
  expect([fault.hits, boardsIn(world).length]).toEqual([1, 1]);
  await expectTimeoutIn(world, 90 * SECOND);
});

test("200000: a reveal that AutoMod stops is left out, and the game goes on", async () => {
  const { world, discord, people } = await seated("annodomini", { clock: "50m" });
  await move(world, people, await placement(world));
  const fault = discord.faults.add({ match: hasNotes, code: 200000, times: Infinity });
  await move(world, people, ["challenge"]);
  await world.advance(10 * MINUTE);
  expect([fault.hits > 0, boardsIn(world).length]).toEqual([true, 1]);
  expect((await world.loaded()).delivered.countdown.endsAt).toBeGreaterThan(world.now());
});

test.each([{ status: 500 }, { code: 40004 }])(
  "a recap that keeps failing with %j brings no second ping",
  async (effect) => {
    const { world, discord, people } = await seated("annodomini", { clock: "50m" });
    await move(world, people, await placement(world));
    const alerts = watchAlerts(world, people);
    const fault = discord.faults.add({ match: isRecap, ...effect, times: Infinity });
    await move(world, people, ["challenge"]);
    await world.advance(10 * MINUTE);
    expect([fault.hits > 0, alerts.length, boardsIn(world).length]).toEqual([true, 1, 1]);
    expect((await world.loaded()).delivered.countdown.endsAt).toBeGreaterThan(world.now());
  },
);

test("160005: nobody times out in a thread that was locked during their turn", async () => {
  const world = await startWorld();
  const [ada, ben] = world.people("Ada", "Ben");
  const thread = world.discord.addThread(world.channel);
  await begin(world, "annodomini", [ada, ben], { clock: "24h" }, thread);
  world.discord.setThread(thread, { locked: true });
  await world.advance(2 * DAY);
  expect(await stepsOf(world, thread)).toBe(0);
});

test("pitfall: while Discord answers 429 clicks are acknowledged, and the clock starts after delivery", async () => {
  const { world, discord, channel, people, ada } = await seated("chronology");
  await pressMove(world, ada, await toMiss(world, people));
  // On a black die, Ada picks Ben's pile.
  const { table, decision } = await world.loaded();
  const next = people[table.people.findIndex(({ seat }) => seat === decision.waitsFor[0])];
  discord.faults.add({ match: postTo(channel), status: 429, retryAfterMs: 1, times: 2 });
  const { held, release } = holdRequest(discord, postTo(channel));
  const moved = world.click(next, world.board(), "Go on");
  await discord.waitFor(() => held.hits);
  const look = await discord.click(ada, world.board(), "Read the notes");
  await discord.waitFor(() => look.replies.length);
  await world.advance(5 * SECOND);
  release();
  await moved;
  expect(boardsIn(world).map(deadlineOn)).toEqual([world.now() + 90 * SECOND]);
  await expectTimeoutIn(world, 90 * SECOND);
});

test("T7: while Discord answers 500 no clock runs, and afterwards the turn has one board and one ping", async () => {
  const { world, discord, channel, people } = await seated("annodomini");
  const alerts = watchAlerts(world, people);
  const fault = discord.faults.add({ match: `/channels/${channel.id}/`, status: 500, times: Infinity });
  await move(world, people, await placement(world));
  await world.advance(20 * MINUTE);
  expect(fault.hits).toBeLessThanOrEqual(4 * 12);
  fault.remove();
  await world.advance((await world.loaded()).delivered.failure.retryAt - world.now());
  expect([boardsIn(world).length, alerts.map(({ to }) => to)]).toEqual([1, ["Ben"]]);
  await expectTimeoutIn(world, 90 * SECOND);
});

test("in a private thread, a game opens only once the bot has been invited", async () => {
  const world = await startWorld();
  const [ada] = world.people("Ada");
  const thread = world.discord.addThread(world.channel, { invited: [ada] });
  expect(answerTo(await world.command(ada, thread, "chronology"))).toContain("In a private thread, mention me");
  thread.invited.add(world.discord.bot.id);
  await world.command(ada, thread, "chronology");
  expect(labelsOf(world.board(thread))).toContain("Join");
});

test("a command in a channel that takes no message opens no game, and says why", async () => {
  const world = await startWorld();
  const [ada] = world.people("Ada");
  world.discord.faults.add({ match: postTo(world.channel), code: 200000, times: Infinity });
  expect(answerTo(await world.command(ada, world.channel, "chronology"))).toContain("AutoMod");
  expect([await world.loaded(), dmsOf(world.discord, ada)]).toEqual([undefined, []]);
});

import { expect, test, vi } from "vitest";
import { Flag } from "../../playground/stand-in/index.ts";
import { StoreUnavailable } from "../../src/store/store.ts";
import { openMe } from "../community/support.ts";
import { answerAll, quizWorld, screenOf, startLive } from "../quiz/play.ts";
import { move, placement, playOn, toPlacing } from "../support/play.ts";
import { seated, stepsOf } from "../support/seated.ts";
import { answerTo, crowdOf, filesOf, labelsOf, textOf } from "../support/world.ts";
import { hasten } from "./real-time.ts";

const CALLBACK = { message: 4, deferredMessage: 5, deferredUpdate: 6, update: 7, form: 9 };

const followUps = ({ requests }) => requests.filter(({ method, route }) => method === "POST" && /webhooks/.test(route));

/** Holds every read of the store until all the interactions have been acknowledged, which takes the router 1.5 seconds. */
async function withSlowStore(world, interact, { outcome = (read) => read(), inRealTime = false } = {}) {
  const timers = inRealTime ? undefined : hasten(1500);
  const get = world.store.get.bind(world.store);
  const spy = vi.spyOn(world.store, "get").mockImplementation(async (...args) => {
    await acknowledged;
    return outcome(() => get(...args));
  });
  const acknowledged = Promise.all(interact());
  const interactions = await acknowledged;
  await world.bot.idle();
  spy.mockRestore();
  timers?.mockRestore();
  return interactions;
}

async function finishedDaily(options = {}) {
  const world = await quizWorld(options);
  const [ada] = world.people("Ada");
  await world.command(world.discord.addUser({ permissions: ["ManageGuild"] }), world.channel, "setup", {
    decks: "marked",
  });
  const daily = async (channel) => screenOf(await world.command(ada, channel, "daily"));
  return { world, ada, daily, finished: await answerAll(world, ada, await daily(world.channel), Array(8).fill(true)) };
}

test("a crowd's confirmations are callbacks, so the channel's limit on follow-ups holds none back", async () => {
  const world = await quizWorld({ limitSpeed: 1 });
  const crowd = crowdOf(world, 40);
  const board = await startLive(world, crowd[0]);
  const clicks = await Promise.all(crowd.map((person) => world.discord.click(person, board, "After 1701")));
  await world.discord.waitFor(() => clicks.every(({ replies }) => replies.some(textOf)), 20_000);
  expect(clicks.map(answerTo)).toEqual(Array(40).fill(expect.stringContaining("Your answer")));
  expect(followUps(world.discord)).toEqual([]);
});

test("whole games, with their refusals and private screens, send no follow-up", async () => {
  for (const [game, options] of [
    ["annodomini", { hand: 3 }],
    ["chronology", { target: 3 }],
  ]) {
    const { world, discord, ben, cleo, people } = await seated(game, options);
    const [more] = (await world.click(cleo, world.board(), "More")).replies;
    expect(answerTo(await world.click(ben, world.board(), "Join"))).toContain("already");
    await playOn(world, people);
    expect(answerTo(await world.click(cleo, more, "Join"))).toContain("over");
    expect(labelsOf(discord.current(more))).toContain("Join");
    for (const person of people)
      await world.click(
        person,
        discord.messages(world.channel).findLast((m) => labelsOf(m).includes("Rematch")),
        "Rematch",
      );
    expect(followUps(discord)).toEqual([]);
  }
});

test("a handler chooses its first answer: a private or a public message, or an update", async () => {
  const { world, ada, finished } = await finishedDaily();
  const me = await world.command(ada, world.channel, "me");
  const update = await world.click(ada, me.replies[0], "Erase my data");
  const share = await world.click(ada, finished, "Share my result");
  expect([me, update, share].map(({ callbackType, replies }) => [callbackType, replies[0].visibleTo])).toEqual([
    [CALLBACK.message, ada.id],
    [CALLBACK.update, ada.id],
    [CALLBACK.message, undefined],
  ]);
});

test("a form is filled from the store, and when the store is too slow the person is asked to try again", async () => {
  const { world, discord, channel, ada, people } = await seated("chronology");
  await toPlacing(world, people);
  const { table, pool } = await world.loaded();
  await move(world, people, await placement(world));
  await move(world, people, ["secure"]);
  const recap = discord.messages(channel).find((message) => labelsOf(message).includes("Report a card"));
  const { callbackType, modal } = await world.click(ada, recap, "Report a card");
  expect(callbackType).toBe(CALLBACK.form);
  expect(modal.components[0].content.replaceAll("\\", "")).toContain(pool[table.state.phase.card].text.original);
  const [late] = await withSlowStore(world, () => [discord.click(ada, recap, "Report a card")]);
  expect(answerTo(late)).toContain("too slow to open the form");
});

test("when the store is slow, the router defers within 3 seconds, and a crowd's answers are edits", async () => {
  const world = await quizWorld({ ackWindowMs: 3000 });
  const crowd = crowdOf(world, 40);
  const board = await startLive(world, crowd[0]);
  const answer = () => crowd.map((one) => world.discord.click(one, board, "After 1701"));
  const clicks = await withSlowStore(world, answer, { inRealTime: true });
  expect(new Set(clicks.map(({ callbackType }) => callbackType))).toEqual(new Set([CALLBACK.deferredMessage]));
  expect(clicks.map(answerTo)).toEqual(Array(40).fill(expect.stringContaining("Your answer")));
  expect([followUps(world.discord), world.discord.current(board)]).toEqual([[], board]);
});

test("a move that had to be deferred is made, and leaves no placeholder behind", async () => {
  const { world, discord, channel, cleo } = await seated("annodomini");
  await withSlowStore(world, () => [discord.click(cleo, world.board(), "Join")]);
  expect([await stepsOf(world), discord.messages(channel, cleo).filter(({ visibleTo }) => visibleTo)]).toEqual([1, []]);
});

test("when the store fails slowly under a crowd's private screens, all are told, few by follow-up", async () => {
  const world = await quizWorld();
  const crowd = crowdOf(world, 40);
  const screens = await Promise.all(crowd.map((person) => openMe(world, person)));
  const clicks = await withSlowStore(
    world,
    () => crowd.map((person, index) => world.discord.click(person, screens[index], "Stop DMs")),
    { outcome: () => Promise.reject(new StoreUnavailable(false)) },
  );
  expect(clicks.map(answerTo)).toEqual(Array(40).fill(expect.stringContaining("cannot reach my storage")));
  expect(followUps(world.discord)).toHaveLength(10);
});

test("a click that another process has answered in another way never puts a hand on the board", async () => {
  const { world, discord, ada } = await seated("annodomini");
  const board = world.board();
  const [click] = await withSlowStore(world, () => {
    const held = discord.faults.add({ match: ({ body }) => body?.type === CALLBACK.deferredMessage, delayMs: 200 });
    const clicked = discord.click(ada, board, "My hand");
    void discord
      .waitFor(() => held.hits)
      .then(() => {
        const headers = { "content-type": "application/json" };
        const body = JSON.stringify({ type: CALLBACK.deferredUpdate });
        return fetch(`${discord.apiUrl}/v10${discord.requests.at(-1).path}`, { method: "POST", headers, body });
      });
    return [clicked];
  });
  expect([click.callbackType, discord.current(board)]).toEqual([CALLBACK.deferredUpdate, board]);
  expect(click.replies).toMatchObject([{ visibleTo: ada.id }]);
});

test("a result that Discord makes private is not counted as shared, and the person is told", async () => {
  const { world, ada, daily, finished } = await finishedDaily();
  world.channel.forcesEphemeral = true;
  expect(answerTo(await world.click(ada, finished, "Share my result"))).toContain("was not shared");
  expect(world.chat()).toBe("");
  const other = world.discord.addChannel(world.guild);
  await world.click(ada, await daily(other), "Share my result");
  expect(world.chat(other)).toContain("8 of 8 right");
});

test("a public answer follows a private deferral, and leaves no placeholder behind", async () => {
  const { world, ada, finished } = await finishedDaily();
  // Only a click on a public message is deferred with a placeholder.
  const asPublic = { ...finished, id: "1", flags: Flag.componentsV2, visibleTo: undefined };
  const [click] = await withSlowStore(world, () => [world.discord.click(ada, asPublic, "Share my result")]);
  expect([click.callbackType, world.chat()]).toEqual([
    CALLBACK.deferredMessage,
    expect.stringContaining("8 of 8 right"),
  ]);
  expect(world.discord.current(click.replies[0])).toBeUndefined();
});

/** Discord refuses some bodies without its usual error code. */
const BAD_BODY = [{ code: 50035 }, { status: 400 }];

test.each(BAD_BODY)("when Discord answers %j to every edit with a picture, a game goes on in text", async (refusal) => {
  const painter = { paint: async () => ({ data: Buffer.from("picture"), extension: "png" }), close: async () => {} };
  const { world, discord, ben, people } = await seated("chronology", {}, { painter });
  const isEdit = ({ method, body }) => method === "PATCH" || body.type === CALLBACK.update;
  const fault = discord.faults.add({
    match: (request) => request.files.length > 0 && isEdit(request),
    ...refusal,
    times: Infinity,
  });
  await toPlacing(world, people);
  await move(world, people, await placement(world));
  expect([labelsOf(world.board()), filesOf(world.board())]).toEqual([expect.arrayContaining(["Secure"]), []]);
  const [screen] = (await world.click(ben, world.board(), "My timeline")).replies;
  const [refreshed] = (await world.click(ben, screen, "Refresh")).replies;
  expect([filesOf(screen).length, filesOf(refreshed).length, fault.hits > 1]).toEqual([1, 0, true]);
});

test.each(BAD_BODY)("an edit that Discord refuses from a click's token with %j is made as the bot", async (refusal) => {
  const { world, discord, people } = await seated("chronology");
  const fault = discord.faults.add({ match: "PATCH /webhooks", ...refusal, times: Infinity });
  await toPlacing(world, people);
  await move(world, people, await placement(world));
  expect([fault.hits > 0, labelsOf(world.board())]).toEqual([true, expect.arrayContaining(["Secure"])]);
});

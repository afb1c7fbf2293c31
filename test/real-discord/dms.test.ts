import { expect, test } from "vitest";
import { rememberDmChannel } from "../../src/community/settings/dm-channels.ts";
import { erasePerson } from "../../src/privacy/erase.ts";
import { ofPerson } from "../../src/store/documents.ts";
import { handFingerprint } from "../../src/tables/delivery/hands.ts";
import { DAY, MINUTE, SECOND } from "../../src/time.ts";
import { exportOf, keysWith, openMe } from "../community/support.ts";
import { endGame, move, placement, playMove, playOn } from "../support/play.ts";
import { begin, expectTimeoutIn, seated, watchAlerts } from "../support/seated.ts";
import { crowdOf, dmOf, labelsOf, startWorld, textOf } from "../support/world.ts";
import { stopwatch } from "./real-time.ts";

const OPEN_DM = "POST /users/@me/channels";
const openings = ({ requests }) => requests.filter(({ route }) => route === "/users/@me/channels");
const dmsOf = ({ discord }, person) => discord.messages(discord.dm(person));
const inDmOf = (discord, person) => `/channels/${discord.dm(person).id}/`;

function gate() {
  let open = () => {};
  return { until: new Promise((resolve) => (open = resolve)), open };
}

test("a DM channel is opened once, through games and restarts, and is exported and erased with its person", async () => {
  const { world, discord, ada, ben, people } = await seated("annodomini");
  await endGame(world, ada);
  await world.restart();
  await begin(world, "annodomini", people);
  expect([openings(discord).length, dmsOf(world, ben).length]).toEqual([2, 2]);
  expect(JSON.parse(await exportOf(world, ben)).dm.channel).toBe(discord.dm(ben).id);
  await erasePerson(world.bot.services, ben.id);
  await world.bot.idle();
  expect(await keysWith(world, discord.dm(ben).id)).toEqual([]);
});

test("someone who is erased while their DM is being opened is not remembered", async () => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben", "Cleo");
  const { until, open } = gate();
  const held = world.discord.faults.add({ match: OPEN_DM, until });
  const begun = begin(world, "annodomini", people);
  await world.discord.waitFor(() => held.hits);
  await erasePerson(world.bot.services, people[1].id);
  open();
  await begun;
  expect(await keysWith(world, people[1].id)).toEqual([]);
});

test("a remembered channel that Discord does not know is opened again", async () => {
  const world = await startWorld();
  const [ada, ben] = world.people("Ada", "Ben");
  await rememberDmChannel(world.store, ben.id, "123456789012345678");
  await begin(world, "annodomini", [ada, ben]);
  await world.advance(5 * SECOND);
  expect(textOf(dmOf(world, ben))).toContain("Your hand");
});

test("no board waits for a DM that hangs, and afterwards no hand is stale", async () => {
  const { world, discord, ada, ben, people } = await seated("annodomini");
  const { until, open } = gate();
  const held = discord.faults.add({ match: inDmOf(discord, ben), until });
  const impatient = { ...world, click: (...args) => discord.click(...args) };
  for (const next of [ben, ada, ben]) {
    const before = world.board();
    await move(impatient, people, await placement(world));
    await discord.waitFor(
      () => world.board() !== before && world.board().pinged[0] === next.id && !discord.current(before),
    );
    // Hands follow their board, and moves in a rush could all be shown before the first hand is tried.
    await discord.waitFor(() => held.hits);
  }
  expect(discord.requests.filter(({ faulted }) => faulted)).toMatchObject([{ status: 0 }]);
  open();
  await world.bot.idle();
  expect([held.hits, textOf(dmOf(world, ada)), textOf(dmOf(world, ben))]).toEqual([
    1,
    expect.stringMatching(/Your hand, 7 cards[\s\S]*You will be called when it is your turn/),
    expect.stringMatching(/Your hand, 8 cards[\s\S]*It is your turn/),
  ]);
});

test("a 30-second 429 on opening a DM holds up no game, is logged, and the hands follow when it has passed", async () => {
  const world = await startWorld();
  const { discord } = world;
  const elsewhere = discord.addChannel(discord.addGuild());
  const [ada, ben, cleo, dee] = world.people("Ada", "Ben", "Cleo", "Dee");
  discord.faults.add({ match: OPEN_DM, status: 429, retryAfterMs: 30_000 });
  await begin(world, "annodomini", [ada, ben]);
  await begin(world, "annodomini", [cleo, dee], {}, elsewhere);
  await move(world, [cleo, dee], await placement(world, true, elsewhere), elsewhere);
  await world.advance(29 * SECOND);
  expect([world.board(elsewhere).pinged, dmsOf(world, cleo), dmsOf(world, dee)]).toEqual([[dee.id], [], []]);
  expect(world.logs.filter((line) => line.includes("rate-limiting"))).toHaveLength(1);
  await world.advance(30 * SECOND);
  for (const person of [ada, ben, cleo, dee]) expect(textOf(dmOf(world, person))).toContain("Your hand");
});

test.each([{ code: 40003 }, { code: 40004 }, { status: 503, times: 4 }])(
  "%j passes: the DM is tried again later, and the clock runs meanwhile",
  async (fault) => {
    const { world, discord, ben, people } = await seated("annodomini");
    discord.faults.add({ match: inDmOf(discord, ben), ...fault });
    await move(world, people, await placement(world));
    expect(textOf(dmOf(world, ben))).not.toContain("It is your turn");
    await world.advance(5 * SECOND);
    expect(textOf(dmOf(world, ben))).toContain("It is your turn");
    await expectTimeoutIn(world, 85 * SECOND);
  },
);

test("more people than Discord lets a bot open DMs with at once all get their hands", async () => {
  const watch = stopwatch();
  const world = await startWorld({ limitSpeed: 20 });
  const crowd = crowdOf(world, 30);
  const tables = [0, 10, 20].map((from) => [crowd.slice(from, from + 10), world.discord.addChannel(world.guild)]);
  await Promise.all(
    tables.map(([people, channel]) => begin(world, "annodomini", people, { hand: 3, clock: "none" }, channel)),
  );
  expect(openings(world.discord).some(({ code }) => code === 40003)).toBe(true);
  watch.skip(MINUTE);
  await world.advance(MINUTE);
  expect(crowd.filter((person) => !dmOf(world, person))).toEqual([]);
});

test("a slow turn whose DM gets no answer is tried again, and then pinged in the channel", async () => {
  const { world, discord, ben, people } = await seated("annodomini", { clock: "24h" });
  const alerts = watchAlerts(world, people);
  discord.faults.add({ match: inDmOf(discord, ben), status: 500, times: Infinity });
  await move(world, people, await placement(world));
  expect(alerts).toEqual([]);
  await world.advance(MINUTE);
  expect(alerts).toMatchObject([{ to: "Ben", byDm: false }]);
});

test("a finished game gives up on a DM that keeps failing", async () => {
  const { world, discord, ada, ben } = await seated("annodomini");
  const fault = discord.faults.add({ match: inDmOf(discord, ben), code: 40004, times: Infinity });
  await endGame(world, ada);
  await world.advance(3 * DAY);
  expect(fault.hits).toBe(15);
});

test("the first DM says how to stop them, and someone who stops them gets none, also in mid-game", async () => {
  const { world, discord, channel, ada, ben, people } = await seated("annodomini", { clock: "24h" });
  for (const person of people) expect(textOf(dmOf(world, person))).toContain("/me stops these DMs");
  const stopped = (await world.click(ben, await openMe(world, ben), "Stop DMs")).replies[0];
  expect(labelsOf(stopped)).toContain("Allow DMs");
  const before = discord.requests.length;
  await playOn(world, people, { moves: 4 });
  await endGame(world, ada);
  await begin(world, "annodomini", [ben, ada]);
  discord.faults.add({ match: `/channels/${channel.id}/`, code: 50013, times: Infinity });
  await world.advance(2 * MINUTE);
  const toBen = discord.requests.slice(before).filter(({ path }) => path.includes(inDmOf(discord, ben)));
  expect([toBen.map(({ method }) => method), dmsOf(world, ben)]).toEqual([["DELETE"], []]);
});

test.each(["joins", "moves"])("someone whom a rematch has seated gets no DM until he %s", async (how) => {
  const { world, channel, ada, ben, people } = await seated("annodomini", { clock: "24h" });
  await endGame(world, ada);
  const [adas, bens] = people.map((person) => dmsOf(world, person).length);
  await world.click(ada, world.board(), "Rematch");
  await world.click(ada, world.board(), "Start");
  await move(world, people, await placement(world));
  expect([dmsOf(world, ada).length, dmsOf(world, ben).length, world.board().pinged]).toEqual([
    adas + 1,
    bens,
    [ben.id],
  ]);
  if (how === "moves") await playMove(world, ben, await placement(world));
  else
    await world.click(
      ben,
      world.discord.messages(channel).findLast((m) => labelsOf(m).includes("Join")),
      "Join",
    );
  expect(dmsOf(world, ben)).toHaveLength(bens + 1);
});

test("settings that cannot be read put off that person's hand, and nobody else's", async () => {
  const world = await startWorld();
  const [ada, ben] = world.people("Ada", "Ben");
  const { partition, key } = ofPerson(ben.id, "settings");
  await world.store.commit(partition, [], [{ op: "put", key, body: '{"format":99}' }]);
  await begin(world, "annodomini", [ada, ben]);
  expect([dmsOf(world, ada).length, dmsOf(world, ben).length]).toEqual([1, 0]);
  await world.store.commit(partition, [], [{ op: "delete", key }]);
  await world.advance(5 * SECOND);
  expect(dmsOf(world, ben)).toHaveLength(1);
});

test("a hand that lands after another process has taken over is put right", async () => {
  const { world, discord, ben, people } = await seated("annodomini");
  const { until, open } = gate();
  const held = discord.faults.add({ match: inDmOf(discord, ben), until });
  const moved = move(world, people, await placement(world));
  await discord.waitFor(() => held.hits);
  // As the other process would leave it: the lease given back, and every hand recorded as up to date.
  await world.bot.services.tables.amend((await world.loaded()).table, (loaded) => {
    const { hands, people } = loaded.delivered;
    Object.assign(people, { lease: undefined, attempts: 0 });
    for (const person of [0, 1]) hands[person].fingerprint = handFingerprint(loaded, person);
    return true;
  });
  open();
  await moved;
  const edits = discord.requests.filter(
    ({ method, path }) => method === "PATCH" && path.includes(inDmOf(discord, ben)),
  );
  expect(edits).toHaveLength(2);
});

test("a notice that AutoMod stops goes as a bare ping", async () => {
  const { world, discord, channel, ben, people } = await seated("annodomini", { clock: "24h" });
  await world.command(ben, channel, "me", { notices: "mention" });
  discord.faults.add({ match: ({ body }) => body?.content?.includes("The row"), code: 200000, times: Infinity });
  await move(world, people, await placement(world));
  expect(discord.notifications.at(-1)).toMatchObject({
    to: [ben.id],
    text: `🔔 <@${ben.id}>, it is your turn in Anno Domini.`,
  });
});

test("a notice that keeps failing in the channel does not delay the next player's", async () => {
  const { world, discord, channel, ada, ben, people } = await seated("annodomini", { clock: "24h" });
  await world.command(ben, channel, "me", { notices: "mention" });
  discord.faults.add({ match: ({ body }) => body?.content?.includes(ben.id), code: 40004, times: Infinity });
  await move(world, people, await placement(world));
  await world.advance(DAY - 1);
  const alerts = watchAlerts(world, people);
  await world.advance(1);
  expect(alerts).toMatchObject([{ to: ada.name, byDm: true }]);
});

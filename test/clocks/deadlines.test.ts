import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { stateOf } from "../games/table.ts";
import { move, openLobby, perfectMove, personToAct, placement, toPlacing } from "../support/play.ts";
import { begin, deadlineOn, expectTimeoutIn, seated, stepsOf, toMiss, watchAlerts } from "../support/seated.ts";
import { answerTo, labelsOf, markdownOf, startWorld, textOf } from "../support/world.ts";

test("T1: both games take a clock and show its deadline, and a bad one gets an example back", async () => {
  const world = await startWorld();
  const [ada, ben] = world.people("Ada", "Ben");
  const clocks = [
    ["chronology", undefined, 90 * SECOND],
    ["annodomini", "10m", 10 * MINUTE],
    ["chronology", "3 days", 3 * DAY],
    ["annodomini", "none", undefined],
  ];
  for (const [game, clock, duration] of clocks) {
    const channel = world.discord.addChannel(world.guild);
    await begin(world, game, [ada, ben], clock ? { clock } : {}, channel);
    expect(deadlineOn(world.board(channel))).toBe(duration && world.now() + duration);
    if (duration > HOUR) expect(markdownOf(world.board(channel))).toMatch(/<t:\d+:f>/);
  }
  for (const clock of ["soon", "29s", "8 days"]) {
    expect(answerTo(await world.command(ada, world.channel, "annodomini", { clock }))).toMatch(/90s.*24h/);
  }
  expect(await world.loaded()).toBeUndefined();
});

test("T1, T2: a live turn brings a ping and one warning; in Anno Domini the side then draws two", async () => {
  const { world, people } = await seated("annodomini");
  const start = world.now();
  const alerts = watchAlerts(world, people);
  await expectTimeoutIn(world, 90 * SECOND);
  expect(alerts.map(({ to, at }) => [to, at - start])).toEqual([
    ["Ada", 67.5 * SECOND],
    ["Ben", 90 * SECOND],
  ]);
  expect(textOf(alerts[0].message)).toContain("your time is up");
  expect(world.discord.current(alerts[0].message)).toBeUndefined();
  expect(world.chat()).toContain("Ada ran out of time, so the turn moves on");
  expect(world.chat()).toContain("Ada draws 2 cards");
  expect((await stateOf(world)).hands.map((hand) => hand.length)).toEqual([11, 9]);
});

test("T2: Chronology secures, counts a miss and passes for those who run out of time, and says so", async () => {
  const { world, people } = await seated("chronology", {}, { seats: 3 });
  await toPlacing(world, people);
  await move(world, people, await placement(world));
  await expectTimeoutIn(world, 90 * SECOND);
  expect(world.chat()).toContain("Ada ran out of time, so I secured their cards");
  expect((await stateOf(world)).timelines[0]).toHaveLength(2);
  await toPlacing(world, people);
  await expectTimeoutIn(world, 90 * SECOND);
  expect(world.chat()).toContain("Ben ran out of time, which counts as a miss");
  await expectTimeoutIn(world, 90 * SECOND);
  expect(world.chat()).toContain("Cleo ran out of time, and passes");
  await world.advance(90 * SECOND);
  expect(world.chat()).toContain("Nobody takes the card");
  // Ben ran out of time twice in one round.
  expect((await world.loaded()).table.sides[1].strikes).toHaveLength(1);
});

/** Every card that can be is missed, so that nobody wins meanwhile. */
async function playUntil(world, people, isWanted) {
  for (let state = await stateOf(world); !isWanted(state); state = await stateOf(world)) {
    const wrong = state.phase.kind === "placing" && (await placement(world, false).catch(() => undefined));
    await move(world, people, wrong || (await perfectMove(world)));
  }
}

test("T2, T4: the bot picks for a reader who runs out of time, which is no strike", async () => {
  const { world, people } = await seated("chronology");
  await playUntil(world, people, ({ phase }) => phase.face === "black");
  await expectTimeoutIn(world, 90 * SECOND);
  expect(world.chat()).toContain("ran out of time, so I picked a pile at random");
  expect((await world.loaded()).table.sides.map(({ strikes }) => strikes)).toEqual([[], []]);
  expect(deadlineOn(world.board())).toBe(world.now() + 90 * SECOND);
});

test("T3: in a slow game black takes the pile that the reader chose beforehand", async () => {
  const { world, people } = await seated("chronology", { clock: "24h" });
  for (const person of people) {
    const more = await world.click(person, world.board(), "More");
    await world.select(person, more.replies.at(-1), "2");
  }
  await playUntil(world, people, ({ phase, round }) => phase.face === "black" && round > 1);
  const { table, pool } = await world.loaded();
  expect(table.state.phase.kind).toBe("placing");
  expect(pool[table.state.phase.card].category.id).toBe(pool[table.state.piles[2][0]].category.id);
});

test("T4: an action clears a strike; two make a side away and passed over, until it is back", async () => {
  const { world, people, ada, ben, cleo } = await seated("annodomini", {}, { seats: 3 });
  const play = async (...who) => {
    for (const person of who) expect(await move(world, people, await placement(world))).toBe(person);
  };
  await world.advance(90 * SECOND);
  await play(ben, cleo, ada, ben, cleo);
  await world.advance(90 * SECOND);
  expect(world.chat()).not.toContain("away");
  await play(ben, cleo);
  await world.advance(90 * SECOND);
  expect(world.chat()).toContain("Ada counts as away");
  await play(ben, cleo, ben);
  await world.click(ada, world.board(), "I'm back");
  await play(cleo, ada);
});

test("T4: a side that is back starts without strikes", async () => {
  const { world, channel, ada } = await seated("annodomini");
  await world.advance(3 * 90 * SECOND);
  await world.command(ada, channel, "game back");
  expect((await world.loaded()).table.sides.map(({ strikes }) => strikes.length)).toEqual([0, 1]);
});

test("T4, T7: with one side present no clock runs, and it starts when the other is back", async () => {
  const { world, channel, ben } = await seated("annodomini");
  await world.advance(30 * SECOND);
  await world.command(ben, channel, "game away");
  expect(textOf(world.board())).toContain("waiting for players");
  await world.advance(14 * MINUTE);
  await world.command(ben, channel, "game back");
  await expectTimeoutIn(world, 60 * SECOND);
});

test("pitfall: the host walks off on their turn, and the channel frees itself", async () => {
  const { world, ada, channel } = await seated("annodomini");
  await world.advance(3 * 90 * SECOND + 15 * MINUTE - 1);
  expect(textOf(world.board())).toContain("waiting for players");
  await world.advance(1);
  expect(world.chat()).toContain("nobody was playing");
  await world.command(ada, channel, "chronology");
  expect(labelsOf(world.board())).toContain("Start");
});

test("pitfall: a lobby that is never started, or a game left alone, frees its channel after the time of T4", async () => {
  const world = await startWorld();
  const [ada, ben] = world.people("Ada", "Ben");
  const { channel } = world;
  const paused = async () => {
    await begin(world, "chronology", [ada, ben]);
    await world.command(ada, channel, "game pause");
  };
  const cases = [
    [() => openLobby(world, "chronology", [ada]), 15 * MINUTE],
    [() => openLobby(world, "chronology", [ada], { clock: "1h" }), 7 * DAY],
    [() => begin(world, "annodomini", [ada, ben], { clock: "none" }), 30 * DAY],
    [paused, 30 * DAY],
  ];
  for (const [open, life] of cases) {
    await open();
    await world.advance(life - 1);
    expect(await world.loaded()).toBeDefined();
    await world.advance(1);
    expect(await world.loaded()).toBeUndefined();
    expect(textOf(world.discord.messages(channel).at(-1))).toMatch(/because nobody/);
  }
});

test("T7: a pause keeps the time that was left, and refuses moves", async () => {
  const { world, channel, ada, ben, people } = await seated("chronology");
  await toPlacing(world, people);
  const board = world.board();
  await world.advance(30 * SECOND);
  expect(answerTo(await world.command(ben, channel, "game pause"))).toContain("Only the host");
  await world.command(ada, channel, "game pause");
  expect(deadlineOn(world.board())).toBeUndefined();
  await world.advance(2 * DAY);
  expect(answerTo(await world.click(ada, board, /^Before/))).toContain("paused");
  await world.command(ben, channel, "game resume");
  expect(deadlineOn(world.board())).toBe(world.now() + 60 * SECOND);
  await expectTimeoutIn(world, 60 * SECOND);
});

test("T4, T7: a paused live game outlasts a break in which a side has said that it is away", async () => {
  const { world, channel, ada, ben } = await seated("annodomini");
  await world.command(ada, channel, "game pause");
  await world.command(ben, channel, "game away");
  await world.advance(DAY);
  expect(await world.loaded()).toMatchObject({ lacksPlayers: true, table: { paused: true } });
});

test("neither an onlooker nor someone who was removed resumes a paused game", async () => {
  const { world, discord, channel, ada, ben, cleo } = await seated("annodomini", {}, { seats: 3 });
  await world.command(ada, channel, "game kick", { player: cleo });
  await world.command(ada, channel, "game pause");
  const paused = [];
  for (const person of [discord.addUser(), cleo, ben]) {
    await world.command(person, channel, "game resume");
    paused.push((await world.loaded()).table.paused);
  }
  expect(paused).toEqual([true, true, false]);
});

test("pitfall: a click that lands on the deadline has one outcome", async () => {
  const { world, people, ada } = await seated("chronology");
  await toPlacing(world, people);
  const [board, steps] = [world.board(), await stepsOf(world)];
  await world.advance(90 * SECOND - 1);
  const [click] = await Promise.all([world.click(ada, board, /^Before/), world.advance(1)]);
  const { log } = (await world.loaded()).table;
  expect(log.slice(steps)).toHaveLength(1);
  if (log.at(-1) === "- timeout") expect(answerTo(click)).toContain("moved on");
  else expect(log.at(-1)).toContain(click.id);
});

test("pitfall: a click on yesterday's message changes nothing and gets fresh controls in private", async () => {
  const { world, people, ada, ben } = await seated("chronology", { clock: "24h" });
  await toPlacing(world, people);
  const board = world.board();
  await world.advance(DAY);
  await toPlacing(world, people);
  const steps = await stepsOf(world);
  expect(answerTo(await world.click(ada, board, /^Before/))).toContain("moved on");
  const [fresh] = (await world.click(ben, board, /^Before/)).replies;
  expect([fresh.visibleTo, await stepsOf(world)]).toEqual([ben.id, steps]);
  await world.click(ben, fresh, /^Before/);
  expect(await stepsOf(world)).toBe(steps + 1);
});

test("pitfall: a restart during a computer's turn lets it move once", async () => {
  const world = await startWorld();
  const [ada] = world.people("Ada");
  await openLobby(world, "annodomini", [ada]);
  await world.click(ada, world.board(), "Add computer");
  await world.click(ada, world.board(), "Start");
  if (await personToAct(world, [ada])) await move(world, [ada], await placement(world));
  const steps = await stepsOf(world);
  await world.restart(HOUR);
  expect(await stepsOf(world)).toBe(steps + 1);
  expect((await world.loaded()).table.log.at(-1)).toMatch(/^- play 1 /);
});

test("pitfall: a passed card goes on after a restart, with the time that it had", async () => {
  const { world, people } = await seated("chronology", {}, { seats: 3 });
  await move(world, people, await toMiss(world, people));
  await world.advance(20 * SECOND);
  await world.restart(3 * HOUR);
  expect(deadlineOn(world.board())).toBe(world.now() + 70 * SECOND);
  await expectTimeoutIn(world, 70 * SECOND);
  expect(world.chat()).toContain("Ben ran out of time, and passes");
});

test("pitfall: a 24-hour clock goes on once after restarts, and T7 gives every outage back", async () => {
  const { world, people } = await seated("annodomini", { clock: "24h" });
  const alerts = watchAlerts(world, people);
  await world.advance(5 * HOUR);
  await world.restart(HOUR);
  await world.advance(15 * HOUR);
  await world.restart(3 * DAY);
  await expectTimeoutIn(world, 4 * HOUR);
  expect(alerts.map(({ to, message }) => [to, /reminder/.test(textOf(message))])).toEqual([
    ["Ada", true],
    ["Ben", false],
  ]);
});

test("T7: downtime in the last second leaves a fair moment, and does not count as idle time", async () => {
  const { world, ada, discord } = await seated("annodomini");
  const other = discord.addChannel(world.guild);
  await openLobby(world, "chronology", [ada], {}, other);
  await world.advance(89 * SECOND);
  await world.restart(40 * DAY);
  await expectTimeoutIn(world, 10 * SECOND);
  await world.advance(15 * MINUTE - 100 * SECOND);
  expect(await world.loaded(other)).toBeDefined();
  await world.advance(SECOND);
  expect(await world.loaded(other)).toBeUndefined();
});

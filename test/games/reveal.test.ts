import { expect, it } from "vitest";
import { SECOND } from "../../src/time.ts";
import { move, placement, playMove, pressMove, privately, watchOut } from "../support/play.ts";
import { expectTimeoutIn } from "../support/seated.ts";
import { answerTo, dmOf, labelsOf, textOf } from "../support/world.ts";
import { arrange, gameOf, plainCards, stateOf, tableOf } from "./table.ts";

const newest = ({ discord, channel }) => discord.messages(channel).at(-1);
const datesOn = (message) => textOf(message).match(/^\d{4}(?= ·)/gm) ?? [];

/** Three players lay these years from left to right, after one from the pile. Whoever is next then challenges. */
async function challenged(years, options = {}, byDm = false) {
  const cards = plainCards(120, (_, index) => (index < years.length ? { from: years[index], to: years[index] } : {}));
  const { world, people } = await gameOf("annodomini", 3, options, cards);
  const { pool } = await world.loaded();
  const [opening, ...laid] = years.map((_, index) => pool.findIndex(({ text }) => text.original === cards[index].text));
  await arrange(world, (state) => {
    state.row = [opening];
    state.hands = state.hands.map((hand, seat) => [...laid.filter((_, nth) => nth % 3 === seat), ...hand]);
  });
  for (const gap of laid.keys()) await move(world, people, ["place", 0, gap + 1]);
  const challenger = people[laid.length % 3];
  await pressMove(world, challenger, ["challenge"], byDm ? dmOf(world, challenger) : undefined);
  return { world, people, challenger };
}

const BROKEN = [1990, 1700, 1750, 1800, 1600, 1850];

it("turns the cards over one at a time, with who placed each, and marks every card that is out of place", async () => {
  const { world } = await challenged(BROKEN);
  const { id } = newest(world);
  for (const turned of BROKEN.keys()) {
    expect(datesOn(newest(world))).toEqual(BROKEN.slice(0, turned).map(String));
    expect(world.chat()).not.toMatch(/draws|out of order/);
    await world.advance(1.2 * SECOND);
  }
  expect(newest(world).id).toBe(id);
  expect(textOf(newest(world)).match(/^\d{4} ·.*/gm)).toEqual([
    "1990 · from the pile · ❌ out of place",
    "1700 · Ada",
    "1750 · Ben",
    "1800 · Cleo",
    "1600 · Ada · ❌ out of place",
    "1850 · Ben",
  ]);
  expect(textOf(newest(world))).toContain("The row is out of order.\nBen draws 3 cards.");
});

it("turns a row of 20 within 10 seconds, in no more than five edits in five seconds", async () => {
  const { world } = await challenged(Array.from({ length: 20 }, (_, index) => 1700 + index));
  const edits = () =>
    world.discord.requests.filter(({ method, path }) => method === "PATCH" && path.includes(world.channel.id));
  const before = edits().length;
  await world.advance(5 * SECOND);
  expect(edits().length - before).toBe(4);
  await world.advance(5 * SECOND);
  expect(datesOn(newest(world))).toHaveLength(20);
});

it("gives no verdict away by a hand while the cards turn", async () => {
  const { world, people, challenger } = await challenged(BROKEN, {}, true);
  const [, ben] = people;
  const cardsOfBen = () => /Your hand, (\d+)/.exec(textOf(dmOf(world, ben)))[1];
  const before = Number(cardsOfBen());
  expect(textOf(dmOf(world, challenger))).toContain("being turned over");
  expect(answerTo(await world.command(ben, world.channel, "game hand"))).toMatch(
    /^🔍 The cards are being turned over[^\n]*$/,
  );
  await world.advance(7.2 * SECOND);
  expect([before, Number(cardsOfBen())]).toEqual([9, 12]);
  expect(datesOn(dmOf(world, challenger))).toHaveLength(6);
});

it("keeps the result the newest message until the opener goes on, and starts the clock only then", async () => {
  const { world, people, challenger } = await challenged(BROKEN);
  await world.advance(15 * SECOND);
  const reveal = newest(world);
  expect(answerTo(await world.click(people[0], reveal, "Go on"))).toContain("Only whoever plays next");
  expect(newest(world).id).toBe(reveal.id);
  await world.click(challenger, reveal, "Go on");
  expect(newest(world).pinged).toEqual([challenger.id]);
  const stays = world.discord.current(reveal);
  expect([datesOn(stays).length, labelsOf(stays)]).toEqual([6, ["Read the notes", "Report a card"]]);
  await expectTimeoutIn(world, 90 * SECOND);
});

it("goes on by itself after a short wait, or when the opener plays from the DM", async () => {
  const { world, challenger } = await challenged(BROKEN);
  await world.advance(19.2 * SECOND - 1);
  expect(labelsOf(newest(world))).toContain("Go on");
  await world.advance(1);
  expect(newest(world).pinged).toEqual([challenger.id]);

  const other = await challenged(BROKEN);
  await other.world.advance(8 * SECOND);
  await pressMove(other.world, other.challenger, ["place", 0, 0], dmOf(other.world, other.challenger));
  expect(newest(other.world).pinged).toEqual([other.people[0].id]);
  expect(other.world.discord.messages(other.world.channel).flatMap(datesOn)).toHaveLength(6);
});

it("loses nothing to a restart in the middle", async () => {
  const { world } = await challenged(BROKEN);
  await world.advance(3 * SECOND);
  await world.restart(5 * 60 * SECOND);
  expect([datesOn(newest(world)).length, labelsOf(newest(world)).at(-1)]).toEqual([6, "Go on"]);
  await world.advance(12 * SECOND);
  expect(world.discord.messages(world.channel).flatMap(datesOn)).toHaveLength(6);
  await expectTimeoutIn(world, 90 * SECOND);
});

it.each(["game board", "game pause", "game away"])("neither spoils nor loses a reveal for /%s", async (command) => {
  const { world, people } = await challenged(BROKEN);
  const dates = () => world.discord.messages(world.channel).flatMap(datesOn);
  await world.advance(3 * SECOND);
  await world.command(people[0], world.channel, command);
  expect(dates()).toHaveLength(2);
  await watchOut(world, await tableOf(world));
  expect([dates().length, labelsOf(newest(world))[0]]).toEqual([6, "My hand"]);
});

it("shows a slow game the whole reveal at once", async () => {
  const { world } = await challenged(BROKEN, { clock: "24h" });
  expect(datesOn(newest(world))).toHaveLength(6);
});

it("turns over the winning row before it says who wins", async () => {
  const { world, people } = await gameOf("annodomini", 2);
  await move(world, people, await placement(world));
  await arrange(world, (state) => state.hands[1].splice(1));
  await pressMove(world, people[1], await placement(world));
  await world.advance(3.6 * SECOND);
  expect([datesOn(newest(world)).length, world.chat().includes("wins")]).toEqual([3, false]);
  await world.advance(4 * SECOND);
  expect(textOf(newest(world))).toContain("Ben wins!");
  expect(world.discord.messages(world.channel).flatMap(datesOn)).toHaveLength(3);
});

it("shows the timeline that was missed on, with the gap and the lost card, before the next player's", async () => {
  const { world, people } = await gameOf("chronology", 3);
  const [ada, ben] = people;
  await playMove(world, ada, await placement(world));
  await playMove(world, ada, ["go-on"]);
  const { pool } = await world.loaded();
  const [missedOn, next] = (await stateOf(world)).timelines.map((cards) =>
    cards.map((card) => pool[card].text.original),
  );
  await pressMove(world, ada, await placement(world, false));
  const miss = newest(world);
  for (const text of [...missedOn, "Timeline of Ada", "⚠️ lost"]) expect(textOf(miss)).toContain(text);
  expect(textOf(miss)).toMatch(/^❌ (Before|Between|After) /m);
  expect(textOf(miss)).not.toContain(next[0]);
  await world.click(ben, miss, "Go on");
  expect(textOf(newest(world))).toContain(next[0]);
  expect(textOf(world.discord.current(miss))).toContain("Timeline of Ada");
});

it("leaves a player at most one private message, however often they look and play", async () => {
  const { world, people } = await gameOf("annodomini", 2);
  const [ada, ben] = people;
  const privateOf = (person) => world.discord.messages(world.channel, person).filter(({ visibleTo }) => visibleTo);
  for (let turn = 0; turn < 4; turn++) {
    for (const label of ["My hand", "More", "My hand"]) await privately(world, ben, label);
    expect(privateOf(ben)).toHaveLength(1);
    await playMove(world, ada, await placement(world));
    await playMove(world, ben, turn === 2 ? ["challenge"] : await placement(world));
    expect(privateOf(ben)).toEqual([]);
  }
});

it("does not say in /game mine who plays next while the cards turn", async () => {
  const { world, challenger } = await challenged(BROKEN);
  expect(answerTo(await world.command(challenger, world.channel, "game mine"))).toMatch(
    /^No game is waiting[\s\S]*being turned/,
  );
});

it("tells the hands of a channel that is lost while the cards turn, and shows the reveal once it is back", async () => {
  const { world, people, challenger } = await challenged(BROKEN, {}, true);
  const fault = world.discord.faults.add({ match: `/channels/${world.channel.id}/`, code: 50013, times: Infinity });
  await world.advance(5 * SECOND);
  expect(textOf(dmOf(world, challenger))).toMatch(/Your hand[\s\S]*paused/);
  fault.remove();
  await world.command(people[0], world.channel, "game resume");
  expect([world.discord.messages(world.channel).flatMap(datesOn).length, newest(world).pinged]).toEqual([
    6,
    [challenger.id],
  ]);
});

it("keeps both timelines when a second miss comes before the first has been watched", async () => {
  const { world, people } = await gameOf("chronology", 4);
  const [ada, ben] = people;
  await pressMove(world, ada, await placement(world, false));
  const screen = (await world.command(ben, world.channel, "game hand")).replies.at(-1);
  await pressMove(world, ben, await placement(world, false), screen);
  expect(world.chat().match(/Timeline of \w+/g)).toEqual(["Timeline of Ada", "Timeline of Ben"]);
});

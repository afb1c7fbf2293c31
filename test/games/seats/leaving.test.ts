import { expect, it } from "vitest";
import { DAY, SECOND } from "../../../src/time.ts";
import { endGame, move, placement, privately, startWith } from "../../support/play.ts";
import { answerTo, dmOf, labelsOf, textOf } from "../../support/world.ts";
import { gameOf, lobbyOf, stateOf, tableOf } from "../table.ts";

const handSizes = async (world) => (await stateOf(world)).hands.map(({ length }) => length);
const say = async (world, person, command, options = {}) =>
  answerTo(await world.command(person, world.channel, command, options));
const entryOf = async (world, { id }) => (await tableOf(world)).people.findLast(({ user }) => user === id);

/** The letters are each person's team. */
async function inTeams(letters, count = new Set(letters).size) {
  const { world, people } = await lobbyOf("annodomini", letters.length);
  await world.select(people[0], await privately(world, people[0], "Teams and order"), [`${count} teams`]);
  for (const [index, letter] of [...letters].entries())
    await world.select(people[index], world.board(), [`Team ${letter}`]);
  return { world, people };
}

it("T4: /game away and /game back in one's own turn count as a timeout", async () => {
  const { world, people } = await gameOf("annodomini", 3);
  await say(world, people[0], "game away");
  await say(world, people[0], "game back");
  expect(await handSizes(world)).toEqual([11, 9, 9]);
  expect(world.chat()).toContain("Ada draws 2 cards");
});

it("T4: one member cannot send a team away, and the last one can", async () => {
  const { world, people } = await inTeams("AAB");
  const [ada, ben] = people;
  await startWith(world, ada, ada);
  expect(await say(world, ben, "game away")).toContain("Your teammates are still playing");
  expect(await say(world, ada, "game leave", { computer: true })).toBe(
    "You have left the game, and your team plays on.",
  );
  expect(await say(world, ben, "game away")).toContain("You are away");
});

it("T6: leaving and joining again sheds no penalty", async () => {
  const { world, people } = await gameOf("annodomini", 3);
  await world.advance(90 * SECOND);
  await say(world, people[0], "game leave");
  await world.click(people[0], world.board(), "Join");
  expect(await handSizes(world)).toEqual([0, 9, 9, 11]);
});

it("T6: someone returns to their own team though another is smaller, or starts it anew if it has no people", async () => {
  const { world, people } = await inTeams("AAABC");
  const [ada, ben, , dev] = people;
  await startWith(world, ada, ada);
  const { hands } = await stateOf(world);
  for (const person of [ben, dev]) {
    await say(world, person, "game leave");
    await world.click(person, world.board(), "Join");
  }
  expect([await entryOf(world, ben), await entryOf(world, dev)]).toMatchObject([
    { team: 0, seat: 0 },
    { team: 1, seat: 3 },
  ]);
  expect((await stateOf(world)).hands[0]).toEqual(hands[0]);
});

it("says that someone must pick another team when everyone is in one", async () => {
  const { world, people } = await inTeams("AA", 2);
  expect(answerTo(await world.click(people[0], world.board(), "Start"))).toContain("pick another team");
});

it("says what became of a seat that was handed to a computer", async () => {
  const { world, people } = await gameOf("chronology", 2);
  expect(await say(world, people[0], "game leave", { computer: true })).toContain("a computer plays on in your seat");
  expect(await say(world, people[1], "game leave", { computer: true })).toBe(
    "You have left the game, and that has ended it.",
  );
});

it("tells someone who has left that the game is over, and until then shows them no deadline", async () => {
  const { world, people } = await gameOf("annodomini", 3);
  const [ada, ben] = people;
  await say(world, ben, "game leave");
  expect(textOf(dmOf(world, ben))).toMatch(/You have left the game\.$/);
  await endGame(world, ada);
  expect([textOf(dmOf(world, ben)), labelsOf(dmOf(world, ben))]).toEqual([
    expect.stringContaining("ended early"),
    ["Go to the game"],
  ]);
});

it("keeps a slow Chronology DM true when its turn is played on the board or runs out", async () => {
  const { world, people } = await gameOf("chronology", 2, { clock: "24h" });
  const [ada, ben] = people;
  await move(world, people, await placement(world));
  expect(labelsOf(dmOf(world, ada))).toContain("Secure");
  await move(world, people, ["secure"]);
  expect(textOf(dmOf(world, ada))).toContain("Ada secures one card");
  expect(textOf(dmOf(world, ada))).not.toMatch(/It is your turn|Your turn|Time is up/);
  await world.advance(DAY);
  expect(textOf(dmOf(world, ben))).toContain("Ben ran out of time");
  expect(textOf(dmOf(world, ben))).not.toMatch(/It is your turn|Your turn|Time is up/);
});

it("T4: counts rounds, not timeouts, when it says why someone is away", async () => {
  const { world } = await gameOf("chronology", 2);
  await world.advance(3 * 90 * SECOND);
  expect(world.chat()).toContain("After timeouts in two rounds, Ada counts as away");
});

it("lets a game whose channel was deleted be left from /game mine", async () => {
  const { world, people } = await gameOf("annodomini", 3, { clock: "24h" });
  const [, ben] = people;
  const dm = world.discord.dm(ben);
  world.discord.deleteChannel(world.channel);
  await world.advance(DAY);
  const [mine] = (await world.command(ben, dm, "game mine")).replies.slice(-1);
  expect(textOf(mine)).toContain("I cannot post in its channel");
  await world.select(ben, mine, ["1. Anno Domini"]);
  expect(answerTo(await world.click(ben, world.discord.current(mine), "Leave"))).toBe("You have left the game.");
  expect(answerTo(await world.command(ben, dm, "game mine"))).toContain("You are not in any game");
});

it("T6: a team that starts anew has as many cards as it last held, whichever member is back first", async () => {
  const { world, people } = await inTeams("AABC");
  const [ada, ben] = people;
  await startWith(world, ada, ada);
  await say(world, ben, "game leave");
  await world.advance(90 * SECOND);
  await say(world, ada, "game leave");
  await world.click(ben, world.board(), "Join");
  expect(await handSizes(world)).toEqual([0, 9, 9, 11]);
});

it("leaves an award with the person who earned it, not with the computer in their seat", async () => {
  const { world, people } = await gameOf("annodomini", 3);
  const [ada, ben] = people;
  await move(world, people, await placement(world, false));
  await move(world, people, ["challenge"]);
  await say(world, ben, "game leave", { computer: true });
  await endGame(world, ada);
  expect(textOf(world.board())).toContain("Sharpest challenge: Ben,");
});

// What the second release added: how it is left in mid-use, and how it must go on.
import { expect } from "vitest";
import { SECOND } from "../../src/time.ts";
import { moveFor } from "../party/play.ts";
import { answer, daily } from "../seasons/play.ts";
import { loadedBy, place } from "../streak/play.ts";
import { lastReply, lesson, preview, shelve } from "../support/decks.ts";
import { idEndingIn, perfectMove, placement, playOn, privately, startGame, toPlacing } from "../support/play.ts";
import { labelsOf, textOf } from "../support/world.ts";
import { photo } from "../teaching/classroom.ts";

export const SECOND_CHANNELS = ["party", "themed", "streak", "class", "season"];

export async function useSecondRelease(world, channels, people) {
  const [ada, ben, cleo] = people;
  const ask = async (channel, command, values = {}, person = ada) =>
    lastReply(await world.command(person, channel, command, values));

  await shelve(world, lesson(12, { name: "Test.csv", word: "Question" }));
  const editor = await ask(channels.class, "deck edit", { deck: "test" });
  const card = { text: "The school opens", date: "1950", photo: [photo()] };
  await world.submitModal(await world.click(ada, editor, "Add a card"), card);
  await world.click(ada, await ask(channels.class, "deck edit", { deck: "test" }), "Reserve");
  await world.command(ada, channels.class, "quiz open", { decks: "lesson", cards: 3, closes: "1h" });
  const sheet = await privately(world, ben, "Play", channels.class);
  for (const isRight of [false, true, true]) await answer(world, ben, world.discord.current(sheet), isRight);
  await world.click(ada, await privately(world, ada, "End quiz", channels.class), "End it now");
  await world.runDue();
  await privately(world, ben, "My rank", channels.class);
  const recap = world.discord.messages(channels.class).find((message) => labelsOf(message).includes("Report a card"));
  const cards = lastReply(await world.click(ben, recap, "Report a card"));
  await world.submitModal(await world.select(ben, cards, ["0"]), { reason: "Not in our book" });
  await preview(world, ada, { name: "Two.csv", data: "a,b,c\nRome is founded,1900,1950\nParis is founded,1800,1850" });
  await ask(channels.class, "deck delete", { deck: "test" });
  for (const command of ["play", "deck list", "deck reports", "game mine"]) await ask(channels.class, command);

  await world.command(ada, channels.season, "season start", { name: "Winter" });
  await daily(world, cleo, 8, channels.season);
  await ask(channels.season, "daily", {}, cleo);
  await ask(channels.season, "season standings");
  await ask(channels.season, "stats");
  await ask(channels.season, "me");
  await privately(world, ada, "Settings", channels.lobby);

  await startGame(world, "chronology", [ada, ben], { theme: "rome", clock: "24h" }, channels.themed);
  await toPlacing(world, [ada, ben], channels.themed);
  const [, gap] = await placement(world, true, channels.themed);
  await world.click(cleo, world.board(channels.themed), idEndingIn(world.board(channels.themed), `:place:${gap}`));

  await startGame(world, "chronology", people, { mode: "party", target: 3, clock: "24h" }, channels.party);
  await choose(world, channels.party, ada, world.board(channels.party));

  const over = await ask(channels.streak, "streak", { difficulty: "easy" });
  for (const isRight of [true, false, false, false]) await place(world, ada, over, isRight);
  await place(world, ada, await ask(channels.streak, "streak", { years: "1900-1950" }));
  await world.command(ada, channels.streak, "streak", { mode: "together" });
  await place(world, ada, world.board(channels.streak));

  await startGame(world, "chronology", people, { target: 4 }, channels.group);
  await playOn(world, people, { channel: channels.group, moves: 1, choose: perfectMove });
}

async function choose(world, channel, person, board) {
  const screen = lastReply(await world.click(person, board, "My timeline"));
  await world.click(person, screen, idEndingIn(screen, `:${moveFor(await world.loaded(channel), person)}`));
}

export async function goOnWithSecondRelease({ world, channels, people, posted }) {
  const [ada, ben, cleo] = people;
  const ask = async (command, values = {}, person = ada) =>
    lastReply(await world.command(person, channels.class, command, values));

  // Ada's secret choice was stored, so the other two close the card.
  const { prompt } = (await world.loaded(channels.party)).decision;
  for (const person of [ben, cleo])
    await choose(world, channels.party, person, posted(channels.party, /^My timeline$/));
  await world.advance(10 * SECOND);
  expect((await world.loaded(channels.party)).decision.prompt).toBeGreaterThan(prompt);
  for (const person of people) await choose(world, channels.party, person, world.board(channels.party));
  await world.advance(10 * SECOND);
  expect(world.chat(channels.party)).toContain("each of Ada, Ben, and Cleo wins");

  for (const channel of [channels.themed, channels.group]) {
    await world.command(ada, channel, "game board");
    await playOn(world, people, { channel, choose: perfectMove });
    expect(world.chat(channel)).toContain("wins");
  }
  expect(world.chat(channels.themed)).toContain("Cleo");

  const alone = await ask("streak");
  expect((await loadedBy(world, alone)).table).toMatchObject({ steps: 1, choice: { years: { from: 1900, to: 1950 } } });
  const together = posted(channels.streak, /^Before/);
  await world.click(ben, together, /^Before/);
  expect((await loadedBy(world, together)).table.steps).toBe(2);

  expect(textOf(await ask("deck edit", { deck: "test", search: "school" }))).toContain("The school opens");
  expect(textOf(await ask("streak", { decks: "test" }, ben))).toMatch(/reserved/i);
  expect(textOf(await ask("deck results", { deck: "lesson" }))).toContain("Event");
  expect(textOf(await ask("season standings"))).toMatch(/Winter[\s\S]*Cleo/);
  await world.click(ada, posted(channels.class, /^Streak together$/), "new-lobby:party");
  expect((await world.loaded(channels.class)).table.game).toBe("party");
}

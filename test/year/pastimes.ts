import { expect } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { erase, openMe } from "../community/support.ts";
import { atTable } from "../party/play.ts";
import { announcementsIn } from "../quiz/plans.ts";
import { answer, answerRight, daily } from "../seasons/play.ts";
import { place } from "../streak/play.ts";
import { lastReply, preview, remove, save } from "../support/decks.ts";
import {
  endGame,
  idEndingIn,
  openLobby,
  perfectMove,
  placement,
  playOn,
  startGame,
  toPlacing,
} from "../support/play.ts";
import { labelsOf, textOf } from "../support/world.ts";
import { album, noise } from "./albums.ts";

/*
 * What people do on a server. Each pastime gets a new channel, a `number` that no other has, and four people, of whom
 * the first is a regular and the others soon leave for good.
 */

const SHORT = { decks: "nature", target: 3 };
const photos = (name, number) => album(name, { first: 2 * number, photos: 2, side: 64, cards: 30 });

async function chronology({ world, channel, people: [ada, ben, onlooker], number }) {
  await startGame(world, "chronology", [ada, ben], SHORT, channel);
  await toPlacing(world, [ada, ben], channel);
  const [, gap] = await placement(world, true, channel);
  await world.click(onlooker, world.board(channel), idEndingIn(world.board(channel), `:place:${gap}`));
  await playOn(world, [ada, ben], { channel, choose: perfectMove });
  const recap = world.discord.messages(channel).find((message) => labelsOf(message).includes("Report a card"));
  const menu = lastReply(await world.click(ben, recap, "Report a card"));
  await world.submitModal(await world.select(ben, menu, ["0"]), { reason: `Too easy, as I said in ${1000 + number}` });
  await world.click(ada, world.board(channel), "Rematch");
}

async function annoDominiInAThread({ world, channel, people: [ada, ben, cleo] }) {
  await openLobby(world, "chronology", [cleo], SHORT, channel);
  const offer = lastReply(await world.command(ada, channel, "annodomini", { decks: "crime", hand: 3 }));
  await world.click(ada, offer, "Play in a new thread");
  const thread = [...world.guild.channels].find(({ parent }) => parent === channel);
  await world.click(ben, world.board(thread), "Join");
  await world.click(ada, world.board(thread), "Start");
  await playOn(world, [ada, ben], { channel: thread, choose: perfectMove });
}

async function party({ world, channel, people }) {
  await startGame(world, "chronology", people.slice(1), { ...SHORT, mode: "party" }, channel);
  const here = { ...world, board: () => world.board(channel), loaded: () => world.loaded(channel), channel };
  const { round } = await atTable(here, people.slice(1));
  while (await here.loaded()) {
    await round(true, true, true);
    await world.advance(10 * SECOND);
  }
}

async function abandonedGames({ world, channel, people: [, ben, cleo, dan] }) {
  await startGame(world, "chronology", [ben, cleo], { decks: "club", clock: "24h" }, channel);
  await startGame(world, "annodomini", [cleo, dan], { decks: "crime" }, world.discord.addThread(channel));
}

async function endedGame({ world, channel, tess, people: [ada] }) {
  await startGame(world, "chronology", [tess, ada], { decks: "club", clock: "none" }, channel);
  await endGame(world, tess, channel);
}

async function streaks({ world, channel, people: [ada, ben, cleo] }) {
  const alone = lastReply(await world.command(ben, channel, "streak", { decks: "club" }));
  for (const isRight of [true, false, false, false]) await place(world, ben, alone, isRight);
  await world.command(cleo, channel, "streak", { decks: "nature" });
  await world.command(ada, channel, "streak", { mode: "together", decks: "nature" });
  await place(world, ada, world.board(channel));
}

async function liveQuiz({ world, channel, tess, people }) {
  await world.command(tess, channel, "quiz live", { decks: "nature", cards: 3 });
  await world.advance(5 * SECOND);
  for (let card = 0; card < 3; card++) {
    for (const person of people.slice(card)) await answer(world, person, world.board(channel), true);
    await world.advance(40 * SECOND);
  }
}

async function homework({ world, channel, tess, people: [, ben, cleo] }) {
  await world.command(tess, channel, "quiz open", { decks: "club", closes: "1h", cards: 3 });
  for (const [index, person] of [ben, cleo].entries())
    await answerRight(world, person, lastReply(await world.click(person, world.board(channel), "Play")), index + 1);
  await world.advance(HOUR + MINUTE);
}

async function plannedQuiz({ world, channel, tess, people: [ada, ben] }) {
  await world.command(tess, channel, "quiz schedule", { when: "tomorrow 9:00", decks: "nature", cards: 3 });
  await world.runDue();
  for (const person of [ada, ben]) await world.click(person, announcementsIn(world, channel)[0], "Remind me");
}

async function dailyPuzzle({ world, channel, people: [ada, ben] }) {
  await daily(world, ada, 1, channel);
  const result = await daily(world, ben, 8, channel);
  if (labelsOf(result).includes("Remind me")) await world.click(ben, result, "Remind me");
}

async function deckWork({ world, channel, tess, number }) {
  await save(world, tess, photos("Club", number), "Replace it");
  await preview(world, tess, photos("Forgotten", number));
  const editor = lastReply(await world.command(tess, channel, "deck edit", { deck: "club" }));
  const card = { text: `Outing number ${1000 + number}`, date: "soon", photo: [noise(-number, 64)] };
  await world.submitModal(await world.click(tess, editor, "Add a card"), card);
  await world.submitModal(await world.click(tess, world.discord.current(editor), "Back to the form"), { date: "1950" });
  await world.click(tess, world.discord.current(editor), "Undo");
  expect(textOf(await save(world, tess, photos(`Trip ${1000 + number}`, -number)))).toContain("Saved");
  await world.command(tess, channel, "streak", { mode: "together", decks: `trip-${1000 + number}` });
  await remove(world, tess, `trip-${1000 + number}`);
}

async function visitorWhoErases({ world, channel, number }) {
  const [visitor] = world.people(`Visitor ${1000 + number}`);
  await daily(world, visitor, 1, channel);
  await world.click(visitor, await openMe(world, visitor), "Text only");
  await erase(world, visitor);
}

async function privateChat({ world, people: [, ben] }) {
  const dm = world.discord.dm(ben);
  await place(world, ben, lastReply(await world.command(ben, dm, "streak", { decks: "nature" })));
}

export const openClub = (world, tess) => save(world, tess, photos("Club", 0));

export const PASTIMES = [
  ...[deckWork, chronology, annoDominiInAThread, party, abandonedGames, endedGame, streaks],
  ...[liveQuiz, homework, plannedQuiz, dailyPuzzle, visitorWhoErases, privateChat],
];

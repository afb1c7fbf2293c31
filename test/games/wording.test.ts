import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../src/engine/cards.ts";
import { translator } from "../../src/locales/translator.ts";
import { checkAll, crawl, sceneIn } from "../discord/screens.ts";
import { endGame, move, placement, playMove, pressMove, privately, startWith } from "../support/play.ts";
import { answerTo, buttonsOf, dmOf, labelsOf, startWorld, textOf } from "../support/world.ts";
import { addDeck, gameOf, lobbyOf, plainCards, tableOf } from "./table.ts";

const plain = (text) => text.replace(/[^\S\n]/g, " ");
const scenesOf = async (world) => Promise.all(LANGUAGES.map(async (each) => sceneIn(await world.loaded(), each)));
const boardsOf = async (world) => (await scenesOf(world)).map((tableView) => plain(checkAll(tableView).text));
const seatsOf = async (world, person) =>
  (await scenesOf(world)).map((tableView) => plain(crawl(tableView, person, undefined, true).text));

/** One part for each of English, German, French and Italian. */
const containing = (...parts) => parts.map((part) => expect.stringContaining(part));

async function teamsOfTwoAndOne() {
  const { world, people } = await lobbyOf("chronology", 3);
  await world.select(people[0], await privately(world, people[0], "Teams and order"), ["2 teams"]);
  for (const [index, person] of people.entries())
    await world.select(person, world.board(), [index < 2 ? "Team A" : "Team B"]);
  await startWith(world, people[0], people[0]);
  return { world, people };
}

describe("a lobby", () => {
  it("points to the button that would make do with too few cards", async () => {
    const { world } = await lobbyOf("annodomini", 3, {}, plainCards(20));
    expect(await boardsOf(world)).toEqual(
      containing("Under Settings,", "Unter Einstellungen kann", "Dans Réglages,", "In Impostazioni l’host"),
    );
  });

  it("has the rules one tap away, as has a running game", async () => {
    const { world, people } = await lobbyOf("annodomini", 2);
    expect(textOf(await privately(world, people[1], "Rules"))).toMatch(/^Anno Domini[\s\S]*Tips/);
    await startWith(world, people[0], people[0]);
    const more = await privately(world, people[1], "More");
    expect(answerTo(await world.click(people[1], more, "Rules"))).toMatch(/^Anno Domini[\s\S]*Tips/);
  });

  it("shows the host the teams where they are dealt, and starts from there", async () => {
    const { world, people } = await lobbyOf("chronology", 4);
    const seating = await privately(world, people[0], "Teams and order");
    await world.select(people[0], seating, ["2 teams"]);
    expect(textOf(world.discord.current(seating))).toMatch(/- Team A: .*\n- Team B: /);
    await world.click(people[0], world.discord.current(seating), "Start");
    expect(world.discord.current(seating)).toBeUndefined();
    expect((await tableOf(world)).stage).toBe("playing");
  });
});

describe("a table", () => {
  it("asks only the side that can answer", async () => {
    const { world, people } = await gameOf("chronology", 2);
    expect(await boardsOf(world)).toEqual(containing("Where does this go?", "Wohin gehört", "Où va", "Dove va"));
    expect(await seatsOf(world, 1)).toEqual(
      containing("Ada has to place:", "Ada muss einordnen:", "Ada doit placer :", "Ada deve collocare:"),
    );
    await move(world, people, await placement(world));
    expect(await seatsOf(world, 1)).toEqual(
      containing("Ada may go on", "Ada kann weitermachen", "Ada peut continuer", "Ada può continuare"),
    );
  });

  it.each([2, 3])("C8, C9: a miss names the card unless its reveal follows, with %i sides", async (sides) => {
    const { world, people } = await gameOf("chronology", sides);
    await pressMove(world, people[0], await placement(world, false));
    const misses = (await boardsOf(world)).map((board) => /❌.*/.exec(board)[0]);
    expect(misses.map((miss) => miss.includes("Event"))).toEqual(LANGUAGES.map(() => sides > 2));
  });

  it.each([
    ["de", "Auf Deutsch: Unter My timeline"],
    ["fr", "En français : My timeline"],
    ["it", "In italiano: con My timeline"],
  ])("points a reader of %s to their own screen, on their turn only", async (locale, hint) => {
    const { world, people } = await lobbyOf("chronology", 1);
    const guest = world.discord.addUser({ name: "Guest", locale });
    await world.click(guest, world.board(), "Join");
    await startWith(world, people[0], people[0]);
    expect(plain(textOf(world.board()))).not.toContain(hint);
    await playMove(world, people[0], await placement(world, false));
    expect(plain(textOf(world.board()))).toContain(hint);
  });

  it("names the team that a latecomer joins", async () => {
    const { world } = await teamsOfTwoAndOne();
    await world.click(world.people("Eva")[0], world.board(), "Join");
    expect(await boardsOf(world)).toEqual(
      containing("Eva joins Team B.", "in Team B mit.", "partie (Équipe B).", "partita (Squadra B)."),
    );
  });

  it("offers one member of a team nothing that would bench the others", async () => {
    const { world, people } = await teamsOfTwoAndOne();
    const [member, alone] = [await privately(world, people[1], "More"), await privately(world, people[2], "More")];
    expect(textOf(member)).toContain("your team plays on");
    expect(labelsOf(member)).toEqual(["Leave", "Rules", "Vote to end"]);
    expect(labelsOf(alone)).toContain("I'm away");
  });

  it("tells of a pause once, and only while it lasts", async () => {
    const { world, people } = await gameOf("chronology", 2);
    await world.command(people[0], world.channel, "game pause");
    expect(textOf(world.board()).match(/paused/g)).toHaveLength(1);
    await world.click(people[1], world.board(), "Resume");
    expect(textOf(world.board())).not.toMatch(/paused|goes on/);
  });

  it("makes My hand stand out, and shortens a placed card that the row has in full", async () => {
    const cards = plainCards(120, ({ text }) => ({ text: `${text} ${"and so on ".repeat(6)}to the end` }));
    const { world, people } = await gameOf("annodomini", 2, {}, cards);
    await move(world, people, ["place", 0, 0]);
    expect(buttonsOf(world.board()).filter(({ style }) => style === 1)).toMatchObject([{ label: "My hand" }]);
    expect(textOf(world.board()).match(/to the end/g)).toHaveLength(2);
  });
});

describe("a private screen", () => {
  it("T1: tells the clock to someone who plays on from it", async () => {
    const { world, people } = await gameOf("chronology", 2, { clock: "2m" });
    const own = await privately(world, people[0], "My timeline");
    const next = await playMove(world, people[0], await placement(world), own);
    expect(textOf(next)).toContain("It is your turn.\n⏱️ 2 minutes per move");
  });

  it("links to the game from a DM, but not from the game's channel", async () => {
    const { world, people } = await gameOf("annodomini", 2);
    await world.click(people[1], dmOf(world, people[1]), "Refresh");
    expect(labelsOf(dmOf(world, people[1]))).toContain("Go to the game");
    expect(labelsOf(await privately(world, people[1], "My hand"))).toEqual(["Refresh"]);
  });

  it("A4: ends with a challenge's verdict, until the next move", async () => {
    const { world, people } = await gameOf("annodomini", 2);
    await move(world, people, await placement(world, false));
    await move(world, people, ["challenge"]);
    expect(textOf(dmOf(world, people[1]))).toMatch(
      /Your hand[\s\S]*Ben challenges Ada[\s\S]*is out of order.\nAda draws 3 cards.\nIt is your turn.\n.*$/,
    );
    await move(world, people, ["place", 0, 0]);
    expect(textOf(dmOf(world, people[1]))).not.toContain("out of order");
    expect(textOf(await privately(world, people[1], "My hand"))).not.toContain("out of order");
  });
});

it("does not invite a player to join when it calls them by mention", async () => {
  const { world, people } = await lobbyOf("chronology", 2, { clock: "24h" });
  await world.command(people[0], world.channel, "me", { notices: "mention" });
  await startWith(world, people[0], people[0]);
  await world.runDue();
  const notice = world.discord.messages(world.channel).find((message) => textOf(message).startsWith("🔔"));
  expect(labelsOf(notice).slice(-2)).toEqual(["My timeline", "More"]);
});

it("points to a self-paced quiz's own buttons when /game finds nothing else", async () => {
  const world = await startWorld();
  const people = ["en-GB", "de", "fr", "it"].map((locale) => world.discord.addUser({ name: locale, locale }));
  await world.command(people[0], world.channel, "quiz open");
  const answers = [];
  for (const person of people) answers.push(answerTo(await endGame(world, person)));
  expect(answers).toEqual(containing("only a self-paced quiz", "nur ein offenes", "qu’un quiz libre", "solo un quiz"));
});

it("tells a quiz with too few cards which options to change", async () => {
  const world = await startWorld();
  addDeck(world, plainCards(5));
  const answers = [];
  for (const locale of ["en-GB", "de", "fr", "it"]) {
    const host = world.discord.addUser({ name: locale, locale });
    answers.push(answerTo(await world.command(host, world.channel, "quiz live", { decks: "plain", cards: 9 })));
  }
  expect(answers).toEqual(containing("Lower cards", "Verringere karten", "Baisse cartes", "Riduci carte"));
});

it("counts a deck's cards in words", () => {
  const saved = (cards) => LANGUAGES.map((each) => plain(translator(each)("deck-saved", { name: "X", cards })));
  expect(saved(1)).toEqual(containing("(1 card)", "(1 Karte)", "(1 carte)", "(1 carta)"));
  expect(saved(8)).toEqual(containing("(8 cards)", "(8 Karten)", "(8 cartes)", "(8 carte)"));
});

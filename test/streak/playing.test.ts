import { describe, expect, it } from "vitest";
import { DAY } from "../../src/time.ts";
import { erase, exportOf, tracesOf } from "../community/support.ts";
import { addDeck, plainCards } from "../games/table.ts";
import { holdRequest } from "../support/held.ts";
import { startGame } from "../support/play.ts";
import { until } from "../support/until.ts";
import { answerTo, labelsOf, startWorld, textOf } from "../support/world.ts";
import { loadedBy, place } from "./play.ts";

async function streakWorld() {
  const world = await startWorld();
  addDeck(world, plainCards());
  const people = world.people("Ada_lovelace", "Ben", "Cleo");
  const text = (message) => textOf(world.discord.current(message));
  const start = async (options = {}, person = people[0]) =>
    (await world.command(person, world.channel, "streak", options)).replies.at(-1);
  /** So many right cards, and then three misses. */
  async function score(message, right, players = [people[0]]) {
    for (let card = 0; card < right + 3; card++)
      await place(world, players[card % players.length], message, card < right);
    return message;
  }
  return { world, people, text, start, score };
}

describe("Streak alone", () => {
  it("S1: deals the easier cards first, from the whole library", async () => {
    const { world, start } = await streakWorld();
    const { table, pool } = await loadedBy(world, await start());
    const levels = new Map(
      world.bot.services.library.packs.flatMap(({ cards }) => cards.map(({ id, difficulty }) => [id, difficulty])),
    );
    const order = table.state.cards.slice(1).map((card) => levels.get(pool[card].id)[0]);
    expect(order.join("")).toMatch(/^e{11}m+h{11}$/);
    expect(new Set(pool.map(({ deck }) => deck)).size).toBeGreaterThan(4);
  });

  it("S2: is private, takes one tap a card, and is taken up again days later", async () => {
    const { world, people, text, start } = await streakWorld();
    const screen = await start({ decks: "plain" });
    expect([screen.visibleTo, text(screen)]).toEqual([people[0].id, expect.stringContaining("3 lives · Score 0")]);
    expect((await place(world, people[0], screen)).replies.map(({ id }) => id)).toEqual([screen.id]);
    await place(world, people[0], screen, false);
    const before = text(screen);
    expect(before).toMatch(/Secretnote.*Wrong.*❤️❤️🖤 2 lives · Score 1/s);
    await world.restart(9 * DAY);
    expect([textOf(await start()), world.chat()]).toEqual([before, ""]);
    expect(textOf(await start({}, people[1]))).toContain("Score 0");
  });

  it("takes a double tap once, and shows how the game stands", async () => {
    const { world, people, text, start } = await streakWorld();
    const screen = await start({ decks: "plain" });
    for (const _ of [1, 2]) await world.click(people[0], screen, /^Before/);
    expect([text(screen), (await loadedBy(world, screen)).table.state.marks.length]).toEqual([
      expect.stringContaining("placed already"),
      1,
    ]);
  });

  it.each([
    ["first", 0],
    ["second", 1],
  ])("ends on its result when the answer to a double tap's %s half arrives after that", async (_, lateHalf) => {
    const { world, people, text, start } = await streakWorld();
    const [ada] = people;
    const { discord } = world;
    const screen = await start({ decks: "plain" });
    await place(world, ada, screen, false);
    // The world's own click would wait for the answer that is held back.
    const impatient = { ...world, click: discord.click };
    const tapped = discord.current(screen);
    let answers = 0;
    const isLate = ({ body }) => JSON.stringify(body ?? "").includes("1 life") && answers++ === lateHalf;
    const { release } = holdRequest(discord, isLate);
    await place(impatient, ada, screen, false);
    await until("the first half is answered", () => answers === 1);
    const secondHalf = discord.click(ada, tapped, /^Before/);
    await until("one answer is shown", () => answers === 2 && text(screen).includes("1 life"));
    await place(impatient, ada, screen, false);
    await until("the result is shown", () => text(screen).includes("Streak: 0 cards"));
    release();
    await secondHalf;
    await world.bot.idle();
    expect(labelsOf(discord.current(screen))).toContain("Play again");
  });

  it("still says that a tap was refused when the game moves on while that is being answered", async () => {
    const { world, people, text, start } = await streakWorld();
    const [ada] = people;
    const { discord } = world;
    const screen = await start({ decks: "plain" });
    const stale = discord.current(screen);
    await place(world, ada, screen, false);
    await world.click(ada, stale, /^Before/);
    const [refusal] = text(screen)
      .split("\n")
      .filter((line) => /already/.test(line));
    const { held, release } = holdRequest(discord, /callback$/);
    const refused = discord.click(ada, stale, /^Before/);
    await until("the refusal is on its way", () => held.hits === 1);
    await place({ ...world, click: discord.click }, ada, screen, false);
    await until("the next card is shown", () => text(screen).includes("1 life"));
    release();
    await refused;
    await world.bot.idle();
    expect(text(screen)).toContain("1 life");
    expect(text(screen)).toContain(refusal);
  });

  it("shows the plain result after a double tap on the last card", async () => {
    const { world, people, text, start, score } = await streakWorld();
    const screen = await start({ decks: "plain" });
    const result = text(await score(screen, 0));
    await world.click(people[0], screen, /^Before/);
    expect(text(screen)).toBe(result);
  });

  it("asks before it gives up a running game for other cards", async () => {
    const { world, people, text, start } = await streakWorld();
    await place(world, people[0], await start({ theme: "rome" }));
    expect(textOf(await start({ theme: "Rome" }))).toContain("Score 1");
    const question = await start({ theme: "japan" });
    expect(text(question)).toMatch(/Ancient Rome.*score is 1/);
    await world.click(people[0], question, "End game");
    expect(textOf(await start({ theme: "japan" }))).toMatch(/Japan.*Score 0/s);
  });

  it("keeps a personal best for each theme, shows it in /stats, and is on no leaderboard", async () => {
    const { world, people, text, start, score } = await streakWorld();
    const [ada, ben] = people;
    const first = await score(await start({ decks: "plain" }), 4);
    expect(text(first)).toMatch(/Streak: 4 cards\n✅✅✅✅❌❌❌\n🏆 Your new best/);
    await world.click(ada, world.discord.current(first), "Play again");
    expect(text(first)).toContain("Score 0 · Your best: 4");
    expect(text(await score(first, 4))).toContain("Your best: 4");
    expect(text(await score(await start({ theme: "japan" }), 1))).toContain("Your new best");
    expect(textOf(await start({ decks: "plain" }, ben))).not.toContain("best");
    expect(answerTo(await world.command(ada, world.channel, "stats"))).toMatch(
      /Streak: 3 games\nBest: 4 · .*plain.*\nBest: 1 · Japan.*\(9\/18\)/s,
    );
    expect(answerTo(await world.command(ada, world.channel, "leaderboard", { game: "streak" }))).toContain(
      "no leaderboard",
    );
    expect(await exportOf(world, ada)).toContain("bests:streak");
    await start();
    await erase(world, ada);
    await world.advance(31 * DAY);
    expect(await tracesOf(world, ada)).toEqual([]);
  });

  it("shares its result once, without a card, and the button under it starts the same theme for anyone", async () => {
    const { world, people, start, score } = await streakWorld();
    const over = world.discord.current(await score(await start({ theme: "japan" }), 2));
    await world.click(people[0], over, "Share my result");
    expect(answerTo(await world.click(people[0], over, "Share my result"))).toContain("already");
    expect(world.chat()).toBe("Ada_lovelace · 🔥 Streak: 2 cards\n✅✅❌❌❌\nJapan");
    expect(answerTo(await world.click(people[1], world.board(), "Beat it"))).toMatch(/Japan.*Score 0/s);
    expect(answerTo(await world.click(people[0], over, "Read the notes")).match(/ · /g).length).toBeGreaterThanOrEqual(
      5,
    );
  });

  it("S1: can be played to its last card, by menus once the gaps outgrow the buttons", async () => {
    const { world, people, text, start } = await streakWorld();
    // With spans and equal years, of whose gaps some are left out.
    addDeck(
      world,
      plainCards(120, ({ from }, index) => ({ from: from - (from % 5), to: from + (index % 7 ? 0 : 40) })),
      "ties",
    );
    const screen = await start({ decks: "ties" });
    for (let card = 0; card < 49; card++) await place(world, people[0], screen);
    expect(text(screen)).toMatch(/Streak: 49 cards.*That was the last card/s);
  });

  it("refuses too few cards, and says how many it needs", async () => {
    const { world, start } = await streakWorld();
    addDeck(world, plainCards(3), "tiny");
    expect(textOf(await start({ decks: "tiny" }))).toContain("needs 4 cards");
  });
});

describe("Streak together", () => {
  it("S3: shares the lives, lets nobody place two in a row, and does not block the channel's game", async () => {
    const { world, people, text, start } = await streakWorld();
    const [ada, ben, cleo] = people;
    await start({ mode: "together", decks: "plain" });
    const board = world.board();
    await startGame(world, "chronology", [ada, ben]);
    const game = world.board();
    await place(world, ben, board);
    expect(answerTo(await place(world, ben, board))).toContain("someone else must place");
    expect(answerTo(await world.click(cleo, board, /^Before/))).toContain("placed already");
    await place(world, cleo, board, false);
    expect(text(board)).toMatch(/Cleo misses.*2 lives · Score 1/s);
    expect([world.board(), (await world.loaded()).table.game]).toEqual([game, "chronology"]);
    expect(answerTo(await world.click(cleo, world.discord.current(board), "End game"))).toContain("Only the host");
    expect(textOf(await start({ mode: "together" }, cleo))).toContain("going already");
    expect(textOf(world.board())).toContain("2 lives · Score 1");
  });

  it("has the server's record to beat, in every channel, and counts in each placer's statistics", async () => {
    const { world, people, start, score } = await streakWorld();
    const [ada, ben, cleo] = people;
    await start({ mode: "together", decks: "plain" });
    await score(world.board(), 3, [ben, cleo]);
    expect(textOf(world.board())).toMatch(/Streak: 3 cards.*A new record/s);
    expect(labelsOf(world.board())).toEqual(["Play again"]);
    await world.click(cleo, world.board(), "Play again");
    const other = world.discord.addChannel(world.guild);
    await world.command(ada, other, "streak", { mode: "together", decks: "plain" });
    for (const board of [world.board(), world.board(other)]) expect(textOf(board)).toContain("Score 0 · Record: 3");
    const stats = async (person) => answerTo(await world.command(person, world.channel, "stats"));
    expect([await stats(ben), await stats(ada)]).toEqual([
      expect.stringMatching(/Streak: 1 game\n.*\(2\/3\)/s),
      expect.stringContaining("No finished game"),
    ]);
    await place(world, cleo, world.board());
    await erase(world, cleo);
    expect([await tracesOf(world, cleo), textOf(world.board())]).toEqual([
      [],
      expect.stringContaining("Someone is right"),
    ]);
  });

  it("can be read and played in one's own language", async () => {
    const { world, people, text, start } = await streakWorld();
    people[1].locale = "de";
    await start({ mode: "together", decks: "plain" });
    const [own] = (await world.click(people[1], world.board(), "In my language")).replies;
    await place(world, people[1], own);
    expect([text(own), textOf(world.board())]).toEqual([
      expect.stringContaining("Ben liegt richtig"),
      expect.stringContaining("Ben is right"),
    ]);
  });
});

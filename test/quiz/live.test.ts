import { describe, expect, it } from "vitest";
import { flatten } from "../../playground/stand-in/schemas/components.ts";
import { changeServerSettings } from "../../src/community/settings/server-settings.ts";
import { manager, stored } from "../support/decks.ts";
import { MARKED, watchLeaks } from "../support/leaks.ts";
import { endGame } from "../support/play.ts";
import { answerTo, filesOf, labelsOf, textOf } from "../support/world.ts";
import { gapFor, gapsOf, IN_ORDER, quizWorld, screenOf, skip, startLive } from "./play.ts";

describe("a live quiz", () => {
  it("Q3: everyone answers in secret and may change, latecomers start at the current card, through a restart", async () => {
    const world = await quizWorld();
    const [ada, ben, cy] = world.people("Ada", "=SUM(1)*@everyone", "Cy");
    await world.command(ada, world.channel, "quiz live", IN_ORDER);
    expect(gapsOf(world.board())).toEqual([]);
    await world.advance(5000);
    const first = world.board();
    expect(gapsOf(first)).toEqual(["Before 1701", "After 1701"]);
    await world.click(ada, first, "Before 1701");
    const changed = await world.click(ada, first, "After 1701");
    expect(screenOf(changed).visibleTo).toBe(ada.id);
    expect(answerTo(changed)).toContain("After 1701");
    await world.click(ben, first, "Before 1701");
    await world.advance(2000);
    expect(world.chat()).toContain("2 answers so far");
    expect(world.chat()).not.toContain("1801");

    await world.restart(600_000);
    await world.advance(27_000);
    expect(gapsOf(world.board())).toHaveLength(2);
    await world.advance(1000);
    expect(world.chat()).toMatch(
      /1801 · Event ab happens\nSecretnoteab.*\n.*1 of 2\n.*1 × Before 1701\n.*1 × After 1701 ✅/,
    );
    expect(world.chat()).toContain("1. Ada: 2 points");
    expect(answerTo(await world.click(cy, first, "After 1701"))).toContain("Too late");

    await world.advance(10_000);
    for (const person of [ben, cy]) await world.click(person, world.board(), gapFor(world.board()));
    await world.advance(40_000);
    await world.click(ben, world.board(), gapFor(world.board()));
    await world.advance(40_000);
    const result = world.board();
    expect(textOf(result)).toContain("=SUM(1)*@everyone wins!");
    expect(answerTo(await world.click(cy, result, "My rank"))).toMatch(/2 of 3.*\n➖✅➖\n1 of 3 right · 3 points/);
    expect(await world.loaded()).toBeUndefined();
    expect(world.discord.messages(world.channel).filter((m) => labelsOf(m).includes("Report a card"))).toHaveLength(3);

    expect(answerTo(await world.click(ben, result, "Results as CSV"))).toContain("Only the host");
    const files = filesOf(screenOf(await world.click(ada, result, "Results as CSV")));
    expect(files.map(({ data }) => data.toString().trim().split("\r\n").slice(1))).toEqual([
      [`1,"'=SUM(1)*@everyone",7,3,2,0,3,4`, `2,"Cy",3,1,1,"",3,""`, `3,"Ada",2,1,1,2,"",""`],
      [`1,"Event ab happens","1801",2,2,1`, `2,"Event ac happens","1901",3,2,2`, `3,"Event ad happens","1708",4,1,1`],
    ]);
    const kept = (await stored(world)).filter(({ ttl }) => ttl === undefined).map(({ key }) => key.split(":")[2]);
    expect(new Set(kept)).toEqual(
      new Set(["album", "card-results", "deck", "deck-uses", "shelf", "sizes", "record", "results", "players"]),
    );
  });

  it("offers a reader of another language the card in their own, where its deck has it", async () => {
    const world = await quizWorld();
    const [ada, dieter] = world.people("Ada", "Dieter");
    dieter.locale = "de";
    const confirmation = async (person) => screenOf(await world.click(person, world.board(), /^Before /));
    await startLive(world, ada);
    expect(labelsOf(await confirmation(dieter))).toEqual([]);
    expect(answerTo(await endGame(world, ada))).toBe("The quiz has ended.");

    await startLive(world, ada, { decks: "chronology", order: "shuffled" });
    expect(labelsOf(await confirmation(ada))).toEqual([]);
    const card = screenOf(await world.click(dieter, await confirmation(dieter), "Karte auf Deutsch lesen"));
    const { table, pool } = await world.loaded();
    expect(textOf(card)).toContain(pool[table.state.cards[1]].text.de);
    expect(answerTo(await world.click(dieter, card, /^Nach /))).toContain("Deine Antwort zu Karte 1");
  });

  it("lets only the host skip, pause and end, and counts no card that was not revealed", async () => {
    const world = await quizWorld();
    const [ada, ben] = world.people("Ada", "Ben");
    const first = await startLive(world, ada);
    for (const label of ["Skip ahead", "Pause", "End quiz"])
      expect(answerTo(await world.click(ben, first, label))).toContain("Only the host");
    await world.command(ada, world.channel, "game pause");
    await world.advance(3_600_000);
    expect(answerTo(await world.click(ben, first, "After 1701"))).toContain("paused");
    expect(answerTo(await world.click(ada, first, "Skip ahead"))).toContain("paused");
    await world.command(ada, world.channel, "game resume");
    await world.command(ben, world.channel, "game board");
    await world.click(ben, world.board(), "After 1701");
    await skip(world, ada);
    expect(answerTo(await world.click(ada, first, "Skip ahead"))).toContain("moved on");
    const recapAndCard = async () => skip(world, ada).then(() => world.discord.messages(world.channel));
    const [recap = first, second = first] = await recapAndCard();
    expect(answerTo(await world.click(ben, recap, "Read the notes"))).toContain("1801 · Event ab happens");
    const asked = await world.click(ben, recap, "Report a card");
    expect(answerTo(await world.submitModal(asked, { reason: "It was 1802." }))).toContain("Thank you");
    expect(textOf(second)).not.toContain("Card 1");
    await world.click(ben, second, gapFor(second));
    await world.click(ada, screenOf(await world.click(ada, second, "End quiz")), "End it now");
    expect(textOf(world.board())).toMatch(/ended early[\s\S]*Ben: 2 points/);
    const files = filesOf(screenOf(await world.click(ada, world.board(), "Results as CSV")));
    expect(world.chat() + files.map(({ data }) => data).join()).not.toContain("1901");
  });

  it("D4: tells no date early, and past 25 gaps opens them privately, in pages", async () => {
    const world = await quizWorld();
    const [ada] = world.people("Ada");
    const watch = watchLeaks(world);
    await startLive(world, ada, { cards: 25 });
    for (let card = 1; card < 25; card++) {
      expect(gapsOf(world.board())).toHaveLength(card + 1);
      if (card === 24) {
        // Of Discord's 40 components, one is left for the picture.
        const own = screenOf(await world.command(ada, world.channel, "game hand"));
        for (const { components } of [world.board(), own]) expect(flatten(components).length).toBeLessThan(40);
        expect(textOf(own).match(/Time is up/g)).toHaveLength(1);
      }
      await world.click(ada, world.board(), /^Before/);
      await skip(world, ada);
      await skip(world, ada);
    }
    expect(gapsOf(world.board())).toEqual([]);
    const page = screenOf(await world.click(ada, world.board(), "Choose a gap"));
    await world.click(ada, page, /^Next page/);
    const last = world.discord.current(page) ?? page;
    expect(new Set([...gapsOf(page), ...gapsOf(last)]).size).toBe(26);
    await world.click(ada, last, /^After/);
    await skip(world, ada);
    expect(textOf(world.board())).toContain("1 × After");
    // The first card is face up from the start, with no event to say so.
    expect(watch.leaks().filter((leak) => !leak.startsWith("1701"))).toEqual([]);
    expect(watch.told()).not.toEqual([]);
  });

  it("shuffles a bundled pack, whose own order is oldest first", async () => {
    const world = await quizWorld();
    const asked = await world.command(world.people("Ada")[0], world.channel, "quiz live", { order: "deck" });
    expect(answerTo(asked)).toContain("shuffled");
    expect((await world.loaded())?.table.state.cards).not.toEqual([...Array(11).keys()]);
  });

  it("names what is wrong with a request, and keeps quizzes to the role once there is one", async () => {
    const world = await quizWorld();
    const role = world.discord.addRole(world.guild);
    const ada = world.discord.addUser({ name: "Ada" });
    const ask = async (user, name, options = {}) => answerTo(await world.command(user, world.channel, name, options));
    expect(await ask(ada, "quiz live", { clock: "none" })).toContain("5 seconds to 10 minutes");
    expect(await ask(ada, "quiz open", { closes: "15 days" })).toContain("1 hour to 14 days");
    expect(await ask(ada, "quiz schedule")).toContain("manage the server");
    await changeServerSettings(world.store, world.guild.id, { role: role.id });
    expect(await ask(ada, "quiz open")).toContain("manage the server");
    for (const user of [manager(world), world.discord.addUser({ name: "Ben", roles: [role] })])
      expect(await ask(user, "quiz open", { decks: MARKED })).toContain("Play starts");
  });

  it.each([
    ["de", "Karte 1 von 3"],
    ["fr", "Carte 1 sur 3"],
    ["it", "Carta 1 di 3"],
  ])("is played in %s", async (language, words) => {
    const world = await quizWorld();
    const ada = world.discord.addUser({ name: "Ada", locale: language });
    const board = await startLive(world, ada, { language });
    expect(textOf(board)).toContain(words);
    expect(answerTo(await world.click(ada, board, /1701/))).not.toContain("Your answer");
    for (let step = 0; step < 4; step++) await skip(world, ada);
    const translated = expect.not.stringMatching(/My|Practise/);
    expect(labelsOf(world.board())).toEqual([translated, translated, expect.stringContaining("CSV")]);
  });
});

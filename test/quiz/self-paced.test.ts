import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "../../src/time.ts";
import { stored } from "../support/decks.ts";
import { answerTo, labelsOf, textOf } from "../support/world.ts";
import { answerAll, gapsOf, IN_ORDER, quizWorld, screenOf } from "./play.ts";

describe("a self-paced quiz", () => {
  it("Q4: each plays privately and once, may break off, and is ranked when it closes, through a restart", async () => {
    const world = await quizWorld();
    const [ada, ben, cy] = world.people("Ada", "Ben", "Cy");
    await world.command(ada, world.channel, "quiz open", { ...IN_ORDER, closes: "2h" });
    const board = world.board();
    const play = async (person) => screenOf(await world.click(person, board, "Play"));
    await world.command(ben, world.channel, "chronology");
    expect((await world.loaded())?.table.game).toBe("chronology");

    const first = await play(ada);
    const second = await answerAll(world, ada, first, [false]);
    expect(textOf(second)).toMatch(/Wrong. You said “Before 1701”.\n1801 · Event ab happens\nSecretnoteab/);
    await world.click(ada, first, "After 1701");
    expect(textOf(world.discord.current(first) ?? first)).toMatch(
      /nothing was changed[\s\S]*Card 2 of 3[\s\S]*\n❌ · 0 points$/,
    );
    await world.advance(HOUR);
    await world.restart();
    expect(textOf(await answerAll(world, ada, await play(ada), [true, true]))).toContain("2 of 3 right · 7 points");
    expect(gapsOf(await play(ada))).toEqual([]);
    await answerAll(world, ben, await play(ben), [false, true, true]);
    const unfinished = await answerAll(world, cy, await play(cy), [true]);
    expect(textOf(unfinished)).not.toMatch(/1901|1708|Secretnotea[cd]/);
    expect(world.chat()).not.toMatch(/1801|1901|1708|Event a[b-d]|points/);

    await world.advance(HOUR);
    expect(textOf(world.board())).toMatch(/A tie: each of (Ada and Ben|Ben and Ada) wins[\s\S]*3. Cy: 2 points/);
    expect(world.chat()).toMatch(/1701 .*\n1708 .*\n1801 .*\n1901 /);
    expect(answerTo(await world.click(cy, unfinished, "After 1801"))).toContain("has closed");
    expect(answerTo(await world.click(ben, world.board(), "My rank"))).toContain("1 of 3");
    const lives = (await stored(world, "quiz:")).map(({ ttl = Infinity }) => Math.round(ttl / DAY));
    expect(lives).toEqual([30, 30, 30, 30]);
  });

  it.each([false, true])(
    "comes back with /game board after its message is deleted (beside a game: %s)",
    async (busy) => {
      const world = await quizWorld();
      const [ada, ben] = world.people("Ada", "Ben");
      await world.command(ada, world.channel, "quiz open", IN_ORDER);
      world.discord.deleteMessage(world.board());
      if (busy) await world.command(ada, world.channel, "chronology");
      const elsewhere = world.discord.addChannel(world.guild);
      expect(answerTo(await world.command(ben, elsewhere, "game board"))).toContain("no game in this channel");
      await world.command(ben, world.channel, "game board");
      const boards = world.discord.messages(world.channel);
      expect(boards.map((board) => labelsOf(board)[0])).toEqual(busy ? ["Play", "Theme"] : ["Play"]);
      expect(textOf(screenOf(await world.click(ben, boards[0], "Play")))).toContain("Card 1 of 3");
    },
  );

  it("can be closed early by its host, and then shows the cards that were answered", async () => {
    const world = await quizWorld();
    const [ada] = world.people("Ada");
    await world.command(ada, world.channel, "quiz open", IN_ORDER);
    await answerAll(world, ada, screenOf(await world.click(ada, world.board(), "Play")), [true]);
    await world.click(ada, screenOf(await world.click(ada, world.board(), "End quiz")), "End it now");
    expect(textOf(world.board())).toContain("Ada: 2 points");
    const recap = world.discord.messages(world.channel).find((message) => labelsOf(message).includes("Read the notes"));
    expect(answerTo(await world.click(ada, recap ?? expect.fail(), "Read the notes"))).toMatch(/Secretnoteab.*$/);
  });
});

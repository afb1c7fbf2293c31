import { describe, expect, it } from "vitest";
import { HOUR, SECOND } from "../../src/time.ts";
import { erase } from "../community/support.ts";
import { lesson, manager, shelve } from "../support/decks.ts";
import { endGame } from "../support/play.ts";
import { answerTo, labelsOf, textOf } from "../support/world.ts";
import { answerAll, gapFor, IN_ORDER, quizWorld, screenOf, skip, startLive } from "./play.ts";

/** A card that nobody answers has no reveal. */
const CARD = 30 * SECOND;

describe("a live quiz that nobody answers", () => {
  it("Q3: stops after three cards, leaves one message and frees its channel", async () => {
    const world = await quizWorld();
    await startLive(world, world.people("Ada")[0], { cards: 10 });
    await world.advance(2 * CARD + 29 * SECOND);
    expect(textOf(world.board())).toContain("Card 3 of 10");
    await world.advance(SECOND);
    const messages = world.discord.messages(world.channel);
    expect(messages.map(textOf)).toEqual([expect.stringContaining("Nobody answered 3 cards in a row")]);
    expect(labelsOf(messages[0])).toEqual([]);
    expect(await world.loaded()).toBeUndefined();
    expect(JSON.stringify(world.discord.requests.map(({ body }) => body))).not.toMatch(/Secretnotea[b-d]/);
  });

  it("counts anew after an answer, and ranks those who played before they all left", async () => {
    const world = await quizWorld();
    const [ada, ben] = world.people("Ada", "Ben");
    await startLive(world, ada, { cards: 10 });
    await world.advance(2 * CARD);
    await world.click(ada, world.board(), gapFor(world.board()));
    await world.click(ben, world.board(), gapFor(world.board(), false));
    await world.advance(3 * CARD + 10 * SECOND);
    expect(textOf(world.board())).toContain("Card 6 of 10");
    await world.advance(CARD);
    expect(world.discord.messages(world.channel).map(textOf)).toEqual([
      expect.stringContaining("Card 3: 1708"),
      expect.stringMatching(/Ada wins!\nNobody answered 3 cards in a row[\s\S]*2. Ben: 0 points/),
    ]);
  });
});

describe("a quiz's end", () => {
  it("names no winner among one, as /stats counts none, and is not early once every card is revealed", async () => {
    const world = await quizWorld();
    const [ben] = world.people("Ben");
    await startLive(world, ben);
    for (const isRight of [true, false, false]) {
      if (textOf(world.board()).includes("next card comes")) await skip(world, ben);
      await world.click(ben, world.board(), gapFor(world.board(), isRight));
      await skip(world, ben);
    }
    await endGame(world, ben);
    expect(textOf(world.board())).toMatch(/The quiz is over[\s\S]*Ben: 2 points/);
    expect(world.chat()).not.toMatch(/wins|ended early/);
  });

  it("is called closed when the host ends a self-paced one", async () => {
    const world = await quizWorld();
    const [ada] = world.people("Ada");
    await world.command(ada, world.channel, "quiz open", IN_ORDER);
    await answerAll(world, ada, screenOf(await world.click(ada, world.board(), "Play")), [true, true, true]);
    await world.advance(HOUR);
    await world.click(ada, screenOf(await world.click(ada, world.board(), "End quiz")), "End it now");
    expect(textOf(world.board())).toContain("The quiz has closed.");
    expect(world.chat()).not.toMatch(/wins|early/);
  });

  it("is refused in a whole sentence when the host has erased their data", async () => {
    const world = await quizWorld();
    const [ada, ben] = world.people("Ada", "Ben");
    await world.command(ada, world.channel, "quiz open", IN_ORDER);
    await erase(world, ada);
    expect(answerTo(await world.click(ben, world.board(), "End quiz"))).toBe(
      "This has no host any more, so only someone who may manage this channel can do that. Ask one of them.",
    );
  });
});

it("/setup warns of a default deck that is too small to play, and says what to do", async () => {
  const world = await quizWorld();
  await shelve(world, lesson(3));
  const setUp = async (decks) => answerTo(await world.command(manager(world), world.channel, "setup", { decks }));
  expect(await setUp("lesson")).toMatch(/⚠️ The default decks have only 3 cards, .* Add to decks, or reset them/);
  expect(await setUp("lesson,marked")).not.toContain("⚠️");
});

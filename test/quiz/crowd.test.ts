import { describe, expect, it } from "vitest";
import { recordAddress, recordDocuments } from "../../src/community/standings/records.ts";
import { due } from "../../src/store/due/due-work.ts";
import { partitionOf } from "../../src/store/store.ts";
import { giveAnswer } from "../../src/tables/answers/answers.ts";
import { RESULTS_JOB } from "../../src/tables/quiz/results.ts";
import { answerTo, crowdOf, textOf } from "../support/world.ts";
import { quizWorld, screenOf, skip, startLive } from "./play.ts";

describe("a crowd", () => {
  it("has each answer counted once, with no more rate-limited calls or edits than a few people cause", async () => {
    const calls = [];
    for (const size of [4, 120]) {
      const world = await quizWorld();
      const crowd = crowdOf(world, size);
      const board = await startLive(world, crowd[0]);
      const before = world.discord.requests.length;
      const clicks = await Promise.all(
        crowd.map((person, n) =>
          world.click(person, board, n % 4 ? "After 1701" : "Before 1701", { twice: n % 10 === 0 }),
        ),
      );
      expect(clicks.filter((click) => click.ackMs !== undefined && /Your answer/.test(answerTo(click)))).toHaveLength(
        size,
      );
      await world.advance(29_000);
      const edits = world.discord.requests.slice(before).filter(({ method }) => method === "PATCH");
      expect(edits).toHaveLength(1);
      await world.advance(1000);
      expect(textOf(world.board())).toMatch(new RegExp(` ${size / 4} × Before 1701\n.* ${size * 0.75} × After 1701`));
      await world.advance(10_000);
      calls.push(world.discord.requests.slice(before).filter(({ counted }) => counted).length);
    }
    expect(calls[1]).toBe(calls[0]);
  });

  it("sees its running count within 6 seconds of a lull's end, and within 2 while answers keep coming", async () => {
    const world = await quizWorld();
    const crowd = crowdOf(world, 4);
    const board = await startLive(world, crowd[0]);
    await world.advance(10_000);
    for (const [index, person] of crowd.entries()) {
      await world.click(person, board, "After 1701");
      await world.advance(index === 0 ? 6000 : 2000);
      expect(textOf(world.board())).toContain(index === 0 ? "One answer" : `${index + 1} answers`);
    }
  });

  it("has each answer that races the reveal counted or told that it was late", async () => {
    const world = await quizWorld();
    const crowd = crowdOf(world, 40);
    const board = await startLive(world, crowd[0]);
    const answer = (people) => people.map((person) => world.click(person, board, "After 1701"));
    const early = await Promise.all(answer(crowd.slice(0, 5)));
    const racing = [...answer(crowd.slice(5, 20)), skip(world, crowd[0]), ...answer(crowd.slice(20))];
    const told = [...early, ...(await Promise.all(racing))].flatMap((click) => (click ? textOf(screenOf(click)) : []));
    const counted = told.filter((text) => text.includes("Your answer")).length;
    expect(told.filter((text) => text.includes("Too late"))).toHaveLength(40 - counted);
    expect(textOf(world.board())).toContain(`${counted} of ${counted}`);
  });

  it("refuses an answer when another process closes the card between its load and its commit", async () => {
    const world = await quizWorld();
    const [ada] = world.people("Ada");
    const board = await startLive(world, ada);
    const commit = world.store.commit.bind(world.store);
    world.store.commit = async (partition, checks, writes) => {
      if (writes.some(({ key }) => key.includes(":sheet:"))) {
        const loaded = (await world.loaded()) ?? expect.fail();
        loaded.step(["timeout"]);
        loaded.table.revision++;
        await world.bot.services.tables.commit(loaded);
      }
      return commit(partition, checks, writes);
    };
    expect(answerTo(await world.click(ada, board, "After 1701"))).toContain("Too late");
    await world.advance(3000);
    expect(textOf(world.board())).toContain("Nobody answered");
  });

  it("Q3: keeps a person's later click when the earlier one arrives after it", async () => {
    const world = await quizWorld();
    const [ada] = world.people("Ada");
    await startLive(world, ada);
    const { table } = await world.loaded();
    const actor = { user: ada.id, name: ada.name, mayManage: false };
    await giveAnswer(world.bot.services.tables, table, { actor, interaction: "10", number: 1, gap: 1 });
    await giveAnswer(world.bot.services.tables, table, { actor, interaction: "9", number: 1, gap: 0 });
    await skip(world, ada);
    expect(textOf(world.board())).toContain("Ada: 2 points");
  });

  it("Q2: ranks someone whose answers were all wrong", async () => {
    const world = await quizWorld();
    const [ada] = world.people("Ada");
    await world.click(ada, await startLive(world, ada), "Before 1701");
    await skip(world, ada);
    expect(answerTo(await world.click(ada, world.board(), "My rank"))).toMatch(/rank.*1 of 1/i);
  });

  it("has each result recorded once, though the bot stops at the end and the job runs again", async () => {
    const world = await quizWorld();
    const crowd = crowdOf(world, 3);
    const board = await startLive(world, crowd[0], { decks: "chronology" });
    const { home, id } = (await world.loaded())?.table ?? expect.fail();
    for (const [n, person] of crowd.entries()) await world.click(person, board, n === 0 ? /^Before/ : /^After/);
    await skip(world, crowd[0]);
    await world.command(crowd[0], world.channel, "game end");
    await world.restart();
    await world.store.commit(partitionOf(home), [], [due({ kind: RESULTS_JOB, home, id }, 0)]);
    await world.runDue();
    for (const person of crowd) {
      const points = Number(new RegExp(`${person.name}: (\\d)`).exec(textOf(world.board()))?.[1]);
      const { games } = (await recordDocuments.get(world.store, recordAddress(home, person.id))) ?? expect.fail();
      expect(games.quiz).toMatchObject({ played: 1, won: points / 2 });
      expect(Object.values(games.quiz?.standings ?? {})).toMatchObject([{ points }, { points }]);
    }
  });
});

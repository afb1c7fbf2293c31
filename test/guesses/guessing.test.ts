import { describe, expect, it, vi } from "vitest";
import { countGuesses } from "../../src/tables/guesses/count.ts";
import { DAY, SECOND } from "../../src/time.ts";
import { erase, exportOf, keysWith, tracesOf } from "../community/support.ts";
import { gameOf, lobbyOf, stateOf, tableOf } from "../games/table.ts";
import { idEndingIn, move, perfectMove, placement, playOn, startWith } from "../support/play.ts";
import { answerTo, crowdOf, labelsOf, textOf } from "../support/world.ts";

async function guess(world, person, isRight = true) {
  const [, gap] = await placement(world, isRight);
  return world.click(person, world.board(), idEndingIn(world.board(), `:place:${gap}`));
}

const doubt = async (world, person) => answerTo(await world.click(person, world.board(), "I doubt it"));

describe("guessing along in Chronology", () => {
  it("G1: anyone else may guess in secret and change it, and the reveal says who knew", async () => {
    const { world, people } = await gameOf("chronology", 3);
    const [olga, otto] = world.people("Olga", "Otto");
    const [before, board] = [await tableOf(world), world.board()];
    expect(textOf(board)).toContain("tap a gap to guess along");
    const [first] = (await guess(world, olga, false)).replies;
    const confirmations = [await guess(world, olga), await guess(world, people[1]), await guess(world, otto, false)];
    for (const each of confirmations) expect(answerTo(each)).toMatch(/^🔮 Your secret guess: (Before|After) \d+$/);
    expect([world.discord.current(first), await tableOf(world), world.board()]).toEqual([undefined, before, board]);
    await move(world, people, await placement(world));
    expect(textOf(world.board())).toContain("Knew it: Ben and Olga\n🙈 Guessed wrong: Otto");
    await move(world, people, ["secure"]);
    expect(world.chat()).toContain("Knew it: Ben and Olga");
    expect(answerTo(await world.command(people[1], world.channel, "game mine"))).toContain("One game is waiting");
  });

  it("G1: a card that goes round gives no guess away, and each is judged on the timeline that it was made on", async () => {
    const { world, people } = await gameOf("chronology", 3);
    const [olga, otto] = world.people("Olga", "Otto");
    await guess(world, olga);
    await guess(world, otto, false);
    await move(world, people, await placement(world, false));
    await guess(world, people[0]);
    expect(world.chat()).not.toMatch(/Olga|Otto|Knew/);
    const [ofOlga, ofOtto] = [await exportOf(world, olga), await exportOf(world, otto)].map((text) =>
      Object.entries(JSON.parse(text).servers[world.guild.id]).filter(([name]) => name.startsWith("guesses:")),
    );
    expect([ofOlga.length, ofOlga]).toEqual([1, ofOtto]);
    await move(world, people, await placement(world));
    expect(world.chat()).toContain("Knew it: Ada and Olga\n🙈 Guessed wrong: Otto");
  });

  it("G1: a guess at a card that is never revealed counts for nothing, also not for the next card", async () => {
    const { world, people } = await gameOf("chronology", 3);
    const [[olga], board] = [world.people("Olga"), world.board()];
    await guess(world, olga);
    await world.command(people[0], world.channel, "game leave");
    await playOn(world, people, { choose: perfectMove });
    expect(answerTo(await world.click(olga, board, /^Before/))).toContain("This game is over");
    expect(world.chat()).not.toContain("Olga");
  });

  it("G1: is offered on a computer's turn, and refused while the game is paused", async () => {
    const { world, people } = await lobbyOf("chronology", 1);
    await world.click(people[0], world.board(), "Add computer");
    await startWith(world, people[0], { name: "Computer 1 (medium)" });
    const board = world.board();
    await guess(world, people[0]);
    await world.command(people[0], world.channel, "game pause");
    expect(answerTo(await world.click(people[0], board, /^Before/))).toContain("paused");
    await world.command(people[0], world.channel, "game resume");
    await world.advance(3 * SECOND);
    expect(world.chat()).toContain("Knew it: Ada");
  });

  it("counts for an award, the evening's score and the statistics, and never for the game", async () => {
    const { world, people } = await gameOf("chronology", 2, { target: 3 });
    const [ada, ben] = people;
    const [olga] = world.people("Olga");
    async function play(bensGuesses) {
      for (const isRight of bensGuesses) {
        await guess(world, olga);
        await guess(world, ben, isRight);
        await move(world, people, await placement(world));
        if (await world.loaded()) await move(world, people, ["go-on"]);
      }
      await world.runDue();
      return textOf(world.board());
    }
    expect(await play([false, true])).toMatch(
      /Knew it: Ben and Olga.*Ada wins.*Ben: 1\/3.*Best at guessing along: Olga, 2 cards/s,
    );
    await world.click(ada, world.board(), "Rematch");
    await world.click(ada, world.board(), "Start");
    expect(await play([true, true])).toMatch(
      /guessing along: Ben and Olga, 2 cards.*Ada\u00a02 · Ben\u00a00\n🔮 Right guesses: Olga\u00a04 · Ben\u00a03/s,
    );
    const stats = async (person) => answerTo(await world.command(person, world.channel, "stats"));
    expect(await stats(ben)).toMatch(/2 games, 0 wins.*Right guesses: 75% \(3\/4\)/s);
    expect(await stats(olga)).toContain("Right guesses: 100% (4/4)");
    await erase(world, olga);
    expect(await tracesOf(world, olga)).toEqual([]);
  });

  it("counts a guess once, though the count is begun again before its reveal has been shown", async () => {
    const { world, people } = await gameOf("chronology", 2, { target: 3 });
    const { tables, delivery } = world.bot.services;
    await guess(world, world.people("Olga")[0]);
    vi.spyOn(delivery, "deliver").mockResolvedValueOnce();
    await move(world, people, await placement(world));
    await tables.amend(await tableOf(world), countGuesses);
    await world.advance(3 * SECOND);
    await playOn(world, people, { choose: perfectMove });
    expect(textOf(world.board())).toContain("Olga, one card");
  });

  it("keeps a guess for as long as a slow game lasts, and then as long as the game is kept", async () => {
    const { world, people } = await gameOf("chronology", 2, { target: 3, clock: "none" });
    const [olga] = world.people("Olga");
    await guess(world, olga);
    for (const _ of [1, 2, 3]) {
      await world.advance(20 * DAY);
      await move(world, people, await perfectMove(world));
    }
    expect(textOf(world.board())).toContain("Best at guessing along: Olga");
    await world.advance(31 * DAY);
    expect((await keysWith(world, olga.id)).filter((key) => /guesses|sheet/.test(key))).toEqual([]);
    expect(answerTo(await world.command(olga, world.channel, "stats"))).toContain("(1/1)");
  });

  it("leaves nothing of an onlooker who is erased in mid-game", async () => {
    const { world, people } = await gameOf("chronology", 2);
    const [olga] = world.people("Olga");
    for (const _ of [1, 2]) {
      await guess(world, olga);
      await move(world, people, await placement(world));
      await move(world, people, ["go-on"]);
    }
    await guess(world, olga);
    await erase(world, olga);
    await move(world, people, await placement(world));
    expect([await tracesOf(world, olga), textOf(world.board()).includes("Olga")]).toEqual([[], false]);
  });

  it("200 onlookers cost the game no call and no conflict, and a move does not wait for their guesses", async () => {
    const { world, people } = await gameOf("chronology", 2);
    const { discord, store } = world;
    const crowd = crowdOf(world, 200);
    const limited = () => discord.requests.filter(({ route }) => !/^\/(interactions|webhooks)/.test(route)).length;
    async function tapAll() {
      const id = idEndingIn(world.board(), `:${(await placement(world)).join(":")}`);
      return crowd.map((person) => discord.click(person, world.board(), id));
    }
    const calls = limited();
    await Promise.all(await tapAll());
    await world.bot.idle();
    expect(limited()).toBe(calls);
    await move(world, people, await placement(world));
    expect(textOf(world.board())).toContain("and 196 more");
    await move(world, people, ["go-on"]);

    // Their next guesses are stuck in the store, and the move goes past them.
    const commit = store.commit.bind(store);
    const stuck = [];
    const spy = vi.spyOn(store, "commit").mockImplementation(async (partition, checks, writes) => {
      if (writes.some(({ key }) => key.endsWith(":latest"))) await new Promise((resolve) => stuck.push(resolve));
      return commit(partition, checks, writes);
    });
    const taps = await tapAll();
    await vi.waitUntil(() => stuck.length > 0);
    await discord.click(people[0], world.board(), idEndingIn(world.board(), `:${(await placement(world)).join(":")}`));
    await discord.waitFor(() => labelsOf(world.board()).includes("Secure"));
    spy.mockRestore();
    for (const release of stuck) release();
    const answers = (await Promise.all(taps)).map(answerTo);
    expect(answers.filter((answer) => !answer.startsWith("Too late"))).toEqual([]);
    expect((await world.bot.metrics.conflicts.get()).values[0].value).toBe(0);
  });
});

describe("doubting in Anno Domini", () => {
  it("G2: anyone but the side to act may doubt once a row, and the reveal shows who saw it coming", async () => {
    const { world, people } = await gameOf("annodomini", 3);
    const [ada, ben, cleo] = people;
    const [olga, otto] = world.people("Olga", "Otto");
    expect(labelsOf(world.board())).not.toContain("I doubt it");
    await move(world, people, await placement(world));
    const early = await doubt(world, otto);
    expect(await doubt(world, ben)).toContain("press Challenge");
    await move(world, people, await placement(world, false));
    const before = await stateOf(world);
    expect([await doubt(world, olga), await doubt(world, ben), await doubt(world, ada)]).toEqual([early, early, early]);
    expect([await doubt(world, otto), await stateOf(world)]).toEqual([expect.stringContaining("already"), before]);
    expect(world.chat()).not.toMatch(/Olga|Otto/);
    await move(world, people, ["challenge"]);
    expect(world.chat()).toMatch(
      /Saw it coming: (Ada and )?Olga\n🙈 Doubted while the others' cards were in order: (Ada, )?Ben,? and Otto/,
    );
    expect((await move(world, people, await placement(world))).id).toBe(cleo.id);
    expect(await doubt(world, otto)).toBe(early);
  });

  it("G2: doubts count for an award, and those at the winning row are shown too", async () => {
    const { world, people } = await gameOf("annodomini", 2, { hand: 3 });
    await move(world, people, await placement(world, false));
    await doubt(world, world.people("Olga")[0]);
    await move(world, people, ["challenge"]);
    await playOn(world, people, { choose: perfectMove, moves: 2 });
    await doubt(world, world.people("Otto")[0]);
    await playOn(world, people, { choose: perfectMove });
    expect(world.chat()).toContain("cards were in order: Otto");
    expect(textOf(world.board())).toContain("Best at seeing it coming: Olga, one row");
  });
});

import { describe, expect, it } from "vitest";
import { HOUR, SECOND } from "../../src/time.ts";
import { lobbyOf, stateOf, tableOf, watchPings } from "../games/table.ts";
import { idEndingIn, privately, startGame } from "../support/play.ts";
import { answerTo, crowdOf, dmOf, labelsOf, selectsOf, startWorld, textOf } from "../support/world.ts";
import { atTable, moveFor, partyOf } from "./play.ts";

const cardOf = async (world) => {
  const { pool, table } = await world.loaded();
  return pool[table.state.phase.card];
};

describe("the lobby", () => {
  it("suggests a party game from five players up, which the host takes with one tap", async () => {
    const { world, people } = await lobbyOf("chronology", 4);
    expect(labelsOf(world.board())).not.toContain("Play party");
    await world.click(world.people("Eva")[0], world.board(), "Join");
    expect(answerTo(await world.click(people[1], world.board(), "Play party"))).toContain("Only the host");
    expect(
      (await world.click(people[0], world.board(), "Play party")).replies.filter(({ visibleTo }) => visibleTo),
    ).toEqual([]);
    expect(textOf(world.board())).toMatch(/Party Chronology.*30 seconds per move.*Eva/s);
    expect(labelsOf(world.board())).not.toContain("Play party");
    expect(textOf(await privately(world, people[0], "Teams and order"))).not.toContain("Who starts");
  });

  it("changes back under Settings, keeps a clock that was chosen, and refuses more than Chronology seats", async () => {
    const { world, people } = await lobbyOf("chronology", 9, { mode: "party", clock: "10m" });
    const settings = await privately(world, people[0], "Settings");
    const menu = selectsOf(settings).find(({ custom_id }) => custom_id.includes(":mode:")).custom_id;
    const changeBack = () => world.select(people[0], settings, ["chronology"], { menu });
    expect(answerTo(await changeBack())).toContain("at most 8");
    await world.click(people[8], world.board(), "Leave");
    await changeBack();
    expect(await tableOf(world)).toMatchObject({ game: "chronology", clock: 600 * SECOND });
  });
});

describe("a party game", () => {
  it("P2: takes one tap a card, in one private message, and tells nobody else the choice", async () => {
    const { world, people, screen, choose } = await partyOf(3);
    const [ada, ben, cleo] = people;
    const [first, board, bens] = [await cardOf(world), world.board(), screen(ben)];
    expect((await choose(ada, false)).replies).toEqual([screen(ada)]);
    const wrong = /Chosen: (.*)/.exec(textOf(screen(ada)))[1];
    await choose(ada, true);
    expect(textOf(screen(ada))).not.toContain(wrong);
    expect(screen(ben)).toBe(bens);
    await world.advance(5 * SECOND);
    expect(textOf(world.board())).toMatch(/⏳.Ben.*⏳.Cleo.*chosen: 1 of 3/s);
    expect(textOf(world.board())).not.toMatch(new RegExp(`⏳.Ada|Before|After|${first.date.from}`));
    await choose(ben, false);
    await choose(cleo);
    const next = (await cardOf(world)).text.original;
    expect(people.map((person) => textOf(screen(person)))).toEqual(
      ["Right!", "Wrong.", "Right!"].map((verdict) =>
        expect.stringMatching(new RegExp(`${first.date.from}.*${verdict}.*${next}`, "s")),
      ),
    );
    expect(world.board().id).toBe(board.id);
    expect(textOf(world.board())).toMatch(
      new RegExp(`Right: Ada and Cleo\n❌ Wrong: Ben.*Ada: 2/10, 1 at risk.*${next}`, "s"),
    );
  });

  it("refuses a tap for a card that has closed, and one from an onlooker", async () => {
    const { world, people, screen, round, choose } = await partyOf(2);
    const old = screen(people[0]);
    await round(true, true);
    await world.click(people[0], old, /^Before/);
    expect([textOf(screen(people[0])), (await stateOf(world)).choices]).toEqual([
      expect.stringContaining("has moved on"),
      [null, null],
    ]);
    await choose(people[0], "secure");
    expect(textOf(screen(people[0]))).toContain("Chosen: Secure");
    expect(labelsOf(await privately(world, world.people("Olga")[0], "My timeline"))).toEqual(["Join", "Refresh"]);
  });

  it("P3: warns only those who have not chosen, secures for them, and passes over them after two strikes", async () => {
    const { world, people, screen, round } = await partyOf(3);
    await round(true, true, true);
    const pinged = watchPings(world);
    for (const _ of [1, 2]) {
      await round(true, true);
      await world.advance(30 * SECOND);
    }
    expect(pinged()).toEqual([people[2].id, people[2].id]);
    expect((await stateOf(world)).timelines.map(({ length }) => length)).toEqual([4, 4, 2]);
    await round(true, true);
    expect((await stateOf(world)).prompt).toBe(5);
    await world.click(people[2], screen(people[2]), "I'm back");
    await round(true, true, true);
    expect((await stateOf(world)).timelines.map(({ length }) => length)).toEqual([6, 6, 3]);
  });

  it("P4: ends in a shared win, with awards, statistics, a leaderboard of its own and a rematch", async () => {
    const { world, people, screen, round } = await partyOf(3, { decks: "chronology" });
    const [ada, , cleo] = people;
    for (let card = 1; card < 9; card++) await round(true, true, card === 2 ? "secure" : true);
    await round(true, true, true);
    expect(textOf(world.board())).toMatch(/each of Ada and Ben wins.*Longest run: Ada and Ben, 9 cards.*ranked/s);
    expect([textOf(screen(cleo)), labelsOf(screen(cleo))]).toEqual([expect.stringMatching(/Right!.*wins/s), []]);
    const notes = world.discord
      .messages(world.channel)
      .findLast((message) => labelsOf(message).includes("Read the notes"));
    expect(textOf(notes).split("\n")).toHaveLength(9);
    expect(answerTo(await world.command(cleo, world.channel, "stats"))).toMatch(
      /Party Chronology: 1 game, 0 wins.*\(8\/8\).*Best run: 7/s,
    );
    const leaders = async (game) => answerTo(await world.command(ada, world.channel, "leaderboard", { game }));
    expect([await leaders("party"), await leaders("chronology")]).toEqual([
      expect.stringContaining("3. Cleo"),
      expect.stringContaining("Nobody"),
    ]);
    expect(answerTo(await world.command(ada, world.channel, "rules", { game: "party" }))).toContain("Choose in secret");
    await world.click(cleo, world.board(), "Rematch");
    expect(await tableOf(world)).toMatchObject({ game: "party", stage: "lobby", clock: 30 * SECOND });
  });

  it("takes teams, whose members see and may change one choice", async () => {
    const { world, people, screen, choose } = await partyOf(4, {}, async (world, [host]) => {
      await world.select(host, await privately(world, host, "Teams and order"), ["2 teams"]);
    });
    const { people: roster } = await tableOf(world);
    const [[first, mate], [rival]] = [0, 1].map((seat) => people.filter((_, index) => roster[index].seat === seat));
    await choose(first, false);
    expect([mate, rival].map((person) => textOf(screen(person)).includes("Chosen"))).toEqual([true, false]);
    await choose(mate, true);
    await choose(rival, false);
    expect(textOf(world.board())).toMatch(/^\d{4} · .*Right: Team A\n❌ Wrong: Team B/s);
  });

  it("takes computers, for which nobody waits, a latecomer, and a seat that is handed over", async () => {
    const { world, people, choose, open } = await partyOf(1, {}, async (world, [host]) => {
      await world.click(host, world.board(), "Add computer");
    });
    await choose(people[0]);
    const [late] = world.people("Late");
    expect(
      labelsOf((await world.click(late, world.board(), "Join")).replies.find(({ visibleTo }) => visibleTo))[0],
    ).toMatch(/^Before/);
    await open(late);
    await choose(people[0]);
    expect((await world.loaded()).decision).toMatchObject({ prompt: 2, waitsFor: [2] });
    await choose(late);
    await choose(people[0]);
    await world.command(late, world.channel, "game leave", { computer: true });
    expect((await world.loaded()).decision).toMatchObject({ prompt: 4, waitsFor: [0] });
  });

  it("starts with 23 computers", async () => {
    const { world, people, choose } = await partyOf(1, {}, async (world, [host]) => {
      for (let computers = 0; computers < 23; computers++) await world.click(host, world.board(), "Add computer");
    });
    await choose(people[0]);
    expect((await world.loaded()).decision).toMatchObject({ prompt: 2, waitsFor: [0] });
  });

  it("gives someone who comes back to a lone computer the whole clock", async () => {
    const { world, people } = await partyOf(1, {}, (world, [host]) => world.click(host, world.board(), "Add computer"));
    await world.advance(70 * SECOND);
    await world.click(people[0], world.board(), "I'm back");
    await world.advance(29 * SECOND);
    expect((await world.loaded()).decision).toMatchObject({ prompt: 3, waitsFor: [0] });
  });

  it("tells in one line of all who are away after the same card", async () => {
    const { world } = await partyOf(9);
    await world.advance(70 * SECOND);
    expect(textOf(world.board()).match(/.*I'm back:.*/g)).toEqual([expect.stringContaining("Dev, Eva, and 4 more")]);
    expect(textOf(world.board())).not.toMatch(/counts as away|0 of 0/);
  });

  it("lets the votes to end it lapse when the host chooses", async () => {
    const { world, people, choose } = await partyOf(3);
    const vote = async (person) => answerTo(await world.command(person, world.channel, "game end"));
    await vote(people[1]);
    await choose(people[0]);
    expect(await vote(people[2])).toContain("Your vote is counted");
  });

  it("stands still while it is paused", async () => {
    const { world, people, screen, round } = await partyOf(2);
    const before = screen(people[1]);
    await world.command(people[0], world.channel, "game pause");
    expect([textOf(screen(people[1])), labelsOf(screen(people[1]))]).toEqual([
      expect.stringContaining("paused"),
      ["Refresh"],
    ]);
    await world.click(people[1], before, /^Before/);
    await world.advance(300 * SECOND);
    expect(await stateOf(world)).toMatchObject({ prompt: 1, choices: [null, null] });
    await world.command(people[0], world.channel, "game resume");
    await round(true, true);
    expect((await stateOf(world)).prompt).toBe(2);
  });

  it("on a slow clock sends each card by DM, and reminds only those who have not chosen", async () => {
    const { world, people } = await lobbyOf("chronology", 2, { mode: "party", clock: "24h" });
    const [ada, ben] = people;
    await world.click(ada, world.board(), "Start");
    const choose = async (person, isRight) =>
      world.click(
        person,
        dmOf(world, person),
        idEndingIn(dmOf(world, person), `:${moveFor(await world.loaded(), person, isRight)}`),
      );
    const chosen = [];
    for (const isRight of [false, true]) {
      await choose(ada, isRight);
      chosen.push(/Chosen: (.*)/.exec(textOf(dmOf(world, ada)))[1]);
    }
    expect(chosen[0]).not.toBe(chosen[1]);
    const mine = async (person) => answerTo(await world.command(person, world.channel, "game mine"));
    expect([await mine(ada), await mine(ben)]).toEqual([
      expect.stringContaining("No game is waiting"),
      expect.stringContaining("Your turn"),
    ]);
    await world.advance(20 * HOUR);
    expect(people.map((person) => textOf(dmOf(world, person)).includes("A reminder"))).toEqual([false, true]);
    await choose(ben, false);
    const next = (await cardOf(world)).text.original;
    expect(textOf(dmOf(world, ada))).toMatch(new RegExp(`Your turn.*Right!.*${next}`, "s"));
    expect(world.chat()).toMatch(/Right: Ada\n❌ Wrong: Ben/);
  });

  it("costs as many rate-limited calls with twenty-four people as with three", async () => {
    async function callsWith(count) {
      const world = await startWorld();
      const people = crowdOf(world, count);
      await startGame(world, "chronology", people, { mode: "party", theme: "rome", target: 4 });
      const { choose } = await atTable(world, people);
      const before = world.discord.requests.length;
      while (await world.loaded())
        for (const [index, person] of people.entries()) {
          // Whatever their number, they choose over twelve seconds.
          if (index > 0 && index % (count / 3) === 0) await world.advance(6 * SECOND);
          await choose(person);
        }
      return world.discord.requests.slice(before).filter(({ route }) => !/^\/(interactions|webhooks)/.test(route))
        .length;
    }
    const [few, many] = [await callsWith(3), await callsWith(24)];
    expect([few > 0, many]).toEqual([true, few]);
  });
});

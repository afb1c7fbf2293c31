import { describe, expect, test, vi } from "vitest";
import { changeServerSettings } from "../../src/community/settings/server-settings.ts";
import { leaderboardPage } from "../../src/community/standings/leaderboards.ts";
import { recordOf } from "../../src/community/standings/records.ts";
import { recordQuiz, recordResult } from "../../src/community/standings/results.ts";
import { NO_DEEDS } from "../../src/community/standings/tally.ts";
import { partitionOf, StoreUnavailable } from "../../src/store/store.ts";
import { DAY, HOUR, MINUTE } from "../../src/time.ts";
import { lastReply, lesson, manager, shelve } from "../support/decks.ts";
import { openLobby, perfectMove, playOn, startGame, startWith } from "../support/play.ts";
import { answerTo, labelsOf, markdownOf, startWorld, textOf, type World } from "../support/world.ts";
import { playChronology, playDaily } from "./support.ts";

async function scores(world: World, period = "all", game = "chronology") {
  const { rows } = await leaderboardPage(world.store, { home: world.guild.id, game, period }, 0);
  return rows.map(({ name, score }) => [name, score]);
}

const settle = (world: World, { checks, writes }) => world.store.commit(partitionOf(world.guild.id), checks, writes);

const duel = (world: World, ...people) =>
  recordResult(world.store, {
    ...{ home: world.guild.id, game: "chronology", at: world.now(), ranked: true },
    sides: people.map(({ id, name }, index) => ({
      place: index + 1,
      people: [{ user: id, name, won: index === 0, tally: NO_DEEDS }],
    })),
  });

/** Puts `instead` in the place of the first commit that records a result. */
function atTheWinningCommit({ store }: World, instead: (commit: () => Promise<boolean>) => Promise<boolean>) {
  const commit = store.commit.bind(store);
  const seen = { attempts: 0 };
  vi.spyOn(store, "commit").mockImplementation((partition, checks, writes) => {
    const send = () => commit(partition, checks, writes);
    return writes.some(({ key }) => key.includes(":record:")) && ++seen.attempts === 1 ? instead(send) : send();
  });
  return seen;
}

const played = async (world: World, { id }) => (await recordOf(world.store, world.guild.id, id))?.games.chronology;

describe("results", () => {
  test("a game shows in /stats and on both leaderboards", async () => {
    const world = await startWorld();
    const [winner, loser] = await playChronology(world, world.people("Ada", "Ben"));
    const [[first, high], [second, low]] = await scores(world);
    expect([first, second, high > 1000, low < 1000]).toEqual([winner.name, loser.name, true, true]);
    expect(await scores(world, "2030-01")).toEqual(await scores(world));

    const stats = answerTo(await world.command(loser, world.channel, "stats", { player: winner }));
    for (const part of ["1 game, 1 win", "Rank 1 of all time", "100% (9/9)", "9 cards", "By era"])
      expect(stats).toContain(part);
    expect(stats).toMatch(/(History|Sports|Entertainment|Discoveries): 100%/);
    expect(answerTo(await world.command(loser, world.channel, "stats"))).toContain("1 game, 0 wins");
    const board = answerTo(await world.command(loser, world.channel, "leaderboard"));
    expect(board).toContain("Chronology · January 2030");
    expect(board).toContain("Your rank: 2 of 2");
  });

  test("/stats shows categories that share a name as one, and those without a name as Other", async () => {
    const world = await startWorld();
    const ada = world.discord.addUser({ name: "Ada", locale: "de" });
    const categories = { sports: [3, 3], "deck:sport": [0, 1], "*other": [1, 2], withdrawn: [0, 2] };
    const person = { user: ada.id, name: "Ada", tally: { ...NO_DEEDS, categories } };
    const game = { home: world.guild.id, game: "quiz", at: world.now(), ranked: false };
    await settle(world, await recordQuiz(world.store, { ...game, ...person, place: 1, points: 0, players: 1 }));
    const stats = answerTo(await world.command(ada, world.channel, "stats"));
    expect(stats.split("Nach Kategorie\n")[1]).toBe("Sport: 75\u00a0% (3/4)\nSonstiges: 25\u00a0% (1/4)");
  });

  test("other rules, a win by default and a game against computers count as games, but are not ranked", async () => {
    const world = await startWorld();
    const [ada, ben] = world.people("Ada", "Ben");
    await playChronology(world, [ada, ben], { target: 3 });
    await startGame(world, "chronology", [ada, ben]);
    await world.command(ben, world.channel, "game leave");
    await openLobby(world, "chronology", [ada]);
    await world.click(ada, world.board(), "Add computer");
    await startWith(world, ada, ada);
    await playOn(world, [ada], { choose: perfectMove });
    expect([(await played(world, ada)).played, (await played(world, ben)).played]).toEqual([3, 2]);
    expect(await scores(world)).toEqual([]);
  });

  test("the daily shows as a streak at once, and as placements when its day is over", async () => {
    const world = await startWorld();
    const [ada] = world.people("Ada");
    const stats = async () => answerTo(await world.command(ada, world.channel, "stats"));
    expect(await stats()).toContain("No finished game");
    await playDaily(world, ada);
    expect(await stats()).toContain("Daily streak: 1 day");
    await world.advance(DAY);
    expect(await stats()).toMatch(/Right placements: \d+% \(\d\/8\)\nDaily streak: 1 day/);
    expect(await scores(world, "2030-01", "quiz")).toEqual([["Ada", expect.any(Number)]]);
  });

  test("Q5: the daily of a month's last day counts for that month", async () => {
    const world = await startWorld({ start: Date.UTC(2030, 0, 31, 12) });
    await playDaily(world, world.people("Ada")[0]);
    await world.advance(DAY);
    expect([(await scores(world, "2030-01", "quiz")).length, (await scores(world, "2030-02", "quiz")).length]).toEqual([
      1, 0,
    ]);
  });

  test("D4: a quiz with a server's own deck counts as played, but is never ranked", async () => {
    const world = await startWorld();
    const [ada] = world.people("Ada");
    await shelve(world, lesson());
    await changeServerSettings(world.store, world.guild.id, { decks: ["lesson"] });
    await playDaily(world, ada);
    await world.advance(DAY);
    expect((await recordOf(world.store, world.guild.id, ada.id)).games.quiz.played).toBe(1);
    expect((await scores(world, "all", "quiz")).length).toBe(0);
  });

  test("whoever leaves comes last, even when a computer plays on for them", async () => {
    const world = await startWorld();
    const [ada, ben, cy] = world.people("Ada", "Ben", "Cy");
    await startWith(world, await openLobby(world, "chronology", [ada, ben, cy]), ada);
    await world.command(cy, world.channel, "game leave", { computer: true });
    await playOn(world, [ada, ben], { choose: perfectMove });
    const [first, second, third] = await scores(world);
    expect([first[0], second[0], third[0], second[1] > third[1]]).toEqual(["Ada", "Ben", "Cy", true]);
  });

  test("a result is recorded once when another game ends at the same moment", async () => {
    const world = await startWorld();
    const [ada, ben, cy] = world.people("Ada", "Ben", "Cy");
    const seen = atTheWinningCommit(
      world,
      async (commit) => (await settle(world, await duel(world, cy, ada))) && commit(),
    );
    await playChronology(world, [ada, ben]);
    expect(seen.attempts).toBe(3);
    expect(await played(world, ada)).toMatchObject({ played: 2, standings: { all: { played: 2 } } });
    expect(await played(world, ben)).toMatchObject({ played: 1, standings: { all: { played: 1 } } });
  });

  test.each(["applied", "not applied"])(
    "a result is recorded once when its commit is %s and the reply lost",
    async (fate) => {
      const world = await startWorld();
      const people = world.people("Ada", "Ben");
      const seen = atTheWinningCommit(world, async (commit) => {
        if (fate === "applied") await commit();
        throw new StoreUnavailable(true);
      });
      const [winner] = await playChronology(world, people);
      await world.click(winner, world.board(), labelsOf(world.board())[0]);
      await world.restart(MINUTE);
      expect(seen.attempts).toBe(fate === "applied" ? 1 : 2);
      expect(world.chat()).toContain("wins");
      expect(await played(world, winner)).toMatchObject({ played: 1, won: 1, standings: { all: { played: 1 } } });
    },
  );

  test("a commit that is sent twice, and so looks like a conflict, records once", async () => {
    const world = await startWorld();
    atTheWinningCommit(world, async (commit) => (await commit()) && commit());
    const [winner] = await playChronology(world, world.people("Ada", "Ben"));
    expect(await played(world, winner)).toMatchObject({ played: 1, won: 1 });
  });

  test("a month starts afresh at midnight in the server's zone, and its leaderboard stays", async () => {
    const world = await startWorld({ start: Date.UTC(2030, 0, 31, 10, 30) });
    const [ada, ben] = world.people("Ada", "Ben");
    await world.command(manager(world), world.channel, "setup", { "time-zone": "Pacific/Auckland" });
    await settle(world, await duel(world, ada, ben));
    const [[, high], [, low]] = await scores(world, "2030-01");
    await world.advance(HOUR);
    expect(answerTo(await world.command(ada, world.channel, "leaderboard"))).toMatch(/February 2030\nNobody/);
    await settle(world, await duel(world, ben, ada));
    expect((await scores(world, "2030-02")).flat()).toEqual(["Ben", high, "Ada", low]);
    expect((await scores(world))[0][1]).not.toBe(high);
    await world.advance(40 * DAY);
    expect([(await scores(world, "2030-01")).length, (await scores(world)).length]).toEqual([2, 2]);
  });
});

describe("/leaderboard", () => {
  const quizResult = (world: World, user: string, name: string, points: number) =>
    recordQuiz(world.store, {
      home: world.guild.id,
      game: "quiz",
      at: world.now(),
      ranked: true,
      user,
      name,
      points,
      tally: NO_DEEDS,
    });

  test("pitfall: a leaderboard of 150 makes no request per player, and everyone is on some page", async () => {
    const world = await startWorld();
    const [ada] = world.people("Ada");
    const others = Array.from({ length: 149 }, (_, index) =>
      quizResult(world, `${1000 + index}`, `P${index}_*`.padEnd(32, "_"), index >> 1),
    );
    const results = await Promise.all([...others, quizResult(world, ada.id, "Ada", 20)]);
    await settle(world, {
      checks: results.flatMap(({ checks }) => checks),
      writes: results.flatMap(({ writes }) => writes),
    });
    await settle(world, await quizResult(world, ada.id, "Ada", 10));
    const limited = world.discord.faults.add({ match: (request) => request.counted, status: 429, times: 1000 });
    const before = world.discord.requests.length;

    const screen = lastReply(await world.command(ada, world.channel, "leaderboard"));
    const now = () => world.discord.current(screen);
    expect([world.discord.requests.length - before, limited.hits]).toEqual([1, 0]);
    expect(textOf(screen)).toContain("Your rank: 88 of 150, 30 points");
    expect(
      textOf(screen)
        .match(/^\d+\./gm)
        .slice(0, 4),
    ).toEqual(["1.", "2.", "2.", "4."]);
    expect(markdownOf(screen)).toContain("P148\\_\\*");
    let pages = textOf(screen);
    while (labelsOf(now()).includes("Next")) {
      await world.click(ada, now(), "Next");
      pages += textOf(now());
    }
    expect(new Set(pages.match(/P\d+_/g)).size).toBe(149);
    await world.click(ada, now(), "My rank");
    expect(textOf(now())).toContain("88. Ada · 30");
    await world.select(ada, now(), "All time");
    await world.select(ada, now(), ["annodomini"]);
    expect(textOf(now())).toContain("Anno Domini · All time");
  });

  test("offers every game that has a leaderboard, and names them when it is asked for another", async () => {
    const world = await startWorld();
    const [ada] = world.people("Ada");
    const { choices } = await world.discord.autocomplete(ada, world.channel, "leaderboard", { game: "" });
    expect(choices.map(({ value }) => value)).toEqual(["chronology", "party", "annodomini", "quiz"]);
    const ask = async (game) => answerTo(await world.command(ada, world.channel, "leaderboard", { game }));
    expect(await ask("Anno Domini")).toContain("Anno Domini · January");
    expect(await ask("chess")).toContain("Choose among: Chronology, Party Chronology, Anno Domini");
  });

  test.each([
    ["de", "Januar 2030", "Statistik von", "Zeitzone", "Ruhezeit"],
    ["fr", "janvier 2030", "Statistiques de", "Fuseau horaire", "Heures calmes"],
    ["it", "gennaio 2030", "Statistiche di", "Fuso orario", "impostazioni"],
  ])("the four commands speak %s", async (locale, ...words) => {
    const world = await startWorld();
    const tess = manager(world, { locale });
    await settle(world, await duel(world, tess, ...world.people("Ada")));
    for (const [index, command] of ["leaderboard", "stats", "setup", "me"].entries()) {
      expect(answerTo(await world.command(tess, world.channel, command))).toContain(words[index]);
    }
  });
});

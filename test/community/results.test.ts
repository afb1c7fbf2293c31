import fc from "fast-check";
import { expect, test } from "vitest";
import { changeServerSettings } from "../../src/community/settings/server-settings.ts";
import { leaderboardAddress } from "../../src/community/standings/ready-scores.ts";
import { recordOf } from "../../src/community/standings/records.ts";
import { scoreOf } from "../../src/community/standings/standing.ts";
import { EVER, resultsOf } from "../../src/community/standings/stored-results.ts";
import { selectionOf, workOutStandings } from "../../src/community/standings/work-out.ts";
import { ofHome } from "../../src/store/documents.ts";
import { DAY, HOUR } from "../../src/time.ts";
import { watchedStore } from "../store/damage.ts";
import { opened } from "../store/stores.ts";
import { startWorld } from "../support/world.ts";
import { HOME, JANUARY, recordGame, recordPoints } from "./record.ts";
import { playChronology, playDaily } from "./support.ts";

const CHRONOLOGY = { home: HOME, game: "chronology" };

test("a game and a daily each leave one result for each person", async () => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben");
  const [winner, loser] = await playChronology(world, people);
  const at = world.now();
  await playDaily(world, winner);
  await world.advance(DAY);
  const [[won, daily, ...more], [lost]] = await Promise.all(
    [winner, loser].map(({ id }) => resultsOf(world.store, world.guild.id, id)),
  );
  const decks = [["chronology", "bundled"]];
  expect(won).toMatchObject({ game: "chronology", at, ranked: true, ending: "played", decks, place: 1, won: true });
  expect(lost).toMatchObject({ table: won.table, month: "2030-01", place: 2, side: 1 - won.side });
  expect([won.hosted, lost.hosted, lost.won]).toEqual(
    [winner, loser].map((one) => one === people[0] || undefined).concat(undefined),
  );
  const { points } = (await recordOf(world.store, world.guild.id, winner.id)).games.quiz.standings.all;
  expect(daily).toMatchObject({ game: "quiz", daily: "2030-01-15", place: 1, players: 1, points });
  expect(daily.decks).toEqual([["theme/all", "bundled"]]);
  expect(more).toEqual([]);
});

/** Few moments, all near the turn of a month, so that results tie, come out of order and depend on the zone. */
const step = fc.record({
  users: fc.shuffledSubarray(["a", "b", "c", "d", "e", "f"], { minLength: 2 }),
  places: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 6, maxLength: 6 }),
  kind: fc.constantFrom("alone", "alone", "teams", "quiz"),
  at: fc.constantFrom(-30, -5, 0, 5, 30).map((hours) => Date.UTC(2030, 1, 1) + hours * HOUR),
  ranked: fc.constantFrom(true, true, true, false),
  timeZone: fc.constantFrom("UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago"),
});

test("standings that are worked out from results equal the leaderboards that were kept ready", async () => {
  let compared = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 25 }), async (steps) => {
    const store = await opened();
    for (const { users, places, kind, timeZone, ...occasion } of steps) {
      await changeServerSettings(store, HOME, { timeZone });
      const teams = kind === "teams" ? [users.slice(0, -1), users.slice(-1)] : users.map((user) => [user]);
      if (kind !== "quiz") await recordGame(store, teams, { places, ...occasion });
      else for (const [index, user] of users.entries()) await recordPoints(store, user, places[index] - 1, occasion);
    }
    for (const game of ["chronology", "quiz"]) {
      for (const period of ["2030-01", "2030-02", "all"]) {
        const { partition, key } = leaderboardAddress({ home: HOME, game, period });
        const ready = (await store.range(partition, key)).map(({ member, score }) => [member, score] as const);
        const standings = await workOutStandings(store, { home: HOME, game }, selectionOf(period));
        expect(new Map([...standings].map(([user, standing]) => [user, scoreOf(standing)]))).toEqual(new Map(ready));
        compared += ready.length;
      }
    }
  });
  await fc.assert(property, { seed: 1066, numRuns: 20 });
  expect(compared).toBeGreaterThan(300);
});

test("a period has the results from its first moment up to its end, and may count unranked ones", async () => {
  const store = await opened();
  for (const [at, points] of [-1, 0, 9, 10].map((ms, index) => [JANUARY + ms, 10 ** index]))
    await recordPoints(store, "a", points, { at });
  await recordPoints(store, "a", 5, { ranked: false });
  const pointsIn = async (selection) =>
    (await workOutStandings(store, { home: HOME, game: "quiz" }, selection)).get("a").points;
  const period = { from: JANUARY, to: JANUARY + 10 };
  expect([await pointsIn(period), await pointsIn({ ...period, counts: () => true })]).toEqual([110, 115]);
});

test("a win over someone who has since been erased stays a win", async () => {
  const store = await opened();
  await recordGame(store, [["a"], ["b"]]);
  const before = await workOutStandings(store, CHRONOLOGY, EVER);
  const { partition, key } = ofHome(HOME, "results:b");
  await store.commit(partition, [], [{ op: "delete", key }]);
  expect([...(await workOutStandings(store, CHRONOLOGY, EVER))]).toEqual([["a", before.get("a")]]);
});

test("a result that cannot be read is logged and left, and the others count", async () => {
  const { store, errors } = await watchedStore();
  await recordGame(store, [["a"], ["b"]]);
  const { partition, key } = ofHome(HOME, "results:a");
  await store.commit(partition, [], [{ op: "add", key, member: "{", score: JANUARY }]);
  expect((await workOutStandings(store, CHRONOLOGY, EVER)).get("a").played).toBe(1);
  expect([errors.length, await store.count(partition, key)]).toEqual([1, 2]);
});

import { describe, expect, test } from "vitest";
import { Library } from "../../src/community/decks/library.ts";
import { photoWrites, renewPhotos } from "../../src/community/decks/photos.ts";
import { fileReport, reportsForOperator } from "../../src/community/decks/reports.ts";
import { changePlayerSettings } from "../../src/community/settings/player-settings.ts";
import { changeServerSettings } from "../../src/community/settings/server-settings.ts";
import { leaderboardRankOf } from "../../src/community/standings/leaderboards.ts";
import { scoreWrite } from "../../src/community/standings/ready-scores.ts";
import { recordAddress, recordDocuments, recordOf } from "../../src/community/standings/records.ts";
import { ofHome, ofPerson } from "../../src/store/documents.ts";
import type { Store } from "../../src/store/store.ts";
import { sheetAddress, sheets } from "../../src/tables/answers/sheets.ts";
import { dailyStreak } from "../../src/tables/daily/streak.ts";
import { schedulesAddress, schedulesOf } from "../../src/tables/quiz/schedules.ts";
import { copiesBeside, damage, overwrite, pathsIn, watchedStore } from "../store/damage.ts";
import { answerTo, startWorld } from "../support/world.ts";
import { HOME, JANUARY, recordGame, recordPoints } from "./record.ts";
import { playChronology } from "./support.ts";

const address = recordAddress(HOME, "a");
const tally = { categories: { art: [3, 4] }, eras: { recent: [3, 4] }, challenges: [1, 2], bestRun: 6 };
const stored = (value: object) => JSON.stringify({ format: 1, ...value });

describe("a person's record", () => {
  test("with any one field damaged keeps the others, and gets its games back from the results", async () => {
    const { store, errors } = await watchedStore();
    await recordGame(store, [["b"], ["c"]]);
    await recordGame(store, [["a"], ["b"]]);
    await recordGame(store, [["c"], ["a"]], { at: Date.UTC(2030, 1, 15) });
    await recordGame(store, [["a"]], { ranked: false, at: Date.UTC(2030, 1, 15) });
    await recordPoints(store, "a", 7);
    const whole = { ...(await recordOf(store, HOME, "a")), tally };
    const paths = pathsIn(JSON.parse(stored(whole)));
    for (const path of paths) {
      const body = await damage(store, address, path, stored(whole));
      const record = await recordOf(store, HOME, "a");
      expect(record.games, path.join()).toEqual(whole.games);
      expect(record.name, path.join()).toBe(path[0] === "name" ? "" : whole.name);
      const others = Object.entries(tally).filter(([field]) => path[0] !== "tally" || (path[1] ?? field) !== field);
      expect(record.tally, path.join()).toMatchObject(Object.fromEntries(others));
      expect((await copiesBeside(store, address)).map((copy) => copy.body)).toContain(body);
    }
    expect(errors).toHaveLength(paths.length);
    await overwrite(store, address, "\0\0\0");
    expect((await recordOf(store, HOME, "a")).games).toEqual(whole.games);
  });

  const all = { played: 500, won: 200, rating: { mu: 31, sigma: 2 } };
  const sums = { name: "Ada", games: { chronology: { played: 500, won: 200, standings: { all } } }, tally };
  const board = { home: HOME, game: "chronology", period: "all" };
  const storeSums = (store: Store) =>
    store.commit(address.partition, [], [recordDocuments.put(address, sums), scoreWrite(board, "a", all)]);

  test.each(pathsIn(sums).filter((path) => path[0] !== "games" || path.length > 2))(
    "of 500 games without results counts the 501st and keeps its rating, whatever is damaged (%#)",
    async (...path) => {
      const { store } = await watchedStore();
      await storeSums(store);
      await damage(store, address, path);
      await recordGame(store, [["a"], ["b"]]);
      expect((await recordOf(store, HOME, "a")).games.chronology).toMatchObject({ played: 501, won: 201 });
      expect((await leaderboardRankOf(store, board, "a")).score).toBeGreaterThanOrEqual(1500);
    },
  );

  test("whose results begin after its sums gets the leaderboard's rating back, not that of the results alone", async () => {
    const { store } = await watchedStore();
    await storeSums(store);
    await recordGame(store, [["a"], ["b"]]);
    await damage(store, address, ["games", "chronology", "standings", "all", "rating"]);
    await recordGame(store, [["a"], ["b"]]);
    expect((await recordOf(store, HOME, "a")).games.chronology.standings.all.played).toBe(502);
    expect((await leaderboardRankOf(store, board, "a")).score).toBeGreaterThan(1500);
  });

  test("that is damaged holds up no game", async () => {
    const world = await startWorld();
    const people = world.people("Ada", "Ben");
    await damage(world.store, recordAddress(world.guild.id, people[0].id), ["tally", "bestRun"], stored(sums));
    await playChronology(world, people, { target: 3 });
    expect(answerTo(await world.command(people[0], world.channel, "stats"))).toContain("501 games");
    expect(world.errors.splice(0)).toHaveLength(1);
  });
});

test.each([
  {
    whose: "a server's",
    at: ofHome(HOME, "settings"),
    change: changeServerSettings,
    defaults: { channels: [] },
    settings: {
      ...{ language: "de", timeZone: "Europe/Rome", decks: ["coins"], clock: 60_000, pictures: false },
      ...{ channels: ["5"], role: "6", dailyChannel: "7" },
    },
  },
  {
    whose: "a player's",
    at: ofPerson(HOME, "settings"),
    change: changePlayerSettings,
    defaults: { notices: "dm" },
    settings: { timeZone: "Europe/Rome", quiet: { from: 60, to: 120 }, notices: "mention" },
  },
])("one damaged setting of $whose costs none of the others", async ({ at, change, defaults, settings }) => {
  const { store } = await watchedStore();
  for (const field of ["format", ...Object.keys(settings)]) {
    const body = await damage(store, at, [field], stored(settings));
    expect(await change(store, HOME, {}), field).toEqual({ ...settings, [field]: defaults[field] });
    expect((await copiesBeside(store, at)).map((copy) => copy.body)).toContain(body);
  }
});

test("a damaged schedule costs none of the others, and one that has lost only its host goes on", async () => {
  const { store } = await watchedStore();
  const plan = { channel: "5", host: { user: "7", name: "Ada" }, options: { pace: "live", time: 9 }, decks: [], at: 1 };
  const schedule = { ...plan, language: "de", pictures: true, weekly: true, local: "2030-01-18T20:00" };
  const changes = [{ id: "a", at: "soon" }, { id: "b", host: { user: 7, name: "Ada" } }, { id: "c" }];
  await overwrite(
    store,
    schedulesAddress(HOME),
    stored({ schedules: changes.map((one) => ({ ...schedule, ...one })) }),
  );
  expect(await schedulesOf(store, HOME)).toMatchObject([{ id: "b", host: { user: "", name: "" } }, { id: "c" }]);
});

test("a server's deck is still found with a damaged name and card", async () => {
  const { store } = await watchedStore();
  const cards = [1701, "x", 1703].map((from) => ({ text: `Card ${from}`, from, to: from }));
  const deck = { id: "ours", name: 5, origin: "server", languages: [], byDay: false, cards };
  await overwrite(store, ofHome(HOME, "deck:ours"), stored(deck));
  await overwrite(store, ofHome(HOME, "shelf"), stored({ decks: [null, { id: "ours", name: 5, cards: 3 }] }));
  const library = new Library(store, { decks: [], photos: new Map() });
  expect(await library.list(HOME)).toMatchObject([{ name: "ours" }]);
  expect(await library.find(HOME, ["ours"])).toMatchObject([{ name: "ours", cards: [cards[0], cards[2]] }]);
});

test("a damaged list of photos is made anew, so that a deck's photos do not expire", async () => {
  const { store } = await watchedStore();
  const cards = [{ text: "Card", from: 1701, to: 1701, picture: { kind: "photo", hash: "shown" } }];
  const deck = { id: "ours", name: "Ours", origin: "server", languages: [], byDay: false, cards };
  await overwrite(store, ofHome(HOME, "deck:ours"), stored(deck));
  await overwrite(store, ofHome(HOME, "shelf"), stored({ decks: [{ id: "ours", name: "Ours", cards: 1 }] }));
  const album = ofHome(HOME, "album");
  await store.commit(album.partition, [], await photoWrites(store, HOME, "ours", { shown: "AAAA", old: "AAAA" }));
  await overwrite(store, album, '{"format":1,"decks":[{"i');
  await renewPhotos(store, HOME, ["shown", "old"]);
  const expiring = [];
  for await (const { key, ttl } of store.entries(album.partition)) if (ttl) expiring.push(key);
  expect(expiring).toEqual([ofHome(HOME, "photo:old").key]);
});

test("a damaged sheet keeps each answer at its card, and is not recorded again", async () => {
  const { store } = await watchedStore();
  const sheet = sheetAddress({ home: HOME, id: "q" }, "a");
  await overwrite(store, sheet, stored({ name: "Ada", answers: [1, "x", 2], interaction: "9", recorded: "yes" }));
  expect(await sheets.get(store, sheet)).toMatchObject({ answers: [1, null, 2], recorded: true });
});

test("a streak that has lost its day keeps its length", async () => {
  const { store } = await watchedStore();
  await overwrite(store, ofHome(HOME, "streak:a"), stored({ day: 5, length: 40 }));
  expect(await dailyStreak(store, HOME, "a")).toBe(40);
});

test("the operator gets every report that can still be read", async () => {
  const { store } = await watchedStore({ now: () => JANUARY });
  for (const id of ["1", "2"])
    await fileReport(store, HOME, { id, at: JANUARY, deck: "d", bundled: true, card: "c", reason: "r" });
  await damage(store, ofHome(HOME, "reports"), ["reports", "0"]);
  expect(await reportsForOperator(store)).toMatchObject([{ id: "2" }]);
});

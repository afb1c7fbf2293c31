import { recordQuiz } from "../../community/standings/results.ts";
import { addTallies, NO_DEEDS, type Tally, tallyOf } from "../../community/standings/tally.ts";
import { at } from "../../engine/cards.ts";
import { due, type JobHandler } from "../../store/due/due-work.ts";
import { recordSheets, type SheetRecording } from "../answers/record.ts";
import type { Sheet } from "../answers/sheets.ts";
import { tableAddress } from "../keys.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { FINISHED_GAME_LIFE } from "../storage/stored-table.ts";
import { decksOfResult, isBundled } from "../table.ts";
import type { Tables } from "../tables.ts";
import { type QuizRank, ranking, sheetMarker } from "./ranking.ts";
import { quizOf, scoresAddress } from "./sheets.ts";

export const RESULTS_JOB = "quiz-results";

function tallyOfMarks(loaded: LoadedTable, marks: readonly (number | undefined)[]): Tally {
  const { table, pool } = loaded;
  const { cards } = quizOf(loaded).state;
  return marks.reduce((tally: Tally, points, index) => {
    if (points === undefined) return tally;
    const deed = { kind: "placement", card: at(cards, index + 1), right: points > 0 } as const;
    return addTallies(
      tally,
      tallyOf(deed, pool, (deck) => isBundled(table, deck)),
    );
  }, NO_DEEDS);
}

function recorder(
  loaded: LoadedTable,
  all: readonly QuizRank[],
): (quizRank: QuizRank, sheet: Sheet) => Promise<SheetRecording> {
  const { store, table } = loaded;
  const { daily, hidesRanking } = quizOf(loaded).options;
  const mark = sheetMarker(loaded);
  const players = all.length;
  // The last one with each score wins the entry.
  const beatenWith = new Map(all.map(({ score }, index) => [score, players - index - 1]));
  // Leaderboards, seasons and the wins in `/stats` are public, and would tell a private ranking.
  const ranked = !hidesRanking && (players > 1 || !!daily) && table.decks.every(({ origin }) => origin === "bundled");
  // The results may be recorded long after, in another month or season.
  const endedAt = table.expiresAt === undefined ? loaded.now : table.expiresAt - FINISHED_GAME_LIFE;
  const occasion = {
    home: table.home,
    table: table.id,
    game: table.game,
    at: daily ? daily.endsAt - 1 : endedAt,
    ranked,
    ending: table.ending ?? "played",
    decks: decksOfResult(table),
    daily: daily?.day,
    players,
  };
  const host = table.people[table.host]?.user;
  return async ({ member: user, rank, score }, sheet) => {
    const won = rank === 1 && score > 0 && players > 1 && !hidesRanking;
    const tally = tallyOfMarks(loaded, mark(sheet));
    const part = { user, name: sheet.name, hosted: user === host, place: rank, won, points: score, tally };
    const recorded = await recordQuiz(store, {
      ...occasion,
      ...part,
      beaten: hidesRanking ? undefined : beatenWith.get(score),
    });
    // The scores then expire when the table does.
    const kept = { op: "add", key: scoresAddress(table).key, member: user, score, ttl: FINISHED_GAME_LIFE } as const;
    return { ...recorded, expires: [kept] };
  };
}

/** Filed by the commit that ends a quiz. A crowd's results are too many for that commit itself. */
export const resultsJob =
  (tables: Tables): JobHandler =>
  async (job) => {
    const { store } = tables;
    const { partition } = tableAddress(job);
    const loaded = await tables.load(job);
    const all = loaded ? await ranking(loaded) : [];
    if (loaded) await recordSheets(store, job, all, FINISHED_GAME_LIFE, recorder(loaded, all));
    await store.commit(partition, [], [due(job, undefined)]);
  };

import { type Recording, recordQuiz } from "../../community/standings/results.ts";
import { addTallies, NO_DEEDS, type Tally, tallyOf } from "../../community/standings/tally.ts";
import { at } from "../../engine/cards.ts";
import { CONFLICT, untilCommitted } from "../../store/documents.ts";
import { due, type JobHandler } from "../../store/due-work.ts";
import { commitIndexed, type IndexWrite, indexWritesOf } from "../../store/person-index.ts";
import { sheetAddress, sheets } from "../answers/sheets.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { tidyIndexes } from "../my-games.ts";
import { FINISHED_GAME_LIFE } from "../stored-table.ts";
import { decksOfResult, isBundled, tableAddress } from "../table.ts";
import type { Tables } from "../tables.ts";
import { marker, type QuizRank, ranking } from "./ranking.ts";
import { quizOf, scoresAddress } from "./sheets.ts";

export const RESULTS_JOB = "quiz-results";
const AT_ONCE = 100;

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

/** The sheet is marked in the commit that records it, so it is recorded once, however often the job is begun. */
function recorder(
  loaded: LoadedTable,
  players: number,
): (quizRank: QuizRank) => Promise<Recording & { index: IndexWrite[] }> {
  const { store, table } = loaded;
  const { daily } = quizOf(loaded).options;
  const mark = marker(loaded);
  const ranked = (players > 1 || !!daily) && table.decks.every(({ origin }) => origin === "bundled");
  const occasion = {
    home: table.home,
    table: table.id,
    game: table.game,
    at: daily ? daily.endsAt - 1 : loaded.now,
    ranked,
    ending: table.ending ?? "played",
    decks: decksOfResult(table),
    daily: daily?.day,
    players,
  };
  const host = table.people[table.host]?.user;
  return async ({ member: user, rank, score }) => {
    const { value: sheet, check } = await sheets.load(store, sheetAddress(table, user));
    if (!sheet || sheet.recorded) return { checks: [], writes: [], index: [] };
    // Here and not with their first answer, which a crowd waits for.
    await tidyIndexes(store, user);
    const won = rank === 1 && score > 0 && players > 1;
    const tally = tallyOfMarks(loaded, mark(sheet));
    const part = { user, name: sheet.name, hosted: user === host, place: rank, won, points: score, tally };
    const recorded = await recordQuiz(store, { ...occasion, ...part });
    return {
      index: indexWritesOf(recorded.writes, store.now()),
      checks: [check, ...recorded.checks],
      writes: [
        ...recorded.writes,
        sheets.put(check, { ...sheet, recorded: true }, FINISHED_GAME_LIFE),
        // The scores then expire when the table does.
        { op: "add", key: scoresAddress(table).key, member: user, score, ttl: FINISHED_GAME_LIFE },
      ],
    };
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
    const record = loaded && recorder(loaded, all.length);
    for (let first = 0; record && first < all.length; first += AT_ONCE) {
      await untilCommitted(async () => {
        const recordings = await Promise.all(all.slice(first, first + AT_ONCE).map(record));
        const checks = recordings.flatMap(({ checks }) => checks);
        const writes = recordings.flatMap(({ writes }) => writes);
        const index = recordings.flatMap(({ index }) => index);
        return (await commitIndexed(store, partition, checks, writes, index)) || CONFLICT;
      });
    }
    await store.commit(partition, [], [due(job, undefined)]);
  };

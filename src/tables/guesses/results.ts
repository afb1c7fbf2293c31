import { recordGuesses } from "../../community/standings/results.ts";
import { due, type JobHandler } from "../../store/due/due-work.ts";
import type { Write } from "../../store/store.ts";
import { recordSheets } from "../answers/record.ts";
import { sheetAddress } from "../answers/sheets.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { FINISHED_GAME_LIFE } from "../storage/stored-table.ts";
import type { Tables } from "../tables.ts";
import { countGuesses } from "./count.ts";
import { guessCounts, guessesAddress, guessScoresAddress } from "./stored.ts";

export const GUESSES_JOB = "guess-results";

/** For the commit that ends a game. A crowd's statistics are too many for that commit itself. */
export async function fileGuessResults({ store, table, rules, writes, now }: LoadedTable): Promise<void> {
  const { partition, key } = guessesAddress(table);
  if (rules.sides?.guessing && (await store.count(partition, key)) > 0)
    writes.push(due({ kind: GUESSES_JOB, home: table.home, id: table.id }, now));
}

export const guessesJob =
  (tables: Tables): JobHandler =>
  async (job) => {
    const { store } = tables;
    const { partition, key } = guessScoresAddress(job);
    // The last reveal may not have been shown yet.
    await tables.amend(job, countGuesses);
    await recordSheets(
      store,
      job,
      await store.range(partition, key),
      FINISHED_GAME_LIFE,
      ({ member, score }, { name }) => recordGuesses(store, job.home, { user: member, name }, guessCounts(score)),
    );
    const latest = guessesAddress(job).key;
    const ofPeople = (await store.range(partition, latest)).map(({ member }) => sheetAddress(job, member).key);
    const expiries = [key, latest, ...ofPeople].map(
      (each): Write => ({ op: "expire", key: each, ttl: FINISHED_GAME_LIFE }),
    );
    await store.commit(partition, [], [...expiries, due(job, undefined)]);
  };

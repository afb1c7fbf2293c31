import { recordGuesses } from "../../community/standings/results.ts";
import { due, type JobHandler } from "../../store/due-work.ts";
import { recordSheets } from "../answers/record.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { Tables } from "../tables.ts";
import { countGuesses } from "./count.ts";
import { GUESSES_LIFE, guessCounts, guessesAddress, guessScoresAddress } from "./stored.ts";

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
    await recordSheets(store, job, await store.range(partition, key), GUESSES_LIFE, ({ member, score }, { name }) =>
      recordGuesses(store, job.home, { user: member, name }, guessCounts(score)),
    );
    await store.commit(partition, [], [due(job, undefined)]);
  };

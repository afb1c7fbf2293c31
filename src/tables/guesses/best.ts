import type { Scored } from "../../store/store.ts";
import { sheetAddress, sheets } from "../answers/sheets.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { personOf, type TableRef } from "../table.ts";
import { guessCounts, guessScoresAddress } from "./stored.ts";

const MOST_NAMED = 5;

/** The first few by their right guesses, and how many people share the first place. */
interface Leaders {
  readonly named: readonly { readonly name: string; readonly right: number }[];
  readonly firsts: number;
}

export interface BestGuessers {
  readonly game: Leaders;
  readonly evening: Leaders;
}

/** An onlooker's name is on their sheet of a game in which they guessed. */
export async function guesserName(
  { store, table }: LoadedTable,
  user: string,
  game: TableRef = table,
): Promise<string> {
  const player = table.people[personOf(table, user) ?? -1];
  return player?.name ?? (await sheets.get(store, sheetAddress(game, user)))?.name ?? "";
}

interface GameScores {
  readonly game: TableRef;
  readonly scores: readonly Scored[];
}

async function scoresOf({ store }: LoadedTable, game: TableRef): Promise<GameScores> {
  const { partition, key } = guessScoresAddress(game);
  return { game, scores: await store.range(partition, key) };
}

async function leadersOver(loaded: LoadedTable, games: readonly GameScores[]): Promise<Leaders> {
  const totals = new Map<string, { right: number; game: TableRef }>();
  for (const { game, scores } of games)
    for (const { member, score } of scores)
      totals.set(member, { right: (totals.get(member)?.right ?? 0) + guessCounts(score)[0], game });
  const best = [...totals].filter(([, { right }]) => right > 0).sort(([, a], [, b]) => b.right - a.right);
  const named = best
    .slice(0, MOST_NAMED)
    .map(async ([user, { right, game }]) => ({ name: await guesserName(loaded, user, game), right }));
  return {
    named: await Promise.all(named),
    firsts: best.filter(([, { right }]) => right === best[0]?.[1].right).length,
  };
}

export async function bestGuessers(loaded: LoadedTable): Promise<BestGuessers> {
  const { home, id, evening = [] } = loaded.table;
  // The evening has a score only from its second game on, and only if this game counts in it.
  const ids = evening.length > 1 && evening.at(-1)?.table === id ? evening.map(({ table }) => table) : [id];
  const games = await Promise.all(ids.map((each) => scoresOf(loaded, { home, id: each })));
  const [game, tonight] = await Promise.all([
    leadersOver(loaded, games.slice(-1)),
    leadersOver(loaded, games.length > 1 ? games : []),
  ]);
  return { game, evening: tonight };
}

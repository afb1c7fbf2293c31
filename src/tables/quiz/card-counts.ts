import { LRUCache } from "lru-cache";
import { type Counts, hardestOf, NO_COUNTS } from "../../community/decks/card-results.ts";
import { at, type CardIndex, type Revealed, revealed } from "../../engine/cards.ts";
import { verdictAmong } from "../../engine/placings.ts";
import { layOut } from "../../engine/quiz/state.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { ranking, sheetsOf } from "./ranking.ts";
import { quizOf } from "./sheets.ts";

export type HardCard = Counts & { readonly card: Revealed };

/** How the crowd did on each card that has been revealed to all. */
export async function cardCounts(loaded: LoadedTable): Promise<Map<CardIndex, Counts>> {
  const { state } = quizOf(loaded);
  const { right } = layOut(state, state.placed, loaded.pool);
  const counts = right.map(() => ({ ...NO_COUNTS }));
  for await (const { sheet } of sheetsOf(loaded, await ranking(loaded)))
    for (const [index, gaps] of right.entries()) {
      const gap = sheet?.answers[index];
      if (typeof gap === "number") at(counts, index)[verdictAmong(gaps, gap)]++;
    }
  return new Map(counts.map((each, index) => [at(state.cards, index + 1), each]));
}

/** By a table's salt, which is its own. Otherwise each click on a finished quiz would read all of its answers. */
const known = new LRUCache<string, Promise<Map<CardIndex, Counts>>>({ max: 200 });

/** For a quiz that is over. */
export async function hardestCards(loaded: LoadedTable): Promise<HardCard[]> {
  const { table, pool } = loaded;
  const counting = known.get(table.salt) ?? cardCounts(loaded);
  known.set(table.salt, counting);
  counting.catch(() => known.delete(table.salt));
  return hardestOf([...(await counting)].map(([card, counts]) => ({ ...counts, card: revealed(pool, card) })));
}

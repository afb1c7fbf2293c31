import { LRUCache } from "lru-cache";
import { type Counts, hardestOf, NO_COUNTS } from "../../community/decks/card-results.ts";
import { at, type CardIndex, type Revealed, revealed } from "../../engine/cards.ts";
import { verdictAmong } from "../../engine/placings.ts";
import { layOut } from "../../engine/quiz/state.ts";
import type { Store } from "../../store/store.ts";
import { refText } from "../keys.ts";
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

/** Otherwise each click on a finished quiz would read all of its answers. */
const knownByStore = new WeakMap<Store, LRUCache<string, Promise<Map<CardIndex, Counts>>>>();

/** For a quiz that is over. */
export async function hardestCards(loaded: LoadedTable): Promise<HardCard[]> {
  const { store, table, pool } = loaded;
  const known = knownByStore.get(store) ?? new LRUCache({ max: 200 });
  const key = refText(table);
  const counting = known.get(key) ?? cardCounts(loaded);
  knownByStore.set(store, known.set(key, counting));
  counting.catch(() => known.delete(key));
  return hardestOf([...(await counting)].map(([card, counts]) => ({ ...counts, card: revealed(pool, card) })));
}

import { answersOf } from "../../community/decks/card-results.ts";
import type { Revealed } from "../../engine/cards.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { hardestCards } from "../quiz/card-counts.ts";
import { type NamedRank, ranking, withNames } from "../quiz/ranking.ts";

const PODIUM = 3;

/** How a daily went, for the next day's announcement. */
export interface Review {
  readonly players: number;
  readonly podium: readonly NamedRank[];
  /** The card that the smallest share placed right. There is none if nobody missed, or if it is a secret again. */
  readonly hardest?: { readonly card: Revealed; readonly right: number; readonly answered: number };
}

/** Nothing for a daily that is still open, or that nobody played. D4: a small deck brings cards again in the `next` one. */
export async function reviewOf(loaded: LoadedTable, next: LoadedTable): Promise<Review | undefined> {
  const all = loaded.table.stage === "over" ? await ranking(loaded) : [];
  if (all.length === 0) return undefined;
  const podium = all.slice(0, PODIUM).filter(({ score }) => score > 0);
  const [first] = await hardestCards(loaded);
  const isSecret = next.pool.some(({ id }) => id === first?.card.id);
  const hardest = !first || isSecret ? undefined : { card: first.card, right: first.right, answered: answersOf(first) };
  return { players: all.length, podium: await withNames(loaded, podium), hardest };
}

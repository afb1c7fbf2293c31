import type { Revealed } from "../../engine/cards.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { marker, type QuizRank, ranking, sheetOf } from "../quiz/ranking.ts";
import { quizOf } from "../quiz/sheets.ts";

const READ_AT_ONCE = 100;
const PODIUM = 3;

/** How a daily went, for the next day's announcement. */
export interface Review {
  readonly players: number;
  readonly podium: readonly (Omit<QuizRank, "member"> & { readonly name: string })[];
  /** The card that the smallest share placed right. There is none if nobody missed, or if it is a secret again. */
  readonly hardest?: { readonly card: Revealed; readonly right: number; readonly answered: number };
}

/** Nothing for a daily that is still open, or that nobody played. D4: a small deck brings cards again in the `next` one. */
export async function reviewOf(loaded: LoadedTable, next: LoadedTable): Promise<Review | undefined> {
  const all = loaded.table.stage === "over" ? await ranking(loaded) : [];
  if (all.length === 0) return undefined;
  const mark = marker(loaded);
  const cards = quiz.view(quizOf(loaded).state, "spectator", loaded.pool).placed;
  const counts = cards.map((card) => ({ card, right: 0, answered: 0 }));
  for (let first = 0; first < all.length; first += READ_AT_ONCE) {
    const sheets = await Promise.all(
      all.slice(first, first + READ_AT_ONCE).map(({ member }) => sheetOf(loaded, member)),
    );
    for (const marks of sheets.map(mark))
      for (const [index, count] of counts.entries()) {
        count.answered += Number(marks[index] !== undefined);
        count.right += Number(!!marks[index]);
      }
  }
  const podium = all
    .slice(0, PODIUM)
    .filter(({ score }) => score > 0)
    .map(async ({ member, rank, score }) => ({ rank, score, name: (await sheetOf(loaded, member))?.name ?? "" }));
  const [hardest] = counts
    .filter(({ right, answered }) => right < answered)
    .sort((a, b) => a.right / a.answered - b.right / b.answered || b.answered - a.answered);
  const isSecret = next.pool.some(({ id }) => id === hardest?.card.id);
  return { players: all.length, podium: await Promise.all(podium), hardest: isSecret ? undefined : hardest };
}

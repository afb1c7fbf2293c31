import type { Feat } from "../engine/rules.ts";
import type { Table } from "./table.ts";

type Awards = NonNullable<Table["awards"]>;

/** Keeps the best score of each kind. Sides that tie share the award. */
export function withFeat(awards: Awards, { kind, seat, score }: Feat): Awards {
  const [best = -Infinity, ...seats] = awards[kind] ?? [];
  if (score < best) return awards;
  return { ...awards, [kind]: [score, ...new Set(score === best ? [...seats, seat] : [seat])] };
}

/**
 * A computer that takes a seat over has not earned its awards, so they pass to the person who left it. A holder is
 * stored as a seat, or as a negative number for such a person.
 */
export const passAwardsToPerson = (awards: Awards, seat: number, person: number): Awards =>
  Object.fromEntries(
    Object.entries(awards).map(([kind, [score = 0, ...holders]]) => [
      kind,
      [score, ...holders.map((holder) => (holder === seat ? -1 - person : holder))],
    ]),
  );

export const holderOf = (stored: number): { seat: number } | { person: number } =>
  stored < 0 ? { person: -1 - stored } : { seat: stored };

import type { Feat } from "../engine/rules.ts";
import type { Table } from "./table.ts";

type Awards = NonNullable<Table["awards"]>;

/** Keeps the best score of each kind. Sides that tie share the award. */
export function withFeat(awards: Awards, { kind, seat, score }: Feat): Awards {
  const [best = -Infinity, ...seats] = awards[kind] ?? [];
  if (score < best) return awards;
  return { ...awards, [kind]: [score, ...new Set(score === best ? [...seats, seat] : [seat])] };
}

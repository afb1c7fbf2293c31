import { at, datesOf, type Pool } from "../cards.ts";
import { findBreak } from "../dates.ts";
import { type Placing, verdictOf } from "../placings.ts";
import type { Event } from "./state.ts";

/** Takes a revealed row apart, last card first. A card that opened it, or joined it when it was wrong, is not judged. */
export function placings(event: Event, pool: Pool): Placing[] {
  if (event.kind !== "revealed") return [];
  const row = [...event.revealed];
  return (event.placements ?? []).toReversed().flatMap(([seat, gap]) => {
    const card = at(row.splice(gap, 1), 0);
    const dates = datesOf(pool, row);
    return row.length === 0 || findBreak(dates)
      ? []
      : { seat, card, verdict: verdictOf(dates, gap, at(pool, card).date) };
  });
}

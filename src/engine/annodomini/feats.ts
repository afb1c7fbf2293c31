import { at, datesOf, type Pool } from "../cards.ts";
import { type Span, yearsBetween } from "../dates.ts";
import type { Feat } from "../rules.ts";
import { type Event, type Placements, placingOrder } from "./state.ts";

/** A shorter row is in order by luck too often. */
const LONG_ROW = 4;

/** By how many years two cards lie the wrong way round. It is 0 or less if they do not. */
const yearsOut = (first: Span | undefined, second: Span | undefined): number =>
  first && second ? yearsBetween(second.to, first.from) : 0;

/** A bluff is a card on the wrong side of a neighbour that the next side let stand. So the last placement is none. */
function bluffs(dates: readonly Span[], placements: Placements): Feat[] {
  const order = placingOrder(dates.length, placements);
  return placements.slice(0, -1).flatMap(([seat, gap], number) => {
    const row = dates.filter((_, index) => at(order, index) <= number);
    const score = Math.max(yearsOut(row[gap - 1], row[gap]), yearsOut(row[gap], row[gap + 1]));
    return score > 0 ? { kind: "bluff", seat, score } : [];
  });
}

export function feats(event: Event, pool: Pool): Feat[] {
  if (event.kind !== "revealed") return [];
  const dates = datesOf(pool, event.revealed);
  if (!event.broken) return dates.length >= LONG_ROW ? [{ kind: "row", seat: event.placer, score: dates.length }] : [];
  const worst = Math.max(
    ...dates.flatMap((first, index) => dates.slice(index + 1).map((second) => yearsOut(first, second))),
  );
  // The award is for spotting the smallest error, and the highest score wins, so the years count negative.
  const challenge =
    event.cause === "challenge" && worst > 0 ? [{ kind: "challenge", seat: event.seat, score: -worst }] : [];
  return [...bluffs(dates, event.placements ?? []), ...challenge];
}

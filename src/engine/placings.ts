import type { CardIndex } from "./cards.ts";
import { certainlyLater, fits, type Span } from "./dates.ts";
import type { Seat } from "./seating.ts";

export type PlacingVerdict = "right" | "early" | "late";

/** Where someone put a card, against where it belongs. */
export interface Placing {
  readonly seat: Seat;
  readonly card: CardIndex;
  readonly verdict: PlacingVerdict;
}

/** The step that led to an event, and the state in which it was taken. */
export interface Cause<State> {
  readonly before: State;
  readonly step: readonly (string | number)[];
}

/** The row must be in order. */
export function verdictOf(row: readonly Span[], gap: number, card: Span): PlacingVerdict {
  if (fits(row, gap, card)) return "right";
  return row.slice(gap).some((other) => certainlyLater(card, other)) ? "early" : "late";
}

/** As `verdictOf`, from the card's right gaps, which always lie side by side. */
export const verdictAmong = (right: readonly number[], gap: number): PlacingVerdict =>
  right.includes(gap) ? "right" : gap < Math.min(...right) ? "early" : "late";

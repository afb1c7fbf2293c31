import { type Card, type Category, COLOURS, type Pool } from "../../src/engine/cards.ts";
import type { Span } from "../../src/engine/dates.ts";

/** A year, the two ends of a span, or a span with days, which makes a card of a by-day deck. */
export type When = number | readonly [from: number, to: number] | Span;

const CATEGORIES: readonly Category[] = COLOURS.map((colour) => ({
  id: colour,
  name: { original: `The ${colour} pile` },
  colour,
}));

export function span(when: When): Span {
  if (typeof when === "number") return { from: when, to: when };
  return "from" in when ? when : { from: when[0], to: when[1] };
}

/** Nothing on its front depends on its date. */
export const testCard = (id: number, when: When, category = 0): Card => ({
  id: `key-${id}`,
  deck: "test",
  text: { original: `Event ${id}` },
  category: CATEGORIES[category],
  date: span(when),
  byDay: typeof when === "object" && "from" in when,
  note: { original: `Note ${id}` },
  source: `Source ${id}`,
});

/** The cards go to the categories in turn. */
export const testPool = (dates: readonly When[], categories = 1): Pool =>
  dates.map((when, id) => testCard(id, when, id % categories));

export const years = (first: number, count: number): number[] => Array.from({ length: count }, (_, n) => first + n);

import { at, type CardIndex, type Pool } from "../cards.ts";
import { yearsBetween } from "../dates.ts";
import type { Feat } from "../rules.ts";
import type { Seat } from "../seating.ts";
import { dateOf, type Event, type State } from "./state.ts";

/** A run or a loss of a single card earns no award. */
const LEAST_CARDS = 2;

/** The award for the narrowest gap. The highest score wins, so the years that the gap spans count negative. */
function narrowGap(seat: Seat, card: CardIndex, timeline: readonly CardIndex[], pool: Pool): Feat[] {
  const place = timeline.indexOf(card);
  const [earlier, later] = [timeline[place - 1], timeline[place + 1]];
  if (earlier === undefined || later === undefined) return [];
  const years = yearsBetween(dateOf(pool, earlier).from, dateOf(pool, later).to);
  return years > 0 ? [{ kind: "gap", seat, score: -years }] : [];
}

export const featsOfMiss = (seat: Seat, lost: number): Feat[] =>
  lost >= LEAST_CARDS ? [{ kind: "fall", seat, score: lost }] : [];

/** `timeline` has the card in it already. */
export const featsOfRightCard = (
  seat: Seat,
  card: CardIndex,
  run: number,
  timeline: readonly CardIndex[],
  pool: Pool,
): Feat[] => [
  ...(run >= LEAST_CARDS ? [{ kind: "run", seat, score: run }] : []),
  ...narrowGap(seat, card, timeline, pool),
];

export function feats(event: Event, { timelines }: State, pool: Pool): Feat[] {
  if (event.kind === "missed") return featsOfMiss(event.seat, event.lost);
  if (event.kind !== "placed") return [];
  return featsOfRightCard(event.seat, at(event.revealed, 0), event.run, at(timelines, event.seat), pool);
}

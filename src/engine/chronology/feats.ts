import { at, type Pool } from "../cards.ts";
import { yearsBetween } from "../dates.ts";
import type { Feat } from "../rules.ts";
import { dateOf, type Event, type State } from "./state.ts";

/** A run or a loss of one card is no story. */
const LEAST_CARDS = 2;

/** The years that the gap of a right card spans, its neighbours' decades included. Fewer are better, so it scores them negative. */
function narrowGap({ seat, revealed }: Extract<Event, { kind: "placed" }>, state: State, pool: Pool): Feat[] {
  const timeline = at(state.timelines, seat);
  const place = timeline.indexOf(at(revealed, 0));
  const [earlier, later] = [timeline[place - 1], timeline[place + 1]];
  if (earlier === undefined || later === undefined) return [];
  const years = yearsBetween(dateOf(pool, earlier).from, dateOf(pool, later).to);
  return years > 0 ? [{ kind: "gap", seat, score: -years }] : [];
}

export function feats(event: Event, state: State, pool: Pool): Feat[] {
  if (event.kind === "missed")
    return event.lost >= LEAST_CARDS ? [{ kind: "fall", seat: event.seat, score: event.lost }] : [];
  if (event.kind !== "placed") return [];
  const run = event.run >= LEAST_CARDS ? [{ kind: "run", seat: event.seat, score: event.run }] : [];
  return [...run, ...narrowGap(event, state, pool)];
}

import { at } from "../cards.ts";
import { fits } from "../dates.ts";
import { type Guessing, refuse } from "../rules.ts";
import { timelineDates } from "./common.ts";
import { closedGaps, dateOf, type Event, type State, sideToAct } from "./state.ts";

/** G1: a guess is a gap of the timeline that the card is being tried on. */
export const guessing: Guessing<State, Event> = {
  move: "place",
  mayChange: true,
  judge(state, viewer, gap, pool) {
    const { phase } = state;
    const placer = sideToAct(state);
    if ((phase.kind !== "placing" && phase.kind !== "goingRound") || viewer === placer) return refuse("not-now");
    const dates = timelineDates(pool, at(state.timelines, placer));
    if (gap < 0 || gap > dates.length || closedGaps(state, placer).includes(gap)) return refuse("no-such-gap");
    return fits(dates, gap, dateOf(pool, phase.card));
  },
  ending({ kind }) {
    if (kind === "placed" || kind === "discarded") return "revealed";
    return kind === "withdrawn" ? "unseen" : undefined;
  },
};

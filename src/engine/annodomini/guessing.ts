import { datesOf } from "../cards.ts";
import { findBreak } from "../dates.ts";
import { type Guessing, refuse } from "../rules.ts";
import { type Event, mayDoubt, placingOrder, type State } from "./state.ts";

/** G2: a doubt is right if the row is out of order without the doubter's own cards, so a bluffer earns nothing by it. */
export const guessing: Guessing<State, Event> = {
  move: "doubt",
  mayChange: false,
  judge(state, viewer, _, pool) {
    const { row, placements = [], toAct } = state;
    if (!mayDoubt(state)) return refuse("not-now");
    if (viewer === toAct) return refuse("doubt-in-turn");
    const placers = placingOrder(row.length, placements).map((number) => placements[number]?.[0]);
    const others = row.filter((_card, index) => placers[index] !== viewer);
    return findBreak(datesOf(pool, others)) !== undefined;
  },
  ending({ kind }) {
    if (kind === "revealed") return "revealed";
    return kind === "rowWithdrawn" ? "unseen" : undefined;
  },
};

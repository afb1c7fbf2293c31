import { at, type Front, front, type Pool, type Revealed, revealed } from "../cards.ts";
import type { Viewer } from "../rules.ts";
import { layOut, type State } from "./state.ts";

export interface View {
  readonly phase: State["phase"];
  /** The cards to place in all. */
  readonly cards: number;
  /** Q6: those of them that got no answer, and stay hidden. */
  readonly dropped: number;
  readonly timeline: readonly Revealed[];
  /** The cards that have been placed, in the order in which they were asked, and the right gaps of each. */
  readonly placed: readonly Revealed[];
  readonly right: readonly (readonly number[])[];
  readonly asked?: Front;
}

/** A quiz has no seats. While a self-paced one is open, a viewer is the number of cards that they have answered. */
export function view(state: State, viewer: Viewer, pool: Pool): View {
  const { phase, cards, dropped = 0 } = state;
  const isAtOwnPace = phase === "open" && viewer !== "spectator";
  const placed = isAtOwnPace ? viewer : state.placed;
  const { timeline, right } = layOut(state, placed, pool);
  const isAsking = (isAtOwnPace || phase === "asking" || phase === "closed") && placed + 1 < cards.length;
  return {
    phase,
    cards: cards.length - 1 + dropped,
    dropped,
    timeline: timeline.map((card) => revealed(pool, card)),
    placed: cards.slice(1, placed + 1).map((card) => revealed(pool, card)),
    right,
    asked: isAsking ? front(pool, at(cards, placed + 1)) : undefined,
  };
}

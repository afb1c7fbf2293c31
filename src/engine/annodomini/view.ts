import { at, type Front, front, type Pool } from "../cards.ts";
import type { Viewer } from "../rules.ts";
import type { Presence, Seat } from "../seating.ts";
import { handOf, mayChallenge, mayDoubt, type Options, openGaps, type Phase, type State } from "./state.ts";

export interface View {
  readonly options: Options;
  /** By seat. */
  readonly sides: readonly { readonly seat: Seat; readonly presence: Presence; readonly cards: number }[];
  readonly ring: readonly Seat[];
  readonly row: readonly Front[];
  /** A1: the viewer's own, and empty for a spectator. */
  readonly hand: readonly Front[];
  readonly lastPlacer: State["lastPlacer"];
  readonly toAct: Seat;
  readonly phase: Phase["kind"];
  readonly openGaps: readonly number[];
  readonly mayChallenge: boolean;
  readonly mayDoubt: boolean;
}

export const view = (state: State, viewer: Viewer, pool: Pool): View => ({
  options: state.options,
  sides: state.hands.map((hand, seat) => ({ seat, presence: at(state.presence, seat), cards: hand.length })),
  ring: state.ring,
  row: state.row.map((card) => front(pool, card)),
  hand: viewer === "spectator" ? [] : handOf(state, viewer).map((card) => front(pool, card)),
  lastPlacer: state.lastPlacer,
  toAct: state.toAct,
  phase: state.phase.kind,
  openGaps: openGaps(state),
  mayChallenge: mayChallenge(state),
  mayDoubt: mayDoubt(state),
});

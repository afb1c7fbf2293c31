import { at, type CardIndex, type Category, type Front, front, type Pool, type Revealed } from "../cards.ts";
import type { Viewer } from "../rules.ts";
import type { Presence, Seat } from "../seating.ts";
import { categoriesOf, reveal } from "./common.ts";
import { closedGaps, type Face, readerOf, type State, sideToAct } from "./state.ts";

interface TimelineCard extends Revealed {
  readonly atRisk: boolean;
}

export interface SideView {
  readonly seat: Seat;
  readonly presence: Presence;
  readonly timeline: readonly TimelineCard[];
}

export type PhaseView =
  | { readonly kind: "picking"; readonly face: "white" | "black" }
  | { readonly kind: "placing"; readonly face: Face; readonly card: Front }
  | { readonly kind: "goingRound"; readonly card: Front; readonly closedGaps: readonly number[] }
  | { readonly kind: "goOnOrSecure"; readonly card: Revealed }
  | { readonly kind: "over" };

export interface View {
  readonly target: number;
  readonly slow: boolean;
  /** By seat. */
  readonly sides: readonly SideView[];
  readonly ring: readonly Seat[];
  readonly piles: readonly { readonly category: Category; readonly size: number }[];
  readonly roundOf: Seat;
  readonly reader: Seat;
  readonly toAct: Seat;
  readonly phase: PhaseView;
  /** T3: the viewer's own choice. */
  readonly blackPile?: number;
}

export const timelineView = (
  pool: Pool,
  timeline: readonly CardIndex[],
  atRisk: readonly CardIndex[],
): TimelineCard[] => timeline.map((card) => Object.assign(reveal(pool, card), { atRisk: atRisk.includes(card) }));

function phaseView(state: State, pool: Pool): PhaseView {
  const { phase } = state;
  switch (phase.kind) {
    case "picking":
      return { kind: phase.kind, face: phase.face };
    case "placing":
      return { kind: phase.kind, face: phase.face, card: front(pool, phase.card) };
    case "goingRound":
      return { kind: phase.kind, card: front(pool, phase.card), closedGaps: closedGaps(state, phase.seat) };
    case "goOnOrSecure":
      return { kind: phase.kind, card: reveal(pool, phase.card) };
    case "over":
      return { kind: phase.kind };
  }
}

export const view = (state: State, viewer: Viewer, pool: Pool): View => ({
  target: state.target,
  slow: state.slow,
  sides: state.timelines.map((timeline, seat) => ({
    seat,
    presence: at(state.presence, seat),
    timeline: timelineView(pool, timeline, state.atRisk),
  })),
  ring: state.ring,
  piles: categoriesOf(pool).map((category, pile) => ({ category, size: at(state.piles, pile).length })),
  roundOf: state.roundOf,
  reader: readerOf(state),
  toAct: sideToAct(state),
  phase: phaseView(state, pool),
  blackPile: viewer === "spectator" ? undefined : (state.blackPiles[viewer] ?? undefined),
});

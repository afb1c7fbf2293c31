import { at, type Front, front, type Pool, type Revealed } from "../cards.ts";
import { reveal } from "../chronology/common.ts";
import { type SideView, timelineView } from "../chronology/view.ts";
import type { Viewer } from "../rules.ts";
import type { Seat } from "../seating.ts";
import type { Move, State, Verdict } from "./state.ts";

export interface View {
  readonly target: number;
  /** By seat. */
  readonly sides: readonly (SideView & { readonly hasChosen: boolean })[];
  readonly ring: readonly Seat[];
  readonly viewer: Viewer;
  /** The card in play, and its number. */
  readonly card?: Front;
  readonly number: number;
  /** P2: the viewer's own. */
  readonly choice?: Move;
  readonly last?: { readonly card: Revealed; readonly verdicts: readonly Verdict[] };
}

export const view = (state: State, viewer: Viewer, pool: Pool): View => ({
  target: state.target,
  sides: state.timelines.map((timeline, seat) => ({
    seat,
    presence: at(state.presence, seat),
    timeline: timelineView(pool, timeline, at(state.atRisk, seat)),
    hasChosen: !!state.choices[seat],
  })),
  ring: state.ring,
  viewer,
  card: state.phase.kind === "choosing" ? front(pool, state.phase.card) : undefined,
  number: state.prompt,
  choice: viewer === "spectator" ? undefined : (state.choices[viewer] ?? undefined),
  last: state.last && { card: reveal(pool, state.last.card), verdicts: state.last.verdicts },
});

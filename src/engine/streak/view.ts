import { at, type Front, front, type Pool, type Revealed, revealed } from "../cards.ts";
import { layOut } from "../quiz/state.ts";
import type { Viewer } from "../rules.ts";
import { isOver, livesOf, type State, scoreOf } from "./state.ts";

export interface View extends Readonly<Pick<State, "mode" | "marks">> {
  readonly lives: number;
  readonly score: number;
  readonly timeline: readonly Revealed[];
  readonly asked?: Front;
  readonly last?: NonNullable<State["last"]> & { readonly card: Revealed };
}

/** Everyone sees the same. */
export function view(state: State, _: Viewer, pool: Pool): View {
  const { mode, marks, cards, last } = state;
  return {
    mode,
    marks,
    lives: livesOf(state),
    score: scoreOf(state),
    timeline: layOut(state, marks.length, pool).timeline.map((card) => revealed(pool, card)),
    asked: isOver(state) ? undefined : front(pool, at(cards, marks.length + 1)),
    last: last && { ...last, card: revealed(pool, at(cards, marks.length)) },
  };
}

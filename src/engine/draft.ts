import type { Pool } from "./cards.ts";
import type { Played } from "./rules.ts";

/** A copy of the state that one step may change, and the events that it causes. */
export type Draft<State, Event> = State & { readonly pool: Pool; readonly events: Event[] };

type WithDraft<State, Event> = (
  state: State,
  pool: Pool,
  change: (game: Draft<State, Event>) => void,
) => Played<State, Event>;

/**
 * Makes a game's `withDraft`, which lets its rules change a copy of the state in place and still be pure. `draftOf`
 * must copy every list that a step may change.
 */
export function onDrafts<State, Event>(
  draftOf: (state: State, pool: Pool) => Draft<State, Event>,
): WithDraft<State, Event> {
  return (state, pool, change) => {
    const game = draftOf(state, pool);
    change(game);
    const { pool: _, events, ...next } = game;
    // The compiler cannot see that a draft without its two additions is a state.
    return { state: next as State, events };
  };
}

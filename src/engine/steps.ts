import { z } from "zod";
import { front, type Pool } from "./cards.ts";
import {
  type AnyEvent,
  type AnyRules,
  isRefusal,
  type Played,
  type Refusal,
  refuse,
  type Setup,
  type Told,
} from "./rules.ts";

/** Everything that can change a game. A setup and its steps replay it exactly. */
export const stepSchema = z.union([
  z.tuple([z.literal("play"), z.int(), z.string()], z.int()),
  z.tuple([z.literal("timeout")]),
  z.tuple([z.literal("join")]),
  /** With the size of the hand that the person had when they left. */
  z.tuple([z.literal("join"), z.int()]),
  /** A side is made `away` by its timeouts, and steps out by its own choice. */
  z.tuple([z.enum(["leave", "away", "stepOut", "back"]), z.int()]),
]);
export type Step = z.infer<typeof stepSchema>;

export function applyStep(
  rules: AnyRules,
  state: unknown,
  step: Step,
  pool: Pool,
): Played<unknown, AnyEvent> | Refusal {
  if (!rules.decision(state)) return refuse("over");
  if (step[0] === "timeout") return rules.timeout(state, pool);
  if (step[0] === "play") {
    const move = rules.move.safeParse(step.slice(2));
    return move.success ? rules.play(state, step[1], move.data, pool) : refuse("not-now");
  }
  if (rules.playedBy === "crowd") return refuse("no-seats");
  if (step[0] === "join") return rules.sides.join(state, pool, step[1]);
  if (step[0] === "stepOut") return rules.sides.stepOut(state, step[1], pool);
  if (step[0] === "leave") return rules.sides.leave(state, step[1], pool);
  return rules.sides.setAway(state, step[1], step[0] === "away", pool);
}

/** The opening, then the game after each step. */
export function* replay(
  rules: AnyRules,
  setup: Setup<unknown>,
  steps: readonly Step[],
  pool: Pool,
): Generator<Played<unknown, AnyEvent>> {
  if (setup.version > rules.version) throw new Error(`This release lacks version ${setup.version} of the rules`);
  let played = rules.start(setup, pool);
  yield played;
  for (const [index, step] of steps.entries()) {
    const next = applyStep(rules, played.state, step, pool);
    if (isRefusal(next)) throw new Error(`Step ${index + 1} of the log is refused: ${next.reason}`);
    played = next;
    yield played;
  }
}

export const tell = (rules: AnyRules, { hidden, revealed, ...rest }: AnyEvent, pool: Pool): Told<AnyEvent> => ({
  ...rest,
  ...(hidden !== undefined && { hidden: front(pool, hidden) }),
  ...(revealed && { revealed: revealed.map((card) => rules.reveal(pool, card)) }),
});

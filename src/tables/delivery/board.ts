import { mayRun } from "../clocks/timer.ts";
import type { Sitting } from "../loaded-table.ts";
import { newsCount } from "../table.ts";
import { sceneOf } from "../table-view.ts";
import type { Showing } from "./attempt.ts";
import { obstacleOf } from "./presenter.ts";

/** The old board becomes the recap of what was revealed under it, which costs no more calls than deleting it. */
async function retire(showing: Showing, board: string, from: number): Promise<void> {
  const { presenter, scene, channel } = showing;
  const recap = { kind: "recap", from } as const;
  try {
    if (presenter.hasRecap(scene, from)) {
      if (!(await showing.edit(recap, channel, board))) return;
      await showing.post(recap, channel, board);
    }
  } catch (error) {
    // No recap is worth stopping the game for, and a retry that outlasts the new board's nonce posts that board again.
    if (obstacleOf(error) !== "blocked" && !showing.isRetry) throw error;
  }
  await showing.remove(board);
}

/** A lobby that closes is not worth a new message, and a turn that cannot be played yet is not worth a ping. */
function turnOf(sitting: Sitting): string | undefined {
  const { table, decision } = sitting;
  if (table.state === undefined) return "lobby";
  if (!decision) return "over";
  return mayRun(sitting) ? decision.turn : undefined;
}

/** Edits the board while one side acts, and posts it anew when the turn passes. */
export async function showBoard(showing: Showing): Promise<void> {
  const { shown, channel, sitting } = showing;
  const { table } = sitting;
  const turn = turnOf(sitting);
  // A live turn that goes on after a pause or a wait is pinged again.
  if (turn === undefined && !showing.scene.slow && sitting.decision?.seat !== undefined) shown.turns = [];
  const hasPassed = turn !== undefined && !shown.turns.includes(turn);
  const old = shown.board;
  if (old && !hasPassed && !shown.mustPost && shown.reposts === table.reposts) {
    const obstacle = await showing.edit({ kind: "board", ping: false }, channel, old);
    if (!obstacle) return;
    // Once a decision, or a channel that is swept every minute would keep an abandoned game alive.
    if (obstacle === "messageGone" && !table.timer?.renewed) await showing.renewClock();
  }
  shown.mustPost = true;
  const boardFrom = newsCount(table);
  showing.scene = { ...showing.scene, boardFrom };
  const board = await showing.post({ kind: "board", ping: hasPassed && !showing.scene.slow }, channel, old);
  if (old) await retire(showing, old, shown.boardFrom);
  // Two turns are remembered, so that a reader's pick in the middle of a round brings no second ping.
  const turns = hasPassed ? [...shown.turns.slice(-1), turn] : shown.turns;
  Object.assign(shown, { board, boardFrom, turns, reposts: table.reposts, mustPost: undefined });
  if (hasPassed) shown.turnsPassed++;
}

/** Says on the old board that the game is paused: a bot that may not post can still edit. Not again until somebody acts. */
export async function showLoss(showing: Showing): Promise<void> {
  const { sitting, shown, channel } = showing;
  const { table } = sitting;
  const { board, failure } = shown;
  shown.mustPost = true;
  if (!board || (failure?.lost && failure.revision === table.revision)) return;
  table.paused = table.stage === "playing";
  showing.scene = await sceneOf(sitting);
  await Promise.allSettled([showing.edit({ kind: "board", ping: false }, channel, board)]);
}

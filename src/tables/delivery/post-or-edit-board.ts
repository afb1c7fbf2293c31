import { seatsToAct } from "../../engine/rules.ts";
import { mayClockRun } from "../clocks/timer.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { newsCount } from "../table.ts";
import { tableViewOf } from "../table-view.ts";
import type { DeliveryAttempt } from "./attempt.ts";
import { obstacleOf } from "./presenter.ts";

/** The old board becomes the recap of what was revealed under it, which costs no more calls than deleting it. */
async function retire(attempt: DeliveryAttempt, board: string, from: number): Promise<void> {
  const { presenter, tableView, channel } = attempt;
  const recap = { kind: "recap", from } as const;
  try {
    if (presenter.hasRecap(tableView, from)) {
      if ((await attempt.edit(recap, channel, board)) === "edited") return;
      await attempt.post(recap, channel, board);
    }
  } catch (error) {
    // Throwing retries the whole delivery, which could post the new board twice. So a recap gets one retry at most.
    if (obstacleOf(error) !== "blocked" && !attempt.isRetry) throw error;
  }
  await attempt.remove(board);
}

/**
 * Names the present turn. A new name gets a new board, so a lobby keeps its name when it closes, and a game that is
 * paused, lacks players or is watching a reveal has none.
 */
function turnOf(loaded: LoadedTable): string | undefined {
  const { table, decision } = loaded;
  if (table.state === undefined) return "lobby";
  if (!decision) return table.moment ? undefined : "over";
  return mayClockRun(loaded) ? decision.turn : undefined;
}

/**
 * Whether a turn has begun that has had no board. With `pingsAgain`, a halted game also forgets its turns here, so that
 * the turn which goes on afterwards counts as new.
 */
export function checkForNewTurn(
  { loaded, delivered }: DeliveryAttempt,
  { pingsAgain }: { pingsAgain: boolean },
): boolean {
  const turn = turnOf(loaded);
  if (turn === undefined && pingsAgain && seatsToAct(loaded.decision).length > 0) delivered.turns = [];
  return turn !== undefined && !delivered.turns.includes(turn);
}

export function noteBoardPosted(
  { loaded, delivered }: DeliveryAttempt,
  { board, boardFrom, isNewTurn }: { board: string | undefined; boardFrom: number; isNewTurn: boolean },
): void {
  Object.assign(delivered, { board, boardFrom, reposts: loaded.table.reposts, mustPost: undefined });
  if (!isNewTurn) return;
  // In Chronology another side may pick the pile in mid-turn. Remember two turns, so the first is not pinged again.
  delivered.turns = [...delivered.turns.slice(-1), turnOf(loaded) ?? ""];
  delivered.turnsPassed++;
}

/** Edits the board while one side acts, and posts it anew when the turn passes. */
export async function showBoard(attempt: DeliveryAttempt): Promise<void> {
  const { delivered, channel, loaded } = attempt;
  const { table } = loaded;
  const { slow } = attempt.tableView;
  const isNewTurn = checkForNewTurn(attempt, { pingsAgain: !slow });
  const old = delivered.board;
  if (old && !isNewTurn && !delivered.mustPost && delivered.reposts === table.reposts) {
    const outcome = await attempt.edit({ kind: "board", ping: false }, channel, old);
    if (outcome === "edited") return;
    if (outcome === "messageGone") await attempt.renewClock();
  }
  // If the post fails, it may have arrived all the same, and the retry must not go back to editing the old board.
  delivered.mustPost = true;
  const boardFrom = table.moment?.news ?? newsCount(table);
  attempt.tableView = { ...attempt.tableView, boardFrom };
  const board = await attempt.post({ kind: "board", ping: isNewTurn && !slow }, channel, old);
  if (old) await retire(attempt, old, delivered.boardFrom);
  noteBoardPosted(attempt, { board, boardFrom, isNewTurn });
}

/**
 * A bot that may not post can often still edit, so this marks the old board as paused when the channel is lost.
 * It tries once for each revision of the table.
 */
export async function showChannelLost(attempt: DeliveryAttempt): Promise<void> {
  const { loaded, delivered, channel } = attempt;
  const { table } = loaded;
  const { board, failure } = delivered;
  delivered.mustPost = true;
  if (!board || (failure?.lost && failure.revision === table.revision)) return;
  table.paused = table.stage === "playing";
  table.moment = undefined;
  attempt.tableView = await tableViewOf(loaded);
  await Promise.allSettled([attempt.edit({ kind: "board", ping: false }, channel, board)]);
}

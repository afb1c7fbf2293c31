import type { Logger } from "pino";
import { SECOND } from "../../time.ts";
import { isPrivateChat } from "../chat.ts";
import { boardDueAt, retryDelay } from "../clocks/due-times.ts";
import { endMoment } from "../clocks/moment.ts";
import { renewTimer, startTimer, stopTimer } from "../clocks/timer.ts";
import type { Uptime } from "../clocks/uptime.ts";
import { countGuesses } from "../guesses/count.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { showBoardByToken } from "../private-chats/show-board.ts";
import { tokenWrite } from "../private-chats/tokens.ts";
import { newsCount } from "../table.ts";
import { tableViewOf } from "../table-view.ts";
import { DeliveryAttempt, logFailure, MOST_ATTEMPTS_AFTER_END } from "./attempt.ts";
import { type DeliveryState, handAndNoticeFields } from "./delivery-state.ts";
import type { DeliveryPart } from "./leased-delivery.ts";
import { showBoard, showChannelLost } from "./post-or-edit-board.ts";
import { type Obstacle, obstacleOf, type Presenter } from "./presenter.ts";

/**
 * The deadline on a board is reckoned before it is sent, but the timer starts afterwards. If the two differ by more than
 * this, an edit corrects the board. At the channel's limit that edit would delay the next board, so more is allowed.
 */
const DEADLINE_SLACK = { usual: 2 * SECOND, atLimit: 10 * SECOND };

type FailureCause = Pick<NonNullable<DeliveryState["failure"]>, "lost" | "awaitsClick">;

/** A private chat is never lost, since the next click brings another token, and maybe another person's rights. */
function causeOf({ table }: LoadedTable, obstacle: Obstacle | undefined): FailureCause {
  const lost = obstacle === "blocked" || obstacle === "access" ? obstacle : undefined;
  if (!obstacle || !isPrivateChat(table)) return { lost };
  return { awaitsClick: obstacle === "madePrivate" ? obstacle : lost ? "refused" : "noToken" };
}

/** Stands for who has answered, or how many, on a board that shows this. */
const runningCount = ({ decision }: LoadedTable, attempt: DeliveryAttempt | undefined): string | undefined =>
  decision?.refresh === undefined ? undefined : JSON.stringify(attempt?.tableView.crowd ?? decision.waitsFor);

/**
 * When the table has not changed, a delivery only refreshes the running count. That is skipped if the count is the same,
 * or if requests are scarce.
 */
function skipsRefresh(attempt: DeliveryAttempt, count: string | undefined): boolean {
  const { loaded, delivered, presenter, isRetry, wasAtLimit } = attempt;
  if (delivered.revision !== loaded.table.revision || isRetry) return false;
  return count === delivered.count || wasAtLimit || !presenter.takeSpareRequest();
}

/** Notes in the copy's `delivered` what went out, or why it did not. */
async function trySendBoard(
  copy: LoadedTable,
  presenter: Presenter,
  log: Logger,
): Promise<DeliveryAttempt | undefined> {
  const { table, delivered, store } = copy;
  const { channel } = table;
  await startTimer(copy);
  if (newsCount(table) > delivered.newsTo)
    Object.assign(delivered, { newsFrom: delivered.newsTo, newsTo: newsCount(table) });
  // A game without a channel is shown only in private answers. Nothing is sent, but its timer starts all the same.
  const attempt = channel
    ? new DeliveryAttempt(copy, await tableViewOf(copy), channel, presenter, delivered.attempts > 1)
    : undefined;
  const count = runningCount(copy, attempt);
  const isSkipped = attempt && skipsRefresh(attempt, count);
  delivered.idleRefreshes = isSkipped ? (delivered.idleRefreshes ?? 0) + 1 : undefined;
  try {
    if (attempt && !isSkipped) {
      await (isPrivateChat(table) ? showBoardByToken : showBoard)(attempt).catch((error: unknown) => {
        // AutoMod would stop the same reveal at every retry, so the game goes on without it.
        if (!table.moment || obstacleOf(error) !== "blocked") throw error;
      });
      delivered.count = count;
    }
  } catch (err) {
    const obstacle = obstacleOf(err);
    const { lost, awaitsClick } = causeOf(copy, obstacle);
    if (obstacle !== "noToken" && obstacle !== "madePrivate") logFailure(log, err, table, "A game could not be shown");
    if (attempt && lost) await showChannelLost(attempt);
    // Retry later, unless the game is over and either its channel is lost or the attempts are used up.
    if (table.stage !== "over" || (!lost && delivered.attempts < MOST_ATTEMPTS_AFTER_END)) {
      const retryAt = store.now() + retryDelay(err, delivered.attempts);
      delivered.failure = { revision: table.revision, retryAt, lost: lost ?? delivered.failure?.lost, awaitsClick };
      return attempt;
    }
  }
  Object.assign(delivered, { revision: table.revision, at: store.now(), attempts: 0, failure: undefined });
  return attempt;
}

/** The clock starts with the record that its board has been shown. */
async function record(
  loaded: LoadedTable,
  copy: LoadedTable,
  attempt: DeliveryAttempt | undefined,
  uptime: Uptime,
): Promise<void> {
  const { table } = loaded;
  // The copy is as old as the lease. Only the board's own fields are taken from it.
  loaded.delivered = {
    ...copy.delivered,
    ...handAndNoticeFields(loaded.delivered),
    countdown: loaded.delivered.countdown,
    screens: loaded.delivered.screens,
    tokenUntil: loaded.delivered.tokenUntil,
  };
  if (attempt?.boardToken) loaded.writes.push(tokenWrite(loaded, "board", attempt.boardToken));
  // Hands wait for a reveal to end, but in a lost channel it never would. So it ends now, and is told later as a recap.
  if (loaded.delivered.failure?.lost) endMoment(table);
  const isSameDecision = loaded.decision?.prompt === copy.table.prompt;
  if (loaded.delivered.failure?.lost || (isSameDecision && attempt?.renewedClock)) renewTimer(loaded);
  if (loaded.delivered.failure) await stopTimer(loaded, await uptime.outages(table.home));
  else if (isSameDecision) {
    await startTimer(loaded);
    const drift = (loaded.delivered.countdown?.endsAt ?? 0) - (copy.delivered.countdown?.endsAt ?? 0);
    const slack = attempt?.wasAtLimit ? DEADLINE_SLACK.atLimit : DEADLINE_SLACK.usual;
    if (drift > slack && !loaded.isComputersTurn) table.revision++;
  }
}

export const boardDelivery = (uptime: Uptime, presenter: Presenter, log: Logger): DeliveryPart => ({
  dueAt: boardDueAt,
  progressIn: ({ delivered }) => delivered,
  prepare: countGuesses,
  onAbandonedLease({ delivered }) {
    delivered.mustPost = true;
  },
  onLeaseLost({ table }) {
    table.revision++;
  },
  async send(copy) {
    const attempt = await trySendBoard(copy, presenter, log);
    return (loaded) => record(loaded, copy, attempt, uptime);
  },
});

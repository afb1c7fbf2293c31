import { createHash } from "node:crypto";
import type { Logger } from "pino";
import { renewTimer, startTimer } from "../clocks/timer.ts";
import { refText } from "../keys.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { LentToken } from "../private-chats/tokens.ts";
import type { TableRef } from "../table.ts";
import { type TableView, tableViewOf } from "../table-view.ts";
import type { DeliveryState } from "./delivery-state.ts";
import { type MessageSpec, obstacleOf, type Presenter } from "./presenter.ts";

/** A finished game's messages are not worth trying for as long as it is stored. */
export const MOST_ATTEMPTS_AFTER_END = 100;

type Parts = readonly (string | number | undefined)[];

/** Discord takes nonces of up to 25 characters. */
export const nonceOf = (...parts: Parts): string =>
  createHash("sha256").update(parts.join(" ")).digest("base64url").slice(0, 25);

/** Stands for what a message shows, so that it is edited only when one of these parts changes. */
export const fingerprintOf = (...parts: Parts): string => nonceOf(...parts).slice(0, 8);

/** A message that Discord finds malformed is our own fault. */
export const logFailure = (log: Logger, err: unknown, table: TableRef, what: string): void =>
  log[obstacleOf(err) === "malformed" ? "error" : "warn"]({ err, table: refText(table) }, what);

/** Waits for all, so that nothing is still being sent when a failure is recorded. */
export async function allDone(work: readonly Promise<unknown>[]): Promise<void> {
  const failed = (await Promise.allSettled(work)).find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

/** After any outcome but `edited`, the message must be posted anew. */
type EditOutcome = "edited" | "messageGone" | "cannotEdit";

export async function outcomeOfEdit(edit: Promise<void>): Promise<EditOutcome> {
  try {
    await edit;
    return "edited";
  } catch (error) {
    const obstacle = obstacleOf(error);
    if (obstacle === "messageGone" || obstacle === "cannotEdit") return obstacle;
    throw error;
  }
}

/**
 * One attempt to bring a table's messages up to date. Each thing that has gone out is noted in `delivered` at once, so
 * that a failure keeps the progress.
 */
export class DeliveryAttempt {
  readonly loaded: LoadedTable;
  readonly presenter: Presenter;
  readonly channel: string;
  readonly delivered: DeliveryState;
  /** The attempt before this one was not finished. */
  readonly isRetry: boolean;
  /** The channel had no call to spare when the attempt began. */
  readonly wasAtLimit: boolean;
  tableView: TableView;
  /** `renewClock` has changed only this attempt's copy of the table, so the record must do the same. */
  renewedClock = false;
  /** The token that edits the board which this attempt has posted in a private chat. */
  boardToken: LentToken | undefined;

  constructor(loaded: LoadedTable, tableView: TableView, channel: string, presenter: Presenter, isRetry: boolean) {
    this.isRetry = isRetry;
    this.wasAtLimit = !presenter.hasEditToSpare(channel);
    this.loaded = loaded;
    this.tableView = tableView;
    this.channel = channel;
    this.presenter = presenter;
    this.delivered = loaded.delivered;
  }

  /** Gives the side to act its full time again, once a decision, because it may never have seen its board. */
  async renewClock(): Promise<void> {
    // Some channels are cleared every minute. Renewing the clock each time would keep an abandoned game alive.
    if (this.loaded.table.timer?.renewed) return;
    this.renewedClock = true;
    renewTimer(this.loaded);
    await startTimer(this.loaded);
    this.tableView = await tableViewOf(this.loaded);
  }

  /**
   * `occasion` names the message by what it follows, not by the game's version, so that a retry finds the first post
   * even when a move has come between. That post may be out of date, so a retry edits it.
   */
  async post(
    spec: MessageSpec,
    channel: string,
    occasion: string | undefined,
    isRetry = this.isRetry,
  ): Promise<string> {
    const nonce = nonceOf(this.tableView.id, spec.kind, channel, occasion);
    const message = await this.presenter.post(this.tableView, spec, channel, nonce);
    if (isRetry) await this.edit(spec, channel, message);
    return message;
  }

  edit(spec: MessageSpec, channel: string, message: string): Promise<EditOutcome> {
    return outcomeOfEdit(this.presenter.edit(this.tableView, spec, channel, message));
  }

  /** Ignores Discord's refusal. A message that stays does no harm, since a move for an old prompt is refused. */
  async remove(message: string, channel = this.channel): Promise<void> {
    await this.presenter.remove(this.tableView, channel, message).catch((error: unknown) => {
      if (!obstacleOf(error)) throw error;
    });
  }
}

import { createHash } from "node:crypto";
import type { Logger } from "pino";
import { renewTimer, startTimer } from "../clocks/timer.ts";
import type { Sitting } from "../loaded-table.ts";
import { refText, type Shown, type TableRef } from "../table.ts";
import { type Scene, sceneOf } from "../table-view.ts";
import { obstacleOf, type Presenter, type Show } from "./presenter.ts";

/** Each attempt renews a finished game's life in the store, so they must end. */
export const ATTEMPTS_WHEN_OVER = 100;

export const nonceOf = (...parts: readonly (string | number | undefined)[]): string =>
  createHash("sha256").update(parts.join(" ")).digest("base64url").slice(0, 25);

/** A message that Discord finds malformed is our own fault. */
export const logFailure = (log: Logger, err: unknown, table: TableRef, what: string): void =>
  log[obstacleOf(err) === "malformed" ? "error" : "warn"]({ err, table: refText(table) }, what);

/** Waits for all, so that nothing is still being sent when a failure is recorded. */
export async function allDone(work: readonly Promise<unknown>[]): Promise<void> {
  const failed = (await Promise.allSettled(work)).find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

/** One showing of a table. It notes in `shown` each thing that has gone out, so that a failure keeps the progress. */
export class Showing {
  readonly sitting: Sitting;
  readonly presenter: Presenter;
  readonly channel: string;
  readonly shown: Shown;
  /** The showing before this one was not finished. */
  readonly isRetry: boolean;
  /** The channel had no call to spare when the showing began. */
  readonly wasAtLimit: boolean;
  scene: Scene;
  renewedClock = false;

  constructor(sitting: Sitting, scene: Scene, channel: string, presenter: Presenter, isRetry: boolean) {
    this.isRetry = isRetry;
    this.wasAtLimit = !presenter.hasEditToSpare(channel);
    this.sitting = sitting;
    this.scene = scene;
    this.channel = channel;
    this.presenter = presenter;
    this.shown = sitting.table.shown;
  }

  /** For when the side to act may never have seen its prompt. */
  async renewClock(): Promise<void> {
    this.renewedClock = true;
    renewTimer(this.sitting);
    await startTimer(this.sitting);
    this.scene = await sceneOf(this.sitting);
  }

  /**
   * `occasion` names the message by what it follows, not by the game's version, so that a retry finds the first post
   * even when a move has come between. That post may be out of date, so a retry edits it.
   */
  async post(show: Show, channel: string, occasion: string | undefined, isRetry = this.isRetry): Promise<string> {
    const nonce = nonceOf(this.scene.id, show.kind, channel, occasion);
    const message = await this.presenter.post(this.scene, show, channel, nonce);
    if (isRetry) await this.edit(show, channel, message);
    return message;
  }

  /** Gives what stood in the way, if the message must be posted anew. */
  async edit(show: Show, channel: string, message: string): Promise<"messageGone" | "cannotEdit" | undefined> {
    try {
      await this.presenter.edit(this.scene, show, channel, message);
      return undefined;
    } catch (error) {
      const obstacle = obstacleOf(error);
      if (obstacle === "messageGone" || obstacle === "cannotEdit") return obstacle;
      throw error;
    }
  }

  /** A message that cannot be removed does no harm: its buttons answer an old prompt. */
  async remove(message: string, channel = this.channel): Promise<void> {
    await this.presenter.remove(this.scene, channel, message).catch((error: unknown) => {
      if (!obstacleOf(error)) throw error;
    });
  }
}

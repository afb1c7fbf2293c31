import type { Logger } from "pino";
import { boardDueAt, handsAndNoticesDueAt } from "../clocks/due-times.ts";
import { refText } from "../keys.ts";
import type { TableRef } from "../table.ts";
import type { Tables } from "../tables.ts";
import { boardDelivery } from "./deliver-board.ts";
import { peopleDelivery } from "./deliver-people.ts";
import { screensDelivery } from "./deliver-screens.ts";
import { screensDueAt } from "./kept-screens.ts";
import { LeasedDelivery } from "./leased-delivery.ts";
import type { Presenter } from "./presenter.ts";

/**
 * Sends a game's messages in three parts: the board, then what goes to its people, such as hands and notices, and
 * beside both any private screens that keep themselves up to date. Each has a lease of its own, so that no board waits
 * for a DM, and no private screen for the channel's limit.
 */
export class Delivery {
  readonly #board: LeasedDelivery;
  readonly #people: LeasedDelivery;
  readonly #screens: LeasedDelivery;
  readonly #tables: Tables;
  readonly #log: Logger;
  readonly #inBackground = new Set<Promise<unknown>>();

  constructor(tables: Tables, presenter: Presenter, log: Logger) {
    this.#board = new LeasedDelivery(boardDelivery(tables.uptime, presenter, log), tables, log);
    this.#people = new LeasedDelivery(peopleDelivery(presenter, log), tables, log);
    this.#screens = new LeasedDelivery(screensDelivery(presenter, log), tables, log);
    this.#tables = tables;
    this.#log = log;
  }

  /** Resolves once the board is up to date. The rest follows, and what is left after a failure is due work. */
  async deliver(ref: TableRef): Promise<void> {
    if (this.#tables.lastSeen(ref)?.delivered.screens) this.#runInBackground(ref, this.#screens.run(ref));
    const loaded = await this.#board.run(ref);
    if (!loaded) return;
    if (screensDueAt(loaded) <= loaded.now) this.#runInBackground(ref, this.#screens.run(ref));
    if (handsAndNoticesDueAt(loaded) <= loaded.now) this.#runInBackground(ref, this.#sendHandsAndNotices(ref));
  }

  #runInBackground(ref: TableRef, sending: Promise<unknown>): void {
    const work: Promise<unknown> = sending
      .catch((err: unknown) => this.#log.warn({ err, table: refText(ref) }, "A game's people were not told at once"))
      .finally(() => this.#inBackground.delete(work));
    this.#inBackground.add(work);
  }

  /** Resolves once nothing is being sent in the background. */
  async idle(): Promise<void> {
    while (this.#inBackground.size > 0) await Promise.all(this.#inBackground);
  }

  async #sendHandsAndNotices(ref: TableRef): Promise<void> {
    const loaded = await this.#people.run(ref);
    // A DM can bring news for the board, such as a player whose account is gone.
    if (loaded && boardDueAt(loaded) <= loaded.now) await this.deliver(ref);
  }
}

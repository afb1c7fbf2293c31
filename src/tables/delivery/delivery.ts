import type { Logger } from "pino";
import { boardDueAt, handsAndNoticesDueAt } from "../clocks/due-times.ts";
import { refText, type TableRef } from "../table.ts";
import type { Tables } from "../tables.ts";
import { boardDelivery } from "./deliver-board.ts";
import { peopleDelivery } from "./deliver-people.ts";
import { LeasedDelivery } from "./leased-delivery.ts";
import type { Presenter } from "./presenter.ts";

/**
 * Sends a game's messages in two parts: the board, and then what goes to its people, such as hands and notices. Each
 * has a lease of its own, so that the next board never waits for a DM.
 */
export class Delivery {
  readonly #board: LeasedDelivery;
  readonly #people: LeasedDelivery;
  readonly #log: Logger;
  readonly #inBackground = new Set<Promise<void>>();

  constructor(tables: Tables, presenter: Presenter, log: Logger) {
    this.#board = new LeasedDelivery(boardDelivery(tables.uptime, presenter, log), tables, log);
    this.#people = new LeasedDelivery(peopleDelivery(presenter, log), tables, log);
    this.#log = log;
  }

  /** Resolves once the board is up to date. The rest follows, and what is left after a failure is due work. */
  async deliver(ref: TableRef): Promise<void> {
    const loaded = await this.#board.run(ref);
    if (!loaded || handsAndNoticesDueAt(loaded) > loaded.now) return;
    const work: Promise<void> = this.#sendHandsAndNotices(ref)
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

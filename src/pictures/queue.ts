import { setImmediate as nextTurn } from "node:timers/promises";

/** Work that waits for its turn. Its rank may be lowered until then. */
export interface Ticket {
  rank: number;
}

const waiting = new Map<Ticket, () => Promise<void>>();

async function drain(): Promise<void> {
  while (waiting.size > 0) {
    // Messages are read here, so pictures without art go in between.
    await nextTurn();
    const [ticket, work] = [...waiting].reduce((best, each) => (each[0].rank < best[0].rank ? each : best));
    await work();
    waiting.delete(ticket);
  }
}

/** Does work that takes much time or memory one piece at a time: the lowest rank first, and then the oldest. */
export function queued<T>(ticket: Ticket, work: () => T | Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    waiting.set(ticket, () => Promise.resolve().then(work).then(resolve, reject));
    if (waiting.size === 1) void drain();
  });
}

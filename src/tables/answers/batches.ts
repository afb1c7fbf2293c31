import { at } from "../../engine/cards.ts";
import { refText } from "../keys.ts";
import type { TableRef } from "../table.ts";
import type { Answer } from "./sheets.ts";

const LARGEST_BATCH = 250;

/** Gives a reply for each answer, in their order. */
type Commit<Reply> = (ref: TableRef, answers: readonly Answer[]) => Promise<Reply[]>;

interface Waiting<Reply> {
  readonly answer: Answer;
  readonly resolve: (reply: Reply) => void;
  readonly reject: (error: unknown) => void;
}

/** A batch ends before anyone's second answer, which must see their first. */
function takeBatch<Reply>(queue: Waiting<Reply>[]): Waiting<Reply>[] {
  const users = new Set<string>();
  for (const { answer } of queue) {
    if (users.size === LARGEST_BATCH || users.has(answer.actor.user)) break;
    users.add(answer.actor.user);
  }
  return queue.splice(0, users.size);
}

/** Commits each table's answers in batches. The first goes at once, and those that arrive during a commit share the next. */
export class AnswerBatches<Reply> {
  readonly #commit: Commit<Reply>;
  /** A table has a queue only while one of its commits is under way. */
  readonly #queues = new Map<string, Waiting<Reply>[]>();

  constructor(commit: Commit<Reply>) {
    this.#commit = commit;
  }

  add(ref: TableRef, answer: Answer): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const queue = this.#queues.get(refText(ref));
      if (queue) queue.push({ answer, resolve, reject });
      else void this.#drain(ref, [{ answer, resolve, reject }]);
    });
  }

  async #drain(ref: TableRef, queue: Waiting<Reply>[]): Promise<void> {
    this.#queues.set(refText(ref), queue);
    while (queue.length > 0) {
      const batch = takeBatch(queue);
      try {
        const answers = batch.map(({ answer }) => answer);
        const replies = await this.#commit(ref, answers);
        for (const [index, { resolve }] of batch.entries()) resolve(at(replies, index));
      } catch (error) {
        // The store is probably down. The whole queue fails now, so that its batches do not each wait for a timeout.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    }
    this.#queues.delete(refText(ref));
  }
}

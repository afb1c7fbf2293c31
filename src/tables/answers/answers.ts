import { type Refusal, refuse } from "../../engine/rules.ts";
import { CONFLICT, untilCommitted } from "../../store/documents.ts";
import { commitIndexed, type IndexWrite } from "../../store/person-index.ts";
import { type Check, partitionOf, type Write } from "../../store/store.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { unlistedGame } from "../my-games.ts";
import { refText, type TableRef } from "../table.ts";
import type { Tables } from "../tables.ts";
import { type Answer, type SecretAnswers, type Sheet, sheetAddress, sheets } from "./sheets.ts";

const LARGEST_BATCH = 250;

/** The person's sheet as it now stands. */
export type Answered =
  | { readonly loaded: LoadedTable; readonly sheet: Sheet; readonly refusal?: undefined }
  | { readonly loaded?: LoadedTable; readonly sheet?: Sheet; readonly refusal: Refusal };

interface Decided {
  readonly answered: Answered;
  readonly checks: readonly Check[];
  readonly writes: readonly Write[];
  readonly index: readonly IndexWrite[];
}

interface Waiting {
  readonly answer: Answer;
  readonly resolve: (answered: Answered) => void;
  readonly reject: (error: unknown) => void;
}

async function decide(loaded: LoadedTable, game: SecretAnswers<LoadedTable>, answer: Answer): Promise<Decided> {
  const { actor, interaction, number, gap } = answer;
  const { value: before, check } = await sheets.load(loaded.store, sheetAddress(loaded.table, actor.user));
  const unchanged = (answered: Answered): Decided => ({ answered, checks: [], writes: [], index: [] });
  if (before?.interaction === interaction) return unchanged({ loaded, sheet: before });
  const refusal = game.refusal(loaded, answer, before);
  if (refusal) return unchanged({ loaded, sheet: before, refusal });
  if (before?.answers.length === number && BigInt(interaction) < BigInt(before.interaction))
    return unchanged({ loaded, sheet: before });
  const answers = [...Array.from({ length: number - 1 }, (_, card) => before?.answers[card] ?? null), gap];
  const sheet = { name: actor.name, answers, interaction };
  const writes = [sheets.put(check, sheet, game.life(loaded)), ...(await game.writes(loaded, answer, sheet))];
  // The commit checks the sheet, so an answer that follows an erasure is a first one again.
  const index = before ? [] : [unlistedGame(actor.user, loaded.table, loaded.now)];
  return { answered: { loaded, sheet }, checks: [check], writes, index };
}

/**
 * One load and one commit for all. The commit checks the game's version and leaves it alone, so an answer is either in
 * before its card closes or is refused, and no answer conflicts with another person's.
 */
function commitTogether(tables: Tables, ref: TableRef, answers: readonly Answer[]): Promise<Answered[]> {
  const attempt = async (): Promise<Answered[] | typeof CONFLICT> => {
    const loaded = await tables.load(ref);
    const game = loaded?.game.answers;
    if (!game) return [];
    const decided = await Promise.all(answers.map((answer) => decide(loaded, game, answer)));
    const checks = [loaded.stored.saved[0], ...decided.flatMap(({ checks }) => checks)];
    const writes = decided.flatMap(({ writes }) => writes);
    const index = decided.flatMap(({ index }) => index);
    const stands =
      writes.length === 0 || (await commitIndexed(tables.store, partitionOf(ref.home), checks, writes, index));
    return stands ? decided.map(({ answered }) => answered) : CONFLICT;
  };
  return untilCommitted(() => tables.enqueue(ref, attempt));
}

/** A batch ends before anyone's second answer, which must see their first. */
function takeBatch(queue: Waiting[]): Waiting[] {
  const users = new Set<string>();
  for (const { answer } of queue) {
    if (users.size === LARGEST_BATCH || users.has(answer.actor.user)) break;
    users.add(answer.actor.user);
  }
  return queue.splice(0, users.size);
}

async function drain(tables: Tables, ref: TableRef, queues: Map<string, Waiting[]>, queue: Waiting[]): Promise<void> {
  while (queue.length > 0) {
    const batch = takeBatch(queue);
    try {
      const answers = batch.map(({ answer }) => answer);
      const answered = await commitTogether(tables, ref, answers);
      for (const [index, { resolve }] of batch.entries()) resolve(answered[index] ?? { refusal: refuse("quiz-gone") });
    } catch (error) {
      // When the store is down, those in the queue do not each wait for it.
      for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
    }
  }
  queues.delete(refText(ref));
}

const queuesByBot = new WeakMap<Tables, Map<string, Waiting[]>>();

/** Resolves once the answer is stored. Those that arrive during one commit share the next. */
export function giveAnswer(tables: Tables, ref: TableRef, answer: Answer): Promise<Answered> {
  const queues = queuesByBot.get(tables) ?? new Map<string, Waiting[]>();
  queuesByBot.set(tables, queues);
  return new Promise((resolve, reject) => {
    const queue = queues.get(refText(ref)) ?? [];
    queue.push({ answer, resolve, reject });
    if (queues.has(refText(ref))) return;
    queues.set(refText(ref), queue);
    void drain(tables, ref, queues, queue);
  });
}

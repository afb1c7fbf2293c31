import { quiz } from "../../engine/quiz/rules.ts";
import { gapsFor, layOut, pointsOf, total } from "../../engine/quiz/state.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import { CONFLICT, untilCommitted } from "../../store/documents.ts";
import type { Check, Write } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import { FINISHED_GAME_LIFE } from "../actions/ending.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { type Actor, refText, type TableRef, tableAddress } from "../table.ts";
import type { Tables } from "../tables.ts";
import { extendStreak } from "./daily-streak.ts";
import { quizOf, type Sheet, scoresAddress, sheetAddress, sheets, votesAddress } from "./sheets.ts";

const LARGEST_BATCH = 250;

export interface Answer {
  readonly actor: Actor;
  readonly interaction: string;
  /** The card that the button was made for. */
  readonly number: number;
  readonly gap: number;
}

/** The person's sheet as it now stands. */
export type Answered =
  | { readonly loaded: LoadedTable; readonly sheet: Sheet; readonly refusal?: undefined }
  | { readonly loaded?: LoadedTable; readonly sheet?: Sheet; readonly refusal: Refusal };

interface Decided {
  readonly answered: Answered;
  readonly checks: readonly Check[];
  readonly writes: readonly Write[];
}

interface Waiting {
  readonly answer: Answer;
  readonly resolve: (answered: Answered) => void;
  readonly reject: (error: unknown) => void;
}

export const entryLife = (loaded: LoadedTable): number => quizOf(loaded).options.time + DAY + FINISHED_GAME_LIFE;

/** Q4 and Q5: a daily closes with its day, even before its clock has run out. */
export const hasClosed = (loaded: LoadedTable): boolean =>
  loaded.table.stage === "over" || loaded.now >= (quizOf(loaded).options.daily?.endsAt ?? Infinity);

function refusalOf(loaded: LoadedTable, { number, gap }: Answer, sheet: Sheet | undefined): Refusal | undefined {
  const { options, state } = quizOf(loaded);
  if (gap < 0 || gap >= gapsFor(number) || number >= state.cards.length) return refuse("no-such-gap");
  if (options.pace === "open") {
    if (hasClosed(loaded)) return refuse("quiz-closed");
    return number === (sheet?.answers.length ?? 0) + 1 ? undefined : refuse("quiz-answered");
  }
  if (hasClosed(loaded) || state.phase !== "asking" || number !== state.placed + 1) return refuse("quiz-late");
  return loaded.table.paused ? refuse("quiz-paused") : undefined;
}

/** Q3: a live answer is a vote until its card is counted. Q4: at one's own pace it scores at once. */
async function entriesFor(loaded: LoadedTable, { actor, number, gap }: Answer, { answers }: Sheet): Promise<Write[]> {
  const { table, store, pool } = loaded;
  const { options, state } = quizOf(loaded);
  const entry = { op: "add", member: actor.user, ttl: entryLife(loaded) } as const;
  if (options.pace === "live") return [{ ...entry, key: votesAddress(table).key, score: gap }];
  const score = total(pointsOf(answers, layOut(state, number, pool).right));
  const finishedDay = number === state.cards.length - 1 && options.daily?.day;
  const streak = finishedDay ? await extendStreak(store, table.home, actor.user, finishedDay) : [];
  return [{ ...entry, key: scoresAddress(table).key, score }, ...streak];
}

async function decide(loaded: LoadedTable, answer: Answer): Promise<Decided> {
  const { actor, interaction, number, gap } = answer;
  const { value: before, check } = await sheets.load(loaded.store, sheetAddress(loaded.table, actor.user));
  const unchanged = (answered: Answered): Decided => ({ answered, checks: [], writes: [] });
  if (before?.interaction === interaction) return unchanged({ loaded, sheet: before });
  const refusal = refusalOf(loaded, answer, before);
  if (refusal) return unchanged({ loaded, sheet: before, refusal });
  if (before?.answers.length === number && BigInt(interaction) < BigInt(before.interaction))
    return unchanged({ loaded, sheet: before });
  const answers = [...Array.from({ length: number - 1 }, (_, card) => before?.answers[card] ?? null), gap];
  const sheet = { name: actor.name, answers, interaction };
  const writes = [sheets.put(check, sheet, entryLife(loaded)), ...(await entriesFor(loaded, answer, sheet))];
  return { answered: { loaded, sheet }, checks: [check], writes };
}

/**
 * One load and one commit for all. The commit checks the table's version and leaves it alone, so an answer is either in
 * before its card closes or is refused. Taking a turn among the table's changes spares conflicts within this process.
 */
function commitTogether(tables: Tables, ref: TableRef, answers: readonly Answer[]): Promise<Answered[]> {
  return untilCommitted(async () => {
    let outcome: Answered[] | typeof CONFLICT = [];
    await tables.amend(ref, async (loaded) => {
      if (loaded.table.game !== quiz.name) return false;
      const decided = await Promise.all(answers.map((answer) => decide(loaded, answer)));
      const checks = [...loaded.checks, ...decided.flatMap(({ checks }) => checks)];
      const writes = decided.flatMap(({ writes }) => writes);
      const stands = writes.length === 0 || (await tables.store.commit(tableAddress(ref).partition, checks, writes));
      outcome = stands ? decided.map(({ answered }) => answered) : CONFLICT;
      return false;
    });
    return outcome;
  });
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

import { allChooseAtOnce, isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { CONFLICT, untilCommitted } from "../../store/documents.ts";
import { commitIndexed, type IndexWrite } from "../../store/person-index.ts";
import { type Check, partitionOf, type Write } from "../../store/store.ts";
import { noteIfAnswerReader } from "../cards/answer-readers.ts";
import { otherGameEntry } from "../games-index.ts";
import { secretGuesses } from "../guesses/guess.ts";
import type { LoadedTable, TableGame } from "../loaded-table.ts";
import { seatOf, type TableRef } from "../table.ts";
import type { Tables } from "../tables.ts";
import { AnswerBatches } from "./batches.ts";
import { secretChoices } from "./choices.ts";
import { type Answer, type SecretAnswers, type Sheet, sheetAddress, sheets } from "./sheets.ts";

/** The person's sheet as it now stands. */
export type Answered =
  | { readonly loaded: LoadedTable; readonly sheet: Sheet; readonly refusal?: undefined }
  | { readonly loaded?: LoadedTable; readonly sheet?: Sheet; readonly refusal: Refusal };

/** One answer's reply, and its part of the commit. */
interface Decided {
  readonly answered: Answered;
  readonly checks: readonly Check[];
  readonly writes: readonly Write[];
  readonly index: readonly IndexWrite[];
}

async function decide(loaded: LoadedTable, kind: SecretAnswers<LoadedTable>, answer: Answer): Promise<Decided> {
  const { actor, interaction, gap } = answer;
  const { table } = loaded;
  const { value: before, check } = await sheets.load(loaded.store, sheetAddress(table, actor.user));
  const unchanged = (answered: Answered): Decided => ({ answered, checks: [], writes: [], index: [] });
  if (before?.interaction === interaction) return unchanged({ loaded, sheet: before });
  const refusal = kind.refusal?.(loaded, answer, before);
  if (refusal) return unchanged({ loaded, sheet: before, refusal });
  const number = kind.cardNumber?.(loaded) ?? answer.number;
  // Discord's ids rise with time, so a smaller one is a click that a later one has overtaken.
  const isOvertaken = before?.answers.length === number && BigInt(interaction) < BigInt(before.interaction);
  if (isOvertaken) return unchanged({ loaded, sheet: before });
  const answers = [...Array.from({ length: number - 1 }, (_, card) => before?.answers[card] ?? null), gap];
  const sheet = { name: actor.name, answers, interaction };
  const taken = await kind.take(loaded, answer, sheet);
  if (isRefusal(taken)) return unchanged({ loaded, sheet: before, refusal: taken });
  await noteIfAnswerReader(loaded, actor);
  // An onlooker's first answer enters the game in their index. Erasure deletes the sheet, so the next is a first one again.
  const isListed = before || seatOf(table, actor.user) !== undefined;
  const index = isListed ? [] : [otherGameEntry(actor.user, table, loaded.now)];
  const writes = [sheets.put(check, sheet, kind.life(loaded)), ...taken];
  return { answered: { loaded, sheet }, checks: [check], writes, index };
}

function kindOfAnswers({ answers, rules }: TableGame): SecretAnswers<LoadedTable> | undefined {
  if (allChooseAtOnce(rules)) return secretChoices;
  return rules.sides?.guessing ? secretGuesses : answers;
}

/**
 * If no answer took a step, the commit checks the table's version but does not write the table. An answer is then either
 * stored before its card closes or refused, and it never makes a move or another person's answer conflict.
 */
function commit(tables: Tables, loaded: LoadedTable, decided: readonly Decided[]): Promise<boolean> | boolean {
  const checks = decided.flatMap((each) => each.checks);
  const writes = decided.flatMap((each) => each.writes);
  const index = decided.flatMap((each) => each.index);
  if (writes.length === 0) return true;
  if (loaded.newSteps === 0)
    return commitIndexed(
      tables.store,
      partitionOf(loaded.table.home),
      [loaded.stored.saved.table, ...checks],
      writes,
      index,
    );
  loaded.checks.push(...checks);
  loaded.writes.push(...writes);
  loaded.indexWrites.push(...index);
  return tables.commit(loaded);
}

/** One load and one commit for all. Gives a reply for each. */
function commitTogether(tables: Tables, ref: TableRef, answers: readonly Answer[]): Promise<Answered[]> {
  const attempt = async (): Promise<Answered[] | typeof CONFLICT> => {
    const loaded = await tables.load(ref);
    const kind = loaded && kindOfAnswers(loaded.game);
    if (!kind) return answers.map(() => ({ refusal: refuse("quiz-gone") }));
    const decided = await Promise.all(answers.map((answer) => decide(loaded, kind, answer)));
    return (await commit(tables, loaded, decided)) ? decided.map(({ answered }) => answered) : CONFLICT;
  };
  const seen = tables.lastSeen(ref);
  const isAside = seen && kindOfAnswers(tables.game(seen.table.game))?.isAside;
  return untilCommitted(isAside ? attempt : () => tables.enqueue(ref, attempt));
}

const batchesByBot = new WeakMap<Tables, AnswerBatches<Answered>>();

/** Resolves once the answer is stored or refused. */
export function giveAnswer(tables: Tables, ref: TableRef, answer: Answer): Promise<Answered> {
  const batches =
    batchesByBot.get(tables) ?? new AnswerBatches((table, answers) => commitTogether(tables, table, answers));
  batchesByBot.set(tables, batches);
  return batches.add(ref, answer);
}

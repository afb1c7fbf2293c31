import { gapsFor, layOut, nextNumber, pointsOf, total } from "../../engine/quiz/state.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import type { Write } from "../../store/store.ts";
import { DAY, HOUR } from "../../time.ts";
import type { Answer, SecretAnswers, Sheet } from "../answers/sheets.ts";
import { reminderWrites } from "../daily/reminders.ts";
import { extendStreak } from "../daily/streak.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { FINISHED_GAME_LIFE } from "../storage/stored-table.ts";
import { hasPlayedBeforeErasure } from "./second-tries.ts";
import { quizOf, scoresAddress, votesAddress } from "./sheets.ts";

export const entryLife = (loaded: LoadedTable): number => quizOf(loaded).options.time + DAY + FINISHED_GAME_LIFE;

/** Q5: for how long past midnight a daily that was begun may be finished. */
export const GRACE = HOUR;

/** Q4 and Q5: a daily closes after its day and its grace, even before its clock has run out. */
export const hasClosed = (loaded: LoadedTable): boolean =>
  loaded.table.stage === "over" || loaded.now >= (quizOf(loaded).options.daily?.endsAt ?? Infinity) + GRACE;

function refusalOf(loaded: LoadedTable, { number, gap }: Answer, sheet: Sheet | undefined): Refusal | undefined {
  const { options, state } = quizOf(loaded);
  const isNext = number === nextNumber(state);
  const place = isNext ? state.placed + 1 : number;
  if (gap < 0 || gap >= gapsFor(place) || number >= state.cards.length + (state.dropped ?? 0))
    return refuse("no-such-gap");
  if (options.pace === "open") {
    if (hasClosed(loaded)) return refuse("quiz-closed");
    return number === (sheet?.answers.length ?? 0) + 1 ? undefined : refuse("quiz-answered");
  }
  if (hasClosed(loaded) || state.phase !== "asking" || !isNext) return refuse("quiz-late");
  return loaded.table.paused ? refuse("quiz-paused") : undefined;
}

/** Q3: a live answer is a vote until its card is counted. Q4: at one's own pace it scores at once. */
async function entriesFor(
  loaded: LoadedTable,
  { actor, number, gap }: Answer,
  { answers }: Sheet,
): Promise<Write[] | Refusal> {
  const { table, store, pool } = loaded;
  const { options, state } = quizOf(loaded);
  const entry = { op: "add", member: actor.user, ttl: entryLife(loaded) } as const;
  if (options.pace === "live") return [{ ...entry, key: votesAddress(table).key, score: gap }];
  if (number === 1 && (await hasPlayedBeforeErasure(loaded, actor.user))) return refuse("quiz-played-before");
  const score = total(pointsOf(answers, layOut(state, number, pool).right));
  const scored: Write = { ...entry, key: scoresAddress(table).key, score };
  if (!options.daily || number < state.cards.length - 1) return [scored];
  const [streak, reminder] = await Promise.all([
    extendStreak(store, table.home, actor.user, options.daily.day),
    reminderWrites(store, table.home, actor.user, options.daily.endsAt),
  ]);
  return [scored, ...streak, ...reminder];
}

/** A sheet has no place for a live card that was dropped. */
function placeOnSheet(loaded: LoadedTable): number | undefined {
  const { options, state } = quizOf(loaded);
  return options.pace === "live" ? state.placed + 1 : undefined;
}

export const quizAnswers: SecretAnswers<LoadedTable> = {
  cardNumber: placeOnSheet,
  refusal: refusalOf,
  take: entriesFor,
  life: entryLife,
};

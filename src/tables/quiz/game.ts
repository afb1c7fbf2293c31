import { quiz } from "../../engine/quiz/rules.ts";
import { gapsFor, layOut } from "../../engine/quiz/state.ts";
import { refuse } from "../../engine/rules.ts";
import type { Step } from "../../engine/steps.ts";
import { due } from "../../store/due/due-work.ts";
import { hostOnly } from "../actions/lobby.ts";
import { expire } from "../actions/moves.ts";
import type { Action, LoadedTable, TableGame } from "../loaded-table.ts";
import { entryLife, quizAnswers } from "./answers.ts";
import { cardCounts, type HardCard, hardestCards } from "./card-counts.ts";
import { closingStep } from "./closing.ts";
import { type NamedRank, playerCount, ranking, tiedBeyond, withNames } from "./ranking.ts";
import { RESULTS_JOB } from "./results.ts";
import { marksAddress } from "./second-tries.ts";
import { quizOf, scoresAddress, votesAddress } from "./sheets.ts";

const LEADERS = { revealed: 5, over: 10 };
const HARDEST = 3;

/** What the board tells of the crowd. */
export interface CrowdView {
  /** To the live card so far. */
  readonly answers: number;
  readonly players: number;
  readonly leaders: readonly NamedRank[];
  /** How many others have as many points as the last of the leaders. */
  readonly moreTied?: number;
  /** Once it is over. */
  readonly hardest?: readonly HardCard[];
}

/** Q2 and Q3: scores a live card's votes with its reveal. An earlier commit closed the card, so no more can come. */
async function countVotes(loaded: LoadedTable): Promise<Step> {
  const { store, table, pool, writes } = loaded;
  const { state } = quizOf(loaded);
  const number = state.placed + 1;
  const right = layOut(state, number, pool).right.at(-1) ?? [];
  const { partition, key } = votesAddress(table);
  const [votes, before] = await Promise.all([store.range(partition, key), ranking(loaded)]);
  // Cards that pass unanswered stop a deserted quiz. One that the host has just skipped does not count towards that.
  if (votes.length === 0) return ["play", 0, loaded.now - table.activeAt >= state.time ? "pass" : "skip"];
  const scores = new Map(before.map(({ member, score }) => [member, score]));
  const entry = { op: "add", key: scoresAddress(table).key, ttl: entryLife(loaded) } as const;
  const counts = Array<number>(gapsFor(number)).fill(0);
  for (const { member, score: gap } of votes) {
    counts[gap] = (counts[gap] ?? 0) + 1;
    const points = right.includes(gap) ? gapsFor(number) : 0;
    if (points > 0 || !scores.has(member)) writes.push({ ...entry, member, score: (scores.get(member) ?? 0) + points });
  }
  writes.push({ op: "delete", key });
  return ["play", 0, "reveal", ...counts];
}

/** Q4: while a self-paced quiz is open, it tells nothing. */
async function crowd(loaded: LoadedTable): Promise<CrowdView> {
  const { store, table } = loaded;
  const phase = table.stage === "over" ? "over" : quizOf(loaded).state.phase;
  if (phase === "over" || phase === "revealed") {
    const { hidesRanking, daily } = quizOf(loaded).options;
    const [players, best, hardest] = await Promise.all([
      playerCount(loaded),
      hidesRanking ? [] : ranking(loaded, { limit: LEADERS[phase] }),
      phase === "over" && !daily ? hardestCards(loaded) : [],
    ]);
    const [leaders, moreTied] = await Promise.all([withNames(loaded, best), tiedBeyond(loaded, best)]);
    return { answers: 0, players, leaders, moreTied, hardest: hardest.slice(0, HARDEST) };
  }
  const { partition, key } = votesAddress(table);
  return { answers: phase === "open" ? 0 : await store.count(partition, key), players: 0, leaders: [] };
}

export const quizTable: TableGame = {
  rules: quiz,
  answers: quizAnswers,
  holdsDecks: true,
  crowd,
  cardCounts,
  async expire(loaded) {
    const { phase } = quizOf(loaded).state;
    return phase === "closed" ? countVotes(loaded) : phase === "open" ? closingStep(loaded) : ["timeout"];
  },
  async finish(loaded) {
    const { home, id } = loaded.table;
    // Ended early, a self-paced quiz still shows the cards that were answered. A live card that was not revealed scores nothing.
    if (quizOf(loaded).state.phase === "open") loaded.step(await closingStep(loaded));
    loaded.writes.push(
      { op: "delete", key: votesAddress(loaded.table).key },
      { op: "delete", key: marksAddress(loaded.table).key },
      due({ kind: RESULTS_JOB, home, id }, loaded.now),
    );
  },
};

/** The host cuts the present wait short. */
export const skip =
  (prompt: number): Action =>
  async (loaded, actor) => {
    if (loaded.table.game !== quiz.name) return refuse("not-now");
    const refusal = hostOnly(loaded, actor);
    if (refusal) return refusal;
    if (loaded.table.paused) return refuse("paused");
    if (prompt !== loaded.decision?.prompt) return refuse("quiz-moved-on");
    await expire(loaded);
    return undefined;
  };

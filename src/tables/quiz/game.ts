import { quiz } from "../../engine/quiz/rules.ts";
import { gapsFor, layOut } from "../../engine/quiz/state.ts";
import { refuse } from "../../engine/rules.ts";
import type { Step } from "../../engine/steps.ts";
import { due } from "../../store/due-work.ts";
import { hostOnly } from "../actions/lobby.ts";
import { expire } from "../actions/moves.ts";
import type { Action, Sitting, TableGame } from "../loaded-table.ts";
import { entryLife } from "./answers.ts";
import { playerCount, type Standing, sheetOf, standings } from "./ranking.ts";
import { RESULTS_JOB } from "./results.ts";
import { quizOf, scoresAddress, votesAddress } from "./sheets.ts";

const LEADERS = { revealed: 5, over: 10 };

/** What the board tells of the crowd. */
export interface Survey {
  /** To the live card so far. */
  readonly answers: number;
  readonly players: number;
  readonly leaders: readonly (Omit<Standing, "member"> & { readonly name: string })[];
}

/** Q2 and Q3. The card was closed by an earlier commit, so its votes are final, and they score with the reveal. */
async function count(sitting: Sitting): Promise<Step> {
  const { store, table, pool, writes } = sitting;
  const { state } = quizOf(sitting);
  const number = state.placed + 1;
  const right = layOut(state, number, pool).right.at(-1) ?? [];
  const { partition, key } = votesAddress(table);
  const [votes, before] = await Promise.all([store.range(partition, key), standings(sitting)]);
  const scores = new Map(before.map(({ member, score }) => [member, score]));
  const entry = { op: "add", key: scoresAddress(table).key, ttl: entryLife(sitting) } as const;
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
async function survey(sitting: Sitting): Promise<Survey> {
  const { store, table } = sitting;
  const phase = table.stage === "over" ? "over" : quizOf(sitting).state.phase;
  if (phase === "over" || phase === "revealed") {
    const [players, best] = await Promise.all([playerCount(sitting), standings(sitting, { limit: LEADERS[phase] })]);
    const named = best.map(async ({ member, rank, score }) => ({
      rank,
      score,
      name: (await sheetOf(sitting, member))?.name ?? "",
    }));
    return { answers: 0, players, leaders: await Promise.all(named) };
  }
  const { partition, key } = votesAddress(table);
  return { answers: phase === "open" ? 0 : await store.count(partition, key), players: 0, leaders: [] };
}

export const quizTable: TableGame = {
  rules: quiz,
  survey,
  expire: async (sitting) => (quizOf(sitting).state.phase === "closed" ? count(sitting) : ["timeout"]),
  async finish(sitting) {
    const { guild, id } = sitting.table;
    // Ended early, a self-paced quiz still shows its cards. A live card that was not revealed scores nothing.
    if (quizOf(sitting).state.phase === "open") sitting.step(["timeout"]);
    sitting.writes.push(
      { op: "delete", key: votesAddress(sitting.table).key },
      due({ kind: RESULTS_JOB, guild, id }, sitting.now),
    );
  },
};

/** The host cuts the present wait short. */
export const skip =
  (prompt: number): Action =>
  async (sitting, actor) => {
    if (sitting.table.game !== quiz.name) return refuse("not-now");
    const refusal = hostOnly(sitting, actor);
    if (refusal) return refusal;
    if (sitting.table.paused) return refuse("paused");
    if (prompt !== sitting.decision?.prompt) return refuse("quiz-moved-on");
    await expire(sitting);
    return undefined;
  };

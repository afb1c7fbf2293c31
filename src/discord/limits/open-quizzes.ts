import { quiz } from "../../engine/quiz/rules.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { openTablesOf } from "../../tables/open-tables.ts";
import type { Context } from "../command.ts";

/**
 * How many self-paced quizzes can be open in one server. Each holds no channel and lasts up to two weeks, so a limit on
 * how often they are opened would let them pile up.
 */
export const OPEN_QUIZZES = { person: 25, home: 150 } as const;

/** A paused quiz has no deadline, and is taken to go on now with the time that it has left. */
const closesAt = ({ delivered, table, now }: LoadedTable): number =>
  delivered.countdown?.endsAt ?? now + (table.timer?.left ?? 0);

export async function pastOpenQuizzes({ tables, actor, chat }: Context): Promise<Refusal | undefined> {
  const open = await openTablesOf(tables, chat.home);
  const home = open.filter(({ table }) => table.game === quiz.name && !table.holdsChannel);
  const quizzes = { home, person: home.filter(({ table }) => table.people[table.host]?.user === actor.user) };
  for (const whose of ["person", "home"] as const) {
    const most = OPEN_QUIZZES[whose];
    const retryAt = quizzes[whose]
      .map(closesAt)
      .sort((a, b) => a - b)
      .at(-most);
    if (retryAt !== undefined) return refuse(`open-quizzes-${whose}`, { most, retryAt });
  }
  return undefined;
}

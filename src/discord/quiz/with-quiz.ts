import { quiz } from "../../engine/quiz/rules.ts";
import { refuse } from "../../engine/rules.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import type { TableRef } from "../../tables/table.ts";
import type { Context } from "../command.ts";

/** Loads the quiz that a button names, or says that it is no longer kept. */
export async function withQuiz(
  context: Context,
  ref: TableRef,
  use: (loaded: LoadedTable) => Promise<void>,
): Promise<void> {
  const loaded = await context.tables.load(ref);
  return loaded?.table.game === quiz.name ? use(loaded) : context.reply.refuse(refuse("quiz-gone"));
}

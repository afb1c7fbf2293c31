import type { Step } from "../../engine/steps.ts";
import type { Check } from "../../store/store.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { ranking, sheetsOf } from "./ranking.ts";
import { quizOf } from "./sheets.ts";

/** Q6: the step that closes a self-paced quiz. All answer in one order, so it reveals as many cards as anyone reached. */
export async function closingStep(loaded: LoadedTable): Promise<Step> {
  const cards = quizOf(loaded).state.cards.length - 1;
  let reached = 0;
  let furthest: Check[] = [];
  for await (const { sheet, check } of sheetsOf(loaded, await ranking(loaded))) {
    const answered = sheet?.answers.length ?? 0;
    if (answered >= cards) return ["play", 0, "close", cards];
    if (answered > reached) [reached, furthest] = [answered, []];
    if (answered === reached) furthest.push(check);
  }
  // An answer does not change the table's version. Checking the furthest sheets makes this commit fail, and run again,
  // if someone answers one more card meanwhile.
  loaded.checks.push(...furthest);
  return ["play", 0, "close", reached];
}

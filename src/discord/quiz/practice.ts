import { z } from "zod";
import { at } from "../../engine/cards.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import type { View } from "../../engine/quiz/view.ts";
import { refuse } from "../../engine/rules.ts";
import { fromBits, toBits } from "../../tables/cards/bits.ts";
import { refuseIfReserved } from "../../tables/cards/reserved.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { sheetMarker, sheetOf } from "../../tables/quiz/ranking.ts";
import { quizOf } from "../../tables/quiz/sheets.ts";
import { type Context, component } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import { practiceMessage } from "../screens/quiz/practice.ts";
import { screenContextFor } from "../table/at-table.ts";
import { withQuiz } from "./with-quiz.ts";

/** The quiz as it stood when so many cards had been placed. */
const viewAfter = (loaded: LoadedTable, placed: number): View =>
  quiz.view({ ...quizOf(loaded).state, phase: "open" }, placed, loaded.pool);

interface Tap {
  /** The numbers of the cards that have been got right in this practice, as bits. */
  readonly learnt: string;
  /** The card that was on the screen, or 0 at the start. */
  readonly number: number;
  readonly kind: "gap" | "page";
  /** The number of that gap or page. */
  readonly value: number;
}

/** A card that is missed again comes round again. The buttons carry all of that, so nothing is stored or scored. */
async function practise(context: Context, loaded: LoadedTable, { learnt, number, kind, value }: Tap): Promise<void> {
  const { store, actor, reply } = context;
  const { stage, home, decks } = loaded.table;
  if (stage !== "over") return reply.refuse(refuse("quiz-still-open"));
  const reserved = await refuseIfReserved(store, home, decks, actor);
  // The usual refusal advises choosing other decks, which is no help here.
  if (reserved)
    return reply.refuse(
      refuse(
        reserved.reason === "deck-reserved" ? "practice-deck-reserved" : "practice-deck-in-quiz",
        reserved.details,
      ),
    );
  const marks = sheetMarker(loaded)(await sheetOf(loaded, actor.user));
  const misses = marks.flatMap((points, index) => (points === 0 ? index + 1 : []));
  if (misses.length === 0) return reply.refuse(refuse("no-misses"));
  const after = kind === "gap" && misses.includes(number) ? viewAfter(loaded, number) : undefined;
  const last = after && { card: at(after.placed, number - 1), isRight: at(after.right, number - 1).includes(value) };
  const known = [...fromBits(learnt), ...(last?.isRight ? [number] : [])];
  const left = misses.filter((card) => !known.includes(card));
  const next = left.find((card) => (kind === "page" ? card >= number : card > number)) ?? left[0];
  const asked =
    next === undefined ? undefined : { view: viewAfter(loaded, next - 1), page: kind === "page" ? value : 0 };
  const screen = await screenContextFor(context, loaded);
  return reply.show(practiceMessage(screen, { last, asked, left: left.length, learnt: toBits(known) }));
}

export const practiceButton = component({
  args: z.tuple([refArgSchema, z.string(), numberArg, z.enum(["gap", "page"]), numberArg]),
  run: (context, [ref, learnt, number, kind, value]) =>
    withQuiz(context, ref, (loaded) => practise(context, loaded, { learnt, number, kind, value })),
});

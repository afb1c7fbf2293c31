import { eventsIn, type Selection } from "../../decks/pool.ts";
import { findBreak, type Span } from "../../engine/dates.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import type { Options } from "../../engine/quiz/state.ts";
import type { Translator } from "../../locales/translator.ts";

/** In order of date, the last gap is always right. In the opposite order, the first is. */
export function orderWarning(t: Translator, options: Options, { decks, keeps }: Selection): string | undefined {
  if (options.order !== "deck") return undefined;
  const dates = eventsIn(decks, keeps)
    .slice(0, quiz.cardsWanted(options).count)
    .map(({ deck, card }): Span => (deck.byDay ? card : { from: card.from, to: card.to }));
  if (!findBreak(dates)) return t("quiz-in-date-order", { first: "oldest" });
  return findBreak(dates.toReversed()) ? undefined : t("quiz-in-date-order", { first: "newest" });
}

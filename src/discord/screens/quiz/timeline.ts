import { gapsFor, nextNumber, type Options } from "../../../engine/quiz/state.ts";
import type { View } from "../../../engine/quiz/view.ts";
import type { TableRef } from "../../../tables/table.ts";
import { customId, refArg } from "../../custom-id.ts";
import type { Block, Button } from "../../messages/message.ts";
import { lines, pageOf, small } from "../../messages/text.ts";
import { cardText, gapLabels, pageButtons } from "../parts/cards.ts";
import { placingBlocks, type Timeline, timelineBlocks } from "../parts/timeline.ts";
import type { ScreenContext } from "../screen-context.ts";

export const ACCENT = 0x2fa39a;
/** Five rows of five buttons. */
const MOST_GAPS = 25;
const GAPS_A_PAGE = 20;

export const QUIZ_ACTIONS = ["play", "score", "skip", "end", "csv", "share", "progress"] as const;

export const quizId = (ref: TableRef, action: (typeof QUIZ_ACTIONS)[number], number = 0): string =>
  customId("quiz", refArg(ref), action, number);

export const optionsOf = ({ tableView }: ScreenContext): Options => tableView.options as Options;

export const timelineOf = ({ timeline, placed }: View): Timeline => ({ cards: timeline, latest: placed.at(-1)?.id });

export const numberOf = ({ placed, dropped }: View): number => nextNumber({ placed: placed.length, dropped });

export function question(screen: ScreenContext, view: View): string {
  const { asked, placed, cards } = view;
  const number = numberOf(view);
  const heading = small(screen.t("quiz-question", { number, cards, points: gapsFor(placed.length + 1) }));
  return asked ? lines(heading, `### ${cardText(screen, asked)}`) : "";
}

/** The custom ids of a card's gaps, and of their pages. */
type AnswerIds = Readonly<Record<"gap" | "page", (number: number) => string>>;

const quizIds = ({ tableView }: ScreenContext, view: View): AnswerIds => ({
  gap: (gap) => customId("answer", refArg(tableView), numberOf(view), gap),
  page: (page) => quizId(tableView, "play", page),
});

/**
 * The timeline, the card that is asked, and its gaps. Past 25 gaps a private screen has pages, and the board, which has
 * no `page`, one button that opens them.
 */
export function answerBlocks(
  screen: ScreenContext,
  view: View,
  asking: string,
  page?: number,
  ids = quizIds(screen, view),
): Block[] {
  const { t } = screen;
  const { asked: card, timeline } = view;
  const buttonFor = (label: string, gap: number): Button => ({
    label,
    id: ids.gap(gap),
    style: "primary",
  });
  if (card && timeline.length < MOST_GAPS)
    return placingBlocks(screen, timelineOf(view), { card, question: asking }, buttonFor);
  const above = [...timelineBlocks(screen, timelineOf(view), card), asking];
  if (page === undefined)
    return [...above, { buttons: [{ label: t("quiz-button-gaps"), id: ids.page(0), style: "primary" }] }];
  const shown = pageOf(gapLabels(t, timeline).map(buttonFor), page, { items: GAPS_A_PAGE, room: Infinity }, () => 0);
  return [...above, { buttons: shown.items }, { buttons: pageButtons(t, shown, ids.page) }];
}

import { gapsFor, type Options } from "../../../engine/quiz/state.ts";
import type { View } from "../../../engine/quiz/view.ts";
import type { TableRef } from "../../../tables/table.ts";
import { customId, refArg } from "../../custom-id.ts";
import type { Block, Button } from "../../messages/message.ts";
import { lines, pageOf } from "../../messages/text.ts";
import { cardText, datedText, dateText, drawnCard, gapLabels, linesThatFit, pageButtons } from "../cards.ts";
import type { ScreenContext } from "../screen-context.ts";

export const ACCENT = 0x2fa39a;
/** Five rows of five buttons. */
const MOST_GAPS = 25;
const GAPS_A_PAGE = 20;

export const QUIZ_ACTIONS = ["play", "score", "skip", "end", "csv", "share"] as const;

export const quizId = (ref: TableRef, action: (typeof QUIZ_ACTIONS)[number], number = 0): string =>
  customId("quiz", refArg(ref), action, number);

export const optionsOf = ({ tableView }: ScreenContext): Options => tableView.options as Options;

export function timelinePicture(screen: ScreenContext, { timeline, placed, asked }: View): Block {
  const { t } = screen;
  const latest = placed.at(-1)?.id;
  return screen.picture(
    {
      kind: "timeline",
      cards: timeline.map((card) => drawnCard(screen, card, { mark: card.id === latest ? "latest" : undefined })),
      asked: asked && drawnCard(screen, asked),
      gaps: asked && gapLabels(t, timeline).map((label) => ({ label, closed: false })),
    },
    t("quiz-timeline-alt", { dates: timeline.map((card) => dateText(t, card)).join(", ") }),
  );
}

export const timelineBlocks = (screen: ScreenContext, view: View): Block[] => [
  linesThatFit(view.timeline.map((card) => datedText(screen, card))),
  timelinePicture(screen, view),
];

export function question(screen: ScreenContext, { asked, placed, cards }: View): string | undefined {
  const number = placed.length + 1;
  return (
    asked &&
    lines(screen.t("quiz-question", { number, cards, points: gapsFor(number) }), `### ${cardText(screen, asked)}`)
  );
}

/** Past 25 gaps a private screen has pages, and the board, which has no `page`, one button that opens them. */
export function gapButtons({ t, tableView }: ScreenContext, { timeline, placed }: View, page?: number): Block[] {
  const buttons = gapLabels(t, timeline).map(
    (label, gap): Button => ({
      label,
      id: customId("answer", refArg(tableView), placed.length + 1, gap),
      style: "primary",
    }),
  );
  if (buttons.length <= MOST_GAPS) return [{ buttons }];
  if (page === undefined)
    return [{ buttons: [{ label: t("quiz-button-gaps"), id: quizId(tableView, "play"), style: "primary" }] }];
  const shown = pageOf(buttons, page, { items: GAPS_A_PAGE, room: Infinity }, () => 0);
  return [{ buttons: shown.items }, { buttons: pageButtons(t, shown, (number) => quizId(tableView, "play", number)) }];
}

import { gapsFor, type Options } from "../../../engine/quiz/state.ts";
import type { View } from "../../../engine/quiz/view.ts";
import type { TableRef } from "../../../tables/table.ts";
import { customId, refArg } from "../../custom-id.ts";
import type { Block, Button } from "../../messages/message.ts";
import { lines, pageOf } from "../../messages/text.ts";
import { cardText, datedText, dateText, drawnCard, gapLabels, linesThatFit, pageButtons } from "../cards.ts";
import type { Frame } from "../screen-context.ts";

export const ACCENT = 0x2fa39a;
/** Five rows of five buttons. */
const MOST_GAPS = 25;
const GAPS_A_PAGE = 20;

export const QUIZ_ACTIONS = ["play", "score", "skip", "end", "csv", "share"] as const;

export const quizId = (ref: TableRef, action: (typeof QUIZ_ACTIONS)[number], number = 0): string =>
  customId("quiz", refArg(ref), action, number);

export const optionsOf = ({ scene }: Frame): Options => scene.options as Options;

export function timelinePicture(frame: Frame, { timeline, placed, asked }: View): Block {
  const { t } = frame;
  const latest = placed.at(-1)?.key;
  return frame.picture(
    {
      kind: "timeline",
      cards: timeline.map((card) => drawnCard(frame, card, { mark: card.key === latest ? "latest" : undefined })),
      asked: asked && drawnCard(frame, asked),
      gaps: asked && gapLabels(t, timeline).map((label) => ({ label, closed: false })),
    },
    t("quiz-timeline-alt", { dates: timeline.map((card) => dateText(t, card)).join(", ") }),
  );
}

export const timelineBlocks = (frame: Frame, view: View): Block[] => [
  linesThatFit(view.timeline.map((card) => datedText(frame, card))),
  timelinePicture(frame, view),
];

export function question(frame: Frame, { asked, placed, cards }: View): string | undefined {
  const number = placed.length + 1;
  return (
    asked &&
    lines(frame.t("quiz-question", { number, cards, points: gapsFor(number) }), `### ${cardText(frame, asked)}`)
  );
}

/** Past 25 gaps a private screen has pages, and the board, which has no `page`, one button that opens them. */
export function gapButtons({ t, scene }: Frame, { timeline, placed }: View, page?: number): Block[] {
  const buttons = gapLabels(t, timeline).map(
    (label, gap): Button => ({
      label,
      id: customId("answer", refArg(scene), placed.length + 1, gap),
      style: "primary",
    }),
  );
  if (buttons.length <= MOST_GAPS) return [{ buttons }];
  if (page === undefined)
    return [{ buttons: [{ label: t("quiz-button-gaps"), id: quizId(scene, "play"), style: "primary" }] }];
  const shown = pageOf(buttons, page, { items: GAPS_A_PAGE, room: Infinity }, () => 0);
  return [{ buttons: shown.items }, { buttons: pageButtons(t, shown, (number) => quizId(scene, "play", number)) }];
}

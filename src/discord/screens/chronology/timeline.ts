import { at } from "../../../engine/cards.ts";
import type { TimelineCard, View } from "../../../engine/chronology/view.ts";
import type { Seat } from "../../../engine/seating.ts";
import type { Block } from "../../messages/message.ts";
import { lines, pageOf } from "../../messages/text.ts";
import { datedText, dateText, drawnCard, gapLabels, linesThatFit, pageButtons } from "../cards.ts";
import type { Frame } from "../screen-context.ts";

const cardLine = (frame: Frame<View>, card: TimelineCard): string =>
  `${card.atRisk ? `⚠️ *${frame.t("chronology-at-risk")}* ·` : "🔒"} ${datedText(frame, card)}`;

export function progressText({ t, view }: Frame<View>, seat: Seat): string {
  const { timeline } = at(view.sides, seat);
  const atRisk = timeline.filter((card) => card.atRisk).length;
  return t("chronology-progress", {
    cards: timeline.length,
    target: view.target,
    atRisk,
  });
}

export function timelineText(frame: Frame<View>, seat: Seat): Block {
  const heading = frame.t("chronology-timeline-of", { side: frame.name(seat) });
  const cards = linesThatFit(at(frame.view.sides, seat).timeline.map((card) => cardLine(frame, card)));
  return (room) => lines(heading, cards(room - heading.length - 1));
}

export function timelinePicture(frame: Frame<View>, seat: Seat): Block {
  const { t, view } = frame;
  const { timeline } = at(view.sides, seat);
  const { phase } = view;
  const asked = seat === view.toAct && (phase.kind === "placing" || phase.kind === "goingRound") ? phase : undefined;
  const closed = asked?.kind === "goingRound" ? asked.closedGaps : [];
  const latest = phase.kind === "goOnOrSecure" ? phase.card.key : undefined;
  const dates = timeline.map((card) =>
    card.atRisk ? `${dateText(t, card)} (${t("chronology-at-risk")})` : dateText(t, card),
  );
  return frame.picture(
    {
      kind: "timeline",
      cards: timeline.map((card) => ({
        ...drawnCard(frame, card, { mark: card.key === latest ? "latest" : undefined }),
        atRisk: card.atRisk,
      })),
      lock: { name: t("chronology-time-lock"), atRisk: t("chronology-at-risk"), secured: t("chronology-secured") },
      asked: asked && drawnCard(frame, asked.card),
      gaps: asked && gapLabels(t, timeline).map((label, gap) => ({ label, closed: closed.includes(gap) })),
    },
    t("chronology-timeline-alt", { dates: dates.join(", ") }),
  );
}

/** Any side's timeline, with no card cut short. */
export function timelinePage(frame: Frame<View>, seat: Seat, wanted: number): Block[] {
  const { t, view } = frame;
  const page = pageOf(
    at(view.sides, seat).timeline,
    wanted,
    { items: 20, room: 3000 },
    (card) => cardLine(frame, card).length,
  );
  return [
    lines(t("chronology-timeline-of", { side: frame.name(seat) }), ...page.items.map((card) => cardLine(frame, card))),
    timelinePicture(frame, seat),
    { buttons: pageButtons(t, page, (number) => frame.lookId("timeline", seat, number)) },
  ];
}

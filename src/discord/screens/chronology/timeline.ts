import { at } from "../../../engine/cards.ts";
import type { TimelineCard, View } from "../../../engine/chronology/view.ts";
import type { Seat } from "../../../engine/seating.ts";
import type { Block } from "../../messages/message.ts";
import { lines, pageOf } from "../../messages/text.ts";
import { datedText, dateText, drawnCard, gapLabels, linesThatFit, pageButtons } from "../cards.ts";
import type { ScreenContext } from "../screen-context.ts";

const cardLine = (screen: ScreenContext<View>, card: TimelineCard): string =>
  `${card.atRisk ? `⚠️ *${screen.t("chronology-at-risk")}* ·` : "🔒"} ${datedText(screen, card)}`;

export function progressText({ t, view }: ScreenContext<View>, seat: Seat): string {
  const { timeline } = at(view.sides, seat);
  const atRisk = timeline.filter((card) => card.atRisk).length;
  return t("chronology-progress", {
    cards: timeline.length,
    target: view.target,
    atRisk,
  });
}

export function timelineText(screen: ScreenContext<View>, seat: Seat): Block {
  const heading = screen.t("chronology-timeline-of", { side: screen.name(seat) });
  const cards = linesThatFit(at(screen.view.sides, seat).timeline.map((card) => cardLine(screen, card)));
  return (room) => lines(heading, cards(room - heading.length - 1));
}

export function timelinePicture(screen: ScreenContext<View>, seat: Seat): Block {
  const { t, view } = screen;
  const { timeline } = at(view.sides, seat);
  const { phase } = view;
  const asked = seat === view.toAct && (phase.kind === "placing" || phase.kind === "goingRound") ? phase : undefined;
  const closed = asked?.kind === "goingRound" ? asked.closedGaps : [];
  const latest = phase.kind === "goOnOrSecure" ? phase.card.id : undefined;
  const dates = timeline.map((card) =>
    card.atRisk ? `${dateText(t, card)} (${t("chronology-at-risk")})` : dateText(t, card),
  );
  return screen.picture(
    {
      kind: "timeline",
      cards: timeline.map((card) => ({
        ...drawnCard(screen, card, { mark: card.id === latest ? "latest" : undefined }),
        atRisk: card.atRisk,
      })),
      lock: { name: t("chronology-time-lock"), atRisk: t("chronology-at-risk"), secured: t("chronology-secured") },
      asked: asked && drawnCard(screen, asked.card),
      gaps: asked && gapLabels(t, timeline).map((label, gap) => ({ label, closed: closed.includes(gap) })),
    },
    t("chronology-timeline-alt", { dates: dates.join(", ") }),
  );
}

/** Any side's timeline, with no card cut short. */
export function timelinePage(screen: ScreenContext<View>, seat: Seat, wanted: number): Block[] {
  const { t, view } = screen;
  const page = pageOf(
    at(view.sides, seat).timeline,
    wanted,
    { items: 20, room: 3000 },
    (card) => cardLine(screen, card).length,
  );
  return [
    lines(
      t("chronology-timeline-of", { side: screen.name(seat) }),
      ...page.items.map((card) => cardLine(screen, card)),
    ),
    timelinePicture(screen, seat),
    { buttons: pageButtons(t, page, (number) => screen.lookId("timeline", seat, number)) },
  ];
}

import { at } from "../../../engine/cards.ts";
import type { Event } from "../../../engine/chronology/state.ts";
import type { View } from "../../../engine/chronology/view.ts";
import type { Told } from "../../../engine/rules.ts";
import type { Seat } from "../../../engine/seating.ts";
import type { Block } from "../../messages/message.ts";
import { lines, pageOf } from "../../messages/text.ts";
import { artPicture, drawnCard, pageButtons } from "../parts/cards.ts";
import { type Timeline, timelineAlt, timelineBlocks, timelineLines, timelineText } from "../parts/timeline.ts";
import type { ScreenContext } from "../screen-context.ts";

export function timelineOf(screen: ScreenContext<View>, seat: Seat): Timeline {
  const { sides, phase } = screen.view;
  const latest = phase.kind === "goOnOrSecure" ? phase.card.id : undefined;
  return { cards: at(sides, seat).timeline, owner: screen.plainName(seat), latest };
}

/** What both modes of Chronology show of the race. */
type Race = ScreenContext<Pick<View, "sides" | "target">>;

export function winningTimeline(screen: Race): Block {
  const { t, tableView, view } = screen;
  const winner = tableView.outcome?.winners[0];
  if (winner === undefined) return undefined;
  const timeline = { cards: at(view.sides, winner).timeline, owner: screen.plainName(winner) };
  const cards = timeline.cards.map((card) => drawnCard(screen, card));
  const subtitle = t("chronology-winning-timeline", { cards: cards.length });
  const drawing = { kind: "result", title: screen.gameName, subtitle, cards } as const;
  return screen.picture(drawing, timelineAlt(screen, timeline, subtitle), timelineText(screen, timeline));
}

export function progressText({ t, view }: Race, seat: Seat): string {
  const { timeline } = at(view.sides, seat);
  const atRisk = timeline.filter((card) => card.atRisk).length;
  return t("chronology-progress", { cards: timeline.length, target: view.target, atRisk });
}

/** The timeline as it was at the last of these misses, with the gap that was tried and the cards that were lost. */
export function missedTimeline(screen: ScreenContext<View>, events: readonly Told<Event>[]): Block[] | undefined {
  const miss = events.findLast((event) => event.kind === "missed");
  if (miss?.gap === undefined) return undefined;
  const cards = miss.revealed.map((card, place) => ({ ...card, atRisk: miss.lostAt?.includes(place) }));
  return timelineBlocks(screen, { cards, owner: screen.plainName(miss.seat), missed: miss.gap }, miss.hidden);
}

/** Any side's timeline, with no card cut short. */
export function timelinePage(screen: ScreenContext<View>, seat: Seat, wanted: number): Block[] {
  const { t } = screen;
  const timeline = timelineOf(screen, seat);
  const page = pageOf(timelineLines(screen, timeline), wanted, { items: 12, room: 3000 }, (line) => line.length);
  const cards = timeline.cards.slice(page.offset, page.offset + page.items.length);
  return [
    lines(t("chronology-timeline-of", { side: screen.name(seat) }), ...page.items),
    artPicture(
      screen,
      cards.map((card) => drawnCard(screen, card)),
    ),
    { buttons: pageButtons(t, page, (number) => screen.lookId("timeline", seat, number)) },
  ];
}

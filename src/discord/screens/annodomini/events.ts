import type { Event } from "../../../engine/annodomini/state.ts";
import type { View } from "../../../engine/annodomini/view.ts";
import type { Told } from "../../../engine/rules.ts";
import type { DrawnCard } from "../../../pictures/drawing.ts";
import type { Block } from "../../messages/message.ts";
import { clipAtWord, type Elastic, escaped, firstThatFits, lines, small, windowOf } from "../../messages/text.ts";
import { backText, datedText, dateText, drawnCard } from "../cards.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";
import { numbered } from "./row.ts";

export type Reveal = Extract<Told<Event>, { kind: "revealed" }>;

const isAtBreak = ({ broken }: Reveal, index: number): boolean => index === broken?.first || index === broken?.second;

/** With all the notes if they fit, then with those at the break, then only the part round the break. */
function tellReveal(screen: ScreenContext<View>, event: Reveal): ReturnType<Screens["tell"]> {
  const { t } = screen;
  const { broken, revealed } = event;
  const cause = t(`annodomini-reveal-${event.cause}`, {
    side: screen.name(event.seat),
    placer: screen.name(event.placer),
  });
  const verdict = broken
    ? t("annodomini-broken", { first: broken.first + 1, second: broken.second + 1 })
    : t("annodomini-in-order");
  const cards = (hasNote: (index: number) => boolean, withSource: boolean): string[] =>
    revealed.map((card, index) =>
      lines(
        numbered(index, datedText(screen, card)) + (isAtBreak(event, index) ? ` ❌ **${t("annodomini-break")}**` : ""),
        hasNote(index) && backText(screen, card, withSource),
      ),
    );
  const part: Elastic = (room) =>
    windowOf(
      cards(() => false, false),
      broken?.second ?? 0,
      (count) => small(t("more-cards", { count })),
    )(room);
  return {
    brief: lines(cause, t(broken ? "annodomini-was-broken" : "annodomini-was-in-order")),
    full: firstThatFits(
      () => lines(cause, ...cards(() => true, true), verdict),
      () => lines(cause, ...cards(() => true, false), verdict),
      () => lines(cause, ...cards((index) => isAtBreak(event, index), false), verdict),
      (room) => lines(cause, part(room - cause.length - verdict.length - 2), verdict),
    ),
  };
}

export function tell(screen: ScreenContext<View>, event: Told<Event>): ReturnType<Screens["tell"]> {
  const { t } = screen;
  const side = "seat" in event ? screen.name(event.seat) : "";
  switch (event.kind) {
    case "placed": {
      // The row or its reveal has the whole text.
      const card = escaped(clipAtWord(screen.words(event.hidden.text), 40));
      return { brief: t("annodomini-placed", { side, card, number: event.gap + 1 }) };
    }
    case "revealed":
      return tellReveal(screen, event);
    case "drew":
      return { brief: t("annodomini-drew", { side, count: event.count }) };
    case "timedOut":
      return { brief: t("annodomini-timed-out", { side }) };
    case "reshuffled":
      return { brief: t("annodomini-reshuffled") };
    case "rowWithdrawn":
      return { brief: t("annodomini-row-withdrawn") };
  }
}

/** How a reveal among the latest news turned out, and who drew for it. */
export function latestVerdict(screen: ScreenContext<View>): Block {
  const { news, latestFrom } = screen.tableView;
  const events = news.flatMap(({ number, game }) => (number >= latestFrom && game ? [game as Told<Event>] : []));
  const reveal = events.findLastIndex(({ kind }) => kind === "revealed");
  return reveal >= 0 && lines(...events.slice(reveal).map((event) => tell(screen, event).brief));
}

export const revealedCards = (screen: ScreenContext, event: Reveal): DrawnCard[] =>
  event.revealed.map((card, index) =>
    drawnCard(screen, card, { number: index + 1, mark: isAtBreak(event, index) ? "broken" : undefined }),
  );

/** Without a coin or a photo it would only repeat the text. */
export function revealPicture(screen: ScreenContext<View>, events: readonly Told<Event>[]): Block {
  const { t } = screen;
  const event = events.findLast((told) => told.kind === "revealed");
  if (!event?.revealed.some((card) => card.picture)) return undefined;
  const title = t(event.broken ? "annodomini-break" : "annodomini-in-order-title");
  const ends = [t("annodomini-earliest"), t("annodomini-latest")] as const;
  return screen.picture(
    { kind: "row", title, cards: revealedCards(screen, event), ends, broken: event.broken && t("annodomini-break") },
    `${title}: ${event.revealed.map((card) => dateText(t, card)).join(", ")}`,
  );
}

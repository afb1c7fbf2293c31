import { at, type Revealed } from "../../../engine/cards.ts";
import type { Event } from "../../../engine/chronology/state.ts";
import type { View } from "../../../engine/chronology/view.ts";
import type { Told } from "../../../engine/rules.ts";
import { bold, firstThatFits, lines } from "../../messages/text.ts";
import { backText, cardText, datedText, dateText, gapLabels } from "../parts/cards.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";
import { categoryText } from "./prompt.ts";

type Telling = ReturnType<Screens["tell"]>;

const withBack = (screen: ScreenContext, brief: string, card: Revealed): Telling => ({
  brief,
  full: firstThatFits(lines(brief, backText(screen, card)), lines(brief, backText(screen, card, false)), brief),
});

/** With two sides a missed card is discarded in the same step (C9), and that news names the card already. */
function isRevealedAtOnce({ tableView: { news } }: ScreenContext, miss: Told<Event>): boolean {
  const own = news.find(({ game }) => game === miss);
  return news.some(({ game, step }) => step === own?.step && game?.kind === "discarded");
}

export function tell(screen: ScreenContext<View>, event: Told<Event>): Telling {
  const { t, view } = screen;
  const side = "seat" in event ? screen.name(event.seat) : "";
  switch (event.kind) {
    case "picked":
      return {
        brief: t("chronology-picked", { side, category: categoryText(screen, at(view.piles, event.pile).category) }),
      };
    case "placed": {
      const card = at(event.revealed, 0);
      const told = (text: string): Telling =>
        withBack(screen, t(event.run > 0 ? "chronology-right" : "chronology-taken", { side, card: text }), card);
      const isShown =
        view.phase.kind !== "over" &&
        at(view.sides, view.roundOf).timeline.some(({ id, atRisk }) => atRisk && id === card.id);
      return { ...told(datedText(screen, card)), onBoard: isShown ? told(bold(dateText(t, card))).full : undefined };
    }
    case "missed": {
      const gap = event.gap === undefined ? undefined : at(gapLabels(t, event.revealed), event.gap);
      const lost = event.lost > 0 && t("chronology-lost", { side, count: event.lost });
      const told = (wording: string): string =>
        lines(gap && t(wording, { side, gap, card: cardText(screen, event.hidden) }), lost);
      // A board shows the card as it goes round, so only the message that stays names it.
      const brief = told("chronology-missed-briefly");
      return isRevealedAtOnce(screen, event) ? { brief } : { brief, full: firstThatFits(told("chronology-missed")) };
    }
    case "secured":
      return { brief: t("chronology-secures", { side, count: event.count }) };
    case "discarded":
      return withBack(
        screen,
        t("chronology-discarded", { card: datedText(screen, at(event.revealed, 0)) }),
        at(event.revealed, 0),
      );
    case "withdrawn":
      return { brief: t("chronology-withdrawn") };
    case "timedOut":
      return {
        brief: t(event.steppedOut ? "chronology-stepped-out" : `chronology-timed-out-${event.during}`, { side }),
      };
    case "lastCard":
      return { brief: t("chronology-last-card") };
  }
}

export function lasting(event: Told<Event>): readonly Revealed[] | undefined {
  if (event.kind === "placed" || event.kind === "discarded") return event.revealed;
  return event.kind === "timedOut" || event.kind === "missed" ? [] : undefined;
}

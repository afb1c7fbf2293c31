import { at, type Revealed } from "../../../engine/cards.ts";
import type { Event } from "../../../engine/chronology/state.ts";
import type { View } from "../../../engine/chronology/view.ts";
import type { Told } from "../../../engine/rules.ts";
import { firstThatFits, lines } from "../../messages/text.ts";
import { backText, cardText, datedText, gapLabels } from "../cards.ts";
import type { Frame } from "../screen-context.ts";
import type { Screens } from "../screens.ts";
import { categoryText } from "./prompt.ts";

type Telling = ReturnType<Screens["tell"]>;

const withBack = (frame: Frame, brief: string, card: Revealed): Telling => ({
  brief,
  full: firstThatFits(lines(brief, backText(frame, card)), lines(brief, backText(frame, card, false)), brief),
});

/** C9: the reveal that follows such a miss names the card. */
function isRevealedAtOnce({ scene: { news } }: Frame, miss: Told<Event>): boolean {
  const own = news.find(({ game }) => game === miss);
  return news.some(({ game, step }) => step === own?.step && game?.kind === "discarded");
}

export function tell(frame: Frame<View>, event: Told<Event>): Telling {
  const { t, view } = frame;
  const side = "seat" in event ? frame.name(event.seat) : "";
  switch (event.kind) {
    case "picked":
      return {
        brief: t("chronology-picked", { side, category: categoryText(frame, at(view.piles, event.pile).category) }),
      };
    case "placed": {
      const card = at(event.revealed, 0);
      return withBack(
        frame,
        t(event.run > 0 ? "chronology-right" : "chronology-taken", { side, card: datedText(frame, card) }),
        card,
      );
    }
    case "missed": {
      const gap = event.gap === undefined ? undefined : at(gapLabels(t, event.revealed), event.gap);
      const wording = isRevealedAtOnce(frame, event) ? "chronology-missed-briefly" : "chronology-missed";
      const missed = gap && t(wording, { side, gap, card: cardText(frame, event.hidden) });
      return { brief: lines(missed, event.lost > 0 && t("chronology-lost", { side, count: event.lost })) };
    }
    case "secured":
      return { brief: t("chronology-secures", { side, count: event.count }) };
    case "discarded":
      return withBack(
        frame,
        t("chronology-discarded", { card: datedText(frame, at(event.revealed, 0)) }),
        at(event.revealed, 0),
      );
    case "withdrawn":
      return { brief: t("chronology-withdrawn") };
    case "timedOut":
      return { brief: t(`chronology-timed-out-${event.during}`, { side }) };
    case "lastCard":
      return { brief: t("chronology-last-card") };
  }
}

export function lasting(event: Told<Event>): readonly Revealed[] | undefined {
  if (event.kind === "placed" || event.kind === "discarded") return event.revealed;
  return event.kind === "timedOut" ? [] : undefined;
}

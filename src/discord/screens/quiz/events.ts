import { at, type Revealed } from "../../../engine/cards.ts";
import { type Event, gapsFor, total } from "../../../engine/quiz/state.ts";
import type { View } from "../../../engine/quiz/view.ts";
import type { Told } from "../../../engine/rules.ts";
import type { Translator } from "../../../locales/translator.ts";
import { firstThatFits, lines, small } from "../../messages/text.ts";
import { backText, datedText, gapLabels, linesThatFit } from "../parts/cards.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";

type Reveal = Extract<Told<Event>, { kind: "revealed" }>;

const BAR = 5;
/** In a longer timeline, the wrong gaps that nobody chose are left out. */
const ALL_GAPS_UP_TO = 5;

/** Q3: how many chose each gap. */
function voteLines(t: Translator, { revealed, votes, right }: Reveal): string[] {
  const labels = gapLabels(t, revealed.slice(1));
  return votes.flatMap((count, gap) => {
    const isRight = right.includes(gap);
    if (count === 0 && !isRight && votes.length > ALL_GAPS_UP_TO) return [];
    const bar = "█".repeat(Math.ceil((BAR * count) / Math.max(1, ...votes))).padEnd(BAR, "░");
    const line = t("quiz-votes", { gap: at(labels, gap), count });
    return `\`${bar}\` ${line}${isRight ? " ✅" : ""}`;
  });
}

export function tell(screen: ScreenContext<View>, event: Told<Event>): ReturnType<Screens["tell"]> {
  const { t } = screen;
  if (event.kind === "dropped") return { brief: screen.view.phase === "asking" ? small(t("quiz-stays-hidden")) : "" };
  if (event.kind === "closed") {
    const cards = event.revealed.map((card) => datedText(screen, card));
    return { brief: "", full: linesThatFit([t("quiz-the-cards"), ...cards]) };
  }
  const { number, votes, right, dropped = 0 } = event;
  const card = at(event.revealed, 0);
  const heading = t("quiz-revealed", { number: number + dropped, card: datedText(screen, card) });
  const summary = t("quiz-how-many-right", {
    right: total(right.map((gap) => at(votes, gap))),
    answers: total(votes),
    points: gapsFor(number),
  });
  const told = lines(heading, backText(screen, card), summary);
  // Beside the next card, it would only repeat a line of the timeline.
  const brief = screen.view.phase === "revealed" ? heading : "";
  return { brief, full: firstThatFits(lines(told, ...voteLines(t, event)), told) };
}

/** A card that nobody was there for leaves no message. */
export function lasting(event: Told<Event>): readonly Revealed[] | undefined {
  if (event.kind === "closed") return event.revealed;
  return event.kind === "dropped" ? undefined : event.revealed.slice(0, 1);
}

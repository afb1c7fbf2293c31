import { at } from "../../../engine/cards.ts";
import type { Event, Verdict } from "../../../engine/party/state.ts";
import type { View } from "../../../engine/party/view.ts";
import type { Told } from "../../../engine/rules.ts";
import { firstThatFits, lines, small } from "../../messages/text.ts";
import { backText, datedText } from "../cards.ts";
import { someNames } from "../guesses.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";

const KINDS = ["right", "wrong", "secured", "noChoice"] as const;
/** Of each kind, so that a full table's reveal leaves a phone room for the next card. */
const MOST_NAMED = 5;

/** Those with the most cards at stake are named first. */
function verdictLines(screen: ScreenContext, verdicts: readonly Verdict[]): string[] {
  return KINDS.flatMap((kind) => {
    const sides = verdicts.filter((verdict) => verdict[1] === kind).sort((a, b) => b[2] - a[2]);
    const names = sides.slice(0, MOST_NAMED).map(([seat]) => screen.plainName(seat));
    return sides.length > 0
      ? small(screen.t(`party-all-${kind}`, { names: someNames(screen, names, sides.length) }))
      : [];
  });
}

/** A live game has one recap for all its cards, so that has only a line for each. */
export function tell(screen: ScreenContext<View>, event: Told<Event>): ReturnType<Screens["tell"]> {
  const { t, tableView } = screen;
  if (event.kind === "lastCard") return { brief: t("chronology-last-card") };
  const card = at(event.revealed, 0);
  const brief = datedText(screen, card);
  const verdicts = verdictLines(screen, event.verdicts);
  const isLatest = card.id === screen.view.last?.card.id;
  const whole = firstThatFits(lines(brief, backText(screen, card), ...verdicts), lines(brief, ...verdicts));
  if (!screen.isPublic) return { brief: isLatest ? lines(ownVerdict(screen), brief) : "" };
  return { brief: small(brief), full: tableView.slow ? whole : undefined, onBoard: isLatest ? whole : () => "" };
}

/** P3: what the last card did to the reader's side. */
export function ownVerdict({ t, view, seat }: ScreenContext<View>): string | undefined {
  const [, kind, count = 0] = view.last?.verdicts.find(([side]) => side === seat) ?? [];
  return kind && t(`party-own-${kind}`, { count });
}

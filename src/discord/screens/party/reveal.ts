import { at } from "../../../engine/cards.ts";
import type { Event, Verdict } from "../../../engine/party/state.ts";
import type { View } from "../../../engine/party/view.ts";
import type { Told } from "../../../engine/rules.ts";
import { firstThatFits, lines, small } from "../../messages/text.ts";
import { backText, datedText, dateText } from "../parts/cards.ts";
import { shortName, someNames } from "../parts/names.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";

const KINDS = ["right", "wrong", "secured", "noChoice"] as const;

/** Those with the most cards at stake are named first. */
function verdictLines(screen: ScreenContext, verdicts: readonly Verdict[]): string[] {
  return KINDS.flatMap((kind) => {
    const sides = verdicts.filter((verdict) => verdict[1] === kind).sort((a, b) => b[2] - a[2]);
    const names = sides.map(([seat]) => shortName(screen, screen.plainName(seat)));
    return sides.length > 0 ? small(screen.t(`party-all-${kind}`, { names: someNames(screen, names) })) : [];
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

const verdictOf = ({ view, seat }: ScreenContext<View>): Verdict | undefined =>
  view.last?.verdicts.find(([side]) => side === seat);

/** P3: what the last card did to the reader's side. */
export function ownVerdict(screen: ScreenContext<View>): string | undefined {
  const [, kind, count = 0] = verdictOf(screen) ?? [];
  return kind && screen.t(`party-own-${kind}`, { count });
}

/** The same in a few words, for the foot of a screen whose top is out of sight. */
export function verdictEcho(screen: ScreenContext<View>): string | undefined {
  const { t, view } = screen;
  const [, verdict] = verdictOf(screen) ?? [];
  return verdict && view.last && t("party-last-card", { verdict, date: dateText(t, view.last.card) });
}

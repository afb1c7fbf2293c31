import { at } from "../../../engine/cards.ts";
import { seatToAct } from "../../../engine/rules.ts";
import type { Seat } from "../../../engine/seating.ts";
import { formatDuration } from "../../../locales/durations.ts";
import type { Translator } from "../../../locales/translator.ts";
import { isPrivateChat } from "../../../tables/chat.ts";
import type { Notice } from "../../../tables/delivery/delivery-state.ts";
import { peopleAt } from "../../../tables/table.ts";
import {
  clip,
  type Elastic,
  escaped,
  firstThatFits,
  lines,
  listOf,
  mention,
  shareRoom,
  small,
  timestamp,
} from "../../messages/text.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";

export const titleLine = (screens: Screens, { t, tableView, gameName }: ScreenContext): string =>
  `${gameName} · ${screens.settings(t, tableView.options)}`;

/** Whose turn it is, and in which game, in words that a phone's notification can show. */
export const turnAlert = (
  { t, tableView, gameName }: ScreenContext,
  kind: Notice["kind"],
  users: readonly string[],
): string =>
  t(kind === "turn" && tableView.isAtOnce ? "notice-choose" : `notice-${kind}`, {
    mentions: users.map(mention).join(" "),
    count: users.length,
    game: gameName,
  });

export function deadlineText({ t, tableView, isPublic }: ScreenContext): string | undefined {
  if (tableView.deadline === undefined) return isPublic && tableView.awaitsClick ? t("status-awaits-click") : undefined;
  const args = { relative: timestamp(tableView.deadline, "R"), time: timestamp(tableView.deadline, "f") };
  // A private chat's board may be out of reach when its time is up, so it says beforehand what to do then.
  if (isPublic && isPrivateChat(tableView))
    return `${t(tableView.warned ? "deadline-near" : "deadline-live", args)} ${t("deadline-then-tap")}`;
  return t(tableView.warned ? "deadline-near" : tableView.slow ? "deadline-slow" : "deadline-live", args);
}

function turnLine(screen: ScreenContext, seat: Seat): string {
  const { t, tableView } = screen;
  const side = at(tableView.sides, seat);
  if (side.computer) return t("turn-computer", { side: screen.name(seat) });
  if (!screen.isPublic) return screen.seat === seat ? t("turn-yours") : t("turn-other", { side: screen.name(seat) });
  const mentions = screen.usersAt(seat).map(mention).join(" ");
  return side.team === undefined
    ? t("turn-person", { mentions })
    : t("turn-team", { side: screen.name(seat), mentions });
}

export const clockText = (t: Translator, clock: number | null): string =>
  clock === null ? t("lobby-no-clock") : t("lobby-clock", { clock: formatDuration(t, clock) });

/** The clock starts only once the board is shown (T1), so an earlier answer to a click can tell just its length. */
const fullClockText = ({ t, tableView, seat, offersMoves }: ScreenContext): string | false =>
  seat !== undefined && offersMoves && tableView.clock !== null && `⏱️ ${clockText(t, tableView.clock)}`;

/** Whose turn it is and when it ends, or why nobody can move. */
export function statusText(screen: ScreenContext): string {
  const { t, tableView } = screen;
  const votes = peopleAt(tableView).filter((person) => tableView.people[person]?.votesToEnd).length;
  const voting =
    votes > 0 && small(t("status-votes", { votes, needed: Math.floor(peopleAt(tableView).length / 2) + 1 }));
  if (tableView.paused || tableView.waiting)
    return lines(t(tableView.paused ? "status-paused" : "status-waiting"), voting);
  const seat = tableView.isAtOnce ? undefined : seatToAct(tableView.decision);
  return lines(seat !== undefined && turnLine(screen, seat), deadlineText(screen) ?? fullClockText(screen), voting);
}

/** Every side that is still in the game, in the order of play and in small print. Only teams get a line each. */
export function standings(screen: ScreenContext, ring: readonly Seat[], progress: (seat: Seat) => string): Elastic {
  const { t, tableView } = screen;
  const toAct = tableView.isAtOnce ? "⏳\u00a0" : "▶️\u00a0";
  const entries = ring.flatMap((seat) => {
    const { presence, team } = at(tableView.sides, seat);
    if (presence === "gone") return [];
    const members = peopleAt(tableView, seat).map((person) => escaped(screen.personName(person)));
    const notes = [presence === "away" && t("side-away"), team !== undefined && clip(listOf(t, members), 70)].filter(
      Boolean,
    );
    const mark = tableView.outcome?.winners.includes(seat) ? "🏆\u00a0" : screen.isToAct(seat) ? toAct : "";
    return `${mark}${screen.name(seat)}: ${progress(seat)}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
  });
  const separator = tableView.sides.some(({ team }) => team !== undefined) ? "\n-# " : " · ";
  const parts = entries.map((entry) => firstThatFits(entry));
  return (room) => small(shareRoom(parts, room - parts.length * separator.length).join(separator));
}

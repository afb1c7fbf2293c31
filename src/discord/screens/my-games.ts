import { seatToAct } from "../../engine/rules.ts";
import type { Translator } from "../../locales/translator.ts";
import { personOf } from "../../tables/table.ts";
import type { TableView } from "../../tables/table-view.ts";
import { customId, refArg } from "../custom-id.ts";
import type { Message } from "../messages/message.ts";
import { lines, small, windowOf } from "../messages/text.ts";
import { deadlineText } from "./parts/status.ts";
import { channelLink, placeText } from "./private.ts";
import { ScreenContext } from "./screen-context.ts";

const isAway = ({ tableView, seat }: ScreenContext): boolean => tableView.sides[seat ?? -1]?.presence === "away";

const isReadersTurn = (screen: ScreenContext): boolean => screen.offersMoves && screen.isToAct(screen.seat);

const waitsForReader = (screen: ScreenContext): boolean =>
  !screen.tableView.isChannelLost &&
  !screen.tableView.moment?.isTurning &&
  (screen.tableView.awaitsClick || isReadersTurn(screen) || (screen.tableView.waiting && isAway(screen)));

function stateText(screen: ScreenContext): string {
  const { t, tableView } = screen;
  const seat = seatToAct(tableView.decision);
  if (tableView.isChannelLost) return t("mine-lost");
  // Who plays next would give the verdict away.
  if (tableView.moment?.isTurning) return t("moment-turning");
  if (tableView.awaitsClick) return t("mine-awaits-click");
  if (isAway(screen)) return t("mine-away");
  if (isReadersTurn(screen)) return [t("mine-your-turn"), deadlineText(screen)].filter(Boolean).join(" ");
  if (!tableView.hasBegun) return t("mine-lobby");
  if (tableView.paused || tableView.waiting) return t("mine-paused");
  return seat === undefined ? t("mine-others") : t("turn-other", { side: screen.name(seat) });
}

/** The games that wait for the reader come first, the most pressing at the top. */
export function myGamesMessage(t: Translator, tableViews: readonly TableView[], user: string): Message {
  const dueAt = (screen: ScreenContext): number =>
    (waitsForReader(screen) && screen.tableView.deadline) || Number.MAX_SAFE_INTEGER;
  const screens = tableViews
    .map((tableView) => new ScreenContext(t, tableView, { person: personOf(tableView, user) }))
    .sort((a, b) => Number(waitsForReader(b)) - Number(waitsForReader(a)) || dueAt(a) - dueAt(b));
  const line = (screen: ScreenContext, index: number): string =>
    `${index + 1}. [${screen.gameName}](${channelLink(screen.tableView)}) ${placeText(screen)} · ${stateText(screen)}`;
  const heading = t("mine-heading", { count: screens.filter(waitsForReader).length });
  const list = windowOf(screens.map(line), 0, (count) => small(t("mine-more", { count })));
  // A game whose channel is gone can be left nowhere else, so those come first when a menu cannot hold them all.
  const options = [...screens.entries()]
    .sort(([, a], [, b]) => Number(b.tableView.isChannelLost) - Number(a.tableView.isChannelLost))
    .slice(0, 25)
    .map(([index, screen]) => ({ label: `${index + 1}. ${screen.gameName}`, value: refArg(screen.tableView) }));
  return {
    blocks: [
      screens.length === 0 ? t("mine-none") : (room) => lines(heading, list(room - heading.length - 1)),
      { menu: { id: customId("ask-leave"), placeholder: t("mine-leave"), options } },
    ],
  };
}

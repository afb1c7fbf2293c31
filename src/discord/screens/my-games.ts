import { seatToAct } from "../../engine/rules.ts";
import type { Translator } from "../../locales/translator.ts";
import { personOf } from "../../tables/table.ts";
import type { TableView } from "../../tables/table-view.ts";
import type { Message } from "../messages/message.ts";
import { lines, small, windowOf } from "../messages/text.ts";
import { channelLink } from "./private.ts";
import { ScreenContext } from "./screen-context.ts";
import { deadlineText } from "./status.ts";

const isAway = ({ tableView, seat }: ScreenContext): boolean => tableView.sides[seat ?? -1]?.presence === "away";

const waitsForReader = (screen: ScreenContext): boolean =>
  screen.offersMoves || (screen.tableView.waiting && isAway(screen));

function stateText(screen: ScreenContext): string {
  const { t, tableView } = screen;
  const seat = seatToAct(tableView.decision);
  if (isAway(screen)) return t("mine-away");
  if (screen.offersMoves) return [t("mine-your-turn"), deadlineText(screen)].filter(Boolean).join(" ");
  if (seat === undefined) return t("mine-lobby");
  return tableView.paused || tableView.waiting ? t("mine-paused") : t("turn-other", { side: screen.name(seat) });
}

/** The games that wait for the reader come first, the most pressing at the top. */
export function myGamesMessage(t: Translator, tableViews: readonly TableView[], user: string): Message {
  const urgency = (screen: ScreenContext): number =>
    waitsForReader(screen) ? (screen.tableView.deadline ?? 9e15) : 1e16;
  const screens = tableViews
    .map((tableView) => new ScreenContext(t, tableView, { person: personOf(tableView, user) }))
    .sort((a, b) => urgency(a) - urgency(b));
  const line = (screen: ScreenContext): string =>
    `- [${t(`${screen.tableView.game}-name`)}](${channelLink(screen.tableView)}) <#${screen.tableView.channel}> · ${stateText(screen)}`;
  const heading = t("mine-heading", { count: screens.filter(waitsForReader).length });
  const list = windowOf(screens.map(line), 0, (count) => small(t("mine-more", { count })));
  return {
    blocks: [screens.length === 0 ? t("mine-none") : (room) => lines(heading, list(room - heading.length - 1))],
  };
}

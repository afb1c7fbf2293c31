import { type Chat, serverOf } from "../../tables/chat.ts";
import type { Block, Button, Message } from "../messages/message.ts";
import { small } from "../messages/text.ts";
import { endingText } from "./board.ts";
import { rulesButton, seatingBlocks } from "./lobby.ts";
import { newsText } from "./news.ts";
import type { ScreenContext } from "./screen-context.ts";
import type { Focus, Screens } from "./screens.ts";
import { statusText } from "./status.ts";

export const channelLink = ({ home, channel }: Chat): string =>
  `https://discord.com/channels/${serverOf(home) ?? "@me"}/${channel}`;

/** It names the game's channel, so that the hands of different games cannot be confused. */
export const whereLine = ({ t, tableView }: ScreenContext): string =>
  t("game-in-channel", { game: t(`${tableView.game}-name`), channel: `<#${tableView.channel}>` });

export interface PrivateScreenOptions {
  readonly focus?: Focus;
  /** In place of the line that names the game. */
  readonly heading?: string;
  /** Why nothing was changed. */
  readonly note?: string;
  /** The first news to tell. */
  readonly newsFrom?: number;
  /** In the game's own channel, a link to it would lead nowhere. */
  readonly isInChannel?: boolean;
}

/** One person's private screen, in a DM or in the channel. */
export function privateScreenMessage(
  screens: Screens,
  screen: ScreenContext,
  { focus = [], heading, note, newsFrom, isInChannel }: PrivateScreenOptions = {},
): Message {
  const { t, tableView, seat } = screen;
  const isAway = tableView.sides[seat ?? -1]?.presence === "away";
  const mayJoin = tableView.stage === "playing" && seat === undefined && tableView.sides.length > 0;
  const buttons: (Button | false)[] = [
    mayJoin && { label: t("button-join"), id: screen.tableId("join"), style: "primary" },
    tableView.stage === "playing" &&
      isAway && { label: t("button-back"), id: screen.tableId("back"), style: "success" },
    tableView.stage === "playing" && {
      label: t(focus.length > 0 ? "button-go-back" : "button-refresh"),
      id: screen.lookId(),
    },
    !isInChannel && { label: t("button-to-channel"), url: channelLink(tableView) },
  ];
  const news = focus.length === 0 && newsText(screens, screen, newsFrom ?? tableView.latestFrom);
  const game =
    tableView.stage === "over" ? [news, endingText(screen)] : screens.seat(screen, focus, [news, statusText(screen)]);
  return {
    accent: screens.accent,
    blocks: [heading ?? small(whereLine(screen)), ...game, note && `⚠️ ${note}`, { buttons }],
  };
}

/** What is left of a private screen in the channel after its turn, so that the reveal above it stays in sight. */
export function turnOverMessage(screens: Screens, screen: ScreenContext, newsFrom: number): Message {
  const { t, tableView } = screen;
  return {
    accent: screens.accent,
    blocks: [
      newsText(screens, screen, newsFrom, Infinity),
      tableView.stage === "over"
        ? endingText(screen)
        : { buttons: [{ label: t(`${tableView.game}-seat`), id: screen.lookId() }] },
    ],
  };
}

const hasTeammates = (screen: ScreenContext): boolean => screen.usersAt(screen.seat).length > 1;

/** Being away and handing over concern a whole side, so one member of a team is offered neither. */
function ownButtons(screen: ScreenContext): Block {
  const { t, tableView, seat } = screen;
  const side = tableView.sides[seat ?? -1];
  if (!side)
    return (
      tableView.sides.length > 0 && {
        buttons: [{ label: t("button-join"), id: screen.tableId("join"), style: "primary" }],
      }
    );
  return {
    buttons: [
      side.presence === "away"
        ? { label: t("button-back"), id: screen.tableId("back") }
        : !hasTeammates(screen) && { label: t("button-away"), id: screen.tableId("away") },
      !hasTeammates(screen) && { label: t("button-hand-over"), id: screen.tableId("hand-over") },
      { label: t("button-leave"), id: screen.tableId("leave"), style: "danger" },
    ],
  };
}

/** What else a person can do at the table. */
export function moreMessage(screens: Screens, screen: ScreenContext, mayHost: boolean): Message {
  const { t, tableView, seat } = screen;
  if (tableView.stage === "lobby") return { accent: screens.accent, blocks: seatingBlocks(screen) };
  const hostButtons: (Button | false)[] = [
    mayHost && !tableView.paused && { label: t("button-pause"), id: screen.tableId("pause") },
    tableView.paused && { label: t("button-resume"), id: screen.tableId("resume") },
    (mayHost || seat !== undefined) && {
      label: t(mayHost ? "button-end" : "button-vote-end"),
      id: screen.tableId("end"),
      style: "danger",
    },
  ];
  return {
    accent: screens.accent,
    blocks: [
      t(seat === undefined ? "more-onlooker" : hasTeammates(screen) ? "more-member" : "more-player"),
      ownButtons(screen),
      { buttons: [rulesButton(screen), ...hostButtons] },
      ...(screens.more?.(screen) ?? []),
    ],
  };
}

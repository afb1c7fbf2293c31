import { type Chat, serverAround } from "../../tables/chat.ts";
import { peopleAt } from "../../tables/table.ts";
import type { Block, Button, Message } from "../messages/message.ts";
import { small } from "../messages/text.ts";
import { rulesButton, seatingBlocks } from "./lobby.ts";
import { kickMenu, ownSettingsButton } from "./parts/in-place-of-commands.ts";
import { shortName, someNames } from "./parts/names.ts";
import { newsText } from "./parts/news.ts";
import { statusText } from "./parts/status.ts";
import { endingText } from "./result.ts";
import type { ScreenContext } from "./screen-context.ts";
import type { Focus, Screens } from "./screens.ts";

export const channelLink = ({ home, channel }: Chat): string =>
  `https://discord.com/channels/${serverAround(home) ?? "@me"}/${channel ?? ""}`;

/** The channel, or in a DM, which has no name that a message can show, the people who play. */
export function placeText(screen: ScreenContext): string {
  const { tableView } = screen;
  const names = peopleAt(tableView).map((person) => shortName(screen, screen.personName(person)));
  return serverAround(tableView.home) ? `<#${tableView.channel}>` : someNames(screen, names);
}

/** It names the game's place, so that the hands of different games cannot be confused. */
export function whereLine(screen: ScreenContext): string {
  const { t, tableView, gameName: game } = screen;
  return t(serverAround(tableView.home) ? "game-in-channel" : "game-of-people", { game, place: placeText(screen) });
}

export interface PrivateScreenOptions {
  readonly focus?: Focus;
  /** In place of the line that names the game. */
  readonly heading?: string;
  /** Why nothing was changed. */
  readonly note?: string;
  /** The first news to tell. */
  readonly newsFrom?: number;
  /** It is edited only when the reader's own part changes, so it must not say who else is to play. */
  readonly isKept?: boolean;
}

/** The common buttons share the screen's last row where that has room, which saves a line on a phone. */
function withButtons(blocks: readonly Block[], note: Block, buttons: readonly (Button | false)[]): Block[] {
  const shown = blocks.filter(Boolean);
  const last = shown.at(-1);
  const own = typeof last === "object" && "buttons" in last ? last.buttons : undefined;
  return own && [...own, ...buttons].filter(Boolean).length <= 5
    ? [...shown.slice(0, -1), note, { buttons: [...own, ...buttons] }]
    : [...shown, note, { buttons }];
}

/** What the screen has in place of the game, if there is nothing to play from it. */
function insteadOfGame(screens: Screens, screen: ScreenContext, news: Block, isKept: boolean): Block[] | undefined {
  const { t, tableView, seat } = screen;
  if (tableView.moment?.isTurning) return [t("moment-turning")];
  const status = tableView.stage === "over" && (screens.ending ?? endingText)(screen);
  // A game without a channel has no other place for its result.
  if (status) return tableView.channel ? [news, status] : screens.result(screen, { news, status });
  return isKept && seat === undefined ? [t("done-left")] : undefined;
}

/** One person's private screen, in a DM or in the channel. Like the board, it has no accent bar. */
export function privateScreenMessage(
  screens: Screens,
  screen: ScreenContext,
  { focus = [], heading, note, newsFrom, isKept = false }: PrivateScreenOptions = {},
): Message {
  const { t, tableView, seat } = screen;
  const isInChannel = !screen.isElsewhere;
  const isPlaying = tableView.stage === "playing" || !!tableView.moment?.isTurning;
  const isAway = tableView.sides[seat ?? -1]?.presence === "away";
  const mayJoin = isPlaying && seat === undefined && tableView.sides.length > 0 && !isKept;
  const news = focus.length === 0 && newsText(screens, screen, newsFrom ?? tableView.latestFrom);
  const instead = insteadOfGame(screens, screen, news, isKept);
  const isOthersTurn = !screen.isToAct(seat) && !tableView.paused && !tableView.waiting;
  const status = isKept && isOthersTurn ? small(t("dm-until-your-turn")) : statusText(screen);
  const goesBack = focus.length > 0 && !instead;
  const buttons: (Button | false)[] = [
    mayJoin && !screen.isReadOnly && { label: t("button-join"), id: screen.tableId("join"), style: "primary" },
    isPlaying &&
      isAway &&
      !screen.isReadOnly && { label: t("button-back"), id: screen.tableId("back"), style: "success" },
    isPlaying &&
      (goesBack || !screen.offersMoves || !!instead) && {
        label: t(goesBack ? "button-go-back" : "button-refresh"),
        id: screen.lookId(),
      },
    !isInChannel && { label: t("button-to-channel"), url: channelLink(tableView) },
  ];
  const game = instead ?? screens.seat(screen, focus, { news, status }, isInChannel);
  return {
    blocks: withButtons([heading ?? (!isInChannel && small(whereLine(screen))), ...game], note && `⚠️ ${note}`, buttons),
  };
}

/** What is left of a private screen in the channel after its turn, for someone who may not read the board's language. */
export function turnOverMessage(screens: Screens, screen: ScreenContext, newsFrom: number): Message {
  const { t, tableView } = screen;
  const again = { buttons: [{ label: t(`${tableView.game}-seat`), id: screen.lookId() }] };
  return {
    blocks: [
      newsText(screens, screen, newsFrom, { fullFrom: Infinity }),
      tableView.stage === "over" ? endingText(screen) : again,
    ],
  };
}

/** Ending a game cannot be undone. */
export const endQuestion = (screen: ScreenContext): Message => ({
  blocks: [
    screen.t("end-question"),
    { buttons: [{ label: screen.t("button-confirm-end"), id: screen.tableId("end"), style: "danger" }] },
  ],
});

export const leaveQuestion = (screen: ScreenContext): Message => ({
  blocks: [
    screen.t("leave-question", { where: whereLine(screen) }),
    { buttons: [{ label: screen.t("button-leave"), id: screen.tableId("leave"), style: "danger" }] },
  ],
});

const hasTeammates = (screen: ScreenContext): boolean => screen.usersAt(screen.seat).length > 1;

/** Being away and handing over concern a whole side, so one member of a team is offered neither, and loses no cards. */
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
      { label: t("button-leave"), id: screen.tableId(hasTeammates(screen) ? "leave" : "ask-leave"), style: "danger" },
    ],
  };
}

/** What else a person can do at the table. */
export function moreMessage(screens: Screens, screen: ScreenContext, mayHost: boolean): Message {
  const { t, tableView, seat } = screen;
  if (tableView.stage === "lobby")
    return { accent: screens.accent, blocks: [kickMenu(screen), ...seatingBlocks(screen)] };
  const hostButtons: (Button | false)[] = [
    mayHost && !tableView.paused && { label: t("button-pause"), id: screen.tableId("pause") },
    tableView.paused && { label: t("button-resume"), id: screen.tableId("resume") },
    (mayHost || seat !== undefined) && {
      label: t(mayHost ? "button-end" : "button-vote-end"),
      id: screen.tableId("ask-end"),
      style: "danger",
    },
  ];
  return {
    accent: screens.accent,
    blocks: [
      t(seat === undefined ? "more-onlooker" : hasTeammates(screen) ? "more-member" : "more-player"),
      ownButtons(screen),
      { buttons: [rulesButton(screen), ownSettingsButton(screen), ...hostButtons] },
      mayHost && kickMenu(screen),
      ...(screens.more?.(screen) ?? []),
    ],
  };
}

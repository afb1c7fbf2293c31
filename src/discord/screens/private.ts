import type { Scene } from "../../tables/table-view.ts";
import type { Block, Button, Message } from "../messages/message.ts";
import { small } from "../messages/text.ts";
import { endingText } from "./board.ts";
import { rulesButton, seatingBlocks } from "./lobby.ts";
import { newsText } from "./news.ts";
import type { Frame } from "./screen-context.ts";
import type { Focus, Screens } from "./screens.ts";
import { statusText } from "./status.ts";

export const channelLink = ({ guild, channel }: Pick<Scene, "guild" | "channel">): string =>
  `https://discord.com/channels/${guild}/${channel}`;

/** It names the game's channel, so that the hands of different games cannot be confused. */
export const whereLine = ({ t, scene }: Frame): string =>
  t("game-in-channel", { game: t(`${scene.game}-name`), channel: `<#${scene.channel}>` });

export interface SeatOptions {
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
export function seatMessage(
  screens: Screens,
  frame: Frame,
  { focus = [], heading, note, newsFrom, isInChannel }: SeatOptions = {},
): Message {
  const { t, scene, seat } = frame;
  const isAway = scene.sides[seat ?? -1]?.presence === "away";
  const mayJoin = scene.stage === "playing" && seat === undefined && scene.sides.length > 0;
  const buttons: (Button | false)[] = [
    mayJoin && { label: t("button-join"), id: frame.tableId("join"), style: "primary" },
    scene.stage === "playing" && isAway && { label: t("button-back"), id: frame.tableId("back"), style: "success" },
    scene.stage === "playing" && {
      label: t(focus.length > 0 ? "button-go-back" : "button-refresh"),
      id: frame.lookId(),
    },
    !isInChannel && { label: t("button-to-channel"), url: channelLink(scene) },
  ];
  const news = focus.length === 0 && newsText(screens, frame, newsFrom ?? scene.latestFrom);
  const game =
    scene.stage === "over" ? [news, endingText(frame)] : screens.seat(frame, focus, [news, statusText(frame)]);
  return {
    accent: screens.accent,
    blocks: [heading ?? small(whereLine(frame)), ...game, note && `⚠️ ${note}`, { buttons }],
  };
}

/** What is left of a private screen in the channel after its turn, so that the reveal above it stays in sight. */
export function turnOverMessage(screens: Screens, frame: Frame, newsFrom: number): Message {
  const { t, scene } = frame;
  return {
    accent: screens.accent,
    blocks: [
      newsText(screens, frame, newsFrom, Infinity),
      scene.stage === "over"
        ? endingText(frame)
        : { buttons: [{ label: t(`${scene.game}-seat`), id: frame.lookId() }] },
    ],
  };
}

const hasTeammates = (frame: Frame): boolean => frame.usersAt(frame.seat).length > 1;

/** Being away and handing over concern a whole side, so one member of a team is offered neither. */
function ownButtons(frame: Frame): Block {
  const { t, scene, seat } = frame;
  const side = scene.sides[seat ?? -1];
  if (!side)
    return (
      scene.sides.length > 0 && { buttons: [{ label: t("button-join"), id: frame.tableId("join"), style: "primary" }] }
    );
  return {
    buttons: [
      side.presence === "away"
        ? { label: t("button-back"), id: frame.tableId("back") }
        : !hasTeammates(frame) && { label: t("button-away"), id: frame.tableId("away") },
      !hasTeammates(frame) && { label: t("button-hand-over"), id: frame.tableId("hand-over") },
      { label: t("button-leave"), id: frame.tableId("leave"), style: "danger" },
    ],
  };
}

/** What else a person can do at the table. */
export function moreMessage(screens: Screens, frame: Frame, mayHost: boolean): Message {
  const { t, scene, seat } = frame;
  if (scene.stage === "lobby") return { accent: screens.accent, blocks: seatingBlocks(frame) };
  const hostButtons: (Button | false)[] = [
    mayHost && !scene.paused && { label: t("button-pause"), id: frame.tableId("pause") },
    scene.paused && { label: t("button-resume"), id: frame.tableId("resume") },
    (mayHost || seat !== undefined) && {
      label: t(mayHost ? "button-end" : "button-vote-end"),
      id: frame.tableId("end"),
      style: "danger",
    },
  ];
  return {
    accent: screens.accent,
    blocks: [
      t(seat === undefined ? "more-onlooker" : hasTeammates(frame) ? "more-member" : "more-player"),
      ownButtons(frame),
      { buttons: [rulesButton(frame), ...hostButtons] },
      ...(screens.more?.(frame) ?? []),
    ],
  };
}

import { translator } from "../../locales/translator.ts";
import { peopleAt } from "../../tables/table.ts";
import type { Block, Message } from "../messages/message.ts";
import { lines, listOf, mention, small } from "../messages/text.ts";
import { newsText } from "./news.ts";
import type { Frame } from "./screen-context.ts";
import type { Screens } from "./screens.ts";
import { statusText, titleLine, turnAlert } from "./status.ts";

export function tableButtons(screens: Screens, frame: Frame, { offersJoin = true } = {}): Block {
  const { t, scene } = frame;
  return (
    scene.sides.length > 0 && {
      buttons: [
        {
          label: t(`${scene.game}-seat`),
          id: frame.lookId(),
          style: screens.isPlayedPrivately ? "primary" : undefined,
        },
        scene.paused && { label: t("button-resume"), id: frame.tableId("resume"), style: "success" },
        scene.sides.some(({ presence }) => presence === "away") && {
          label: t("button-back"),
          id: frame.tableId("back"),
          style: "success",
        },
        offersJoin && { label: t("button-join"), id: frame.tableId("join") },
        { label: t("button-more"), id: frame.tableId("more") },
      ],
    }
  );
}

/** Someone who cannot read the board is told, in their own language, which of its buttons helps. */
function languageHints({ t, scene, offersMoves }: Frame): Block {
  const seat = scene.decision?.seat;
  if (seat === undefined || !offersMoves) return undefined;
  const languages = peopleAt(scene, seat).map((person) => scene.people[person]?.language ?? t.language);
  const others = [...new Set(languages)].filter((language) => language !== t.language);
  const button = t(`${scene.game}-seat`);
  return lines(...others.map((language) => small(translator(language)("turn-own-language", { button }))));
}

const latestNews = (screens: Screens, frame: Frame): Block =>
  newsText(screens, frame, frame.scene.latestFrom, frame.scene.boardFrom);

export function boardMessage(screens: Screens, frame: Frame, ping: boolean): Message {
  const pings = ping ? frame.usersAt(frame.scene.decision?.seat) : [];
  const isTurn = pings.length > 0;
  return {
    accent: screens.accent,
    pings,
    alert: isTurn ? turnAlert(frame, "turn", pings) : ping ? screens.alert?.(frame) : undefined,
    // A board is posted with every turn, and takes one call less this way.
    mayBePlain: isTurn,
    blocks: [
      !isTurn && small(titleLine(screens, frame)),
      ...screens.board(frame, [latestNews(screens, frame), (screens.status ?? statusText)(frame)]),
      languageHints(frame),
      tableButtons(screens, frame),
    ],
  };
}

export function endingText(frame: Frame): string {
  const { t, scene } = frame;
  const winners = scene.outcome?.winners ?? [];
  if (winners.length === 0) return `### ${t(`ending-${scene.ending}`)}`;
  const names = listOf(
    t,
    winners.map((seat) => frame.name(seat)),
  );
  return lines(
    `## ${t("ending-winner", { names, count: winners.length })}`,
    scene.outcome?.byDefault && t("ending-by-default"),
  );
}

export function resultMessage(screens: Screens, frame: Frame): Message {
  const { t, scene } = frame;
  const winners = scene.outcome?.winners.flatMap((seat) => frame.usersAt(seat)) ?? [];
  const footer = [titleLine(screens, frame), scene.ranked && t("ending-ranked"), ...winners.map(mention)];
  return {
    accent: screens.accent,
    blocks: [
      ...screens.result(frame, [latestNews(screens, frame), (screens.ending ?? endingText)(frame)]),
      small(footer.filter(Boolean).join(" · ")),
      scene.sides.length > 0 && {
        buttons: [{ label: t("button-rematch"), id: frame.tableId("rematch"), style: "primary" }],
      },
    ],
  };
}

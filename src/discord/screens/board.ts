import { translator } from "../../locales/translator.ts";
import type { MessageSpec } from "../../tables/delivery/presenter.ts";
import { peopleToAct } from "../../tables/table.ts";
import type { Block, Message } from "../messages/message.ts";
import { lines, small } from "../messages/text.ts";
import { newsText } from "./parts/news.ts";
import { statusText, titleLine, turnAlert } from "./parts/status.ts";
import type { ScreenContext } from "./screen-context.ts";
import type { Latest, Screens } from "./screens.ts";

export function tableButtons(
  screens: Screens,
  screen: ScreenContext,
  latest: Latest,
  { offersJoin = true } = {},
): Block {
  const { t, tableView } = screen;
  return (
    tableView.sides.length > 0 && {
      buttons: [
        {
          label: t(`${tableView.game}-seat`),
          id: screen.lookId(),
          style: screens.isPlayedPrivately ? "primary" : undefined,
        },
        ...(screens.buttons?.(screen, latest) ?? []),
        tableView.paused && { label: t("button-resume"), id: screen.tableId("resume"), style: "success" },
        tableView.sides.some(({ presence }) => presence === "away") && {
          label: t("button-back"),
          id: screen.tableId("back"),
          style: "success",
        },
        offersJoin && { label: t("button-join"), id: screen.tableId("join") },
        { label: t("button-more"), id: screen.tableId("more") },
      ],
    }
  );
}

/** Someone who cannot read the board is told, in their own language, which of its buttons helps. */
function languageHints({ t, tableView, offersMoves }: ScreenContext): Block {
  const people = peopleToAct(tableView, tableView.decision);
  if (people.length === 0 || !offersMoves) return undefined;
  const languages = people.map((person) => tableView.people[person]?.language ?? t.language);
  const others = [...new Set(languages)].filter((language) => language !== t.language);
  const button = t(`${tableView.game}-seat`);
  return lines(...others.map((language) => small(translator(language)("turn-own-language", { button }))));
}

export const latestNews = (screens: Screens, screen: ScreenContext): Block =>
  newsText(screens, screen, screen.tableView.latestFrom, { fullFrom: screen.tableView.boardFrom, isOnBoard: true });

export function boardMessage(
  screens: Screens,
  screen: ScreenContext,
  { ping, asleep = [] }: Extract<MessageSpec, { kind: "board" }>,
): Message {
  const called = ping ? screen.usersToAct : [];
  const awake = called.filter((user) => !asleep.includes(user));
  const isTurn = awake.length > 0;
  const latest = { news: latestNews(screens, screen), status: (screens.status ?? statusText)(screen) };
  // It has no accent bar, whose frame would take a tenth of a phone's width.
  return {
    // Without an alert the message is silent, and only marks those whom it mentions.
    pings: isTurn ? awake : called,
    alert: isTurn
      ? turnAlert(screen, "turn", awake)
      : ping && called.length === 0
        ? screens.alert?.(screen)
        : undefined,
    // A message with an alert takes a post and an edit, unless it is plain. Each live turn posts one, so save the edit.
    mayBePlain: isTurn,
    blocks: [
      screen.tableView.sides.length === 0 && small(titleLine(screens, screen)),
      ...screens.board(screen, latest),
      languageHints(screen),
      tableButtons(screens, screen, latest),
    ],
  };
}

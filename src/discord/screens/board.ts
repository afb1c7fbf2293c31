import { translator } from "../../locales/translator.ts";
import { peopleToAct } from "../../tables/table.ts";
import type { Block, Message } from "../messages/message.ts";
import { lines, listOf, mention, small } from "../messages/text.ts";
import { newsText } from "./news.ts";
import type { ScreenContext } from "./screen-context.ts";
import type { Screens } from "./screens.ts";
import { statusText, titleLine, turnAlert } from "./status.ts";

export function tableButtons(screens: Screens, screen: ScreenContext, { offersJoin = true } = {}): Block {
  const { t, tableView } = screen;
  return (
    tableView.sides.length > 0 && {
      buttons: [
        {
          label: t(`${tableView.game}-seat`),
          id: screen.lookId(),
          style: screens.isPlayedPrivately ? "primary" : undefined,
        },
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

const latestNews = (screens: Screens, screen: ScreenContext): Block =>
  newsText(screens, screen, screen.tableView.latestFrom, screen.tableView.boardFrom);

export function boardMessage(screens: Screens, screen: ScreenContext, ping: boolean): Message {
  const pings = ping ? screen.usersToAct : [];
  const isTurn = pings.length > 0;
  return {
    accent: screens.accent,
    pings,
    alert: isTurn ? turnAlert(screen, "turn", pings) : ping ? screens.alert?.(screen) : undefined,
    // A message with an alert takes a post and an edit, unless it is plain. Each live turn posts one, so save the edit.
    mayBePlain: isTurn,
    blocks: [
      !isTurn && small(titleLine(screens, screen)),
      ...screens.board(screen, [latestNews(screens, screen), (screens.status ?? statusText)(screen)]),
      languageHints(screen),
      tableButtons(screens, screen),
    ],
  };
}

export function endingText(screen: ScreenContext): string {
  const { t, tableView } = screen;
  const winners = tableView.outcome?.winners ?? [];
  if (winners.length === 0) return `### ${t(`ending-${tableView.ending}`)}`;
  const names = listOf(
    t,
    winners.map((seat) => screen.name(seat)),
  );
  return lines(
    `## ${t("ending-winner", { names, count: winners.length })}`,
    tableView.outcome?.byDefault && t("ending-by-default"),
  );
}

export function resultMessage(screens: Screens, screen: ScreenContext): Message {
  const { t, tableView } = screen;
  const winners = tableView.outcome?.winners.flatMap((seat) => screen.usersAt(seat)) ?? [];
  const footer = [titleLine(screens, screen), tableView.ranked && t("ending-ranked"), ...winners.map(mention)];
  return {
    accent: screens.accent,
    blocks: [
      ...screens.result(screen, [latestNews(screens, screen), (screens.ending ?? endingText)(screen)]),
      small(footer.filter(Boolean).join(" · ")),
      tableView.sides.length > 0 && {
        buttons: [{ label: t("button-rematch"), id: screen.tableId("rematch"), style: "primary" }],
      },
    ],
  };
}

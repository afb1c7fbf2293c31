import { at } from "../../engine/cards.ts";
import { translator } from "../../locales/translator.ts";
import type { MessageSpec } from "../../tables/delivery/presenter.ts";
import type { TableView } from "../../tables/table-view.ts";
import { type Message, oneLine, withoutPicture } from "../messages/message.ts";
import { lines, mention, small, timestamp } from "../messages/text.ts";
import { boardMessage, tableButtons } from "./board.ts";
import { lobbyMessage } from "./lobby.ts";
import { newsText } from "./parts/news.ts";
import { deadlineText, turnAlert } from "./parts/status.ts";
import { privateScreenMessage, whereLine } from "./private.ts";
import { momentMessage, recapMessage } from "./recap.ts";
import { resultMessage } from "./result.ts";
import { ScreenContext } from "./screen-context.ts";
import type { Screens } from "./screens.ts";

const channelScreen = (tableView: TableView): ScreenContext =>
  new ScreenContext(translator(tableView.language), tableView, "channel");

function personScreen(tableView: TableView, person: number, textOnly = false, isElsewhere = true): ScreenContext {
  const t = translator(at(tableView.people, person).language ?? tableView.language);
  return new ScreenContext(t, textOnly ? { ...tableView, pictures: false } : tableView, { person, isElsewhere });
}

/** It tells what has happened since the person last moved, and the turn can be played from it. */
function noticeMessage(
  screens: Screens,
  tableView: TableView,
  { person, notice, byDm, textOnly }: Extract<MessageSpec, { kind: "notice" }>,
): Message {
  const { user, newsFrom = 0 } = at(tableView.people, person);
  const screen = byDm ? personScreen(tableView, person, textOnly) : channelScreen(tableView);
  if (byDm) {
    const alert = screen.t(`notice-${notice}-dm`, { where: whereLine(screen) });
    return {
      ...privateScreenMessage(screens, screen, { heading: lines(alert, small(screen.t("dm-how-to-stop"))), newsFrom }),
      alert,
    };
  }
  const alert = turnAlert(screen, notice, [user]);
  const latest = { news: newsText(screens, screen, newsFrom, { fullFrom: Infinity }), status: deadlineText(screen) };
  return {
    pings: [user],
    alert,
    mayBePlain: true,
    blocks: [
      alert,
      ...withoutPicture(screens.board(screen, latest)),
      tableButtons(screens, screen, latest, { offersJoin: false }),
    ],
  };
}

function warningMessage(screen: ScreenContext): Message {
  const pings = screen.usersToAct;
  const relative = timestamp(screen.tableView.deadline ?? 0, "R");
  const game = screen.gameName;
  return { pings, ...oneLine(screen.t("warning", { mentions: pings.map(mention).join(" "), relative, game })) };
}

function handMessage(screens: Screens, screen: ScreenContext): Message {
  return privateScreenMessage(screens, screen, {
    heading: small(`${whereLine(screen)} · ${screen.t("dm-how-to-stop")}`),
    isKept: true,
  });
}

function lostChannelMessage(screen: ScreenContext, cause: "access" | "blocked"): Message {
  const text = lines(
    screen.t(`lost-channel-${cause}`, { where: whereLine(screen) }),
    small(screen.t("dm-how-to-stop")),
  );
  return screen.tableView.slow ? { blocks: [text] } : oneLine(text);
}

/** The board speaks the game's language, and a DM its reader's. */
export function messageFor(screens: Screens, tableView: TableView, spec: MessageSpec): Message {
  switch (spec.kind) {
    case "board":
      if (!tableView.hasBegun) return lobbyMessage(screens, channelScreen(tableView), spec.ping);
      if (tableView.moment) return momentMessage(screens, channelScreen(tableView), tableView.moment);
      if (tableView.stage === "over") return resultMessage(screens, channelScreen(tableView));
      return boardMessage(screens, channelScreen(tableView), spec);
    case "recap":
      return recapMessage(screens, channelScreen(tableView), spec.from);
    case "warning":
      return warningMessage(channelScreen(tableView));
    case "hand":
      return handMessage(screens, personScreen(tableView, spec.person, spec.textOnly));
    case "screen":
      return privateScreenMessage(screens, personScreen(tableView, spec.person, spec.textOnly, false), {
        isKept: true,
      });
    case "notice":
      return noticeMessage(screens, tableView, spec);
    case "ping": {
      const pings = [at(tableView.people, spec.person).user];
      return { pings, ...oneLine(turnAlert(channelScreen(tableView), spec.notice, pings)) };
    }
    case "lostChannel":
      return lostChannelMessage(personScreen(tableView, tableView.host), spec.cause);
  }
}

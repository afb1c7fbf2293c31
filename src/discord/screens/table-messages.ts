import { at } from "../../engine/cards.ts";
import { translator } from "../../locales/translator.ts";
import type { Show } from "../../tables/delivery/presenter.ts";
import type { Scene } from "../../tables/table-view.ts";
import { isDrawing, type Message, oneLine } from "../messages/message.ts";
import { lines, mention, small, timestamp } from "../messages/text.ts";
import { boardMessage, resultMessage, tableButtons } from "./board.ts";
import { lobbyMessage } from "./lobby.ts";
import { newsText } from "./news.ts";
import { seatMessage, whereLine } from "./private.ts";
import { recapMessage } from "./recap.ts";
import { Frame } from "./screen-context.ts";
import type { Screens } from "./screens.ts";
import { deadlineText, turnAlert } from "./status.ts";

const channelFrame = (scene: Scene): Frame => new Frame(translator(scene.language), scene, "channel");

const personFrame = (scene: Scene, person: number): Frame =>
  new Frame(translator(at(scene.people, person).language ?? scene.language), scene, { person });

/** It tells what has happened since the person last moved, and the turn can be played from it. */
function noticeMessage(
  screens: Screens,
  scene: Scene,
  { person, notice, byDm }: Extract<Show, { kind: "notice" }>,
): Message {
  const { user, newsFrom = 0 } = at(scene.people, person);
  const frame = byDm ? personFrame(scene, person) : channelFrame(scene);
  if (byDm) {
    const alert = frame.t(`notice-${notice}-dm`, { where: whereLine(frame) });
    return {
      ...seatMessage(screens, frame, { heading: lines(alert, small(frame.t("dm-how-to-stop"))), newsFrom }),
      alert,
    };
  }
  const alert = turnAlert(frame, notice, [user]);
  return {
    pings: [user],
    alert,
    mayBePlain: true,
    blocks: [
      alert,
      deadlineText(frame),
      ...screens.board(frame, [newsText(screens, frame, newsFrom, Infinity)]).filter((block) => !isDrawing(block)),
      tableButtons(screens, frame, { offersJoin: false }),
    ],
  };
}

function warningMessage(frame: Frame): Message {
  const pings = frame.usersAt(frame.scene.decision?.seat);
  const relative = timestamp(frame.scene.deadline ?? 0, "R");
  const game = frame.t(`${frame.scene.game}-name`);
  return { pings, ...oneLine(frame.t("warning", { mentions: pings.map(mention).join(" "), relative, game })) };
}

function handMessage(screens: Screens, frame: Frame): Message {
  return seatMessage(screens, frame, { heading: small(`${whereLine(frame)} · ${frame.t("dm-how-to-stop")}`) });
}

function lostChannelMessage(frame: Frame, cause: "access" | "blocked"): Message {
  const text = lines(frame.t(`lost-channel-${cause}`, { where: whereLine(frame) }), small(frame.t("dm-how-to-stop")));
  return frame.scene.slow ? { blocks: [text] } : oneLine(text);
}

/** The board speaks the game's language, and a DM its reader's. */
export function messageFor(screens: Screens, scene: Scene, show: Show): Message {
  switch (show.kind) {
    case "board":
      if (!scene.hasBegun) return lobbyMessage(screens, channelFrame(scene), show.ping);
      if (scene.stage === "over") return resultMessage(screens, channelFrame(scene));
      return boardMessage(screens, channelFrame(scene), show.ping);
    case "recap":
      return recapMessage(screens, channelFrame(scene), show.from);
    case "warning":
      return warningMessage(channelFrame(scene));
    case "hand":
      return handMessage(screens, personFrame(scene, show.person));
    case "notice":
      return noticeMessage(screens, scene, show);
    case "ping": {
      const pings = [at(scene.people, show.person).user];
      return { pings, ...oneLine(turnAlert(channelFrame(scene), show.notice, pings)) };
    }
    case "lostChannel":
      return lostChannelMessage(personFrame(scene, scene.host), show.cause);
  }
}

import { at } from "../../../engine/cards.ts";
import type { Event, Options } from "../../../engine/chronology/state.ts";
import type { View } from "../../../engine/chronology/view.ts";
import type { Block } from "../../messages/message.ts";
import { drawnCard, linesThatFit } from "../cards.ts";
import type { Frame } from "../screen-context.ts";
import type { Focus, Screens } from "../screens.ts";
import { standings } from "../status.ts";
import { lasting, tell } from "./events.ts";
import { blackPileMenu, moveButtons, promptText } from "./prompt.ts";
import { progressText, timelinePage, timelinePicture, timelineText } from "./timeline.ts";

const standingsText = (frame: Frame<View>): Block =>
  linesThatFit(standings(frame, frame.view.ring, (seat) => progressText(frame, seat)));

/** The card stands right above its buttons, where a phone shows both at once. */
function board(frame: Frame<View>, latest: readonly Block[]): Block[] {
  const { phase, roundOf, toAct } = frame.view;
  const seat = phase.kind === "picking" ? roundOf : toAct;
  return [
    standingsText(frame),
    timelineText(frame, seat),
    timelinePicture(frame, seat),
    ...latest,
    promptText(frame),
    moveButtons(frame),
  ];
}

function seat(frame: Frame<View>, [part, side, page]: Focus, latest: readonly Block[]): Block[] {
  const { t, view } = frame;
  const sides = view.sides.filter(({ presence }) => presence !== "gone");
  const chosen = part === "timeline" ? sides.find((other) => other.seat === Number(side)) : undefined;
  const options = sides.map((other) => ({
    label: frame.plainName(other.seat),
    value: String(other.seat),
    chosen: other === chosen,
  }));
  const menu = { menu: { id: frame.lookId("timeline"), placeholder: t("chronology-other-timeline"), options } };
  if (chosen) return [...timelinePage(frame, chosen.seat, Number(page)), ...latest, menu];
  if (frame.offersMoves || frame.seat === undefined) return [...board(frame, latest), menu];
  return [
    standingsText(frame),
    timelineText(frame, frame.seat),
    timelinePicture(frame, frame.seat),
    ...latest,
    promptText(frame),
    menu,
  ];
}

function result(frame: Frame<View>): Block[] {
  const { t, scene, view } = frame;
  const winner = scene.outcome?.winners[0];
  if (winner === undefined) return [standingsText(frame)];
  const cards = at(view.sides, winner).timeline.map((card) => drawnCard(frame, card));
  const subtitle = t("chronology-winning-timeline", { cards: cards.length });
  const picture = frame.picture({ kind: "result", title: t("chronology-name"), subtitle, cards }, subtitle);
  return [standingsText(frame), timelineText(frame, winner), picture];
}

export const chronologyScreens: Screens<Options, View, Event> = {
  accent: 0xe0a526,
  onlyRead: ["timeline"],
  settings: (t, { target }) => t("chronology-settings", { target }),
  board,
  seat,
  result: (frame, latest) => [...result(frame), ...latest],
  tell,
  lasting,
  more: blackPileMenu,
};

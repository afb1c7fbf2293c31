import { at } from "../../../engine/cards.ts";
import type { Event, Options } from "../../../engine/chronology/state.ts";
import type { View } from "../../../engine/chronology/view.ts";
import type { Block } from "../../messages/message.ts";
import { drawnCard, linesThatFit } from "../cards.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Focus, Screens } from "../screens.ts";
import { standings } from "../status.ts";
import { lasting, tell } from "./events.ts";
import { blackPileMenu, moveButtons, promptText } from "./prompt.ts";
import { progressText, timelinePage, timelinePicture, timelineText } from "./timeline.ts";

const standingsText = (screen: ScreenContext<View>): Block =>
  linesThatFit(standings(screen, screen.view.ring, (seat) => progressText(screen, seat)));

/** The card stands right above its buttons, where a phone shows both at once. */
function board(screen: ScreenContext<View>, latest: readonly Block[]): Block[] {
  const { phase, roundOf, toAct } = screen.view;
  const seat = phase.kind === "picking" ? roundOf : toAct;
  return [
    standingsText(screen),
    timelineText(screen, seat),
    timelinePicture(screen, seat),
    ...latest,
    promptText(screen),
    moveButtons(screen),
  ];
}

function seat(screen: ScreenContext<View>, [part, side, page]: Focus, latest: readonly Block[]): Block[] {
  const { t, view } = screen;
  const sides = view.sides.filter(({ presence }) => presence !== "gone");
  const chosen = part === "timeline" ? sides.find((other) => other.seat === Number(side)) : undefined;
  const options = sides.map((other) => ({
    label: screen.plainName(other.seat),
    value: String(other.seat),
    chosen: other === chosen,
  }));
  const menu = { menu: { id: screen.lookId("timeline"), placeholder: t("chronology-other-timeline"), options } };
  if (chosen) return [...timelinePage(screen, chosen.seat, Number(page)), ...latest, menu];
  if (screen.offersMoves || screen.seat === undefined) return [...board(screen, latest), menu];
  return [
    standingsText(screen),
    timelineText(screen, screen.seat),
    timelinePicture(screen, screen.seat),
    ...latest,
    promptText(screen),
    menu,
  ];
}

function result(screen: ScreenContext<View>): Block[] {
  const { t, tableView, view } = screen;
  const winner = tableView.outcome?.winners[0];
  if (winner === undefined) return [standingsText(screen)];
  const cards = at(view.sides, winner).timeline.map((card) => drawnCard(screen, card));
  const subtitle = t("chronology-winning-timeline", { cards: cards.length });
  const picture = screen.picture({ kind: "result", title: t("chronology-name"), subtitle, cards }, subtitle);
  return [standingsText(screen), timelineText(screen, winner), picture];
}

export const chronologyScreens: Screens<Options, View, Event> = {
  accent: 0xe0a526,
  readOnlyPages: ["timeline"],
  settings: (t, { target }) => t("chronology-settings", { target }),
  board,
  seat,
  result: (screen, latest) => [...result(screen), ...latest],
  tell,
  lasting,
  more: blackPileMenu,
};

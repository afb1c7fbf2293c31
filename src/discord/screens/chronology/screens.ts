import { at } from "../../../engine/cards.ts";
import { type Event, type Options, TARGET } from "../../../engine/chronology/state.ts";
import type { View } from "../../../engine/chronology/view.ts";
import type { Told } from "../../../engine/rules.ts";
import type { Block } from "../../messages/message.ts";
import { gapLabels } from "../parts/cards.ts";
import { standings } from "../parts/status.ts";
import { timelineBlocks } from "../parts/timeline.ts";
import type { ScreenContext } from "../screen-context.ts";
import { type Focus, type Latest, numbersFrom, type Screens } from "../screens.ts";
import { lasting, tell } from "./events.ts";
import { blackPileMenu, promptText, turnBlocks } from "./prompt.ts";
import { missedTimeline, progressText, timelineOf, timelinePage, winningTimeline } from "./timeline.ts";

const standingsText = (screen: ScreenContext<View>): Block =>
  standings(screen, screen.view.ring, (seat) => progressText(screen, seat));

/** The timeline, the card and its buttons come last, where a phone shows them together. */
const board = (screen: ScreenContext<View>, { news, status }: Latest): Block[] => [
  standingsText(screen),
  news,
  status,
  ...turnBlocks(screen),
];

/** Someone else's turn. Right after a miss of their own, the reader sees the timeline as it was. */
function ownTimeline(screen: ScreenContext<View>, seat: number): Block[] {
  const { news, latestFrom } = screen.tableView;
  const own = news.flatMap(({ number, game }) => (number >= latestFrom && game ? [game as Told<Event>] : []));
  const missed = missedTimeline(
    screen,
    own.filter((event) => "seat" in event && event.seat === seat),
  );
  return missed ?? timelineBlocks(screen, timelineOf(screen, seat));
}

function seat(screen: ScreenContext<View>, [part, side, page]: Focus, latest: Latest, isUnderBoard: boolean): Block[] {
  const { t, view } = screen;
  const sides = view.sides.filter(({ presence }) => presence !== "gone");
  const chosen = part === "timeline" ? sides.find((other) => other.seat === Number(side)) : undefined;
  const options = sides.map((other) => ({
    label: screen.plainName(other.seat),
    value: String(other.seat),
    chosen: other === chosen,
  }));
  const menu = { menu: { id: screen.lookId("timeline"), placeholder: t("chronology-other-timeline"), options } };
  if (chosen) return [...timelinePage(screen, chosen.seat, Number(page)), latest.status, menu];
  if (screen.offersMoves || screen.seat === undefined) return [menu, ...board(screen, latest)];
  // A DM is not kept up to date with the others' turns, so it does not show the card that they are placing.
  const others = [standingsText(screen), ...ownTimeline(screen, screen.seat), latest.news, latest.status];
  return [...others, (isUnderBoard || screen.isToAct(screen.seat)) && promptText(screen), menu];
}

const result = (screen: ScreenContext<View>, { news, status }: Latest): Block[] => [
  news,
  winningTimeline(screen),
  status,
  standingsText(screen),
];

export const chronologyScreens: Screens<Options, View, Event> = {
  accent: 0xe0a526,
  readOnlyPages: ["timeline"],
  modes: { games: ["chronology", "party"], suggestedFrom: 5 },
  otherGames: ["annodomini"],
  settings: (t, { target }) => t("chronology-settings", { target }),
  rulesArgs: (options) => ({ target: options?.target ?? TARGET.standard }),
  optionMenus: (t, options) => [
    {
      name: "target",
      choices: numbersFrom(TARGET).map((target) => ({
        label: t("chronology-settings", { target }),
        value: String(target),
        chosen: target === options.target,
        change: { target },
      })),
    },
  ],
  board,
  seat,
  result,
  tell,
  lasting,
  guessMade: ({ t, view }, gap) =>
    t("chronology-guess-made", { gap: at(gapLabels(t, at(view.sides, view.toAct).timeline), gap) }),
  recap: missedTimeline,
  more: blackPileMenu,
};

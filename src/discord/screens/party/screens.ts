import { at, type Front } from "../../../engine/cards.ts";
import type { Options } from "../../../engine/chronology/state.ts";
import type { Event } from "../../../engine/party/state.ts";
import type { View } from "../../../engine/party/view.ts";
import type { Seat } from "../../../engine/seating.ts";
import type { Block, Button } from "../../messages/message.ts";
import { clip, escaped, lines, small } from "../../messages/text.ts";
import { chronologyScreens } from "../chronology/screens.ts";
import { progressText, winningTimeline } from "../chronology/timeline.ts";
import { artPicture, backText, cardHeading, datedText, linesThatFit } from "../parts/cards.ts";
import { LONGEST_NAME } from "../parts/names.ts";
import { standings, statusText } from "../parts/status.ts";
import { buttonLabels, placingBlocks, type Timeline, timelineBlocks } from "../parts/timeline.ts";
import { BUTTON_ROW, heightOfTexts, PRIVATE_FOOT } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Latest, Screens } from "../screens.ts";
import { ownVerdict, tell, verdictEcho } from "./reveal.ts";

const lengthOf = ({ sides }: View, seat: Seat): number => at(sides, seat).timeline.length;

const byLength = (view: View): Seat[] => view.ring.toSorted((a, b) => lengthOf(view, b) - lengthOf(view, a));

/** A larger table is listed by its numbers of cards, with a line for each. */
const MOST_IN_FULL = 8;
/** From a timeline of this many cards on, a phone no longer shows the top of the private screen. */
const TALL_TIMELINE = 4;

function race(screen: ScreenContext<View>): Block {
  const { view } = screen;
  const seats = byLength(view).filter((seat) => at(view.sides, seat).presence !== "gone");
  if (seats.length <= MOST_IN_FULL) return standings(screen, seats, (seat) => progressText(screen, seat));
  const entry = (seat: Seat): string => {
    const mark = at(view.sides, seat).presence === "away" ? "💤\u00a0" : screen.isToAct(seat) ? "⏳\u00a0" : "";
    return mark + escaped(clip(screen.plainName(seat), LONGEST_NAME));
  };
  const line = (cards: number): string =>
    small(
      `**${cards}/${view.target}** ${seats
        .filter((seat) => lengthOf(view, seat) === cards)
        .map(entry)
        .join(", ")}`,
    );
  return linesThatFit([...new Set(seats.map((seat) => lengthOf(view, seat)))].map(line));
}

function board(screen: ScreenContext<View>, { news, status }: Latest): Block[] {
  const { t, view, tableView } = screen;
  const present = view.sides.filter(({ presence }) => presence === "present");
  const chosen = present.filter(({ hasChosen }) => hasChosen).length;
  const count = !tableView.waiting && small(t("party-card", { number: view.number, chosen, sides: present.length }));
  return [
    news,
    race(screen),
    artPicture(screen, [], view.card),
    view.card && lines(count, cardHeading(screen, view.card)),
    status,
    screen.isPublic && view.number === 1 && !tableView.paused && t("party-how"),
  ];
}

/** The reader's own progress, and that of whoever leads among the others. */
function ownRace(screen: ScreenContext<View>, seat: Seat): string {
  const { t, view } = screen;
  const rival = byLength(view).find((other) => other !== seat) ?? seat;
  const rivals = { rival: screen.name(rival), cards: lengthOf(view, rival), target: view.target };
  return small(t("party-race", { own: progressText(screen, seat), ...rivals }));
}

function chosenText(screen: ScreenContext<View>, timeline: Timeline): string | undefined {
  const {
    t,
    view: { choice },
  } = screen;
  if (!choice) return undefined;
  return t("party-chosen", {
    choice: choice[0] === "secure" ? t("chronology-secure") : at(buttonLabels(screen, timeline), choice[1]),
  });
}

/** A player's private screen: the last card's verdict, then their timeline, the new card and the buttons for it. */
function ownScreen(screen: ScreenContext<View>, seat: Seat, card: Front): Block[] {
  const { t, view, tableView } = screen;
  const { timeline: cards, presence } = at(view.sides, seat);
  const { choice, last } = view;
  const timeline = { cards, owner: screen.plainName(seat), latest: last?.card.id };
  const told = last && lines(datedText(screen, last.card), backText(screen, last.card));
  const above = [told, lines(ownVerdict(screen), ownRace(screen, seat))];
  const question = cardHeading(screen, card);
  if (tableView.paused || tableView.waiting || presence !== "present")
    return [
      ...above,
      ...timelineBlocks(screen, timeline, card),
      question,
      presence === "away" ? t("refused-away") : statusText(screen),
    ];
  const style = (isChosen: boolean): "success" | "primary" => (isChosen ? "success" : "primary");
  const buttonFor = (label: string, gap: number): Button => ({
    label,
    id: screen.moveId("place", gap),
    style: style(choice?.[1] === gap),
  });
  const notes = lines(
    cards.length >= TALL_TIMELINE && verdictEcho(screen),
    chosenText(screen, timeline) ?? statusText(screen),
  );
  // Every line in small print.
  const foot = notes.replace(/^(?!-# )(?=.)/gm, "-# ");
  const secure = { label: t("chronology-secure"), id: screen.moveId("secure"), style: style(choice?.[0] === "secure") };
  const below = Math.max(BUTTON_ROW, heightOfTexts([foot])) + PRIVATE_FOOT;
  return [
    ...above,
    ...placingBlocks(screen, timeline, { card, question, below }, buttonFor),
    cards.some(({ atRisk }) => atRisk) ? { text: foot || t("party-or-secure"), button: secure } : foot,
  ];
}

export const partyScreens: Screens<Options, View, Event> = {
  accent: chronologyScreens.accent,
  modes: chronologyScreens.modes,
  otherGames: chronologyScreens.otherGames,
  settings: chronologyScreens.settings,
  rulesArgs: chronologyScreens.rulesArgs,
  optionMenus: chronologyScreens.optionMenus,
  isPlayedPrivately: true,
  board,
  seat(screen, _, latest) {
    const { seat, view } = screen;
    return seat === undefined || !view.card ? board(screen, latest) : ownScreen(screen, seat, view.card);
  },
  result: (screen, { news, status }) => [news, winningTimeline(screen), status, race(screen)],
  tell,
  lasting: (event) => (event.kind === "revealed" ? event.revealed : undefined),
};

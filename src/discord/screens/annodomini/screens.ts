import { dealOf, type Event, type Options } from "../../../engine/annodomini/state.ts";
import type { View } from "../../../engine/annodomini/view.ts";
import { at } from "../../../engine/cards.ts";
import type { Block } from "../../messages/message.ts";
import { linesThatFit } from "../cards.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";
import { standings } from "../status.ts";
import { latestVerdict, type Reveal, revealedCards, revealPicture, tell } from "./events.ts";
import { challengeButton, seat } from "./hand.ts";
import { rowPicture, rowText, wholeRowButton } from "./row.ts";

const standingsText = (screen: ScreenContext<View>): Block =>
  linesThatFit(
    standings(screen, screen.view.ring, (side) =>
      screen.t("annodomini-holds", { count: at(screen.view.sides, side).cards }),
    ),
  );

function board(screen: ScreenContext<View>, latest: readonly Block[]): Block[] {
  const { t, view } = screen;
  const task = view.phase === "oneCardOpening" ? "one-card" : view.mayChallenge ? "place-or-challenge" : "place";
  return [
    standingsText(screen),
    rowText(screen),
    rowPicture(screen),
    ...latest,
    screen.offersMoves && t(`annodomini-task-${task}`),
    { buttons: [challengeButton(screen), wholeRowButton(screen)] },
  ];
}

function result(screen: ScreenContext<View>): Block[] {
  const { t, tableView } = screen;
  const last = tableView.news.findLast(({ game }) => game)?.game;
  if (last?.kind !== "revealed" || !tableView.outcome || tableView.outcome.byDefault) return [standingsText(screen)];
  const cards = revealedCards(screen, last as Reveal);
  const subtitle = t("annodomini-winning-row", { cards: cards.length });
  return [
    standingsText(screen),
    screen.picture({ kind: "result", title: t("annodomini-name"), subtitle, cards }, subtitle),
  ];
}

export const annodominiScreens: Screens<Options, View, Event> = {
  accent: 0x8e5bd0,
  readOnlyPages: ["hand", "row"],
  isPlayedPrivately: true,
  settings: (t, options) =>
    [
      t(`preset-${options.preset}`),
      t("annodomini-deal", { cards: dealOf(options) }),
      options.direction === "right" && t("annodomini-to-the-right"),
      options.endsOnly && t("annodomini-ends-only"),
    ]
      .filter(Boolean)
      .join(" · "),
  board,
  // On a phone, a hand pushes the reveal above it out of sight.
  seat: (screen, focus, latest) => [...latest, ...seat(screen, focus), focus.length === 0 && latestVerdict(screen)],
  result: (screen, latest) => [...result(screen), ...latest],
  tell,
  lasting: (event) => (event.kind === "revealed" ? event.revealed : event.kind === "timedOut" ? [] : undefined),
  recap: revealPicture,
};

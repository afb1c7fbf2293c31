import { dealOf, type Event, type Options } from "../../../engine/annodomini/state.ts";
import type { View } from "../../../engine/annodomini/view.ts";
import { at } from "../../../engine/cards.ts";
import type { Block } from "../../messages/message.ts";
import { linesThatFit } from "../cards.ts";
import type { Frame } from "../screen-context.ts";
import type { Screens } from "../screens.ts";
import { standings } from "../status.ts";
import { latestVerdict, type Reveal, revealedCards, revealPicture, tell } from "./events.ts";
import { challengeButton, seat } from "./hand.ts";
import { rowPicture, rowText, wholeRowButton } from "./row.ts";

const standingsText = (frame: Frame<View>): Block =>
  linesThatFit(
    standings(frame, frame.view.ring, (side) =>
      frame.t("annodomini-holds", { count: at(frame.view.sides, side).cards }),
    ),
  );

function board(frame: Frame<View>, latest: readonly Block[]): Block[] {
  const { t, view } = frame;
  const task = view.phase === "oneCardOpening" ? "one-card" : view.mayChallenge ? "place-or-challenge" : "place";
  return [
    standingsText(frame),
    rowText(frame),
    rowPicture(frame),
    ...latest,
    frame.offersMoves && t(`annodomini-task-${task}`),
    { buttons: [challengeButton(frame), wholeRowButton(frame)] },
  ];
}

function result(frame: Frame<View>): Block[] {
  const { t, scene } = frame;
  const last = scene.news.findLast(({ game }) => game)?.game;
  if (last?.kind !== "revealed" || !scene.outcome || scene.outcome.byDefault) return [standingsText(frame)];
  const cards = revealedCards(frame, last as Reveal);
  const subtitle = t("annodomini-winning-row", { cards: cards.length });
  return [
    standingsText(frame),
    frame.picture({ kind: "result", title: t("annodomini-name"), subtitle, cards }, subtitle),
  ];
}

export const annodominiScreens: Screens<Options, View, Event> = {
  accent: 0x8e5bd0,
  onlyRead: ["hand", "row"],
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
  seat: (frame, focus, latest) => [...latest, ...seat(frame, focus), focus.length === 0 && latestVerdict(frame)],
  result: (frame, latest) => [...result(frame), ...latest],
  tell,
  lasting: (event) => (event.kind === "revealed" ? event.revealed : event.kind === "timedOut" ? [] : undefined),
  recap: revealPicture,
};

import type { Front } from "../../../engine/cards.ts";
import { type Bounds, boundsOf, gapsOf, sameBounds } from "../../../engine/dates.ts";
import type { View } from "../../../engine/streak/view.ts";
import { nthOf } from "../../custom-id.ts";
import type { Block, Button } from "../../messages/message.ts";
import { inParts } from "../../messages/text.ts";
import { artPicture, cardHeading, gapLabel } from "../parts/cards.ts";
import { placingBlocks, timelineText } from "../parts/timeline.ts";
import { BUTTON_ROW } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";

/** A phone shows two buttons a line, and ten lines under a card. */
const BUTTONS = { most: 20, inARow: 4 };
/** A longer timeline among the buttons would push the verdict and the lives out of sight. */
const MOST_AMONG_BUTTONS = 7;
const MOST_IN_A_MENU = 25;

interface Gap {
  readonly label: string;
  readonly gap: number;
}

/**
 * A short label names only the date that its gap follows, so several gaps can have the same one. The last of those is
 * right for every card that any of them is right for, so only that one is offered.
 */
function gapsWorthOffering({ t, view }: ScreenContext<View>): Gap[] {
  const dates = view.timeline.map(({ date }) => date);
  const follows = (gap: number): Bounds => ({ after: boundsOf(dates, gap).after });
  return gapsOf(dates)
    .filter((gap) => gap === dates.length || !sameBounds(follows(gap), follows(gap + 1)))
    .map((gap) => ({ gap, label: gapLabel(t, view.timeline, gap, true) }));
}

/** Of two menus, each is named by its first and its last gap. */
function gapMenus(screen: ScreenContext, gaps: readonly Gap[]): Block[] {
  const options = gaps.map(({ label, gap }) => ({ label, value: String(gap) }));
  const size = Math.ceil(gaps.length / Math.ceil(gaps.length / MOST_IN_A_MENU));
  return inParts(options, size).map((some, nth) => ({
    menu: {
      id: nthOf(screen.moveId("place"), nth),
      placeholder: size < gaps.length ? `${some[0]?.label} … ${some.at(-1)?.label}` : screen.t("quiz-button-gaps"),
      options: some,
    },
  }));
}

/**
 * The card and its gaps, under `latest`. A timeline that outgrows a phone goes to the top, and its gaps get short labels,
 * so that a card can still be played without scrolling.
 */
export function cardBlocks(screen: ScreenContext<View>, card: Front, latest: readonly Block[]): Block[] {
  const { view } = screen;
  const timeline = { cards: view.timeline, latest: view.last?.card.id };
  const question = cardHeading(screen, card);
  const buttonFor = (label: string, gap: number): Button => ({
    label,
    id: screen.moveId("place", gap),
    style: "primary",
  });
  if (view.timeline.length <= MOST_AMONG_BUTTONS)
    return [...latest, ...placingBlocks(screen, timeline, { card, question, below: BUTTON_ROW }, buttonFor)];
  const gaps = gapsWorthOffering(screen);
  const rows = inParts(gaps, BUTTONS.inARow).map((row) => ({
    buttons: row.map(({ label, gap }) => buttonFor(label, gap)),
  }));
  const controls = gaps.length > BUTTONS.most ? gapMenus(screen, gaps) : rows;
  return [timelineText(screen, timeline), ...latest, artPicture(screen, [], card), question, ...controls];
}

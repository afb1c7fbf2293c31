import type { Front } from "../../../engine/cards.ts";
import type { View } from "../../../engine/streak/view.ts";
import { nthOf } from "../../custom-id.ts";
import type { Block, Button } from "../../messages/message.ts";
import { artPicture, cardText, gapLabels } from "../cards.ts";
import { BUTTON_ROW } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";
import { MOST_BESIDE_BUTTONS, placingBlocks, timelineText } from "../timeline.ts";

/** As many as five rows of buttons hold, and as one menu does. */
const MOST_GAPS = 25;

/** Each menu is named by its first and its last gap. */
function gapMenus(screen: ScreenContext, labels: readonly string[]): Block[] {
  const options = labels.map((label, gap) => ({ label, value: String(gap) }));
  const half = Math.ceil(options.length / 2);
  return [options.slice(0, half), options.slice(half)].map((some, nth) => ({
    menu: {
      id: nthOf(screen.moveId("place"), nth),
      placeholder: `${some[0]?.label} … ${some.at(-1)?.label}`,
      options: some,
    },
  }));
}

/**
 * The card and its gaps, under `latest`. A timeline that outgrows a phone goes to the top, and its gaps get short labels,
 * so that a card can still be played without scrolling.
 */
export function cardBlocks(screen: ScreenContext<View>, card: Front, latest: readonly Block[]): Block[] {
  const { t, view } = screen;
  const timeline = { cards: view.timeline, latest: view.last?.card.id };
  const question = `### ${cardText(screen, card)}`;
  const buttonFor = (label: string, gap: number): Button => ({
    label,
    id: screen.moveId("place", gap),
    style: "primary",
  });
  if (view.timeline.length <= MOST_BESIDE_BUTTONS.quiz)
    return [...latest, ...placingBlocks(screen, timeline, { card, question, below: BUTTON_ROW }, buttonFor)];
  const labels = gapLabels(t, view.timeline, true);
  const gaps = labels.length > MOST_GAPS ? gapMenus(screen, labels) : [{ buttons: labels.map(buttonFor) }];
  return [timelineText(screen, timeline), ...latest, artPicture(screen, [], card), question, ...gaps];
}

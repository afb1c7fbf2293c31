import type { View } from "../../../engine/annodomini/view.ts";
import { at } from "../../../engine/cards.ts";
import type { Block } from "../../messages/message.ts";
import { small } from "../../messages/text.ts";
import { artPicture, cardText, moreCards, pageButtons } from "../parts/cards.ts";
import { BUTTON_ROW, heightOfTexts, PRIVATE_FOOT, SCREEN, withinLines } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";
import { rowCards, rowLine, rowPage } from "./row.ts";

/** With more cards, or with a picture, the screen scrolls whatever is done, so none is shortened. */
const MOST_ON_ONE_SCREEN = 4;

/** A gap's button stands between its two cards, so their numbers are enough. */
function gapButton(screen: ScreenContext<View>, place: number, gap: number): Block {
  const { t, view } = screen;
  const key = gap === 0 ? "before" : gap === view.row.length ? "after" : "between";
  const label = t(`annodomini-gap-${key}`, { after: gap, before: gap + 1 });
  return (
    view.openGaps.includes(gap) && { buttons: [{ label, id: screen.moveId("place", place, gap), style: "primary" }] }
  );
}

/** The cards in the usual type if there is room, else in small print. If that is too much, the longest lose a line, one by one. */
function cardsWithin(cards: readonly string[], room: number, mayCut: boolean): readonly string[] {
  if (heightOfTexts(cards) <= room) return cards;
  const texts = cards.map(small);
  if (!mayCut) return texts;
  const longestFirst = [...cards.keys()].sort((a, b) => at(cards, b).length - at(cards, a).length);
  for (const most of [3, 2])
    for (const index of longestFirst)
      if (heightOfTexts(texts) > room) texts[index] = withinLines(at(texts, index), most);
  return texts;
}

/** The places in the row of the cards to show. When only the ends are open, a long row's middle is left out. */
function placesShown(screen: ScreenContext<View>, wanted: number): number[] {
  const { row, options } = screen.view;
  const all = [...row.keys()];
  if (options.endsOnly) return all.filter((index) => index < 2 || index >= row.length - 2);
  const { offset, items } = rowPage(screen, wanted);
  return all.slice(Math.max(0, offset - 1), offset + items.length);
}

/** Choosing where the card at this place in the hand goes. */
export function gapBlocks(screen: ScreenContext<View>, place: number, wanted: number): Block[] {
  const { t, view } = screen;
  const card = at(view.hand, place);
  const places = placesShown(screen, wanted);
  const question = `❓ ${cardText(screen, card)}`;
  const room = SCREEN - PRIVATE_FOOT - heightOfTexts([question]) - (places.length + 1) * BUTTON_ROW;
  const art = artPicture(
    screen,
    rowCards(screen).filter((_, index) => places.includes(index)),
    card,
  );
  const texts = cardsWithin(
    places.map((index) => rowLine(screen, at(view.row, index), index)),
    room,
    !art && places.length <= MOST_ON_ONE_SCREEN,
  );
  const row = places.flatMap((index, nth): Block[] => {
    const skipped = index - (places[nth - 1] ?? index - 1) - 1;
    const isLastOfPage = nth === places.length - 1 && index < view.row.length - 1;
    return [skipped > 0 && moreCards(t, skipped), texts[nth], !isLastOfPage && gapButton(screen, place, index + 1)];
  });
  const pages = view.options.endsOnly
    ? []
    : pageButtons(t, rowPage(screen, wanted), (page) => screen.lookId("card", place, page));
  return [question, art, !places[0] && gapButton(screen, place, 0), ...row, pages.length > 0 && { buttons: pages }];
}

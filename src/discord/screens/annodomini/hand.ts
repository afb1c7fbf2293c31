import { PRESETS } from "../../../engine/annodomini/state.ts";
import type { View } from "../../../engine/annodomini/view.ts";
import { at, type Front } from "../../../engine/cards.ts";
import type { Block, Button } from "../../messages/message.ts";
import { clipAtWord, lines, pageOf, small } from "../../messages/text.ts";
import { cardText, drawnCard, pageButtons, withAWord } from "../cards.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Focus } from "../screens.ts";
import { gapLabel, numbered, rowPage, rowPicture, rowText, wholeRowButton } from "./row.ts";

const cardLabel = (screen: ScreenContext, card: Front, index: number): string =>
  withAWord(screen.t, "card", `${index + 1}. ${clipAtWord(screen.words(card.text), 40)}`);

export const challengeButton = (screen: ScreenContext<View>): Button | false =>
  screen.offersMoves &&
  screen.view.mayChallenge && {
    label: screen.t("annodomini-challenge"),
    id: screen.lookId("challenge"),
    style: "danger",
  };

/** Cards of plain text are left out: the list and the buttons have them already. */
function handPicture(screen: ScreenContext<View>, cards: readonly Front[], offset: number): Block {
  const drawn = cards
    .map((card, index) => drawnCard(screen, card, { number: offset + index + 1 }))
    .filter((card) => card.picture);
  const alt = drawn.map(({ number, text }) => `${number}. ${text}`).join("; ");
  return drawn.length > 0 && screen.picture({ kind: "row", title: screen.t("annodomini-seat"), cards: drawn }, alt);
}

/** It has no number, which would be taken for one in the row above it. */
const chosenPicture = (screen: ScreenContext<View>, card: Front): Block =>
  card.picture &&
  screen.picture(
    { kind: "row", title: screen.t("annodomini-seat"), cards: [drawnCard(screen, card)] },
    screen.words(card.text),
  );

function handBlocks(screen: ScreenContext<View>, wanted: number): Block[] {
  const { t, view, offersMoves } = screen;
  const page = pageOf(view.hand, wanted, { items: 12, room: 1500 }, (card) => cardText(screen, card).length + 5);
  const opens = view.row.length === 0;
  const picks = page.items.map((card, index): Button => {
    const place = page.offset + index;
    return {
      label: cardLabel(screen, card, place),
      id: opens ? screen.moveId("place", place, 0) : screen.lookId("card", place, 0),
      style: "primary",
    };
  });
  return [
    rowText(screen),
    !offersMoves && small(t("annodomini-row-may-be-old")),
    lines(
      t("annodomini-hand", { count: view.hand.length }),
      ...page.items.map((card, index) => numbered(page.offset + index, cardText(screen, card))),
    ),
    handPicture(screen, page.items, page.offset),
    offersMoves &&
      t(opens ? "annodomini-pick-opener" : view.mayChallenge ? "annodomini-pick-or-challenge" : "annodomini-pick"),
    offersMoves && { buttons: picks },
    {
      buttons: [
        challengeButton(screen),
        ...pageButtons(t, page, (number) => screen.lookId("hand", number)),
        wholeRowButton(screen),
      ],
    },
  ];
}

function gapBlocks(screen: ScreenContext<View>, place: number, wanted: number): Block[] {
  const { t, view } = screen;
  const page = rowPage(screen, wanted);
  const gaps = view.openGaps.filter(
    (gap) => view.options.endsOnly || (gap >= page.offset && gap <= page.offset + page.items.length),
  );
  return [
    lines(t("annodomini-row"), ...page.items),
    view.row.some((card) => card.picture)
      ? rowPicture(screen, page.offset, page.items.length)
      : chosenPicture(screen, at(view.hand, place)),
    lines(t("annodomini-where"), `### ${cardText(screen, at(view.hand, place))}`),
    {
      buttons: gaps.map((gap) => ({
        label: gapLabel(screen, gap),
        id: screen.moveId("place", place, gap),
        style: "primary",
      })),
    },
    { buttons: pageButtons(t, page, (number) => screen.lookId("card", place, number)) },
  ];
}

/** A6: the earliest of the three, then the next; the last follows by itself. */
function openingBlocks(screen: ScreenContext<View>, first: number | undefined): Block[] {
  const { t, view } = screen;
  const rest = [...view.hand.keys()].filter((place) => place !== first);
  const button = (place: number): Button => ({
    label: cardLabel(screen, at(view.hand, place), place),
    id:
      first === undefined
        ? screen.lookId("first", place)
        : screen.moveId("lay", first, place, ...rest.filter((last) => last !== place)),
    style: "primary",
  });
  return [
    lines(t("annodomini-one-card-opening"), ...view.hand.map((card, place) => numbered(place, cardText(screen, card)))),
    handPicture(screen, view.hand, 0),
    first === undefined ? t("annodomini-pick-earliest") : t("annodomini-pick-second", { first: first + 1 }),
    { buttons: rest.map(button) },
  ];
}

function rowBlocks(screen: ScreenContext<View>, wanted: number): Block[] {
  const page = rowPage(screen, wanted);
  return [
    lines(screen.t("annodomini-row"), ...page.items),
    rowPicture(screen, page.offset, page.items.length),
    { buttons: pageButtons(screen.t, page, (number) => screen.lookId("row", number)) },
  ];
}

function challengeBlocks(screen: ScreenContext<View>, placer: number): Block[] {
  const { t, view } = screen;
  const { placerDraws, challengerDraws } = PRESETS[view.options.preset];
  return [
    rowText(screen),
    t("annodomini-confirm", { placer: screen.name(placer), placerDraws, challengerDraws }),
    { buttons: [{ label: t("annodomini-confirm-challenge"), id: screen.moveId("challenge"), style: "danger" }] },
  ];
}

export function seat(screen: ScreenContext<View>, [part, ...rest]: Focus): Block[] {
  const { t, view, offersMoves } = screen;
  const [first = 0, second = 0] = rest.map(Number);
  const isMove = part === "challenge" || part === "card" || part === "first";
  if (screen.seat === undefined) return [t("refused-not-playing"), ...rowBlocks(screen, part === "row" ? first : 0)];
  if (part === "row") return rowBlocks(screen, first);
  // On the reader's own turn, the status line says why nobody can move.
  if (isMove && !offersMoves)
    return [...handBlocks(screen, 0), view.toAct !== screen.seat && `⚠️ ${t("refused-not-your-turn")}`];
  if (offersMoves && view.phase === "oneCardOpening")
    return openingBlocks(screen, part === "first" && view.hand[first] ? first : undefined);
  if (part === "card" && view.hand[first]) return gapBlocks(screen, first, second);
  if (part === "challenge" && view.mayChallenge && view.lastPlacer)
    return challengeBlocks(screen, view.lastPlacer.seat);
  return handBlocks(screen, part === "hand" ? first : 0);
}

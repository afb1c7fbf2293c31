import { PRESETS } from "../../../engine/annodomini/state.ts";
import type { View } from "../../../engine/annodomini/view.ts";
import { at, type Front } from "../../../engine/cards.ts";
import type { Block, Button } from "../../messages/message.ts";
import { clipAtWord, lines, pageOf, small } from "../../messages/text.ts";
import { cardText, drawnCard, pageButtons, withAWord } from "../cards.ts";
import type { Frame } from "../screen-context.ts";
import type { Focus } from "../screens.ts";
import { gapLabel, numbered, rowPage, rowPicture, rowText, wholeRowButton } from "./row.ts";

const cardLabel = (frame: Frame, card: Front, index: number): string =>
  withAWord(frame.t, "card", `${index + 1}. ${clipAtWord(frame.words(card.text), 40)}`);

export const challengeButton = (frame: Frame<View>): Button | false =>
  frame.offersMoves &&
  frame.view.mayChallenge && { label: frame.t("annodomini-challenge"), id: frame.lookId("challenge"), style: "danger" };

/** Cards of plain text are left out: the list and the buttons have them already. */
function handPicture(frame: Frame<View>, cards: readonly Front[], offset: number): Block {
  const drawn = cards
    .map((card, index) => drawnCard(frame, card, { number: offset + index + 1 }))
    .filter((card) => card.picture);
  const alt = drawn.map(({ number, text }) => `${number}. ${text}`).join("; ");
  return drawn.length > 0 && frame.picture({ kind: "row", title: frame.t("annodomini-seat"), cards: drawn }, alt);
}

/** It has no number, which would be taken for one in the row above it. */
const chosenPicture = (frame: Frame<View>, card: Front): Block =>
  card.picture &&
  frame.picture(
    { kind: "row", title: frame.t("annodomini-seat"), cards: [drawnCard(frame, card)] },
    frame.words(card.text),
  );

function handBlocks(frame: Frame<View>, wanted: number): Block[] {
  const { t, view, offersMoves } = frame;
  const page = pageOf(view.hand, wanted, { items: 12, room: 1500 }, (card) => cardText(frame, card).length + 5);
  const opens = view.row.length === 0;
  const picks = page.items.map((card, index): Button => {
    const place = page.offset + index;
    return {
      label: cardLabel(frame, card, place),
      id: opens ? frame.moveId("place", place, 0) : frame.lookId("card", place, 0),
      style: "primary",
    };
  });
  return [
    rowText(frame),
    !offersMoves && small(t("annodomini-row-may-be-old")),
    lines(
      t("annodomini-hand", { count: view.hand.length }),
      ...page.items.map((card, index) => numbered(page.offset + index, cardText(frame, card))),
    ),
    handPicture(frame, page.items, page.offset),
    offersMoves &&
      t(opens ? "annodomini-pick-opener" : view.mayChallenge ? "annodomini-pick-or-challenge" : "annodomini-pick"),
    offersMoves && { buttons: picks },
    {
      buttons: [
        challengeButton(frame),
        ...pageButtons(t, page, (number) => frame.lookId("hand", number)),
        wholeRowButton(frame),
      ],
    },
  ];
}

function gapBlocks(frame: Frame<View>, place: number, wanted: number): Block[] {
  const { t, view } = frame;
  const page = rowPage(frame, wanted);
  const gaps = view.openGaps.filter(
    (gap) => view.options.endsOnly || (gap >= page.offset && gap <= page.offset + page.items.length),
  );
  return [
    lines(t("annodomini-row"), ...page.items),
    view.row.some((card) => card.picture)
      ? rowPicture(frame, page.offset, page.items.length)
      : chosenPicture(frame, at(view.hand, place)),
    lines(t("annodomini-where"), `### ${cardText(frame, at(view.hand, place))}`),
    {
      buttons: gaps.map((gap) => ({
        label: gapLabel(frame, gap),
        id: frame.moveId("place", place, gap),
        style: "primary",
      })),
    },
    { buttons: pageButtons(t, page, (number) => frame.lookId("card", place, number)) },
  ];
}

/** A6: the earliest of the three, then the next; the last follows by itself. */
function openingBlocks(frame: Frame<View>, first: number | undefined): Block[] {
  const { t, view } = frame;
  const rest = [...view.hand.keys()].filter((place) => place !== first);
  const button = (place: number): Button => ({
    label: cardLabel(frame, at(view.hand, place), place),
    id:
      first === undefined
        ? frame.lookId("first", place)
        : frame.moveId("lay", first, place, ...rest.filter((last) => last !== place)),
    style: "primary",
  });
  return [
    lines(t("annodomini-one-card-opening"), ...view.hand.map((card, place) => numbered(place, cardText(frame, card)))),
    handPicture(frame, view.hand, 0),
    first === undefined ? t("annodomini-pick-earliest") : t("annodomini-pick-second", { first: first + 1 }),
    { buttons: rest.map(button) },
  ];
}

function rowBlocks(frame: Frame<View>, wanted: number): Block[] {
  const page = rowPage(frame, wanted);
  return [
    lines(frame.t("annodomini-row"), ...page.items),
    rowPicture(frame, page.offset, page.items.length),
    { buttons: pageButtons(frame.t, page, (number) => frame.lookId("row", number)) },
  ];
}

function challengeBlocks(frame: Frame<View>, placer: number): Block[] {
  const { t, view } = frame;
  const { placerDraws, challengerDraws } = PRESETS[view.options.preset];
  return [
    rowText(frame),
    t("annodomini-confirm", { placer: frame.name(placer), placerDraws, challengerDraws }),
    { buttons: [{ label: t("annodomini-confirm-challenge"), id: frame.moveId("challenge"), style: "danger" }] },
  ];
}

export function seat(frame: Frame<View>, [part, ...rest]: Focus): Block[] {
  const { t, view, offersMoves } = frame;
  const [first = 0, second = 0] = rest.map(Number);
  const isMove = part === "challenge" || part === "card" || part === "first";
  if (frame.seat === undefined) return [t("refused-not-playing"), ...rowBlocks(frame, part === "row" ? first : 0)];
  if (part === "row") return rowBlocks(frame, first);
  // On the reader's own turn, the status line says why nobody can move.
  if (isMove && !offersMoves)
    return [...handBlocks(frame, 0), view.toAct !== frame.seat && `⚠️ ${t("refused-not-your-turn")}`];
  if (offersMoves && view.phase === "oneCardOpening")
    return openingBlocks(frame, part === "first" && view.hand[first] ? first : undefined);
  if (part === "card" && view.hand[first]) return gapBlocks(frame, first, second);
  if (part === "challenge" && view.mayChallenge && view.lastPlacer) return challengeBlocks(frame, view.lastPlacer.seat);
  return handBlocks(frame, part === "hand" ? first : 0);
}

import { PRESETS } from "../../../engine/annodomini/state.ts";
import type { View } from "../../../engine/annodomini/view.ts";
import { at } from "../../../engine/cards.ts";
import type { Block, Button } from "../../messages/message.ts";
import { lines, type Page, pageOf, small } from "../../messages/text.ts";
import { artPicture, cardText, drawnCard, pageButtons } from "../parts/cards.ts";
import { deadlineText } from "../parts/status.ts";
import { heightInRow, widthBeside } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Focus, Latest } from "../screens.ts";
import { gapBlocks } from "./gaps.ts";
import { firstRowPage, isRowCut, numbered, rowText, wholeRowBlocks, wholeRowButton } from "./row.ts";

/** A card with its button takes three of a message's 40 components, and the buttons that turn pages take a card's. */
const MOST_CARDS = { whole: 11, onAPage: 10 };
const ROOM_FOR_CARDS = 2400;
/** Taller than this on a phone, a hand is set in small print. */
const HAND_HEIGHT = 690;
/** A DM's row shares its message with the hand. */
const ROW_HEIGHT = 400;

export const challengeButton = (screen: ScreenContext<View>): Button | false =>
  screen.offersMoves &&
  screen.view.mayChallenge && {
    label: screen.t("annodomini-challenge"),
    id: screen.lookId("challenge"),
    style: "danger",
  };

function handPage(screen: ScreenContext<View>, wanted: number): Page<number> {
  const { hand } = screen.view;
  const page = (items: number): Page<number> =>
    pageOf(
      [...hand.keys()],
      wanted,
      { items, room: ROOM_FOR_CARDS },
      (place) => cardText(screen, at(hand, place)).length + 15,
    );
  const whole = page(MOST_CARDS.whole);
  return whole.count === 1 ? whole : page(MOST_CARDS.onAPage);
}

/** The hand's cards at these places, with their coins and photos, each beside the button that `idOf` gives it. */
function cardBlocks(screen: ScreenContext<View>, places: readonly number[], idOf?: (place: number) => string): Block[] {
  const { t, view } = screen;
  const label = (place: number): string => t("annodomini-card", { number: place + 1 });
  const texts = places.map((place) => cardText(screen, at(view.hand, place)));
  const taken = idOf ? widthBeside(label(0)) : 0;
  const height = texts.reduce((sum, text) => sum + heightInRow(text, taken), 0);
  const inType = (text: string): string => (height > HAND_HEIGHT ? small(text) : text);
  const art = artPicture(
    screen,
    places.map((place) => drawnCard(screen, at(view.hand, place), { number: place + 1 })),
  );
  if (!idOf) return [art, lines(...places.map((place, nth) => inType(numbered(place, at(texts, nth)))))];
  const beside = (place: number, nth: number): Block => ({
    text: inType(at(texts, nth)),
    button: { label: label(place), id: idOf(place), style: "primary" },
  });
  return [art, ...places.map(beside)];
}

/** Under the board, the hand comes without the row and the news. */
function handBlocks(
  screen: ScreenContext<View>,
  wanted: number,
  { news, status }: Latest,
  isUnderBoard: boolean,
): Block[] {
  const { t, view, offersMoves, tableView } = screen;
  const page = handPage(screen, wanted);
  const opens = view.row.length === 0;
  const rowPage = firstRowPage(screen);
  const idOf = (place: number): string =>
    opens ? screen.moveId("place", place, 0) : screen.lookId("card", place, rowPage);
  // On the reader's own turn, any card leads to the whole row.
  const needsRow = isUnderBoard ? t.language !== tableView.language : !offersMoves && isRowCut(screen, ROW_HEIGHT);
  const challenge = challengeButton(screen);
  const others = [
    ...pageButtons(t, page, (number) => screen.lookId("hand", number)),
    needsRow && !opens && wholeRowButton(screen),
  ];
  // Under the board, the buttons are enough to say whose turn it is, and the deadline can share a line with one.
  const deadline = isUnderBoard && offersMoves && deadlineText(screen);
  const foot: Block[] =
    deadline && challenge && !others.some(Boolean)
      ? [{ text: small(deadline), button: challenge }]
      : [deadline || status, { buttons: [challenge, ...others] }];
  return [
    !isUnderBoard && rowText(screen, ROW_HEIGHT),
    lines(t("annodomini-hand", { count: view.hand.length }), offersMoves && opens && t("annodomini-pick-opener")),
    ...cardBlocks(screen, page.items, offersMoves ? idOf : undefined),
    // On a phone, a hand pushes whatever is above it out of sight.
    !isUnderBoard && news,
    ...foot,
  ];
}

/** An opener with one card lays three (A6). They pick the earliest and then the next; the last follows by itself. */
function openingBlocks(screen: ScreenContext<View>, first: number | undefined): Block[] {
  const { t, view } = screen;
  const rest = [...view.hand.keys()].filter((place) => place !== first);
  if (first === undefined)
    return [
      lines(t("annodomini-one-card-opening"), t("annodomini-pick-earliest")),
      ...cardBlocks(screen, rest, (place) => screen.lookId("first", place)),
    ];
  return [
    t("annodomini-pick-second", { first: cardText(screen, at(view.hand, first)) }),
    ...cardBlocks(screen, rest, (place) =>
      screen.moveId("lay", first, place, ...rest.filter((last) => last !== place)),
    ),
  ];
}

function challengeBlocks(screen: ScreenContext<View>, placer: number): Block[] {
  const { t, view } = screen;
  const { placerDraws, challengerDraws } = PRESETS[view.options.preset];
  return [
    t("annodomini-confirm", { placer: screen.name(placer), placerDraws, challengerDraws }),
    { buttons: [{ label: t("annodomini-confirm-challenge"), id: screen.moveId("challenge"), style: "danger" }] },
  ];
}

export function seat(
  screen: ScreenContext<View>,
  [part, ...rest]: Focus,
  latest: Latest,
  isUnderBoard: boolean,
): Block[] {
  const { t, view, offersMoves } = screen;
  const [first = 0, second = 0] = rest.map(Number);
  const isMove = part === "challenge" || part === "card" || part === "first";
  const hand = (page: number): Block[] => handBlocks(screen, page, latest, isUnderBoard);
  if (part === "row") return wholeRowBlocks(screen, first);
  if (screen.seat === undefined)
    return [latest.news, latest.status, t("refused-not-playing"), ...wholeRowBlocks(screen, firstRowPage(screen))];
  // The board shows Challenge to everyone, and whoever taps it out of turn most likely means to doubt the row.
  if (part === "challenge" && view.toAct !== screen.seat && view.mayDoubt && isUnderBoard)
    return [t("annodomini-doubt-instead")];
  // On the reader's own turn, the status line says why nobody can move.
  if (isMove && !offersMoves) return [...hand(0), view.toAct !== screen.seat && `⚠️ ${t("refused-not-your-turn")}`];
  if (offersMoves && view.phase === "oneCardOpening")
    return [
      !isUnderBoard && latest.news,
      latest.status,
      ...openingBlocks(screen, part === "first" && view.hand[first] ? first : undefined),
    ];
  if (part === "card" && view.hand[first]) return gapBlocks(screen, first, second);
  if (part === "challenge" && view.mayChallenge && view.lastPlacer)
    return challengeBlocks(screen, view.lastPlacer.seat);
  return hand(part === "hand" ? first : 0);
}

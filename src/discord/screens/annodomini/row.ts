import type { View } from "../../../engine/annodomini/view.ts";
import type { Front } from "../../../engine/cards.ts";
import type { DrawnCard } from "../../../pictures/drawing.ts";
import type { Block, Button } from "../../messages/message.ts";
import { clipAtWord, type Elastic, lines, linesRound, type Page, pageOf, small } from "../../messages/text.ts";
import { artPicture, cardText, drawnCard, moreCards, pageButtons } from "../parts/cards.ts";
import { heightOf } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";

/** A picture of more cards leaves some out, or makes their coins and photos too small to judge. */
const MOST_ILLUSTRATED = 6;
/** Between gaps a card takes three of a message's 40 components, and a page repeats the last card of the one before. */
const PAGE = { items: 9, room: 2200 };
/** A longer row may not be shown whole beside the other texts of a plain message. */
const SURE_TO_FIT = 900;
const LONGEST_ALT = 950;

/** Not a markdown list, which Discord would number afresh on each page. */
export const numbered = (index: number, text: string): string => `\`${index + 1}\` ${text}`;

export const rowLine = (screen: ScreenContext<View>, card: Front, index: number): string =>
  numbered(index, cardText(screen, card));

function rowLines(screen: ScreenContext<View>): string[] {
  const { lastPlacer, row } = screen.view;
  const placedBy = lastPlacer && ` ◀️ ${screen.t("annodomini-placed-by", { side: screen.name(lastPlacer.seat) })}`;
  return row.map((card, index) => rowLine(screen, card, index) + (lastPlacer?.gap === index ? placedBy : ""));
}

export const rowCards = (screen: ScreenContext<View>): DrawnCard[] =>
  screen.view.row.map((card, index) =>
    drawnCard(screen, card, { number: index + 1, mark: screen.view.lastPlacer?.gap === index ? "latest" : undefined }),
  );

export const isIllustrated = ({ tableView, view }: ScreenContext<View>): boolean =>
  tableView.pictures && view.row.some((card) => card.picture);

/** The whole row if it fits in the height, in small print if need be, or else the part round the card placed last. */
export function rowText(screen: ScreenContext<View>, height: number): string | Elastic {
  const { t, view } = screen;
  if (view.row.length === 0) return t("annodomini-row-empty");
  const heading = small(t("annodomini-row"));
  const usual = rowLines(screen);
  const cards = heightOf(lines(heading, ...usual)) <= height ? usual : usual.map(small);
  const more = (count: number): string => moreCards(t, count);
  return (room) => {
    const fits = (text: string): boolean =>
      heading.length + text.length < room && heightOf(lines(heading, text)) <= height;
    return lines(heading, linesRound(cards, view.lastPlacer?.gap ?? 0, more, fits));
  };
}

/** The row once: as a picture if it has a coin or a photo, and otherwise as text. */
export function rowBlock(screen: ScreenContext<View>, height: number): Block {
  const { t } = screen;
  const text = rowText(screen, height);
  if (!isIllustrated(screen)) return text;
  const cards = rowCards(screen);
  const each = Math.max(20, Math.floor(LONGEST_ALT / cards.length) - 2);
  const told = cards.map(({ number, text }) => clipAtWord(`${number}. ${text}`, each));
  const ends = [t("annodomini-earliest"), t("annodomini-latest")] as const;
  const drawing = { kind: "row", title: t("annodomini-row-title"), cards, ends } as const;
  return screen.picture(drawing, t("annodomini-row-alt", { cards: told.join("; ") }), text);
}

/** Whether `rowBlock` may leave some of the row out. */
export function isRowCut(screen: ScreenContext<View>, height: number): boolean {
  if (isIllustrated(screen) && screen.view.row.length > MOST_ILLUSTRATED) return true;
  const whole = lines(...[screen.t("annodomini-row"), ...rowLines(screen)].map(small));
  return whole.length > SURE_TO_FIT || heightOf(whole) > height;
}

export const rowPage = (screen: ScreenContext<View>, wanted: number): Page<string> =>
  pageOf(rowLines(screen), wanted, PAGE, (line) => line.length);

/** A long row opens at the card placed last. */
export function firstRowPage(screen: ScreenContext<View>): number {
  const latest = screen.view.lastPlacer?.gap ?? 0;
  let page = rowPage(screen, 0);
  while (page.offset + page.items.length <= latest && page.number < page.count - 1)
    page = rowPage(screen, page.number + 1);
  return page.number;
}

export const wholeRowButton = (screen: ScreenContext<View>): Button => ({
  label: screen.t("annodomini-whole-row"),
  id: screen.lookId("row", firstRowPage(screen)),
});

export function wholeRowBlocks(screen: ScreenContext<View>, wanted: number): Block[] {
  const page = rowPage(screen, wanted);
  return [
    page.items.length > 0 ? lines(small(screen.t("annodomini-row")), ...page.items) : screen.t("annodomini-row-empty"),
    artPicture(screen, rowCards(screen).slice(page.offset, page.offset + page.items.length)),
    { buttons: pageButtons(screen.t, page, (number) => screen.lookId("row", number)) },
  ];
}

import type { View } from "../../../engine/annodomini/view.ts";
import { at, type Front } from "../../../engine/cards.ts";
import type { Block, Button } from "../../messages/message.ts";
import { clipAtWord, lines, type Page, pageOf, small, windowOf } from "../../messages/text.ts";
import { cardText, drawnCard } from "../cards.ts";
import type { ScreenContext } from "../screen-context.ts";

/** A row longer than this may not be shown whole beside everything else. */
const SURE_TO_FIT = 350;

/** A picture of more cards leaves some out, or makes their coins and photos too small to judge. */
const MOST_ILLUSTRATED = 6;

/** Not a markdown list, which Discord would number afresh on each page. */
export const numbered = (index: number, text: string): string => `\`${index + 1}\` ${text}`;

function rowLine(screen: ScreenContext<View>, card: Front, index: number): string {
  const { lastPlacer } = screen.view;
  const latest =
    lastPlacer?.gap === index ? ` ◀️ ${screen.t("annodomini-placed-by", { side: screen.name(lastPlacer.seat) })}` : "";
  return numbered(index, cardText(screen, card)) + latest;
}

const rowLines = (screen: ScreenContext<View>): string[] =>
  screen.view.row.map((card, index) => rowLine(screen, card, index));

/** The whole row, or the part round the latest card. */
export function rowText(screen: ScreenContext<View>): Block {
  const { t, view } = screen;
  if (view.row.length === 0) return t("annodomini-row-empty");
  const heading = t("annodomini-row");
  const cards = windowOf(rowLines(screen), view.lastPlacer?.gap ?? 0, (count) => small(t("more-cards", { count })));
  return (room) => lines(heading, cards(room - heading.length - 1));
}

export const wholeRowButton = (screen: ScreenContext<View>): Button | false =>
  (rowLines(screen).join().length > SURE_TO_FIT || rowPage(screen, 0).count > 1) && {
    label: screen.t("annodomini-whole-row"),
    id: screen.lookId("row", 0),
  };

export function rowPage(screen: ScreenContext<View>, wanted: number): Page<string> {
  const isIllustrated = screen.tableView.pictures && screen.view.row.some((card) => card.picture);
  const limits = { items: isIllustrated ? MOST_ILLUSTRATED : 14, room: 1900 };
  return pageOf(rowLines(screen), wanted, limits, (line) => line.length);
}

export function rowPicture(screen: ScreenContext<View>, from = 0, count = Infinity): Block {
  const { t, view } = screen;
  const cards = view.row
    .map((card, index) =>
      drawnCard(screen, card, { number: index + 1, mark: view.lastPlacer?.gap === index ? "latest" : undefined }),
    )
    .slice(from, from + count);
  const alt = t("annodomini-row-alt", { cards: cards.map(({ number, text }) => `${number}. ${text}`).join("; ") });
  const ends = [t("annodomini-earliest"), t("annodomini-latest")] as const;
  // Without a coin or a photo, it would only repeat the text.
  return (
    cards.some((card) => card.picture) &&
    screen.picture({ kind: "row", title: t("annodomini-row-title"), cards, ends }, alt)
  );
}

/** A gap is named by its neighbours, with their numbers, since their first words may be alike. */
export function gapLabel(screen: ScreenContext<View>, gap: number): string {
  const { t, view } = screen;
  const isEnd = gap === 0 || gap === view.row.length;
  const neighbour = (index: number): string =>
    view.row[index] ? `#${index + 1} ${clipAtWord(screen.words(at(view.row, index).text), isEnd ? 34 : 18)}` : "";
  const key = gap === 0 ? "annodomini-gap-before" : isEnd ? "annodomini-gap-after" : "annodomini-gap-between";
  return t(key, { after: neighbour(gap - 1), before: neighbour(gap) });
}

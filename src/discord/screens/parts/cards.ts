import { type Category, COLOURS, type Colour, type Front, type Revealed } from "../../../engine/cards.ts";
import { boundsOf, gapsOf, type Span } from "../../../engine/dates.ts";
import { formatDate, formatEnd, formatStart, withElision } from "../../../locales/dates.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { DrawnCard } from "../../../pictures/drawing.ts";
import type { Block, Button } from "../../messages/message.ts";
import {
  bold,
  clip,
  clipAtWord,
  type Elastic,
  escaped,
  firstThatFits,
  lines,
  type Page,
  shareRoom,
  small,
} from "../../messages/text.ts";
import type { ScreenContext } from "../screen-context.ts";

export const SQUARES: Record<Colour, string> = {
  red: "🟥",
  yellow: "🟨",
  pink: "🩷",
  blue: "🟦",
  green: "🟩",
  orange: "🟧",
  purple: "🟪",
  brown: "🟫",
};

/** The categories in the fixed order of their colours. Each keeps its own number, by which a move names it. */
export const inColourOrder = (categories: readonly Category[]): [number, Category][] =>
  [...categories.entries()].sort(([, a], [, b]) => COLOURS.indexOf(a.colour) - COLOURS.indexOf(b.colour));

export const cardText = (screen: ScreenContext, card: Pick<Front, "text">): string => escaped(screen.words(card.text));

/** The card that is to be placed. */
export const cardHeading = (screen: ScreenContext, card: Front): string => `### ${cardText(screen, card)}`;

/** Stands for the cards that are left out. */
export const moreCards = (t: Translator, count: number): string => small(t("more-cards", { count }));

export const dateText = (t: Translator, card: Revealed): string => formatDate(t, card.date, card.byDecade);

/** Escaped, because Discord takes a German "9. November" at the start of a line for a numbered list. */
export const datedText = (screen: ScreenContext, card: Revealed): string =>
  `${bold(dateText(screen.t, card))} · ${cardText(screen, card)}`;

/** Only a bundled card's source becomes a link. What users wrote stays text. */
function sourceText({ t, tableView }: ScreenContext, { source, deck }: Revealed): string | undefined {
  if (!source) return undefined;
  if (!tableView.decks.some(({ id, origin }) => id === deck && origin === "bundled"))
    return `(${escaped(clip(source, 200))})`;
  const url = source.startsWith("http")
    ? source
    : `https://en.wikipedia.org/wiki/${encodeURIComponent(source.replaceAll(" ", "_"))}`;
  return `[${t("card-source")}](<${url.replaceAll("(", "%28").replaceAll(")", "%29")}>)`;
}

/** The note and the source of a revealed card, in small print. */
export function backText(screen: ScreenContext, card: Revealed, withSource = true): string | undefined {
  const parts = [
    card.note && escaped(screen.words(card.note)),
    card.picture?.kind === "coin" && withSource && screen.t("card-illustration"),
    withSource && sourceText(screen, card),
  ].filter(Boolean);
  return parts.length > 0 ? small(parts.join(" ")) : undefined;
}

export const drawnCard = (
  screen: ScreenContext,
  card: Front | Revealed,
  more: Pick<DrawnCard, "number" | "mark"> = {},
): DrawnCard => ({
  text: screen.words(card.text),
  colour: card.category.colour,
  picture: card.picture,
  date: card.date && dateText(screen.t, card),
  ...more,
});

/** The coins and photos among these cards and the card to place. The message has their texts. */
export function artPicture(screen: ScreenContext, cards: readonly DrawnCard[], asked?: Front): Block {
  const illustrated = cards.filter(({ picture }) => picture);
  const drawn = asked?.picture && drawnCard(screen, asked);
  const names = [...(drawn ? [drawn] : []), ...illustrated].map(({ number, text }) =>
    [number, clipAtWord(text, 70)].filter(Boolean).join(". "),
  );
  const alt = screen.t("art-alt", { cards: names.join("; ") });
  return names.length > 0 && screen.picture({ kind: "art", cards: illustrated, asked: drawn }, alt);
}

/**
 * A gap's label, from the tightest bounds that the whole timeline gives. A short one, such as a button has that stands
 * beside the card before its gap, names only that card.
 */
export function gapLabel(t: Translator, timeline: readonly Revealed[], gap: number, isShort: boolean): string {
  const dates = timeline.map((card) => card.date);
  const byDecade = (date: Span): boolean => timeline[dates.indexOf(date)]?.byDecade ?? false;
  const bounds = boundsOf(dates, gap);
  const after = bounds.after ? formatStart(t, bounds.after, byDecade(bounds.after)) : "";
  const before = bounds.before ? formatEnd(t, bounds.before, byDecade(bounds.before)) : "";
  const label = t(!after ? "gap-before" : before && !isShort ? "gap-between" : "gap-after", { after, before });
  return withElision(t, label);
}

/** One label per gap. Labels that would be alike are numbered. */
export function gapLabels(t: Translator, timeline: readonly Revealed[], isShort = false): string[] {
  const labels = gapsOf(timeline).map((gap) => gapLabel(t, timeline, gap, isShort));
  return labels.map((label, gap) => {
    const alike = [...labels.keys()].filter((other) => labels[other] === label);
    return alike.length > 1 ? `${clip(label, 74)} (${alike.indexOf(gap) + 1})` : label;
  });
}

/** Every card keeps its line and its date; the longest texts are cut first. */
export const linesThatFit =
  (all: readonly string[]): Elastic =>
  (room) =>
    lines(
      ...shareRoom(
        all.map((line) => firstThatFits(line)),
        room - all.length,
      ),
    );

export const pageButtons = (
  t: Translator,
  { number, count }: Omit<Page<unknown>, "items" | "offset">,
  id: (page: number) => string,
): Button[] =>
  count === 1
    ? []
    : [
        { label: t("page-previous"), id: id(number - 1), disabled: number === 0 },
        {
          label: t("page-next", { page: Math.min(number + 2, count), count }),
          id: id(number + 1),
          disabled: number === count - 1,
        },
      ];

import { type Event, placingOrder } from "../../../engine/annodomini/state.ts";
import { at, type Revealed } from "../../../engine/cards.ts";
import { outOfPlace } from "../../../engine/dates.ts";
import type { Told } from "../../../engine/rules.ts";
import type { Block } from "../../messages/message.ts";
import { bold, clip, type Elastic, escaped, lines, linesRound, small } from "../../messages/text.ts";
import { cardText, dateText, moreCards } from "../parts/cards.ts";
import { guessesText } from "../parts/guesses.ts";
import { BUTTON_ROW, heightOf, SCREEN, withinLines } from "../phone.ts";
import type { ScreenContext } from "../screen-context.ts";
import type { Screens } from "../screens.ts";

export type Reveal = Extract<Told<Event>, { kind: "revealed" }>;

/** What a phone has left for the cards, beside three lines of cause and verdict, the penalty and the buttons. */
const CARDS_HEIGHT = SCREEN - 4 * 22 - 2 * BUTTON_ROW;

function heightForCards(screen: ScreenContext, event: Reveal): number {
  const news = screen.tableView.news.find(({ game }) => game === event);
  const doubts = news && guessesText(screen, news);
  return CARDS_HEIGHT - (doubts ? heightOf(doubts) : 0);
}

/** For each card, who placed it. A game under version 1 of the rules did not note that. */
function placers(screen: ScreenContext, { cause, placements, revealed, seat }: Reveal): (string | undefined)[] {
  if (cause === "oneCardOpening") return revealed.map(() => screen.name(seat));
  if (!placements) return [];
  return placingOrder(revealed.length, placements).map((number) =>
    number < 0 ? screen.t("annodomini-from-the-pile") : screen.name(at(placements, number)[0]),
  );
}

/** Each card's first line: its date once it has been turned over, who placed it, and whether it is out of place so far. */
function headings(screen: ScreenContext, event: Reveal, turned: number): string[] {
  const { t } = screen;
  const wrong = outOfPlace(event.revealed.slice(0, turned).map((card) => card.date));
  const names = placers(screen, event);
  return event.revealed.map((card, index) => {
    const date = index < turned ? bold(dateText(t, card)) : "❔";
    return [date, names[index], wrong.includes(index) && `❌ ${t("annodomini-out-of-place")}`]
      .filter(Boolean)
      .join(" · ");
  });
}

/** The same while the cards turn and afterwards, so that nothing moves. In a long row each text has one line. */
function cardTexts(screen: ScreenContext, event: Reveal): string[] {
  const height = heightForCards(screen, event);
  const whole = event.revealed.map((card) => small(cardText(screen, card)));
  const fits = (texts: readonly string[]): boolean => heightOf(lines(...texts)) + 22 * texts.length <= height;
  if (fits(whole)) return whole;
  const most = (22 + 2 * 18) * whole.length <= height ? 2 : 1;
  return whole.map((text) => withinLines(text, most));
}

/** In italics, since the card's own text is in small print too. */
const noteText = (screen: ScreenContext, { note }: Revealed): string | undefined =>
  note && small(`*${escaped(screen.words(note))}*`);

const causeText = (screen: ScreenContext, { cause, seat, placer }: Reveal): string =>
  screen.t(`annodomini-reveal-${cause}`, { side: screen.name(seat), placer: screen.name(placer) });

/** A row that is taller than a phone shows the part that is being turned over. */
export function turningBlocks(screen: ScreenContext, event: Reveal, turned: number): Block[] {
  const texts = cardTexts(screen, event);
  const cards = headings(screen, event, turned).map((heading, index) => lines(heading, texts[index]));
  const fits = (text: string): boolean => heightOf(text) <= SCREEN - 2 * 22 && text.length < 3000;
  const more = (count: number): string => moreCards(screen.t, count);
  return [lines(causeText(screen, event), linesRound(cards, Math.max(0, turned - 1), more, fits))];
}

/** The whole reveal. Its notes are there if a phone has room for them, and a button always leads to them. */
export function tellReveal(screen: ScreenContext, event: Reveal): ReturnType<Screens["tell"]> {
  const { t } = screen;
  const { broken, revealed } = event;
  const cause = causeText(screen, event);
  const verdict = t(broken ? "annodomini-broken" : "annodomini-in-order");
  const more = (count: number): string => moreCards(t, count);
  // Most screens want only the brief one, and those that want this ask for it several times.
  let laidOut: [heads: string[], texts: string[]] | undefined;
  const full: Elastic = (room) => {
    laidOut ??= [headings(screen, event, revealed.length), cardTexts(screen, event)];
    const [heads, texts] = laidOut;
    const cards = heads.map((heading, index) => lines(heading, texts[index]));
    const noted = cards.map((card, index) => lines(card, noteText(screen, at(revealed, index))));
    const fits = (text: string): boolean => cause.length + text.length + verdict.length + 2 <= room;
    const withNotes = lines(...noted);
    const shown = [heightOf(withNotes) <= heightForCards(screen, event) && withNotes, lines(...cards)].find(
      (text) => text && fits(text),
    );
    return clip(lines(cause, shown || linesRound(heads, broken?.second ?? 0, more, fits), verdict), room);
  };
  return { brief: lines(cause, t(broken ? "annodomini-was-broken" : "annodomini-was-in-order")), full };
}

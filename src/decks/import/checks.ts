import { type Span, widened } from "../../engine/dates.ts";
import { MAX_CARD_TEXT, sameEventKey } from "../card-text.ts";
import type { DeckCard } from "../deck.ts";
import { error, excerpt, type Problem, warning } from "./problems.ts";
import type { Entry } from "./rows/rows.ts";
import { shorten } from "./text.ts";

/** A bare year agrees with any day in it. */
const agree = (a: Span, b: Span): boolean =>
  a.from === b.from &&
  a.to === b.to &&
  (a.fromDay ?? b.fromDay) === (b.fromDay ?? a.fromDay) &&
  (a.toDay ?? b.toDay) === (b.toDay ?? a.toDay);

/** Two songs or books of one title are two events, so each names its artist. */
function toldApart(entries: readonly Entry[]): Entry[] {
  const artists = new Map<string, Set<string>>();
  for (const { card, artist } of entries) {
    const key = sameEventKey(card.text);
    if (artist) artists.set(key, (artists.get(key) ?? new Set<string>()).add(sameEventKey(artist)));
  }
  return entries.map((entry) => {
    const { card, artist } = entry;
    if (!artist || artists.get(sameEventKey(card.text))?.size === 1) return entry;
    return { ...entry, card: { ...card, text: shorten(`${card.text} (${artist})`, MAX_CARD_TEXT) } };
  });
}

/** An event that is there twice is kept once; with two dates it is left out, since we cannot tell which is right. */
export function withoutRepeats(entries: readonly Entry[]): { entries: Entry[]; problems: Problem[] } {
  const events = new Map<string, Entry[]>();
  for (const entry of toldApart(entries)) {
    const key = sameEventKey(entry.card.text);
    const rows = events.get(key) ?? [];
    rows.push(entry);
    events.set(key, rows);
  }
  const kept: Entry[] = [];
  const problems: Problem[] = [];
  for (const rows of events.values()) {
    const first = rows.find(({ card }) => card.fromDay !== undefined) ?? rows[0];
    if (!first) continue;
    const text = excerpt(first.card.text);
    const rival = rows.find(({ card }) => !agree(card, first.card));
    if (!rival) kept.push(first);
    for (const { line, card } of rival ? rows : rows.filter((row) => row !== first)) {
      const other = String((rival && agree(card, first.card) ? rival : first).line);
      problems.push(rival ? error(line, "two-dates", { text, other }) : warning(line, "twice", { text, other }));
    }
  }
  return { entries: kept, problems };
}

/** In a deck in order of time, a bare "490" between "753 BC" and "44 BC" has most likely lost its era. */
export function missingEras(entries: readonly Entry[]): Problem[] {
  const lastBc = entries.findLastIndex(({ card }) => card.from < 0);
  const isSuspect = ({ card, writtenDate }: Entry, at: number): boolean =>
    at < lastBc && card.from > 0 && !card.fromDay && !/\b(?:A\.?D|C\.?E|n\. ?Chr|apr?\.|d\.? ?C)/i.test(writtenDate);
  const years = entries.map((entry, at) => (isSuspect(entry, at) ? -entry.card.from : entry.card.from));
  const stepsBack = years.filter((year, at) => year < (years[at - 1] ?? year)).length;
  if (entries.length < 5 || stepsBack > entries.length / 10) return [];
  const fits = (at: number): boolean =>
    [at, at + 1].every((next) => (years[next - 1] ?? -Infinity) <= (years[next] ?? 0));
  return entries
    .filter((entry, at) => isSuspect(entry, at) && fits(at))
    .map(({ line, writtenDate }) => warning(line, "doubt-era", { written: writtenDate }));
}

/** The share of all pairs of cards that are right either way round, when only years count. */
function tiedShare(spans: readonly Span[]): number {
  const ends = spans.map(({ to }) => to).sort((a, b) => a - b);
  let [earlier, ordered] = [0, 0];
  for (const start of spans.map(({ from }) => from).sort((a, b) => a - b)) {
    while ((ends[earlier] ?? start) < start) earlier++;
    ordered += earlier;
  }
  return spans.length < 2 ? 0 : 1 - ordered / ((spans.length * (spans.length - 1)) / 2);
}

/** Months and days should count (D5) where most cards have a month, and years alone would often tie. */
export const looksByDay = (cards: readonly DeckCard[]): boolean =>
  cards.filter(({ fromDay }) => fromDay !== undefined).length >= cards.length * 0.6 && tiedShare(cards) >= 0.1;

/** A warning for a deck in which almost any order is right. */
export const ties = (cards: readonly DeckCard[], byDay: boolean): Problem[] =>
  cards.length >= 4 && tiedShare(cards.map(widened)) >= 0.6
    ? [warning(0, byDay && new Set(cards.map(({ fromDay }) => fromDay)).size > 2 ? "ties-by-day" : "ties")]
    : [];

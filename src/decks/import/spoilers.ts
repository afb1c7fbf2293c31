import type { DeckCard } from "../deck.ts";
import { readDate } from "./dates/read-date.ts";
import { excerpt, type Problem, warning } from "./problems.ts";
import type { Entry } from "./rows/rows.ts";

/** A short number is a year only beside an era: "Apollo 11" gives nothing away. */
const YEAR =
  /(?<![\p{L}\d]|\d[.,])(?:(\d{3,})('?s|er)?(?![\p{L}\d]|[.,]\d)|\d\d?(?= ?(?:B\.?C|A\.?D|[vn]\. ?Chr|av\. |[ad]\.C))|(?<=AD )\d\d?\b)/gu;

/** What may name a century or a decade. The date reader decides whether it does. */
const PERIOD =
  /(?<![\p{L}\d-])(?:(?:mid-|early-|late-)?[\p{L}\d°]+(?:-(?:first|\p{L}+ième))?\.?[ -]?(?:centur(?:y|ies)|[cs]\.|Jahrhunderts?|Jh|siècles?|secolo|sec\.)|secolo [IVX]+|\p{L}+cento|(?:années|anni) ['’]?[2-9]0|[2-9]0(?:s|er))(?![\p{L}\d])/giu;

/** "10,000 BC", "Expo1958", "14.05.2011", "1914–18", "14/05/11" and "'69" hold years too. */
const spelledOut = (front: string, year: number): string =>
  front
    .replace(/(?<=\d)[,. ](?=\d{3} ?(?:B\.?C|v\. ?Chr|av\. |a\.C))/g, "")
    .replace(
      /(?<=\p{L})(?=\d{4})|(?<=\b\d\d?)\.(?=\d{4}\b)|(?<=\b\d\d?\.\d\d?)\.(?=\d{3})|(?<=\b\d{4})\.(?=\d\d?\b)/gu,
      " ",
    )
    .replace(/\b(\d\d)\d\d[-–/](?=\d\d\b)/g, "$&$1")
    .replace(/(?<![\p{L}\d])(?:['’]|\d\d?([./])\d\d?\1)(?=\d\ds?\b)/gu, year >= 1000 ? String(year).slice(0, 2) : "'");

const yearIn = (fronts: string, { from, to }: DeckCard): string | undefined =>
  [...spelledOut(fronts, from).matchAll(YEAR)].find(([whole, digits = whole, plural]) => {
    const year = from < 0 && Number(digits) > to ? -Number(digits) : Number(digits);
    if (plural && year % 100 === 0) return Math.trunc(year / 100) === Math.trunc(from / 100);
    if (plural) return Math.trunc(year / 10) === Math.trunc(from / 10);
    return year === from || year === to || (year >= 1000 && year > from && year < to);
  })?.[0];

function spoilerOf({ line, card }: Entry): Problem[] {
  const fronts = [card.text, ...Object.values(card.translatedText ?? {})].join("\n");
  const year = yearIn(fronts, card);
  if (year) return [warning(line, "spoiler", { text: excerpt(card.text), year })];
  for (const [words] of fronts.matchAll(PERIOD)) {
    const { span } = readDate(card.to < 0 ? `${words} BC` : words);
    if (!span || span.to < card.from || span.from > card.to) continue;
    const key = span.to - span.from > 10 ? "spoiler-century" : "spoiler";
    return [warning(line, key, { text: excerpt(card.text), year: words })];
  }
  return [];
}

/** Fronts that give their own date away. */
export const spoilers = (entries: readonly Entry[]): Problem[] => entries.flatMap(spoilerOf);

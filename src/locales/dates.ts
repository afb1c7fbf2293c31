import { decadeOf, FIRST_EXACT_YEAR, type Span } from "../engine/dates.ts";
import { perLanguage } from "./per-language.ts";
import type { Translator } from "./translator.ts";

/** From this many years on, digits are grouped and no decade is named. */
const LONG_YEAR = 10_000;
const MILLION = 1e6;
const BILLION = 1e9;

/** `alone` stands by itself; `bound` follows a preposition, with the article and case that this needs. */
type Use = "alone" | "bound";

/** One end of a span, with the unit in which it is printed. `day` is month × 100 + day. */
interface End {
  readonly unit: "year" | "decade" | "month" | "day";
  readonly year: number;
  readonly day?: number;
}

/** Before the Gregorian reform every fourth year is a leap year. */
export function lastDayOf(year: number, month: number): number {
  if (month !== 2) return [4, 6, 9, 11].includes(month) ? 30 : 31;
  const counted = year < 0 ? year + 1 : year;
  return counted % 4 === 0 && (counted < 1582 || counted % 100 !== 0 || counted % 400 === 0) ? 29 : 28;
}

function decadeEnd(year: number): End {
  if (year >= FIRST_EXACT_YEAR) return { unit: "year", year };
  const decade = decadeOf(year);
  return { unit: year <= -LONG_YEAR ? "year" : "decade", year: year < 0 ? decade.to : decade.from };
}

function endsOf({ from, to, fromDay, toDay }: Span, byDecade: boolean): [End, End] {
  if (byDecade) return [decadeEnd(from), decadeEnd(to)];
  const wholeMonths =
    (fromDay === undefined || fromDay % 100 === 1) &&
    (toDay === undefined || toDay % 100 === lastDayOf(to, Math.floor(toDay / 100)));
  const end = (year: number, day?: number): End =>
    day === undefined ? { unit: "year", year } : { unit: wholeMonths ? "month" : "day", year, day };
  return [end(from, fromDay), end(to, toDay)];
}

const grouped = perLanguage((language) => new Intl.NumberFormat(language, { useGrouping: true }));
const ungrouped = perLanguage((language) => new Intl.NumberFormat(language, { useGrouping: false }));
const months = perLanguage((language) => new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" }));
const ordinals = perLanguage((language) => new Intl.PluralRules(language, { type: "ordinal" }));

const digits = (t: Translator, value: number): string =>
  value < LONG_YEAR ? String(value) : grouped(t.language).format(value);

/** The unit in which a year of deep time is a short number, if there is one. */
function scaleOf(year: number): number | undefined {
  if (year <= -BILLION && year % MILLION === 0) return BILLION;
  return year <= -MILLION && year % 1000 === 0 ? MILLION : undefined;
}

const scaled = (t: Translator, year: number, scale: number): string => ungrouped(t.language).format(-year / scale);

const ago = (t: Translator, amount: string, year: number, scale: number, use: Use): string =>
  t(`date-${scale === BILLION ? "billions" : "millions"}-${use}`, { amount, count: -year / scale });

function withEra(t: Translator, date: string, year: number, alwaysEra = false): string {
  if (year < 0) return t("date-bc", { date });
  return year < 1000 || alwaysEra ? t("date-ad", { date }) : date;
}

const monthName = (t: Translator, month: number): string => months(t.language).format(Date.UTC(2000, month - 1));

/** "The 1200s" is a century to most readers, so that decade is spelt out in years. */
const looksLikeCentury = (end: End): boolean => end.unit === "decade" && end.year % 100 === 0;

function formatOne(t: Translator, end: End, use: Use, alwaysEra = false): string {
  const { unit, year, day = 101 } = end;
  if (looksLikeCentury(end)) return formatDate(t, decadeOf(year));
  if (unit === "decade") {
    const date = t(`date-decade-${use}`, { decade: String(Math.floor(Math.abs(year) / 10) * 10) });
    if (year < 0) return t("date-bc", { date });
    return year < 100 || alwaysEra ? t("date-decade-ad", { date }) : date;
  }
  const scale = scaleOf(year);
  if (scale && unit === "year") return ago(t, scaled(t, year, scale), year, scale, use);
  const yearText = withEra(t, digits(t, Math.abs(year)), year, alwaysEra);
  if (unit === "year") return yearText;
  const month = monthName(t, Math.floor(day / 100));
  return t(unit === "month" ? "date-month" : `date-day-${use}`, { day: day % 100, month, year: yearText });
}

/** Two years on one side of the era, or on one scale, name it once. */
function compactRange(t: Translator, from: number, to: number): string | undefined {
  const scale = scaleOf(from);
  if (scale !== scaleOf(to) || from * to < 0) return undefined;
  if (scale) return ago(t, `${scaled(t, from, scale)}–${scaled(t, to, scale)}`, from, scale, "alone");
  return withEra(t, `${digits(t, Math.abs(from))}–${digits(t, Math.abs(to))}`, from);
}

/** A card's date as players read it. With `byDecade` the span is one that `widened` gave (D3). */
export function formatDate(t: Translator, span: Span, byDecade = false): string {
  const [start, end] = endsOf(span, byDecade);
  if (looksLikeCentury(start) || looksLikeCentury(end)) {
    return formatDate(t, { from: start.unit === "year" ? start.year : span.from, to: span.to });
  }
  const crossesEra = start.year < 0 && end.year > 0;
  const [first, last] = [formatOne(t, start, "alone"), formatOne(t, end, "alone", crossesEra)];
  if (first === last) return first;
  const years = start.unit === "year" && end.unit === "year";
  return (years && compactRange(t, start.year, end.year)) || `${first} – ${last}`;
}

/**
 * One end alone, to follow before/between/after, vor/zwischen/nach or avant/entre/après: it brings its own article.
 * Italian fuses article and preposition, so every form is singular and follows "prima del", "tra il" and "dopo il".
 */
export const formatStart = (t: Translator, span: Span, byDecade = false): string =>
  formatOne(t, endsOf(span, byDecade)[0], "bound");

export const formatEnd = (t: Translator, span: Span, byDecade = false): string =>
  formatOne(t, endsOf(span, byDecade)[1], "bound");

/** "Il" or "del" before a number whose Italian name begins with a vowel: otto, ottanta, ottocento, undici, uno. */
const BEFORE_A_VOWEL = /\b(il|del) (?=8|11(?!\d)|1(?![\dº]))/g;

/** For a label made of `formatStart` and `formatEnd`: Italian says "dopo l’800" and "prima dell’8 maggio". */
export const withElision = (t: Translator, label: string): string =>
  t.language === "it" ? label.replace(BEFORE_A_VOWEL, (_, word) => (word === "il" ? "l’" : "dell’")) : label;

const NUMERALS = { C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };

export function romanNumeral(value: number): string {
  const largest = Object.entries(NUMERALS).find(([, worth]) => worth <= value);
  return largest ? largest[0] + romanNumeral(value - largest[1]) : "";
}

/** The century that holds a year: 1401–1500 is the 15th. Years before 10,000 BC are printed as they are. */
export function formatCentury(t: Translator, year: number): string {
  if (year < -LONG_YEAR) return formatDate(t, { from: year, to: year });
  const number = Math.ceil(Math.abs(year) / 100);
  // Fluent's own NUMBER() ignores `type: "ordinal"`.
  const ordinal = ordinals(t.language).select(number);
  const date = t("date-century", { number, ordinal, roman: romanNumeral(number) });
  return year < 0 ? t("date-bc", { date }) : date;
}

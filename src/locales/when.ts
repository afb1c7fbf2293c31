import { DateTime, Info } from "luxon";
import { LANGUAGES } from "../engine/cards.ts";
import { parseDuration } from "./durations.ts";

// People type in any of our languages, whatever their Discord speaks.

/** The time of day, which comes last: its hours, its minutes and a suffix. */
const TIME =
  /(?:^|[\s,]+|(?<=\d)t)(?:(?:at|um|à|alle)\s+)?(?:ore\s+)?(\d{1,2})(?:(?:[:.]|\s?h\s?)(\d{2}))?\s*([ap]\.?m\.?|h|uhr)?$/;
const YEAR = /(?<=[\s,.])\d{4}$/;
const BEFORE_A_DAY = /^(?:on|this|am|diesen|le|ce|il|questo|questa)\s+/;
const NEXT = /(?:^|\s)(?:next|n(?:ä|ae?)chste[nr]?|kommende[nr]?|prochaine?|prossim[oa])(?:\s|$)/;
const IN = /^(?:in|dans|tra|fra)\s+/;
const ONE = /^(?:(?:an?|one|eine[mr]|une?|una)\s+|un['’])/;
/** The 29th of February can be this many years away. */
const YEARS_TO_TRY = 9;

/** Only its letters, without accents. */
const plain = (word: string): string =>
  word
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^a-z]/g, "");

/** Discord may send back a whole suggestion, whose explanation in brackets is dropped. */
const textOf = (typed: string): string => typed.replace(/\(.*/, "").trim().toLowerCase();

/** Milliseconds for "in 2 hours", "in einer Stunde" or "dans 1h30". */
export function parseDelay(typed: string): number | undefined {
  const text = textOf(typed);
  if (!IN.test(text)) return undefined;
  return parseDuration(text.replace(IN, "").replace(ONE, "1 ")) ?? undefined;
}

/** 0 for "today" and 1 for "tomorrow". */
function daysAhead(day: string): number | undefined {
  for (const locale of LANGUAGES) {
    const relative = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
    const near = [0, 1].find((days) => plain(relative.format(days, "day")) === plain(day));
    if (near !== undefined) return near;
  }
  return undefined;
}

/** A weekday's or a month's number, from 1. A name's first three letters will do, unless they begin two names, as "jui" does in French. */
function numberOf(word: string, unit: "weekdays" | "months"): number | undefined {
  const numbers = LANGUAGES.flatMap((locale) =>
    Info[unit]("long", { locale }).flatMap((name, index) => (plain(name).startsWith(word) ? index + 1 : [])),
  );
  return word.length >= 3 && new Set(numbers).size === 1 ? numbers[0] : undefined;
}

/** "25.12.", "25 December" or "Dec 25th". */
function dayAndMonth(text: string): { day: number; month: number } | undefined {
  const [, day, month] = /^(\d{1,2})\.\s?(\d{1,2})\.?$/.exec(text) ?? [];
  if (day) return { day: Number(day), month: Number(month) };
  const [, before = "", number, after = ""] = /^(\D*)(\d{1,2})(?:st|nd|rd|th|er)?(\D*)$/.exec(text) ?? [];
  const named = numberOf(plain(before + after).replace(/^of/, ""), "months");
  return named ? { day: Number(number), month: named } : undefined;
}

/** The days that the words can mean, the soonest first. */
function daysMeant(text: string, now: DateTime): DateTime[] {
  const { zone } = now;
  const isoDate = DateTime.fromFormat(text, "yyyy-M-d", { zone });
  if (isoDate.isValid) return [isoDate];
  const date = dayAndMonth(text.replace(YEAR, "").trim());
  if (date) {
    const years = YEAR.exec(text)?.map(Number) ?? Array.from({ length: YEARS_TO_TRY }, (_, ahead) => now.year + ahead);
    return years.map((year) => DateTime.fromObject({ year, ...date }, { zone })).filter(({ isValid }) => isValid);
  }
  if (/\d/.test(text)) return [];
  const near = daysAhead(text);
  if (near !== undefined) return [now.plus({ days: near })];
  const weekday = numberOf(plain(text.replace(NEXT, "")), "weekdays");
  const week = Array.from({ length: 8 }, (_, days) => now.plus({ days }));
  return week.slice(NEXT.test(text) ? 1 : 0).filter((day) => text === "" || day.weekday === weekday);
}

/**
 * Reads "20:00", "Friday 8pm", "tomorrow 9:30", "25.12. 20:00" or "2030-01-18 20:00" by the wall clock of `now`'s zone.
 * A time, a weekday or a date without a year means the next one, and "next Friday" is never today. A date with slashes
 * is not read: its day and month could be either way round.
 */
export function parseWhen(typed: string, now: DateTime): DateTime | undefined {
  const text = textOf(typed);
  const time = TIME.exec(text);
  if (!time) return undefined;
  const [, hours, minutes = "0", writtenSuffix = ""] = time;
  const suffix = plain(writtenSuffix);
  const isHalfDay = suffix === "am" || suffix === "pm";
  if (Number(hours) > (isHalfDay ? 12 : 23) || Number(minutes) > 59) return undefined;
  const hour = isHalfDay ? (Number(hours) % 12) + (suffix === "pm" ? 12 : 0) : Number(hours);
  const days = daysMeant(text.slice(0, time.index).replace(BEFORE_A_DAY, ""), now);
  const times = days.map((day) => day.set({ hour, minute: Number(minutes), second: 0, millisecond: 0 }));
  return times.find((each) => each > now) ?? times[0];
}

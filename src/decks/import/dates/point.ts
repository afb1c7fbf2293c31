import { decadeOf, type Span } from "../../../engine/dates.ts";
import { lastDayOf } from "../../../locales/dates.ts";
import { monthNamed } from "./words.ts";

/** Why a date that was read deserves a warning. */
export type Doubt =
  | "sign"
  | "century"
  | "decade"
  | "short"
  | "order"
  | "open"
  | "several"
  | "ago"
  | "month"
  | "brackets"
  | "future"
  | "serial"
  | "timestamp";

type Fault =
  "missing" | "unknown" | "zero" | "month-or-span" | "backwards" | "two-digits" | "no-such-day" | "too-far" | "era";

export type DateReading =
  | { readonly span: Span; readonly doubt?: Doubt; readonly fault?: undefined }
  | { readonly span?: undefined; readonly doubt?: undefined; readonly fault: Fault };

/** What the rest of a column shows about its ambiguous cells. */
export interface DateStyle {
  readonly dayFirst?: boolean;
  readonly yearMonth?: boolean;
  /** Most cells are the day numbers of a spreadsheet that lost its date format. */
  readonly serials?: boolean;
}

/** `back` counts years ago. */
export type Era = "bc" | "ad" | "back";

/** One date, or one end of a span: its era, and the rest of it in the words of `plainDate`. */
export interface Point {
  readonly body: string;
  readonly era?: Era;
}

const SCALES: Readonly<Record<string, number>> = { thousand: 1e3, million: 1e6, billion: 1e9 };

/** "Years ago" count from a fixed year, so that a file always reads the same. In deep time the difference is noise. */
const AGO_FROM = 2000;
const DEEP_TIME = 100_000;
/** Up to here a day is only a filler, as in a database's -50000-01-01. */
const LAST_DAYLESS_YEAR = -10_000;

const inYear = (year: number, doubt?: Doubt): DateReading =>
  year === 0 ? { fault: "zero" } : { span: { from: year, to: year }, doubt };

const between = (first: number, last: number, era?: Era): Span =>
  era === "bc" ? { from: -last, to: -first } : { from: first, to: last };

/** A day, or without one the whole month. */
export function onDay(year: number, month: number, day?: number, doubt?: Doubt): DateReading {
  if (year === 0) return { fault: "zero" };
  const last = lastDayOf(year, month);
  if (month < 1 || month > 12 || (day ?? 1) < 1 || (day ?? 1) > last) return { fault: "no-such-day" };
  if (year <= LAST_DAYLESS_YEAR) return inYear(year, doubt);
  return {
    span: { from: year, to: year, fromDay: month * 100 + (day ?? 1), toDay: month * 100 + (day ?? last) },
    doubt,
  };
}

/** "10,000" and "1.450" are grouped in thousands, but in "1.450 million" the mark is a decimal point. */
function amountOf(digits: string, scale: number): number | undefined {
  const grouped = /^[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]0+)?$/.exec(digits);
  if (grouped && !(scale > 1 && /^\d+[.,]\d+$/.test(digits))) {
    return Number(digits.replace(/[.,]0{1,2}$/, "").replace(/\D/g, "")) * scale;
  }
  const amount = Number(digits.replace(",", ".")) * scale;
  if (scale > 1 && amount) return Math.round(amount);
  return Number.isInteger(amount) ? amount : undefined;
}

function readYear({ body, era }: Point): DateReading | undefined {
  const [, sign, digits, word] = /^([-–+]?) ?(\d[\d.,' ]*?(?:e\+?\d+)?) ?(thousand|million|billion)?$/.exec(body) ?? [];
  const amount = digits === undefined ? undefined : amountOf(digits, SCALES[word ?? ""] ?? 1);
  if (amount === undefined) return undefined;
  if (era === "back" || (word && !era && !sign)) {
    if (amount >= DEEP_TIME) return inYear(-amount);
    return amount < 100 ? { fault: "unknown" } : inYear(AGO_FROM - amount || -1, "ago");
  }
  const negative = sign === "-" || sign === "–";
  if (negative && era === "ad") return { fault: "era" };
  return inYear(negative || era === "bc" ? -amount : amount);
}

/** A decade, a century or a millennium. */
function readPeriod({ body, era }: Point): DateReading | undefined {
  if (/^'\d\d$/.test(body)) return { fault: "two-digits" };
  const [, count, unit] = /^([1-9]\d{0,2}) (century|millennium)$/.exec(body) ?? [];
  const length = unit === "century" ? 100 : 1000;
  if (unit) return { span: between((Number(count) - 1) * length + 1, Number(count) * length, era) };
  const digits = /^'?(\d{0,3}0)s$/.exec(body)?.[1];
  if (digits === undefined) return undefined;
  const first = Number(digits);
  if (first < 100 && !era)
    return first < 20 ? { fault: "two-digits" } : { span: decadeOf(1900 + first), doubt: "short" };
  if (first === 2000 && era !== "bc") return { span: decadeOf(first), doubt: "decade" };
  if (first > 0 && first % 100 === 0) return { span: between(first, first + 99, era), doubt: "century" };
  return { span: between(Math.max(first, 1), first + 9, era) };
}

/** 1908-12 is a month or a span; 1969-07 can only be a month, and 1908/09, 1848/9 or 1908–12 only a span. */
function readYearMonth(body: string, style: DateStyle): DateReading | undefined {
  const [, digits, mark, second = ""] = /^(\d{4})([-–/,]|\.(?=\d\d))(0?[1-9]|1[0-2])$/.exec(body) ?? [];
  if (!digits) return undefined;
  const [year, month] = [Number(digits), Number(second)];
  if (mark === "," || mark === ".") return onDay(year, month);
  const cycle = 10 ** second.length;
  if (mark !== "-" && (year + 1) % cycle === month) return undefined;
  if (month <= year % cycle) return onDay(year, month);
  if (mark === "–") return undefined;
  return style.yearMonth ? onDay(year, month, undefined, "month") : { fault: "month-or-span" };
}

/** A day or a month in figures alone: 1969-07-20, 19690720, 20.07.1969 or 07/1969. */
function readNumeric({ body, era }: Point, style: DateStyle): DateReading | undefined {
  const sign = era === "bc" ? -1 : 1;
  const iso =
    /^([+-]?\d{3,6}|-\d\d?) ?([-–/.,]) ?(\d\d?) ?\2 ?(\d\d?)$/.exec(body) ??
    /^(1\d{3}|20\d\d)()(0[1-9]|1[0-2])([0-3]\d)$/.exec(era ? "" : body);
  if (iso) {
    const year = era === "bc" ? -Math.abs(Number(iso[1])) : Number(iso[1]);
    return Number(iso[3]) === 0 ? inYear(year) : onDay(year, Number(iso[3]), Number(iso[4]) || undefined);
  }
  const [, first, mark, second, digits] = /^(\d\d?) ?([-–/. ]) ?(\d\d?) ?\2 ?(-?\d{1,4})$/.exec(body) ?? [];
  if (digits) {
    if (/^\d\d?$/.test(digits) && !era) return { fault: "two-digits" };
    const [a, b, year] = [Number(first), Number(second), sign * Number(digits)];
    if (a === 0) return b === 0 ? inYear(year) : onDay(year, b);
    if (a > 12 || a === b) return onDay(year, b, a);
    if (b > 12) return onDay(year, a, b);
    const dayFirst = style.dayFirst ?? (mark === "." || undefined);
    if (dayFirst === undefined) return inYear(year, "order");
    return dayFirst ? onDay(year, b, a) : onDay(year, a, b);
  }
  if (era) return undefined;
  const [, month, year] = /^(0?[1-9]|1[0-2])[-/.](\d{4})$/.exec(body) ?? [];
  return year ? onDay(Number(year), Number(month)) : readYearMonth(body, style);
}

/** The numbers and words of a date, without the endings of ordinals. */
export const dateParts = (body: string): string[] =>
  body.replace(/(?<=\d)(?:st|nd|rd|th|er|o|e)\b/g, "").match(/(?<= )-\d+$|\d+|[a-z]+|[^\s,./-]/g) ?? [];

/** A date with its month's name. */
function readNamed({ body, era }: Point): DateReading | undefined {
  if (/ '\d\d$/.test(body) && dateParts(body).some(monthNamed)) return { fault: "two-digits" };
  const parts = dateParts(body);
  const numbers = parts.filter((part) => /^-?\d+$/.test(part));
  const month = parts.map(monthNamed).find(Boolean);
  if (!month || parts.length !== numbers.length + 1 || numbers.length > 2) return undefined;
  const [digits, day] = (numbers[0] ?? "").length > 2 ? numbers : numbers.toReversed();
  if (digits === undefined || (day ?? "").length > 2) return undefined;
  const short = !era && /^\d\d?$/.test(digits);
  // "Jul-69" and "20-Jul-69" are a spreadsheet's, for 1969; "24 August 79" is a historian's.
  if (short && (day === undefined || /[-/]/.test(body))) return { fault: "two-digits" };
  const year = era === "bc" ? -Math.abs(Number(digits)) : Number(digits);
  return onDay(year, month, day === undefined ? undefined : Number(day), short ? "short" : undefined);
}

/** One year, month, day, decade or century. Nothing where the text has none of these shapes. */
export function readPoint(point: Point, style: DateStyle): DateReading | undefined {
  if (point.era === "back") return readYear(point);
  return readNumeric(point, style) ?? readYear(point) ?? readPeriod(point) ?? readNamed(point);
}

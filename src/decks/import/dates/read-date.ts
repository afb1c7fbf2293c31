import { certainlyLater, type Span } from "../../../engine/dates.ts";
import { fold } from "../text.ts";
import { type DateReading, type DateStyle, type Doubt, dateParts, type Era, type Point, readPoint } from "./point.ts";
import { monthNamed, OPEN_ENDED, ordinalOf, PRESENT, plainDate } from "./words.ts";

const LONGEST = 100;
const LAST_YEAR = 9999;
const FIRST_YEAR = -100e9;
/** Seconds before 1970 look like deep time, but that is seldom known to five figures. */
const TIMESTAMP = /^-(?=\d{7})\d{4,}[1-9]0*$/;
const ERA = /\b(?:bc|ad|back)\b/g;

function pointOf(text: string): Point | undefined {
  const eras = new Set(text.match(ERA) as Era[] | null);
  const body = text
    .replace(ERA, " ")
    .replace(/ +/g, " ")
    .replace(/^[ ,]+|[ ,]+$/g, "");
  return eras.size > 1 || body === "" ? undefined : { body, era: [...eras][0] };
}

/** From the start of one span to the end of another. */
export function joined(start: Span, end: Span, doubt?: Doubt): DateReading {
  if (certainlyLater(start, end)) return { fault: "backwards" };
  const days = { ...(start.fromDay && { fromDay: start.fromDay }), ...(end.toDay && { toDay: end.toDay }) };
  return { span: { from: start.from, to: end.to, ...days }, doubt };
}

/** The start of a span leaves out what its end will say: "753–509 BC", "3–5 May 1945", "15th–16th century". */
function completeStart(start: Point, end: Point): Point {
  const era = start.era ?? end.era;
  const unit = / (century|millennium)$/.exec(end.body)?.[1];
  const ordinal = unit && ordinalOf(start.body);
  if (ordinal && ordinal < 100) return { era, body: `${ordinal} ${unit}` };
  if (start.era && end.era) return start;
  const scale = /thousand|million|billion/.exec(end.body)?.[0];
  if (scale && /^\d{1,4}([.,]\d{1,3})?$/.test(start.body)) return { era, body: `${start.body} ${scale}` };
  if (start.era) return start;
  const [own, other] = [dateParts(start.body), dateParts(end.body)];
  const month = other.find(monthNamed);
  const isDay = (part: string): boolean => /^\d\d?$/.test(part) && Number(part) <= 31;
  if (month && own.length <= 2 && own.every((part) => isDay(part) || monthNamed(part))) {
    return { era, body: `${start.body} ${own.some(monthNamed) ? "" : month} ${other.at(-1)}` };
  }
  if (/^\d\d?\.(\d\d?\.)?$/.test(start.body) && /^\d\d?\.\d\d?\.\d+$/.test(end.body)) {
    return { era, body: [...own, ...other.slice(own.length)].join(".") };
  }
  return { era, body: start.body };
}

/** The end of a span leaves out what its start has said: "1914-18", "1950s–60s", "July 16–24, 1969". */
function completeEnd(start: Point, end: Point): Point {
  const era = end.era ?? (start.era === "back" ? start.era : undefined);
  const month = dateParts(start.body).find(monthNamed);
  if (month && /^\d\d?(?:st|nd|rd|th)?,? \d+$/.test(end.body)) return { era, body: `${month} ${end.body}` };
  const first = /^(\d{3,4})s?$/.exec(start.body)?.[1];
  const [, last, plural] = /^'?(\d{1,3})(s?)$/.exec(end.body) ?? [];
  if (!first || !last || last.length >= first.length || start.era === "bc" || era === "back") return { ...end, era };
  if (era === "bc" ? !last.startsWith("0") : era && last.length === 3) return end;
  const year = Number(first.slice(0, -last.length) + last);
  const next = year + 10 ** last.length;
  const wraps = era !== "bc" && year < Number(first) && next - Number(first) <= 30;
  return { era, body: `${wraps ? next : year}${plural}` };
}

function readEnds(left: Point, right: Point, style: DateStyle): DateReading | undefined {
  if (PRESENT.test(right.body)) {
    const start = readPoint(left, style);
    const now = new Date().getUTCFullYear();
    return start?.span ? joined(start.span, { from: now, to: now }, "open") : start;
  }
  const last = completeEnd(left, right);
  const first = completeStart(left, { body: last.body, era: right.era });
  const [start, end] = [readPoint(first, style), readPoint(last, style)];
  if (!start || !end) return undefined;
  if (!start.span || !end.span) return start.span ? end : start;
  // "753 BC – 509" may end on either side of the era.
  if (first.era === "bc" && !last.era && end.span.from > 0 && end.span.from < -start.span.from) return { fault: "era" };
  const doubt = start.doubt ?? end.doubt;
  const youngerFirst = last.era === "back" && certainlyLater(start.span, end.span);
  return youngerFirst ? joined(end.span, start.span, doubt) : joined(start.span, end.span, doubt);
}

/** Tries each of the marks as the one between a start and an end. */
function readSpan(text: string, marks: RegExp, style: DateStyle): DateReading | undefined {
  const readings = [...text.matchAll(marks)].map(({ 0: mark, index }) => {
    const [left, right] = [pointOf(text.slice(0, index)), pointOf(text.slice(index + mark.length))];
    return left && right && readEnds(left, right, style);
  });
  return readings.find((reading) => reading?.span) ?? readings.find(Boolean);
}

const doubted = (reading: DateReading | undefined, doubt: Doubt): DateReading | undefined =>
  reading?.span ? { span: reading.span, doubt } : reading;

/** Text from `plainDate`: one date, a span, two dates, or a date with an open end. */
function readPlain(text: string, style: DateStyle): DateReading | undefined {
  const point = pointOf(text);
  const single = point && readPoint(point, style);
  if (single) return single;
  const dashed = readSpan(text, /[-–/]/g, style);
  // In "-500-400" the second dash may be a minus as well.
  const unsigned = /^-\d+-\d+$/.test(text) && dashed?.span && dashed.span.to < -dashed.span.from;
  const span =
    (unsigned ? doubted(dashed, "sign") : dashed) ??
    doubted(
      readSpan(text, /(?<=\d{3}(?: bc| ad)? ?)[,;&](?=\D*\d{3})| (?:or|and|oder|und|ou|et|o|e) /g, style),
      "several",
    );
  if (span) return span;
  const closed = text.replace(OPEN_ENDED, "");
  return closed === text ? undefined : doubted(readPlain(closed, style), "open");
}

function readWritten(written: string, style: DateStyle): DateReading | undefined {
  // Nobody writes AD 2 as "02".
  if (/^0[1-9]$/.test(written)) return doubted(readPoint({ body: written }, style), "short");
  if (/^-?\d{1,4}$/.test(written)) return readPoint({ body: written }, style);
  if (written.length > LONGEST || !/\p{Nd}|cent|si[eè]cle|sec|mill|jahr|jh|ann|[IVX]/iu.test(written)) return undefined;
  const plain = plainDate(written.replace(/(?<=\S)\[\d{1,2}\]|[()[\]]/g, " "));
  // "1. Early" is a section with its number.
  if (/^\d\d?[.)] +\p{L}/u.test(written) && /^\d\d?$/.test(plain)) return undefined;
  const whole = readPlain(plain, style);
  if (whole) return /^\([\d.,]+\)$/.test(written) ? doubted(whole, "brackets") : whole;
  const withoutRemark = written.replace(/\([^()]*\)|\[[^[\]]*\]/g, " ");
  return withoutRemark === written ? undefined : doubted(readPlain(plainDate(withoutRemark), style), "brackets");
}

/** A date as people write it in any of our languages. It never throws. */
export function readDate(written: string, style: DateStyle = {}): DateReading {
  if (written.trim() === "") return { fault: "missing" };
  const reading = readWritten(written.trim(), style) ?? { fault: "unknown" };
  if (!reading.span) return reading;
  const { from, to } = reading.span;
  if (to > LAST_YEAR || from < FIRST_YEAR) return { fault: "too-far" };
  if (style.serials && /^\d+$/.test(written)) return { span: reading.span, doubt: "serial" };
  if (TIMESTAMP.test(written.trim())) return { span: reading.span, doubt: "timestamp" };
  return from > new Date().getUTCFullYear() ? { span: reading.span, doubt: "future" } : reading;
}

export const isDate = (written: string): boolean => readDate(written).span !== undefined;

/** Meant as a date, even if it cannot be used as it stands. */
export function looksLikeDate(written: string): boolean {
  const { fault } = readDate(written);
  return fault !== "missing" && fault !== "unknown" && fault !== "too-far";
}

const DAY = /\d\d?\S{0,2}/.source;
const MONTH = /(\p{L}{3,})\.?/u.source;
const DAYS_BEFORE = `(?:(?:du|dal|vom|from) )?${DAY}(?:(?: ${MONTH})? ?(?:[-–/]|to|bis|a[ul]?) ?${DAY})?[ -](?:de |of )?`;
const DAYS_AFTER = /(?: del?| \d\d?(?:st|nd|rd|th)?(?: ?[-–] ?\d\d?)?)?/.source;
const YEAR = /(?:\d{3,4}|(?<=\d.*\p{L}.+)\d\d)(?: BCE?| AD)?/u.source;
const WITH_MONTHS = new RegExp(`^(?:${DAYS_BEFORE})?${MONTH}${DAYS_AFTER},?[ -]${YEAR}$`, "u");

/** The word in a month's place that is none in our languages, as in "5 mei 1945" or "2-5 Septmber 1666". */
export function strangeMonthIn(written: string): string | undefined {
  const words = WITH_MONTHS.exec(written)?.slice(1) ?? [];
  const strange = words.find((word) => word && !monthNamed(fold(word)));
  return strange && !isDate(written) ? strange : undefined;
}

/** One 25/12/1900 shows that the column's 03/04/1900 is in April, and one 1969-07 that its 1908-12 is a month. */
export function styleOf(cells: readonly string[]): DateStyle {
  const pairs = (pattern: RegExp): (readonly [number, number])[] =>
    cells.flatMap((cell) => {
      const found = pattern.exec(cell.trim());
      return found ? [[Number(found[1]), Number(found[2])] as const] : [];
    });
  const days = pairs(/^(\d\d?)[-/.](\d\d?)[-/.]\d{3}/);
  const [dayFirst, monthFirst] = [days.some(([first]) => first > 12), days.some(([, second]) => second > 12)];
  const months = [...pairs(/^\d\d(\d\d)[-/](\d\d)$/), ...pairs(/^\d{3}(\d)[-/](\d)$/)];
  return {
    ...(dayFirst !== monthFirst && { dayFirst }),
    serials: cells.filter((cell) => /^[1-5]\d{4}$/.test(cell)).length > cells.filter(Boolean).length / 2,
    yearMonth: months.some(([year, month]) => month <= year) && months.every(([, month]) => month <= 12),
  };
}

import { DAY } from "../../../../time.ts";

/** BC is negative, and months count from 1. */
interface CalendarDay {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

const GREGORIAN_REFORM = Date.UTC(1582, 9, 15);
const JULIAN_DAY_OF_EPOCH = 2_440_588;

const withoutYearZero = (year: number): number => (year > 0 ? year : year - 1);

export const gregorianDay = (date: Date): CalendarDay => ({
  year: withoutYearZero(date.getUTCFullYear()),
  month: date.getUTCMonth() + 1,
  day: date.getUTCDate(),
});

/** LibreOffice shows days before the reform in the Julian calendar, and saves them counted in the Gregorian. */
export function libreOfficeDay(date: Date): CalendarDay {
  if (date.getTime() >= GREGORIAN_REFORM) return gregorianDay(date);
  // Years start in March here, so that a leap day comes last; they are counted from 4801 BC.
  const days = Math.floor(date.getTime() / DAY) + JULIAN_DAY_OF_EPOCH + 32_082;
  const years = Math.floor((4 * days + 3) / 1461);
  const dayOfYear = days - Math.floor((1461 * years) / 4);
  const months = Math.floor((5 * dayOfYear + 2) / 153);
  return {
    year: withoutYearZero(years - 4800 + Math.floor(months / 10)),
    month: ((months + 2) % 12) + 1,
    day: dayOfYear - Math.floor((153 * months + 2) / 5) + 1,
  };
}

function yearText(year: number): string {
  if (year < 0) return `${-year} BC`;
  return year < 1000 ? `AD ${year}` : String(year);
}

/** Words that the date reader cannot take for anything else. `shown` has "d" for the day and "m" for the month. */
export function dayText({ year, month, day }: CalendarDay, shown = "dmy"): string {
  if (!/[dm]/.test(shown)) return yearText(year);
  const date = new Date(Date.UTC(2000, month - 1, day));
  if (shown.includes("d") && year >= 1000) return `${year}${date.toISOString().slice(4, 10)}`;
  const monthName = date.toLocaleString("en", { month: "long", timeZone: "UTC" });
  return `${shown.includes("d") ? `${day} ` : ""}${monthName} ${yearText(year)}`;
}

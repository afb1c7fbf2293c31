import { DAY } from "../../../../time.ts";

/** BC is negative, and months count from 1. */
interface CalendarDay {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

const GREGORIAN_REFORM = Date.UTC(1582, 9, 15);
const FOUR_YEARS = 1461 * DAY;

const withoutYearZero = (year: number): number => (year > 0 ? year : year - 1);

export const gregorianDay = (date: Date, addedYears = 0): CalendarDay => ({
  year: withoutYearZero(date.getUTCFullYear() + addedYears),
  month: date.getUTCMonth() + 1,
  day: date.getUTCDate(),
});

/** LibreOffice shows days before the reform in the Julian calendar, and saves them counted in the Gregorian. */
export function libreOfficeDay(date: Date): CalendarDay {
  if (date.getTime() >= GREGORIAN_REFORM) return gregorianDay(date);
  // The Julian calendar repeats every four years, and around 2000 it is 13 days behind. So `Date` can do the counting.
  const julian = date.getTime() - 13 * DAY;
  const cycles = Math.floor((julian - Date.UTC(2000, 0, 1)) / FOUR_YEARS);
  return gregorianDay(new Date(julian - cycles * FOUR_YEARS), 4 * cycles);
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

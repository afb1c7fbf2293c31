import type { CellObject } from "@e965/xlsx";
import { DAY } from "../../../time.ts";
import { dayText, gregorianDay, libreOfficeDay } from "./calendar.ts";

/** How a workbook counts its days. */
export interface Calendar {
  readonly isOds: boolean;
  readonly isLibreOffice: boolean;
  readonly from1904: boolean;
}

/** A number format without its literal text. */
const codesOf = ({ z = "" }: CellObject): string =>
  String(z)
    .slice(0, 255)
    .replace(/"[^"]*"|\[[^\]]*\]|\\.|general/gi, "")
    .toLowerCase();

/** A year typed into a cell that is formatted as a date shows as a day between 1902 and 1905. */
export const mayBeTypedYear = (cell: CellObject): boolean =>
  Number.isInteger(cell.v) && Number(cell.v) >= 1000 && Number(cell.v) <= 2100 && /[dy]/.test(codesOf(cell));

function dateOfSerial(serial: number, { from1904, isLibreOffice }: Calendar): Date {
  // Excel counts a 29 February 1900 that never was.
  const falseLeapDay = !isLibreOffice && serial >= 1 && serial < 60 ? 1 : 0;
  return new Date(Date.UTC(1899, 11, 30) + (Math.floor(serial) + (from1904 ? 1462 : falseLeapDay)) * DAY);
}

/** A cell as the sheet shows it, except that a date is written out: "Jul-69" would not say its century. */
export function cellText(cell: CellObject, calendar: Calendar): string {
  const { v: value, w: shown = String(value ?? "") } = cell;
  const dayOf = calendar.isLibreOffice ? libreOfficeDay : gregorianDay;
  if (value instanceof Date) {
    // The library reads an ODS date of the year 79 as 1979, and fails on one BC.
    const isMisread = Number.isNaN(value.getTime()) || /\b00\d\d\b/.test(shown);
    return isMisread || /^[^dy]+$/.test(codesOf(cell)) ? shown : dayText(dayOf(value), "day");
  }
  if (cell.t !== "n" || typeof value !== "number" || calendar.isOds) return shown;
  const codes = codesOf(cell);
  const date = /[dy]/.test(codes) ? dateOfSerial(value, calendar) : undefined;
  if (date && !Number.isNaN(date.getTime()))
    return dayText(dayOf(date), codes.includes("d") ? "day" : codes.includes("m") ? "month" : "year");
  // A format counts where it shows a time, the zeros of 007, or an era after the number.
  if (/h|^0{2,9}$/.test(codes)) return shown;
  const label = /^(?:[#,0]+|general)((?: |"[^"]*"|\\.)+)/i.exec(String(cell.z))?.[1]?.replace(/["\\]/g, "");
  return label && value > 0 ? `${value} ${label.trim()}`.trim() : String(value);
}

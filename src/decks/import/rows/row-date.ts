import type { Span } from "../../../engine/dates.ts";
import type { Args } from "../../../locales/translator.ts";
import { type Column, cellOf, rankOf } from "../columns/column.ts";
import { eraIn, unitOf } from "../columns/eras.ts";
import type { Layout } from "../columns/layout.ts";
import { type DateReading, onDay } from "../dates/point.ts";
import { isDate, joined, readDate, strangeMonthIn } from "../dates/read-date.ts";
import { monthNamed } from "../dates/words.ts";
import type { Row } from "../grid.ts";
import { RANK } from "../headers/names.ts";
import { error, excerpt, type Problem, warning } from "../problems.ts";
import { fold, tidy, withoutHtml } from "../text.ts";

interface RowDate {
  readonly span?: Span;
  readonly written: string;
  readonly problems: readonly Problem[];
}

const isBareYear = (span: Span): boolean => span.from === span.to && span.fromDay === undefined;

/** Reads a row's date from the columns that hold it. */
export function dateReader({ all, roles, style }: Layout): (row: Row, sectionEra?: string) => RowDate {
  const units = all.map(unitOf);

  return (row, sectionEra) => {
    const problems: Problem[] = [];
    const warn = (name: string, written: string, span?: Span): void =>
      void problems.push({ ...warning(row.line, name, { written: excerpt(written) }), ...(span && { span }) });
    const textOf = (column?: Column): string => tidy(withoutHtml(cellOf(row, column).slice(0, 1000)));
    const [era, ownEndEra] = roles.era.map((column) => eraIn(textOf(column), column));

    function read(column: Column, unit: string | undefined): DateReading {
      const cell = textOf(column);
      const completed = unit && cell ? readDate(`${cell} ${unit}`, style) : undefined;
      return completed?.span ? completed : readDate(cell, style);
    }

    function withDay(span: Span, [monthColumn]: readonly Column[], [dayColumn]: readonly Column[]): Span {
      const [month, day] = [fold(textOf(monthColumn)), fold(textOf(dayColumn))];
      if (!isBareYear(span) || /^0*$/.test(month)) return span;
      const number = monthNamed(month.replace(/\.$/, "")) ?? Number(month);
      const exact = Number.isInteger(number)
        ? onDay(span.from, number, Number.parseInt(day, 10) || undefined).span
        : undefined;
      if (!exact) warn("day-unused", `${textOf(dayColumn)} ${textOf(monthColumn)}`);
      return exact ?? span;
    }

    /** Beside "Year", a "Date" may give the day, with or without the year. */
    function refined(span: Span, column: Column): Span {
      const cell = textOf(column);
      if (!isBareYear(span) || cell === "") return span;
      const own = readDate(cell, style).span;
      // A loosely named column, such as "Period" or "Display date", counts only where it contradicts the era.
      if (rankOf(column) > RANK.start) {
        if (own?.from === -span.from && span.from > 0) warn("dates-differ", cell, span);
        return span;
      }
      const year = span.from < 0 ? `${-span.from} BC` : `${span.from} AD`;
      const other = own && /\d{3}/.test(cell) ? own : readDate(`${cell} ${year}`, style).span;
      if (other && (other.from > span.to || other.to < span.from)) warn("dates-differ", cell, span);
      return other?.from === span.from && other.to === span.to ? other : span;
    }

    const isFilled = (column: Column): boolean => !/^[-–—?]*$/.test(textOf(column));
    const [startColumn, endColumn] = [roles.date.find(isFilled), roles.end.find(isFilled)];
    const column = startColumn ?? endColumn;
    const parts = [roles.day[0], roles.month[0], startColumn, roles.era[0]].map(textOf).filter(Boolean).join(" ");
    const written = excerpt([parts, textOf(endColumn)].filter(Boolean).join(" – "));
    const failed = (fault: string, args: Args = {}): RowDate => ({
      written,
      problems: [error(row.line, `date-${fault}`, { written, ...args })],
    });
    if (!column) return failed(/\b\d{4}\b/.test(textOf(roles.text[0])) ? "in-text" : "missing");
    const unit = era ?? units[column.index] ?? sectionEra;
    const start = read(column, unit);
    const word = start.span ? undefined : strangeMonthIn(textOf(column));
    if (word) return failed("month", { word });
    if (!start.span)
      return failed(
        start.fault === "unknown" && isDate(textOf(roles.text[0])) && !/\d/.test(written) ? "swapped" : start.fault,
      );

    let span = withDay(start.span, roles.month, roles.day);
    for (const other of roles.date.slice(1, 3)) if (other !== column) span = refined(span, other);
    let doubt = startColumn ? start.doubt : "open";
    if (startColumn && (endColumn || textOf(roles.endMonth[0]))) {
      const endUnit = roles.era.length > 1 ? ownEndEra : (era ?? units[endColumn?.index ?? -1] ?? unit);
      const end = endColumn ? read(endColumn, endUnit) : { span: { from: span.to, to: span.to } };
      const apart = end.span && joined(span, withDay(end.span, roles.endMonth, roles.endDay), end.doubt);
      // Read as one, the ends complete each other: "753" and "509 BC", "1914" and "18", "1976" and "today".
      const whole = apart?.span ? apart : readDate(`${textOf(column)} – ${textOf(endColumn)}`, style);
      if (!whole.span && apart) return failed("backwards");
      if (!whole.span) warn("end-unused", textOf(endColumn));
      // Born "106 BC" and died "43": the end may have lost its era.
      const mayBeBc = !endUnit && /\p{L}/u.test(textOf(column)) && /^\d+$/.test(textOf(endColumn));
      if (mayBeBc && whole.span && whole.span.to > 0 && whole.span.to < -whole.span.from) doubt ??= "sign";
      [span, doubt] = [whole.span ?? span, doubt ?? whole.doubt];
    }
    if (doubt) warn(`doubt-${doubt}`, written, span);
    return { span, written, problems };
  };
}

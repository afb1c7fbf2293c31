import type { DateStyle } from "../dates/point.ts";
import { styleOf } from "../dates/read-date.ts";
import type { Role } from "../imported.ts";
import { excerpt, type Problem, warning } from "../problems.ts";
import type { Parts } from "../rows/find-header.ts";
import { type Column, cellOf, columnsOf, isCalled, named, share } from "./column.ts";
import { findDates } from "./dates.ts";
import { holdsEras } from "./eras.ts";
import { findFullName, findWords, guessExtras, isMisused } from "./words.ts";

export interface Layout {
  readonly all: readonly Column[];
  /** For each role the column to read, and then those that stand in where it is empty. */
  readonly roles: Readonly<Record<Role, readonly Column[]>>;
  /** A first name and a surname that make the front together, or none. */
  readonly fullName: readonly Column[];
  readonly style: DateStyle;
  readonly problems: readonly Problem[];
}

/** Only English writes the month before the day. */
const CONTINENTAL = /^(datum|wann|quand|quando|data|jahr|annee|anno|ereignis|evenement|evento)$/;

/** A second table beside the first repeats its headers. */
function secondTable(all: readonly Column[]): Column[] {
  const repeats = all.filter(
    ({ name, index, sample }) => sample.length > 0 && all.findIndex((each) => each.name === name) < index,
  );
  const repeated = (role: Role): boolean => repeats.some(({ meaning }) => meaning?.role === role);
  return repeated("text") && repeated("date") ? all.slice(repeats[0]?.index) : [];
}

/** Decides what each column holds, by its name where that fits its cells and else by its cells alone. */
export function layoutOf(parts: Parts): Layout {
  const all = columnsOf(parts);
  const beside = secondTable(all);
  const own = all.slice(0, all.length - beside.length);
  const { date, end, guessed } = findDates(own, parts);
  const undated = own.filter((column) => !date.includes(column) && !end.includes(column));
  const era = undated.filter(holdsEras);
  const { text, note } = findWords(undated.filter((column) => !era.includes(column)));
  const fullName = findFullName(undated, text[0]);
  const free = undated.filter((column) => ![...era, ...text, ...note].includes(column));
  const first = (role: Role, test: (cell: string) => boolean = () => true): Column[] =>
    named(free, role)
      .filter((column) => share(column, test) >= 0.5)
      .slice(0, 1);
  const extras = parts.header.length === 0 && text[0] ? guessExtras(free, text[0]) : undefined;
  const isDay = (cell: string): boolean => /^\d\d?(\.0?|st|nd|rd|th|er)?$/.test(cell);
  const isCategory = (cell: string): boolean => !/^(title|era)$/i.test(cell);
  const roles = {
    text: [...new Set([...text, ...fullName])],
    date,
    month: first("month"),
    day: first("day", isDay),
    era: era.slice(0, 2),
    end,
    endMonth: first("endMonth"),
    endDay: first("endDay", isDay),
    artist: first("artist"),
    category: [...first("category", isCategory), ...first("era")].slice(0, 1),
    note: extras?.note ?? note,
    source: extras?.source ?? first("source"),
    picture: first("picture"),
    byDay: first("byDay"),
  };
  const written = parts.body.flatMap((row) =>
    [...date.slice(0, 3), ...end.slice(0, 1)].map((column) => cellOf(row, column)),
  );
  const continental = [...date, ...text].some((column) => isCalled(column, CONTINENTAL));
  const problems = guessed ? [warning(0, "date-column", { name: date[0]?.name ?? "" })] : [];
  if (text[0] && isMisused(text[0])) problems.push(warning(0, "text-column", { name: text[0].name }));
  if (beside.length > 0) {
    problems.push(warning(0, "part-skipped", { name: excerpt(beside.map(({ name }) => name).join(", ")) }));
  }
  return { all, roles, fullName, problems, style: { ...(continental && { dayFirst: true }), ...styleOf(written) } };
}

import type { DateStyle } from "../dates/point.ts";
import { styleOf } from "../dates/read-date.ts";
import type { ColumnChoice, Role } from "../imported.ts";
import { excerpt, type Problem, warning } from "../problems.ts";
import type { Parts } from "../rows/find-header.ts";
import { type Column, cellOf, chosenColumns, columnsOf, isCalled, named, share } from "./column.ts";
import { type Dates, findDates } from "./dates.ts";
import { holdsEras } from "./eras.ts";
import { findFullName, findWords, guessExtras, isMisused, rivalOf } from "./words.ts";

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

/** What was found beside another column of dates does not complete the chosen one, unless its end follows it. */
const withChosen = (found: Dates, chosen: Column): Dates =>
  chosen === found.date[0]
    ? { date: found.date, end: found.end }
    : { date: [chosen], end: found.end.filter(({ index }) => index === chosen.index + 1) };

/** Decides what each column holds: by the person's choice, by its name where that fits its cells, or by its cells. */
export function layoutOf(parts: Parts, choice: ColumnChoice): Layout {
  const all = columnsOf(parts);
  const chosen = chosenColumns(all, choice);
  const second = secondTable(all);
  const isSecondMeant = Object.values(chosen).some((column) => second.includes(column));
  const beside = isSecondMeant ? all.filter((column) => !second.includes(column)) : second;
  const own = all.filter((column) => !beside.includes(column) && column !== chosen.front && column !== chosen.note);
  const found = findDates(own, parts);
  const { date, end, guessed, rival } = chosen.date ? withChosen(found, chosen.date) : found;
  const undated = own.filter((column) => !date.includes(column) && !end.includes(column));
  const era = undated.filter(holdsEras);
  const wordy = undated.filter((column) => !era.includes(column));
  const { text, note } = findWords(wordy, date[0], chosen.front);
  const fullName = chosen.front ? [] : findFullName(undated, text[0]);
  const free = wordy.filter((column) => ![...text, ...note].includes(column));
  const first = (role: Role, test: (cell: string) => boolean = () => true): Column[] =>
    named(free, role)
      .filter((column) => share(column, test) >= 0.5)
      .slice(0, 1);
  const datePart: typeof first = (role, test) => (date[0] === found.date[0] ? first(role, test) : []);
  const extras = parts.header.length === 0 && text[0] ? guessExtras(free, text[0]) : undefined;
  const isDay = (cell: string): boolean => /^\d\d?(\.0?|st|nd|rd|th|er)?$/.test(cell);
  // TimelineJS's "Type" says what kind of slide a row is.
  const isCategory = (column: Column): boolean =>
    !isCalled(column, /^type$/) || share(column, (cell) => /^(title|era)$/i.test(cell)) <= 0.5;
  const isTranslation = ({ meaning }: Column): boolean => chosen.note?.meaning?.role === "note" && !!meaning?.language;
  const roles = {
    text: [...new Set([...text, ...fullName])],
    date,
    month: datePart("month"),
    day: datePart("day", isDay),
    era: era.slice(0, 2),
    end,
    endMonth: datePart("endMonth"),
    endDay: datePart("endDay", isDay),
    artist: first("artist"),
    category: [...named(free, "category").filter(isCategory), ...first("era")].slice(0, 1),
    note:
      choice.note === null ? [] : chosen.note ? [chosen.note, ...note.filter(isTranslation)] : (extras?.note ?? note),
    source: extras?.source ?? first("source"),
    picture: first("picture"),
    byDay: first("byDay"),
  };
  const written = parts.body.flatMap((row) =>
    [...date.slice(0, 3), ...end.slice(0, 1)].map((column) => cellOf(row, column)),
  );
  const continental = [...date, ...text].some((column) => isCalled(column, CONTINENTAL));
  const problems: Problem[] = [];
  const mention = (key: string, column?: Column, other?: Column): void => {
    problems.push(warning(0, key, { name: column?.name ?? "", other: other?.name ?? "", rivals: other ? 1 : 0 }));
  };
  if (guessed || rival) mention("date-column", date[0], rival);
  if (text[0] && !chosen.front && fullName.length === 0) {
    const used = Object.values({ ...roles, text: [] }).flat();
    // Columns that are never both filled complete each other.
    const competes = (column: Column): boolean => parts.body.some((row) => cellOf(row, column) && cellOf(row, text[0]));
    const spare = wordy.filter((column) => !used.includes(column) && competes(column));
    const other = rivalOf(text[0], spare, date[0]);
    if (other || isMisused(text[0])) mention("text-column", text[0], other ?? note[0]);
  }
  if (beside.length > 0) {
    problems.push(warning(0, "part-skipped", { name: excerpt(beside.map(({ name }) => name).join(", ")) }));
  }
  return { all, roles, fullName, problems, style: { ...(continental && { dayFirst: true }), ...styleOf(written) } };
}

import type { DateStyle } from "../dates/point.ts";
import { styleOf } from "../dates/read-date.ts";
import type { Table } from "../headers/find-header.ts";
import type { ColumnChoice, Role } from "../imported.ts";
import { excerpt, type Problem, warning } from "../problems.ts";
import { type Column, cellOf, chosenColumns, columnsOf, isCalled, named, share } from "./column.ts";
import { type Dates, findDates } from "./date-columns.ts";
import { holdsEras } from "./eras.ts";
import { findFullName, findTexts, guessExtras, isMisused, rivalOf } from "./text-columns.ts";

/** For each role the column to read, and then those that stand in where it is empty. */
type Roles = Readonly<Record<Role, readonly Column[]>>;

export interface Layout {
  readonly all: readonly Column[];
  readonly roles: Roles;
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

const unsure = (key: string, taken?: Column, other?: Column): Problem =>
  warning(0, key, { name: taken?.name ?? "", other: other?.name ?? "", rivals: other ? 1 : 0 });

/** A warning, where another of the `wordy` columns could be the front, or the front's name says something else. */
function doubtsOfFront(roles: Roles, wordy: readonly Column[], note: Column | undefined, { body }: Table): Problem[] {
  const [front] = roles.text;
  if (!front) return [];
  const used = Object.values({ ...roles, text: [] }).flat();
  // Columns that are never both filled complete each other.
  const competes = (column: Column): boolean => body.some((row) => cellOf(row, column) && cellOf(row, front));
  const spare = wordy.filter((column) => !used.includes(column) && competes(column));
  const rival = rivalOf(front, spare, roles.date[0]);
  return rival || isMisused(front) ? [unsure("text-column", front, rival ?? note)] : [];
}

/** The dates themselves say most. Where they do not, the language of the `headed` columns says if days come first. */
function dateStyleOf({ date, end }: Roles, headed: readonly Column[], { body }: Table): DateStyle {
  const cells = body.flatMap((row) => [...date.slice(0, 3), ...end.slice(0, 1)].map((column) => cellOf(row, column)));
  return { ...(headed.some((column) => isCalled(column, CONTINENTAL)) && { dayFirst: true }), ...styleOf(cells) };
}

/** Decides what each column holds: by the person's choice, by its name where that fits its cells, or by its cells. */
export function layoutOf(table: Table, choice: ColumnChoice): Layout {
  const all = columnsOf(table);
  const chosen = chosenColumns(all, choice);
  const second = secondTable(all);
  const isSecondMeant = Object.values(chosen).some((column) => second.includes(column));
  const beside = isSecondMeant ? all.filter((column) => !second.includes(column)) : second;
  const own = all.filter((column) => !beside.includes(column) && column !== chosen.front && column !== chosen.note);
  const found = findDates(own, table);
  const { date, end, guessed, rival } = chosen.date ? withChosen(found, chosen.date) : found;
  const undated = own.filter((column) => !date.includes(column) && !end.includes(column));
  const era = undated.filter(holdsEras);
  const wordy = undated.filter((column) => !era.includes(column));
  const { text, note } = findTexts(wordy, date[0], chosen.front);
  const fullName = chosen.front ? [] : findFullName(undated, text[0]);
  const free = wordy.filter((column) => ![...text, ...note].includes(column));
  const first = (role: Role, test: (cell: string) => boolean = () => true): Column[] =>
    named(free, role)
      .filter((column) => share(column, test) >= 0.5)
      .slice(0, 1);
  // A month or a day belongs to the date that was found, and not to another that the person chose.
  const datePart: typeof first = (role, test) => (date[0] === found.date[0] ? first(role, test) : []);
  const extras = table.header.length === 0 && text[0] ? guessExtras(free, text[0]) : undefined;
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
  const problems: Problem[] = [];
  if (guessed || rival) problems.push(unsure("date-column", date[0], rival));
  if (!chosen.front && fullName.length === 0) problems.push(...doubtsOfFront(roles, wordy, note[0], table));
  if (beside.length > 0) {
    problems.push(warning(0, "part-skipped", { name: excerpt(beside.map(({ name }) => name).join(", ")) }));
  }
  return { all, roles, fullName, problems, style: dateStyleOf(roles, [...date, ...text], table) };
}

import { messageOf } from "../../errors.ts";
import { looksByDay, missingEras, ties, withoutRepeats } from "./checks.ts";
import { type Layout, layoutOf } from "./columns/layout.ts";
import { looksLikeDate } from "./dates/read-date.ts";
import { upright } from "./formats/by-column.ts";
import { openFile } from "./formats/open-file.ts";
import { filled, type Grid, tooManyCards } from "./grid.ts";
import { type ColumnChoice, type DeckFile, type Imported, type Reading, type Role, refused } from "./imported.ts";
import { MAX_CARDS, MAX_FILE_BYTES, MEGABYTE } from "./limits.ts";
import { addPictures } from "./pictures.ts";
import { error, excerpt, type Problem, UnusableFile, warning } from "./problems.ts";
import { findHeader } from "./rows/find-header.ts";
import { headerStrength } from "./rows/headers.ts";
import { type Entry, readRows } from "./rows/rows.ts";
import { spoilers } from "./spoilers.ts";

const SHOWN_DATES = 5;

/** Of several tables, the first with a proper header and dates; failing that, the one with most dates. */
function mainTable(tables: readonly Grid[]): Grid | undefined {
  const rated = tables.map((table) => {
    const { header, body } = findHeader(table);
    const dated = body.slice(0, 50).filter(({ cells }) => cells.some(looksLikeDate)).length;
    return { table, fit: dated > 0 && headerStrength(header) >= 2 ? 100 : dated };
  });
  return rated.sort((a, b) => b.fit - a.fit)[0]?.table;
}

interface TableRead {
  readonly layout: Layout;
  /** Why no row could be read. */
  readonly refusal?: Problem;
  readonly entries: readonly Entry[];
  readonly skipped: Reading["skipped"];
  readonly problems: readonly Problem[];
}

function readTable(table: Grid, choice: ColumnChoice): TableRead {
  const parts = findHeader(table);
  const layout = layoutOf(parts, choice);
  const lacking = (["date", "text"] as const).find((role) => layout.roles[role].length === 0);
  const firstLine = table.rows[parts.titles.length]?.line ?? 0;
  const refusal = parts.body.length === 0 ? error(0, "empty") : lacking && error(firstLine, `no-${lacking}-column`);
  if (refusal) return { layout, refusal, entries: [], skipped: [], problems: [] };
  const { entries, skipped, problems } = readRows(table, parts, layout);
  return {
    layout,
    entries,
    skipped: [...parts.titles, ...skipped].map(({ line, cells }) => ({ line, text: cells.join(" ") })),
    problems: [...(table.problems ?? []), ...parts.problems, ...layout.problems, ...problems],
  };
}

function readingOf({ all, roles }: Layout, entries: readonly Entry[], skipped: Reading["skipped"]): Reading {
  const used = new Set(Object.values(roles).flat());
  const withCells = all.filter(({ sample }) => sample.length > 0);
  const shapes = new Map(
    entries.toReversed().map((entry) => [entry.writtenDate.replace(/\d+/g, "0").replace(/\p{L}{3,}/gu, "a"), entry]),
  );
  const examples = [...new Set([...shapes.values(), ...entries.slice(0, 3)])].sort(byLine).slice(0, SHOWN_DATES);
  return {
    columns: Object.entries(roles).flatMap(([role, list]) =>
      list.map(({ name, index }) => ({ role: role as Role, name, index })),
    ),
    unused: withCells.filter((column) => !used.has(column)).map(({ name }) => name),
    choices: withCells.map(({ index, name, sample }) => ({ index, name, example: excerpt(sample[0] ?? "") })),
    skipped: skipped.map(({ line, text }) => ({ line, text: excerpt(text) })).sort(byLine),
    dates: examples.map(({ line, writtenDate, card: { text, note, from, to, fromDay, toDay } }) => ({
      line,
      written: writtenDate,
      span: { from, to, fromDay, toDay },
      text,
      note,
    })),
    byDay: false,
  };
}

const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line;

const notRead = ({ name, rows }: Grid): Problem =>
  warning(0, "part-skipped", { name: excerpt(name ?? filled(rows[0]?.cells ?? []).join(", ")) });

async function readDeck({ name, data, choice = {} }: DeckFile): Promise<Imported> {
  if (data.length > MAX_FILE_BYTES) throw new UnusableFile("too-large", { limit: MAX_FILE_BYTES / MEGABYTE });
  const opened = await openFile(name, Buffer.from(data.buffer, data.byteOffset, data.length));
  const tables = opened.tables.filter(({ rows }) => rows.length > 0).map(upright);
  const table = mainTable(tables);
  if (!table) throw new UnusableFile("empty");
  const main = readTable(table, choice);
  // The columns are still told, so that the person can choose among them.
  if (main.refusal) return { ...refused(main.refusal), reading: readingOf(main.layout, [], []) };

  const read = [main];
  const problems = [
    ...opened.problems,
    ...opened.tables.flatMap((each) => (each.rows.length ? [] : (each.problems ?? []))),
  ];
  for (const other of tables.filter((each) => each !== table)) {
    const part = opened.together ? readTable(other, {}) : undefined;
    if (part && !part.refusal) read.push(part);
    else problems.push(notRead(other));
  }
  const entries = read.flatMap((part) => part.entries).sort(byLine);
  const unique = withoutRepeats(entries);
  if (unique.entries.length > MAX_CARDS) throw tooManyCards();
  const { cards, pictures, problems: pictureProblems } = await addPictures(unique.entries, opened.bundle);
  const stated = main.layout.roles.byDay[0]?.sample[0];
  const byDay = stated === undefined ? looksByDay(cards) : /^(yes|true|1|x)$/i.test(stated);
  const all = problems.concat(
    ...read.map((part) => part.problems),
    unique.problems,
    missingEras(entries),
    spoilers(unique.entries),
    pictureProblems,
    ties(cards, byDay),
  );
  if (cards.length === 0 && !all.some(({ severity }) => severity === "error")) all.push(error(0, "empty"));
  const skipped = [...opened.tables, ...read].flatMap((part) => part.skipped ?? []);
  const reading = { ...readingOf(main.layout, unique.entries, skipped), byDay };
  return { cards, pictures, problems: all.sort(byLine), reading };
}

/** Reads a user's file as a deck. Whatever is wrong with the file comes back as problems. */
export async function importDeck(file: DeckFile): Promise<Imported> {
  try {
    return await readDeck(file);
  } catch (cause) {
    if (cause instanceof UnusableFile) return refused(cause.problem);
    return refused(error(0, "damaged", { reason: excerpt(messageOf(cause)) }));
  }
}

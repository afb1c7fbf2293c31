import { messageOf } from "../../errors.ts";
import { looksByDay, missingEras, spoilers, ties, withoutRepeats } from "./checks.ts";
import { type Layout, layoutOf } from "./columns/layout.ts";
import { looksLikeDate } from "./dates/read-date.ts";
import { upright } from "./formats/by-column.ts";
import { openFile } from "./formats/open-file.ts";
import { type Grid, type Row, tooManyCards } from "./grid.ts";
import { type DeckFile, type Imported, type Reading, type Role, refused } from "./imported.ts";
import { MAX_CARDS, MAX_FILE_BYTES, MEGABYTE } from "./limits.ts";
import { addPictures } from "./pictures.ts";
import { error, excerpt, UnusableFile, warning } from "./problems.ts";
import { findHeader, type Parts } from "./rows/find-header.ts";
import { headerStrength } from "./rows/headers.ts";
import { type Entry, readRows } from "./rows/rows.ts";

const SHOWN_DATES = 5;

/** Of a workbook's sheets, the first with a proper header and dates; failing that, the one with most dates. */
function bestSheet(tables: readonly Grid[]): { table: Grid; parts: Parts } | undefined {
  const sheets = tables.map((table) => {
    const parts = findHeader(table);
    const dated = parts.body.slice(0, 50).filter(({ cells }) => cells.some(looksLikeDate)).length;
    return { table, parts, fit: dated > 0 && headerStrength(parts.header) >= 2 ? 100 : dated };
  });
  return sheets.sort((a, b) => b.fit - a.fit)[0];
}

function readingOf(
  { all, roles }: Layout,
  entries: readonly Entry[],
  skipped: readonly Row[],
  byDay: boolean,
): Reading {
  const columns = Object.entries(roles).flatMap(([role, list]) =>
    list.map(({ name }) => ({ role: role as Role, name })),
  );
  const used = new Set(Object.values(roles).flat());
  const shapes = new Map(
    entries.toReversed().map((entry) => [entry.writtenDate.replace(/\d+/g, "0").replace(/\p{L}{3,}/gu, "a"), entry]),
  );
  const examples = [...new Set([...shapes.values(), ...entries.slice(0, 3)])].sort((a, b) => a.line - b.line);
  return {
    columns,
    unused: all.filter((column) => !used.has(column) && column.sample.length > 0).map(({ name }) => name),
    skipped: skipped.map(({ line, cells }) => ({ line, text: excerpt(cells.join(" ")) })),
    dates: examples.slice(0, SHOWN_DATES).map(({ line, writtenDate, card: { from, to, fromDay, toDay } }) => ({
      line,
      written: writtenDate,
      span: { from, to, fromDay, toDay },
    })),
    byDay,
  };
}

async function readDeck({ name, data }: DeckFile): Promise<Imported> {
  if (data.length > MAX_FILE_BYTES) throw new UnusableFile("too-large", { limit: MAX_FILE_BYTES / MEGABYTE });
  const opened = await openFile(name, Buffer.from(data.buffer, data.byteOffset, data.length));
  const tables = opened.tables.filter(({ rows }) => rows.length > 0).map(upright);
  const { table, parts } = bestSheet(tables) ?? {};
  if (!table || !parts || parts.body.length === 0) throw new UnusableFile("empty");
  const layout = layoutOf(parts);
  const firstLine = table.rows[parts.titles.length]?.line;
  if (layout.roles.date.length === 0) throw new UnusableFile("no-date-column", {}, firstLine);
  if (layout.roles.text.length === 0) throw new UnusableFile("no-text-column", {}, firstLine);

  const rows = readRows(table, parts, layout);
  const unique = withoutRepeats(rows.entries);
  if (unique.entries.length > MAX_CARDS) throw tooManyCards();
  const { cards, pictures, problems: pictureProblems } = await addPictures(unique.entries, opened.bundle);
  const stated = layout.roles.byDay[0]?.sample[0];
  const byDay = stated === undefined ? looksByDay(cards) : /^(yes|true|1|x)$/i.test(stated);
  const problems = [
    opened.problems,
    tables
      .filter((other) => other !== table)
      .map((other) => warning(0, "part-skipped", { name: excerpt(other.name ?? "") })),
    table.problems ?? [],
    parts.problems,
    layout.problems,
    rows.problems,
    unique.problems,
    missingEras(rows.entries),
    spoilers(unique.entries),
    pictureProblems,
    ties(cards, byDay),
  ].flat();
  if (cards.length === 0 && !problems.some(({ severity }) => severity === "error")) problems.push(error(0, "empty"));
  const reading = readingOf(layout, unique.entries, [...parts.titles, ...rows.skipped], byDay);
  return { cards, pictures, problems: problems.sort((a, b) => a.line - b.line), reading };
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

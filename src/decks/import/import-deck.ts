import { messageOf } from "../../errors.ts";
import { looksByDay, missingEras, ties, withoutRepeats } from "./checks.ts";
import { type Layout, layoutOf } from "./columns/layout.ts";
import { looksLikeDate } from "./dates/read-date.ts";
import { openFile } from "./formats/open-file.ts";
import { upright } from "./formats/upright.ts";
import { asLine, byLine, filled, type Grid, type Line } from "./grid.ts";
import { findHeader } from "./headers/find-header.ts";
import { headerStrength } from "./headers/meaning.ts";
import { type ColumnChoice, type DeckFile, type Imported, refused } from "./imported.ts";
import { MAX_CARDS, MAX_FILE_BYTES } from "./limits.ts";
import { addPictures } from "./photos/add-pictures.ts";
import { error, excerpt, type Problem, tooLarge, tooManyCards, UnusableFile, warning } from "./problems.ts";
import { readingOf } from "./reading.ts";
import { type Entry, readRows } from "./rows/rows.ts";
import { spoilers } from "./spoilers.ts";

/** Of several grids, the first with a proper header and dates; failing that, the one with most dates. */
function mainGrid(grids: readonly Grid[]): Grid | undefined {
  const rated = grids.map((grid) => {
    const { header, body } = findHeader(grid);
    const dated = body.slice(0, 50).filter(({ cells }) => cells.some(looksLikeDate)).length;
    return { grid, fit: dated > 0 && headerStrength(header) >= 2 ? 100 : dated };
  });
  return rated.sort((a, b) => b.fit - a.fit)[0]?.grid;
}

interface GridRead {
  readonly layout: Layout;
  /** Why no row could be read. */
  readonly refusal?: Problem;
  readonly entries: readonly Entry[];
  readonly skipped: readonly Line[];
  readonly problems: readonly Problem[];
}

function readGrid(grid: Grid, choice: ColumnChoice): GridRead {
  const table = findHeader(grid);
  const layout = layoutOf(table, choice);
  const lacking = (["date", "text"] as const).find((role) => layout.roles[role].length === 0);
  const firstLine = grid.rows[table.titles.length]?.line ?? 0;
  const refusal = table.body.length === 0 ? error(0, "empty") : lacking && error(firstLine, `no-${lacking}-column`);
  if (refusal) return { layout, refusal, entries: [], skipped: [], problems: [] };
  const { entries, skipped, problems } = readRows(grid, table, layout);
  return {
    layout,
    entries,
    skipped: [...table.titles, ...skipped].map(asLine),
    problems: [...(grid.problems ?? []), ...table.problems, ...layout.problems, ...problems],
  };
}

const notRead = ({ name, rows }: Grid): Problem =>
  warning(0, "part-skipped", { name: excerpt(name ?? filled(rows[0]?.cells ?? []).join(", ")) });

async function readDeck({ name, data, choice = {} }: DeckFile): Promise<Imported> {
  if (data.length > MAX_FILE_BYTES) throw tooLarge();
  const opened = await openFile(name, Buffer.from(data.buffer, data.byteOffset, data.length));
  const grids = opened.grids.filter(({ rows }) => rows.length > 0).map(upright);
  const grid = mainGrid(grids);
  if (!grid) throw new UnusableFile("empty");
  const main = readGrid(grid, choice);
  // The columns are still told, so that the person can choose among them.
  if (main.refusal) return { ...refused(main.refusal), reading: readingOf(main.layout, [], [], false) };

  const read = [main];
  const problems = [
    ...opened.problems,
    ...opened.grids.flatMap((each) => (each.rows.length ? [] : (each.problems ?? []))),
  ];
  for (const other of grids.filter((each) => each !== grid)) {
    const part = opened.together ? readGrid(other, {}) : undefined;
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
  const skipped = [...opened.grids, ...read].flatMap((part) => part.skipped ?? []);
  const reading = readingOf(main.layout, unique.entries, skipped, byDay);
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

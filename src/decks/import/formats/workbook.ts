import { type CellObject, read, type WorkSheet } from "@e965/xlsx";
import { zipSync } from "fflate";
import { addRow, type Grid, type Row, tooManyCards } from "../grid.ts";
import { MAX_CELLS, MAX_COLUMNS, MAX_UNPACKED_BYTES } from "../limits.ts";
import { type Problem, warning } from "../problems.ts";
import { type Archive, swells } from "./archive.ts";
import { type Calendar, cellText, mayBeTypedYear } from "./workbook-cell.ts";

/** A cell merged downwards, such as one year for three events, counts in each of its rows. */
function fillDown({ "!data": data = [], "!merges": merges = [] }: WorkSheet): void {
  let count = 0;
  for (const { s: first, e: last } of merges) {
    const cell = data[first.r]?.[first.c];
    for (let at = first.r + 1; cell && at <= last.r && count++ < MAX_CELLS; at++) {
      const row = data[at];
      if (row) row[first.c] = cell;
    }
  }
}

function gridOf(name: string, sheet: WorkSheet, calendar: Calendar): Grid {
  fillDown(sheet);
  const rows: Row[] = [];
  const problems: Problem[] = [];
  let length = 0;
  for (const [at, row] of Object.entries<CellObject[]>(sheet["!data"] ?? [])) {
    const line = Number(at) + 1;
    const cells = Array.from(row.slice(0, MAX_COLUMNS), (cell: CellObject | undefined) => {
      const written = cell ? cellText(cell, calendar) : "";
      if (cell && mayBeTypedYear(cell)) problems.push(warning(line, "year-as-date", { written, number: `${cell.v}` }));
      // One shared string can fill any number of cells.
      length += written.length;
      if (length > MAX_UNPACKED_BYTES) throw swells();
      return written;
    });
    addRow(rows, line, cells.slice(0, cells.findLastIndex(Boolean) + 1));
  }
  return { name, rows, problems };
}

/** The visible sheets of an XLSX or ODS file. */
export async function readWorkbook(archive: Archive): Promise<Grid[]> {
  const parts = new Map<string, Buffer>();
  let values = 0;
  for (const [path, unpack] of archive) {
    if (!/\.(xml|rels)$/.test(path)) continue;
    const part = await unpack();
    parts.set(path, part);
    for (const _ of part.toString("latin1").matchAll(/<\/(?:\w+:)?(?:v|is|table-cell)>/g)) values++;
    if (values > MAX_CELLS) throw tooManyCards();
  }
  const isOds = parts.has("content.xml");
  // The library would unpack without a limit, so it gets the parts that have been unpacked within ours.
  const book = read(zipSync(Object.fromEntries(parts), { level: 0 }), {
    dense: true,
    cellNF: true,
    cellHTML: false,
    cellFormula: false,
    // XLSX dates stay day numbers, since Excel and LibreOffice count those differently.
    cellDates: isOds,
    UTC: true,
  });
  const maker = String(parts.get(isOds ? "meta.xml" : "xl/workbook.xml"));
  const calendar = {
    isOds,
    isLibreOffice: /appName="Calc"|generator>(LibreOffice|OpenOffice|Collabora)/.test(maker),
    from1904: book.Workbook?.WBProps?.date1904 === true,
  };
  return book.SheetNames.flatMap((name, at) => {
    const sheet = book.Sheets[name];
    return sheet && !book.Workbook?.Sheets?.[at]?.Hidden ? [gridOf(name, sheet, calendar)] : [];
  });
}

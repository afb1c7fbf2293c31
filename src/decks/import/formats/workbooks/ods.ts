import { addRow, filled, type Grid, type Row } from "../../grid.ts";
import { MAX_COLUMNS, MAX_UNPACKED_BYTES } from "../../limits.ts";
import { swells } from "../../problems.ts";
import type { Archive } from "../archive.ts";
import { dayText, libreOfficeDay } from "./calendar.ts";
import { type Attributes, walkXml } from "./xml.ts";

/** A date cell's value as LibreOffice shows it. It writes 1 BC as the year -1. */
function shownDate(value: string): string {
  const [, year, month, day] = /^(-?\d{4})-(\d\d)-(\d\d)/.exec(value)?.map(Number) ?? [];
  if (year === undefined || month === undefined) return value;
  const date = new Date(0);
  date.setUTCFullYear(year < 0 ? year + 1 : year, month - 1, day);
  return dayText(libreOfficeDay(date));
}

/** The sheets of a LibreOffice workbook. A cell is the text that it shows, except that a date is taken in full. */
export async function readOds(archive: Archive): Promise<Grid[]> {
  const isLibreOffice = /generator>(LibreOffice|OpenOffice|Collabora)/.test(String(await archive.get("meta.xml")?.()));
  const tables: Grid[] = [];
  let rows: Row[] = [];
  let cells: string[] = [];
  let cell: Attributes = {};
  let [line, repeats, content, length] = [1, 1, "", 0];

  function endRow(): void {
    const size = filled(cells).reduce((sum, each) => sum + each.length, 0);
    length += size * repeats;
    if (length > MAX_UNPACKED_BYTES) throw swells();
    for (let copy = 0; size > 0 && copy < repeats; copy++) addRow(rows, line + copy, cells);
    line += repeats;
  }

  await walkXml(archive, "content.xml", {
    open(tag, attributes) {
      if (tag === "table") {
        [rows, line] = [[], 1];
        tables.push({ name: attributes["table:name"], rows });
      }
      if (tag === "table-row")
        [cells, repeats] = [[], Math.max(Number(attributes["table:number-rows-repeated"]) || 1, 1)];
      if (tag.endsWith("table-cell")) [cell, content] = [attributes, ""];
      if (["p", "s", "tab", "line-break"].includes(tag) && content !== "") content += " ";
    },
    text(text, path) {
      if (path.includes("p") && !path.includes("annotation")) content += text;
    },
    close(tag) {
      if (tag === "table-row") endRow();
      if (!tag.endsWith("table-cell")) return;
      const copies = Math.min(Number(cell["table:number-columns-repeated"]) || 1, MAX_COLUMNS - cells.length);
      const date = cell["office:date-value"];
      const text = date && isLibreOffice ? shownDate(date) : (date ?? content);
      for (let copy = 0; copy < copies; copy++) cells.push(text);
    },
  });
  return tables;
}

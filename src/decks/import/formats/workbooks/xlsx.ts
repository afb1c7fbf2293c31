import { posix } from "node:path";
import { DAY } from "../../../../time.ts";
import type { Grid } from "../../grid.ts";
import { MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, MAX_VALUES } from "../../limits.ts";
import { type Problem, swells, tooComplex, tooManyCards, warning } from "../../problems.ts";
import type { Archive } from "../archive.ts";
import { dayText, gregorianDay, libreOfficeDay } from "./calendar.ts";
import { type Attributes, walkXml } from "./xml.ts";

interface Workbook {
  readonly strings: readonly string[];
  /** The number format of each cell style. */
  readonly formats: readonly string[];
  readonly from1904: boolean;
  readonly isLibreOffice: boolean;
}

/** What the formats from number 14 on show. A workbook does not spell those out. */
const BUILT_IN_FORMATS = ["dmy", "dmy", "dm", "my", "h", "h", "h", "h", "dmy"];
const MAX_SHEETS = 50;

/** A year typed into a cell that is formatted as a date shows as a day between 1902 and 1905. */
const couldBeYear = (serial: number): boolean => Number.isInteger(serial) && serial >= 1000 && serial <= 2100;

/** The letters of a number format that stand for something, without its quoted text, colours and locale. */
const codesOf = (format: string): string => format.replace(/"[^"]*"|\[[^\]]*\]|\\.|general/gi, "").toLowerCase();

/** A number as the sheet shows it, as far as that matters for a date or a title such as 007. */
function shown(value: number, format: string, { from1904, isLibreOffice }: Workbook): string {
  const codes = codesOf(format);
  if (/[dy]/.test(codes)) {
    // Excel counts a 29 February 1900 that never was.
    const falseLeapDay = !isLibreOffice && value >= 1 && value < 60 ? 1 : 0;
    const days = Math.floor(value) + (from1904 ? 1462 : falseLeapDay);
    const date = new Date(Date.UTC(1899, 11, 30) + days * DAY);
    if (Number.isNaN(date.getTime())) return String(value);
    return dayText(isLibreOffice ? libreOfficeDay(date) : gregorianDay(date), codes);
  }
  if (codes.includes("h")) return new Date((Math.abs(value) % 1) * DAY).toISOString().slice(11, 16);
  if (/^0{2,9}$/.test(codes) && value >= 0) return String(value).padStart(codes.length, "0");
  // A format may add an era, in quotes or letter by letter.
  const label = /^(?:[#,0]+|general)((?: |"[^"]*"|\\.)+)/i.exec(format)?.[1]?.replace(/["\\]/g, "");
  return label && value > 0 ? `${value} ${label.trim()}`.trim() : String(value);
}

/** `rPh` holds a guide to the pronunciation. */
const isCellText = (path: readonly string[]): boolean => path.at(-1) === "t" && !path.includes("rPh");

/** A workbook writes a control character as `_x000D_`. */
const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

async function readStrings(archive: Archive): Promise<string[]> {
  const strings: string[] = [];
  await walkXml(archive, "xl/sharedStrings.xml", {
    open(name) {
      if (name === "si") strings.push("");
      if (strings.length > MAX_VALUES) throw tooComplex();
    },
    text(text, path) {
      if (isCellText(path)) strings[strings.length - 1] += text;
    },
  });
  return strings.map(unescaped);
}

async function readFormats(archive: Archive): Promise<string[]> {
  const codes = new Map(BUILT_IN_FORMATS.map((format, at) => [String(14 + at), format]));
  let formats: string[] | undefined;
  await walkXml(archive, "xl/styles.xml", {
    open(name, { numFmtId = "", formatCode = "" }) {
      if (name === "numFmt") codes.set(numFmtId, formatCode.slice(0, 255));
      if (name === "cellXfs") formats = [];
      if (name === "xf") formats?.push(codes.get(numFmtId) ?? "");
    },
  });
  return formats ?? [];
}

/** "B3" is line 3 and, counted from 0, column 1. */
function placeOf(reference = ""): { line: number; column: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  if (!letters) return undefined;
  return {
    line: Number(digits),
    column: [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0) - 1,
  };
}

async function readSheet(archive: Archive, member: string, name: string, book: Workbook): Promise<Grid> {
  const rows = new Map<number, string[]>();
  const problems: Problem[] = [];
  let [line, column, content, length, merged] = [0, -1, "", 0, 0];
  let cell: Attributes = {};

  function put(at: number, index: number, value: string): void {
    if (value.trim() === "" || index >= MAX_COLUMNS) return;
    // One shared string can fill any number of cells.
    length += value.length;
    if (length > MAX_UNPACKED_BYTES) throw swells();
    const cells = rows.get(at) ?? [];
    cells[index] = value;
    rows.set(at, cells);
    if (rows.size > MAX_ROWS) throw tooManyCards();
  }

  /** `t` is the cell's type: a shared string, a boolean or a number. `s` is its style. */
  function cellText(): string {
    if (cell.t === "s") return book.strings[Number(content)] ?? "";
    if (cell.t === "b") return content === "1" ? "TRUE" : "FALSE";
    if ((cell.t ?? "n") !== "n" || Number.isNaN(Number(content))) return unescaped(content);
    const format = book.formats[Number(cell.s ?? 0)] ?? "";
    const text = shown(Number(content), format, book);
    if (/[dy]/.test(codesOf(format)) && couldBeYear(Number(content))) {
      problems.push(warning(line, "year-as-date", { written: text, number: String(Number(content)) }));
    }
    return text;
  }

  /** A cell merged downwards, such as one year for three events, counts in each of its rows. */
  function fillDown(reference = ""): void {
    const [first, last] = reference.split(":").map(placeOf);
    const value = first && rows.get(first.line)?.[first.column];
    if (!first || !last || !value) return;
    for (let at = first.line + 1; at <= last.line && merged++ < MAX_VALUES; at++) {
      if (rows.has(at)) put(at, first.column, value);
    }
  }

  await walkXml(archive, member, {
    open(tag, attributes) {
      if (tag === "row") [line, column] = [Number(attributes.r) || line + 1, -1];
      if (tag === "c") [cell, content, column] = [attributes, "", placeOf(attributes.r)?.column ?? column + 1];
      if (tag === "mergeCell") fillDown(attributes.ref);
    },
    text(text, path) {
      if (path.at(-1) === "v" || isCellText(path)) content += text;
    },
    close(tag) {
      if (tag === "c" && content !== "") put(line, column, cellText());
    },
  });
  const dense = [...rows].map(([at, cells]) => ({ line: at, cells: Array.from(cells, (each) => each ?? "") }));
  return { name, rows: dense, problems };
}

/** The visible sheets. Only cells with content cost memory, however far out they lie. */
export async function readXlsx(archive: Archive): Promise<Grid[]> {
  const members = new Map<string | undefined, string>();
  await walkXml(archive, "xl/_rels/workbook.xml.rels", {
    open: (_, { Id, Target = "" }) => void members.set(Id, posix.resolve("/xl", Target).slice(1)),
  });
  const sheets = new Map<string, string>();
  let [from1904, isLibreOffice] = [false, false];
  await walkXml(archive, "xl/workbook.xml", {
    open(tag, attributes) {
      if (tag === "fileVersion") isLibreOffice = attributes.appName === "Calc";
      if (tag === "workbookPr") from1904 ||= /^(1|true)$/.test(attributes.date1904 ?? "");
      if (tag !== "sheet" || /hidden/i.test(attributes.state ?? "")) return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      sheets.set(members.get(id) ?? "", attributes.name ?? "");
    },
  });
  if (sheets.size > MAX_SHEETS) throw tooComplex();
  const book = { strings: await readStrings(archive), formats: await readFormats(archive), from1904, isLibreOffice };
  const tables: Grid[] = [];
  for (const [member, name] of sheets) tables.push(await readSheet(archive, member, name, book));
  return tables;
}

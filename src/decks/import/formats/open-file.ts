import { posix } from "node:path";
import { asLine, filled, type Grid } from "../grid.ts";
import { asFlashcards } from "../lines/flashcards.ts";
import { plainLines } from "../lines/markdown.ts";
import { excerpt, type Problem, UnusableFile, warning } from "../problems.ts";
import type { Archive } from "./archive.ts";
import { readNested } from "./nested/read-nested.ts";
import { readGrids } from "./page.ts";
import { readDelimited } from "./text/delimited.ts";
import { decodeText } from "./text/encoding.ts";

export interface Opened {
  readonly grids: readonly Grid[];
  /** A page's tables and lists make one deck, while of a workbook's sheets only one is read. */
  readonly together?: boolean;
  readonly problems: readonly Problem[];
  /** The ZIP file that holds the pictures, and the sheet's folder in it. */
  readonly bundle?: { readonly archive: Archive; readonly folder: string };
}

/** The likeliest deck first. */
const SHEETS = [/\.(xlsx|xlsm|ods)$/i, /\.(csv|tsv|tab)$/i, /\.(jsonl?|ndjson|ya?ml)$/i, /\.(txt|md)$/i];

/** Content decides where the name does not: a download often loses or changes its extension. */
async function readText(name: string, data: Buffer): Promise<Opened> {
  const { text: fenced, problems } = decodeText(data);
  const text = /^\s*```/.test(fenced.slice(0, 100)) ? fenced.replace(/^```\w*$/gm, "") : fenced;
  const start = text.trimStart().slice(0, 2000);
  if (start === "") throw new UnusableFile("empty");
  if (/^(%PDF|\{\\rtf|<\?xml|<!doctype|<html)/i.test(start)) throw new UnusableFile("not-a-deck");
  const nested = await readNested(name, text, start);
  return nested ? { grids: [nested], problems } : { grids: readGrids(name, text), together: true, problems };
}

/** A sheet whose single column holds pasted CSV or flashcards. */
function unpasted(table: Grid): Grid {
  if (table.rows.some(({ cells }) => filled(cells).length > 1)) return table;
  const lines = table.rows.map(({ cells }) => filled(cells).join("").replaceAll("\n", " "));
  const split = readDelimited(lines.join("\n"));
  if (!split.separator) return { ...table, ...asFlashcards(plainLines(table.rows.map(asLine))) };
  return {
    ...table,
    ...split,
    rows: split.rows.map(({ line, cells }) => ({ line: table.rows[line - 1]?.line ?? line, cells })),
  };
}

/** A ZIP file of a sheet and its pictures. Files of Word, PowerPoint, Numbers and Anki are ZIP files too. */
async function readBundle(archive: Archive): Promise<Opened> {
  const paths = [...archive.keys()];
  if (paths.some((path) => /^(word\/|ppt\/|Index\/|xl\/|collection\.anki)/.test(path)))
    throw new UnusableFile("not-a-deck");
  const [path, ...others] = SHEETS.flatMap((kind) => paths.filter((each) => kind.test(each)));
  const data = path === undefined ? undefined : await archive.get(path)?.();
  if (path === undefined || !data) throw new UnusableFile("no-sheet");
  const sheet = await openFile(path, data, true);
  const skipped = others.filter((each) => !/readme|licen[sc]e/i.test(each)).slice(0, 10);
  return {
    ...sheet,
    problems: [...sheet.problems, ...skipped.map((each) => warning(0, "part-skipped", { name: excerpt(each) }))],
    bundle: { archive, folder: posix.dirname(path) },
  };
}

/** A file's grids. Its first bytes tell old Office files and ZIP files, which workbooks are too, from text. */
export async function openFile(name: string, data: Buffer, zipped = false): Promise<Opened> {
  if (data.toString("hex", 0, 4) === "d0cf11e0") throw new UnusableFile("old-excel");
  if (!/^504b(0304|0506)/.test(data.toString("hex", 0, 4))) return readText(name, data);
  const archive = await (await import("./archive.ts")).openArchive(data);
  const workbook = (sheets: readonly Grid[]): Opened => ({ grids: sheets.map(unpasted), problems: [] });
  if (archive.has("xl/workbook.xml")) return workbook(await (await import("./workbooks/xlsx.ts")).readXlsx(archive));
  if (archive.has("content.xml")) return workbook(await (await import("./workbooks/ods.ts")).readOds(archive));
  if (zipped) throw new UnusableFile("no-sheet");
  return readBundle(archive);
}

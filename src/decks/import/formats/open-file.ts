import { posix } from "node:path";
import { filled, type Grid } from "../grid.ts";
import { asFlashcards } from "../lines/flashcards.ts";
import { plainLines } from "../lines/markdown.ts";
import { excerpt, type Problem, UnusableFile, warning } from "../problems.ts";
import type { Archive } from "./archive.ts";
import { readParts } from "./page.ts";
import { tableOf } from "./records.ts";
import { readDelimited } from "./text/delimited.ts";
import { decodeText } from "./text/encoding.ts";
import type { Tree } from "./tree.ts";

export interface Opened {
  readonly tables: readonly Grid[];
  /** A page's tables and lists make one deck, while of a workbook's sheets only one is read. */
  readonly together?: boolean;
  readonly problems: readonly Problem[];
  /** The ZIP file that holds the pictures, and the sheet's folder in it. */
  readonly bundle?: { readonly archive: Archive; readonly folder: string };
}

/** The likeliest deck first. */
const SHEETS = [/\.(xlsx|xlsm|ods)$/i, /\.(csv|tsv|tab)$/i, /\.(jsonl?|ndjson|ya?ml)$/i, /\.(txt|md)$/i];

// Each import starts a process, so a format's parser is loaded only for a file that needs it.
const readYaml = async (text: string): Promise<Tree> => (await import("./yaml.ts")).parseYaml(text);

/** The start of a script that only assigns the data, or passes it to a function. */
const SCRIPT = /^\s*(?:export default|module\.exports ?=|(?:export )?(?:const|let|var) \w+ ?=|\w+\()(?=\s*[[{])/;

async function readJson(text: string): Promise<Tree> {
  const { parseJson } = await import("./json.ts");
  const bare = text
    .replace(SCRIPT, "")
    .trimEnd()
    .replace(/\)?;?$/, "");
  const manyLines = /^\s*\{.*\}[ \t]*\n\s*\{/.test(bare.slice(0, 100_000));
  const source = manyLines ? `[${bare.replace(/\}(?=[ \t]*\n\s*\{)/g, "},")}]` : bare;
  try {
    return parseJson(source);
  } catch (strict) {
    // Bare keys and single quotes are not JSON, but YAML reads them.
    if (!/[{,]\s*(?:\w+|'[^'\n]*'): /.test(source.slice(0, 2000))) throw strict;
    return readYaml(source).catch(() => Promise.reject(strict));
  }
}

/** Content decides where the name does not: a download often loses or changes its extension. */
async function readText(name: string, data: Buffer): Promise<Opened> {
  const { text: fenced, problems } = decodeText(data);
  const text = /^\s*```/.test(fenced.slice(0, 100)) ? fenced.replace(/^```\w*$/gm, "") : fenced;
  const start = text.trimStart().slice(0, 2000);
  if (start === "") throw new UnusableFile("empty");
  if (/^(%PDF|\{\\rtf|<\?xml|<!doctype|<html)/i.test(start)) throw new UnusableFile("not-a-deck");
  const isYaml =
    /\.ya?ml$/i.test(name) ||
    (!/\.(csv|tsv)$/i.test(name) && /^(---|\w+:|- )/.test(start) && /^ *- [a-z]\w*:.*\n +\w+:/im.test(start));
  const isJson =
    /^(\[\s*[[{"\]]|\{\s*["}])/.test(start) ||
    SCRIPT.test(start) ||
    (/\.(jsonl?|js)$/i.test(name) && /^[[{/]/.test(start));
  if (isYaml) return { tables: [tableOf(await readYaml(text))], problems };
  if (isJson) return { tables: [tableOf(await readJson(text))], problems };
  return { tables: readParts(name, text), together: true, problems };
}

/** A sheet whose single column holds pasted CSV or flashcards. */
function unpasted(table: Grid): Grid {
  if (table.rows.some(({ cells }) => filled(cells).length > 1)) return table;
  const lines = table.rows.map(({ cells }) => filled(cells).join("").replaceAll("\n", " "));
  const split = readDelimited(lines.join("\n"));
  if (!split.separator) return { ...table, ...asFlashcards(plainLines(table.rows)) };
  return {
    ...table,
    ...split,
    rows: split.rows.map(({ line, cells }) => ({ line: table.rows[line - 1]?.line ?? line, cells })),
  };
}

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

export async function openFile(name: string, data: Buffer, zipped = false): Promise<Opened> {
  if (data.toString("hex", 0, 4) === "d0cf11e0") throw new UnusableFile("old-excel");
  if (!/^504b(0304|0506)/.test(data.toString("hex", 0, 4))) return readText(name, data);
  const archive = await (await import("./archive.ts")).openArchive(data);
  const workbook = (sheets: readonly Grid[]): Opened => ({ tables: sheets.map(unpasted), problems: [] });
  if (archive.has("xl/workbook.xml")) return workbook(await (await import("./workbooks/xlsx.ts")).readXlsx(archive));
  if (archive.has("content.xml")) return workbook(await (await import("./workbooks/ods.ts")).readOds(archive));
  if (zipped) throw new UnusableFile("no-sheet");
  return readBundle(archive);
}

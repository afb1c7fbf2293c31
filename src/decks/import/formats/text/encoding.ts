import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type Problem, UnusableFile } from "../../problems.ts";
import { findCodePage, garbledAt } from "./code-page.ts";

const SAMPLE = 65_536;

/** Bytes that were no text, and UTF-8 that some program has read as Windows-1252. */
const GARBLED = /\uFFFD|Ã[¤¶¼©¨]|â€/;

/** Without a byte order mark, every other byte of UTF-16 is zero in our languages. iconv-lite finds the order. */
function wideEncoding(data: Buffer): iconv.Encoding | undefined {
  const mark = data.toString("hex", 0, 4);
  if (mark === "fffe0000" || mark === "0000feff") return "utf-32";
  const head = data.subarray(0, 400);
  const lean = head.reduce((sum, byte, at) => sum + (byte === 0 ? (-1) ** at : 0), 0);
  return /^(fffe|feff)/.test(mark) || Math.abs(lean) > head.length / 4 ? "utf-16" : undefined;
}

/** Mac Roman's "l’école" happens to be valid UTF-8, with an Armenian letter after the "l". */
const readsAsUtf8 = (data: Buffer): boolean =>
  isUtf8(data) && !/[A-Za-z]\xD5[\x80-\x9F]/.test(data.toString("latin1", 0, SAMPLE));

/** Line by line, since rows that were pasted together from two files may be UTF-8 in part. */
function decodeLegacy(data: Buffer): { text: string; problems: Problem[] } {
  const bytesOf = (line: string): Buffer => Buffer.from(line, "latin1");
  const lines = data.toString("latin1").split(/(?<=[\r\n])(?=[^\r\n])/, SAMPLE);
  const sample = lines.filter((line) => !readsAsUtf8(bytesOf(line))).join("");
  const { encoding, problems } = findCodePage(bytesOf(sample.slice(0, 8 * SAMPLE)));
  if (lines.length === SAMPLE) return { text: iconv.decode(data, encoding), problems };
  const decoded = lines.map(bytesOf).map((line) => iconv.decode(line, readsAsUtf8(line) ? "utf-8" : encoding));
  return { text: decoded.join(""), problems };
}

/** The file's text, with every line ending a line feed, and without padding or terminal colours. */
export function decodeText(data: Buffer): { text: string; problems: Problem[] } {
  const unicode = wideEncoding(data) ?? (readsAsUtf8(data) ? "utf-8" : undefined);
  const decoded = unicode ? { text: iconv.decode(data, unicode), problems: [] } : decodeLegacy(data);
  const head = decoded.text.slice(0, SAMPLE);
  if ((head.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0) > 2 + head.length / 25) throw new UnusableFile("not-a-deck");
  const text = decoded.text.replace(/^\uFEFF+|\0|[^\P{Cc}\s]\[[\d;]{0,20}m/gu, "").replace(/\r\r?\n|\r/g, "\n");
  return { text, problems: decoded.problems.length > 0 ? decoded.problems : garbledAt(text, text.search(GARBLED)) };
}

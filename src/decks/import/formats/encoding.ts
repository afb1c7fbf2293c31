import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { excerpt, type Problem, UnusableFile, warning } from "../problems.ts";

const SAMPLE = 65_536;

const UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"];
/** Excel's "CSV" on Windows, "CSV (Macintosh)" and "CSV (MS-DOS)". */
const LEGACY = ["cp1252", "mac-roman", "cp850"];
/** The three come out nearly level for English with a few foreign names, and Windows' is by far the commonest. */
const WINDOWS_LEAD = 1.02;

/** Bytes that were no text, and UTF-8 that some program has read as Windows-1252. */
const GARBLED = /\uFFFD|Ã[¤¶¼©¨]|â€/;
/** The wrong code page leaves marks such as "rŠgne", "Mir¢", "™tzi" or a lone "ð". */
const UNLIKELY =
  /\uFFFD|\p{Ll}(?![A-Z])\p{Lu}|\p{L}[¡¢£¥§¨¬¯¶¸÷ˆ˜‰‡‚]|[™¢¨¬¯¶¸¾ˆ˜‰‡]\p{Ll}|\p{L}[„“”…•‹›¿³ŠŸŽ]\p{Ll}|\d[¡ø¯]|[¤ƒ∆\u2500-\u25A0]|(?<!\p{L})(?![àèéÀÈÉôÔóúíáå×])[\u00C0-\u00FF](?![\p{L}.'’])|[\u00A1-\u00FF]{4}/u;

/** Line by line, since rows that were pasted together from two files may be UTF-8 in part. */
const decodeLegacy = (data: Buffer, encoding: string): string =>
  data.toString("latin1").replace(/^.*[\x80-\xFF].*/gm, (line) => {
    const bytes = Buffer.from(line, "latin1");
    return iconv.decode(bytes, isUtf8(bytes) ? "utf-8" : encoding);
  });

function encodingOf(data: Buffer): string {
  // The detector weighs only the first 16 KB, so it gets the lines that are more than ASCII, without padding.
  const telling = Buffer.from(data.toString("latin1").replace(/(?<=[ -~]{4})\0+|^[\t -~]*[\r\n]+/gm, ""), "latin1");
  const options = { includeEncodings: [...UNICODE, ...LEGACY], compatNames: false, ignoreThreshold: true };
  const ranked = chardet.detectAll(telling, options);
  const [best] = ranked;
  const windows = ranked.find(({ encoding }) => encoding === "cp1252")?.confidence ?? 0;
  const isLevel = LEGACY.includes(best?.encoding ?? "") && windows * WINDOWS_LEAD >= (best?.confidence ?? 0);
  if (isLevel && !UNLIKELY.test(decodeLegacy(telling, "cp1252"))) return "cp1252";
  // It names no encoding for what starts like a picture, and "BMW baut in München" does.
  return best?.encoding?.replace("-sig", "") ?? "cp1252";
}

/** The file's text, with every line ending a line feed, and without padding or terminal colours. */
export function decodeText(data: Buffer): { text: string; problems: Problem[] } {
  const encoding = encodingOf(data);
  const isLegacy = LEGACY.includes(encoding);
  const decoded = isLegacy ? decodeLegacy(data, encoding) : iconv.decode(data, encoding);
  const head = decoded.slice(0, SAMPLE);
  if ((head.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0) > 2 + head.length / 25) throw new UnusableFile("not-a-deck");
  const text = decoded.replace(/^\uFEFF+|\0|[^\P{Cc}\s]\[[\d;]{0,20}m/gu, "").replace(/\r\r?\n|\r/g, "\n");
  const at = text.search(isLegacy ? UNLIKELY : GARBLED);
  const problems = at < 0 ? [] : [warning(0, "encoding", { text: excerpt(text.slice(Math.max(at - 10, 0), at + 15)) })];
  return { text, problems };
}

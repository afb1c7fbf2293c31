import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import iconv from "iconv-lite";
import yauzl from "yauzl";
import { MAX_UNPACKED_BYTES, MAX_ZIP_ENTRIES } from "../limits.ts";
import { swells, UnusableFile } from "../problems.ts";

/** A ZIP file's members by path. Each is unpacked only when asked for, and only into memory. */
export type Archive = ReadonlyMap<string, () => Promise<Buffer>>;

/** The number of the extra field in which some packers give a name again, in Unicode. */
const UNICODE_PATH = 0x7075;

/** macOS writes UTF-8 without saying so, and Windows its DOS code page. yauzl would read both as code page 437. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  if (isUtf8(fileNameRaw)) return fileNameRaw.toString();
  return extraFields.some(({ id }) => id === UNICODE_PATH)
    ? yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, true)
    : iconv.decode(fileNameRaw, "cp850");
}

async function unpack(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Buffer> {
  const data = Buffer.concat(await (await zip.openReadStreamPromise(entry)).toArray());
  // yauzl compares no checksums, and one changed byte can be another year.
  if (crc32(data) !== entry.crc32) throw new Error(`CRC: ${pathOf(entry)}`);
  return data;
}

export async function openArchive(data: Buffer): Promise<Archive> {
  // yauzl stops a member that outgrows its stated size, so the stated sizes can be trusted.
  const zip = await yauzl.fromBufferPromise(data, { decodeStrings: false, validateEntrySizes: true });
  if (zip.entryCount > MAX_ZIP_ENTRIES) throw new UnusableFile("too-many-files", { limit: MAX_ZIP_ENTRIES });
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.some((entry) => entry.isEncrypted())) throw new UnusableFile("password");
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) throw swells();
  const members = entries.map(
    (entry) => [pathOf(entry).replaceAll("\\", "/").normalize(), () => unpack(zip, entry)] as const,
  );
  // Folders, macOS's metadata and Office's lock files are no members.
  return new Map(members.filter(([path]) => !/(^|\/)(__MACOSX\/|\._|~\$)|\/$/.test(path)));
}

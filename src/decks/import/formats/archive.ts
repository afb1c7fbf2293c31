import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import yauzl from "yauzl";
import { MAX_UNPACKED_BYTES, MAX_ZIP_ENTRIES, MEGABYTE } from "../limits.ts";
import { UnusableFile } from "../problems.ts";

/** A ZIP file's members by path. Each is unpacked only when asked for, and only into memory. */
export type Archive = ReadonlyMap<string, () => Promise<Buffer>>;

export const swells = (): UnusableFile => new UnusableFile("swells", { limit: MAX_UNPACKED_BYTES / MEGABYTE });

/** macOS writes UTF-8 without saying so, and Windows its DOS code page. */
const pathOf = ({ fileNameRaw }: yauzl.Entry): string =>
  (isUtf8(fileNameRaw) ? fileNameRaw.toString() : iconv.decode(fileNameRaw, "cp850")).replaceAll("\\", "/").normalize();

export async function openArchive(data: Buffer): Promise<Archive> {
  // yauzl stops a member that outgrows its stated size, so the stated sizes can be trusted.
  const zip = await yauzl.fromBufferPromise(data, { decodeStrings: false, validateEntrySizes: true });
  if (zip.entryCount > MAX_ZIP_ENTRIES) throw new UnusableFile("too-many-files", { limit: MAX_ZIP_ENTRIES });
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.some((entry) => entry.isEncrypted())) throw new UnusableFile("password");
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) throw swells();
  const unpack = async (entry: yauzl.Entry): Promise<Buffer> =>
    Buffer.concat(await (await zip.openReadStreamPromise(entry)).toArray());
  const members = entries.map((entry) => [pathOf(entry), () => unpack(entry)] as const);
  return new Map(members.filter(([path]) => !/(^|\/)(__MACOSX\/|\._|~\$)|\/$/.test(path)));
}

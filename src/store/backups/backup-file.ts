import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { type FileHandle, open, rename, rm, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { errorCodeOf, messageOf } from "../../errors.ts";
import { type Entry, PARTITIONS } from "../store.ts";

/** A backup is gzipped JSON lines: a header, one line a key, and their count. gzip's checksum finds damage. */
const FORMAT = 1;
const MAGIC = '{"whenaboutsBackup":';
const CHUNK_BYTES = 65_536;
/** A line is held whole. This is room for a set of a million members, or for the largest deck with every sign escaped. */
const LONGEST_LINE_MB = 100;
const LONGEST_LINE = LONGEST_LINE_MB * 2 ** 20;

const header = z.object({ whenaboutsBackup: z.int().positive() });
const common = {
  partition: z.int().min(0).lt(PARTITIONS),
  key: z.string(),
  ttl: z.number().positive().max(Number.MAX_SAFE_INTEGER).optional(),
};
const score = z.union([z.number(), z.literal(["Infinity", "-Infinity", Infinity, -Infinity]).transform(Number)]);
const line = z.union([
  z.object({ ...common, document: z.object({ version: z.int().nonnegative(), body: z.string() }) }),
  z.object({ ...common, members: z.array(z.object({ member: z.string(), score })) }),
  z.object({ keys: z.int() }),
]);

/** Its message completes a sentence about the file. */
class BadFile extends Error {}
class ForeignFile extends BadFile {
  constructor() {
    super("it is not a Whenabouts backup");
  }
}

/** The file gets its name only once it is whole and on the disk. */
export async function writeBackupFile(file: string, entries: AsyncIterable<Entry>): Promise<number> {
  await checkReplaceable(file);
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  let keys = 0;
  async function* lines(): AsyncGenerator<string> {
    let text = `${MAGIC}${FORMAT}}\n`;
    for await (const entry of entries) {
      keys++;
      const json = JSON.stringify(entry, keepInfinity);
      if (Buffer.byteLength(json) > LONGEST_LINE)
        throw new Error(`the key ${entry.key} holds more than ${LONGEST_LINE_MB} MB, so it could not be restored`);
      text += `${json}\n`;
      if (text.length < CHUNK_BYTES) continue;
      yield text;
      text = "";
    }
    yield `${text}${JSON.stringify({ keys })}\n`;
  }
  // It holds players' ids and hidden dates, so only its owner may read it.
  const handle = await open(partial, "wx", 0o600);
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { fd: handle, flush: true }));
    await rename(partial, file);
    return keys;
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}

function keepInfinity(_key: string, value: unknown): unknown {
  return value === Infinity || value === -Infinity ? String(value) : value;
}

/** A slip of the hand must not replace the store's own file, or `.env`. */
async function checkReplaceable(file: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  const handle = await openBackupFile(file);
  try {
    for await (const _ of readLines(handle)) break;
  } catch (error) {
    if (error instanceof ForeignFile) throw new Error("it exists and is not a Whenabouts backup, so it stays as it is");
    if (!(error instanceof BadFile)) throw error;
  } finally {
    await handle.close();
  }
}

export async function openBackupFile(file: string): Promise<FileHandle> {
  // A pipe can be neither read twice nor renamed.
  if (!(await stat(file)).isFile()) throw new Error("it is not a regular file");
  return open(file);
}

/** Throws at the first fault, which may be at the very end. */
export async function* readBackupFile(handle: FileHandle): AsyncGenerator<Entry> {
  let format: number | undefined;
  let keys = 0;
  let promised: number | undefined;
  const checkKind = kindChecker();
  for await (const text of readLines(handle)) {
    if (format === undefined) {
      format = parse(header, text).whenaboutsBackup;
      if (format > FORMAT) throw new BadFile("it comes from a newer release of Whenabouts");
      continue;
    }
    const record = parse(line, text);
    if (promised !== undefined) throw damaged();
    if ("keys" in record) {
      promised = record.keys;
    } else {
      keys++;
      checkKind(record);
      yield record;
    }
  }
  if (promised !== keys) throw damaged();
}

/** A store would refuse a key that is both a document and a set, but only halfway through the restore. */
function kindChecker(): (entry: Entry) => void {
  // Partitions come in order, so only one's keys need to be remembered.
  const isSet = new Map<string, boolean>();
  let partition = 0;
  return (entry) => {
    if (entry.partition > partition) isSet.clear();
    if (entry.partition < partition || isSet.get(entry.key) === "document" in entry) throw damaged();
    partition = entry.partition;
    isSet.set(entry.key, "members" in entry);
  };
}

/** One member of a set, as JSON.stringify writes it. */
const MEMBER = /\{"member":"[^"\\]*(?:\\.[^"\\]*)*","score":(?:-?[\d.]{1,30}(?:e[-+]\d{1,3})?|"-?Infinity")\},?/y;
/** What a line has beside its strings and members: some numbers and punctuation. */
const MOST_OTHER_CHARACTERS = 200;

/**
 * Millions of stray values in one line would take gigabytes to parse, and the schema would list a fault for each. A line
 * that we wrote is long only through its strings or its members, which this checks without building anything.
 */
function hasStrayValues(text: string): boolean {
  let others = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else {
      MEMBER.lastIndex = at;
      if (MEMBER.test(text)) at = MEMBER.lastIndex - 1;
      else if (++others > MOST_OTHER_CHARACTERS) return true;
    }
  }
  return false;
}

function parse<Value>(schema: z.ZodType<Value>, text: string): Value {
  try {
    if (text.length > CHUNK_BYTES && hasStrayValues(text)) throw damaged();
    return schema.parse(JSON.parse(text));
  } catch {
    throw damaged();
  }
}

/** Not readline, which in newer Nodes also breaks at U+2028, a character that JSON leaves as it is. */
async function* readLines(handle: FileHandle): AsyncGenerator<string> {
  const gunzip = createGunzip().setEncoding("utf8");
  // Its failure reaches the loop below, through gunzip.
  const feeding = pipeline(chunksOf(handle), gunzip).catch(() => {});
  let recognised = false;
  let [rest, restBytes] = ["", 0];
  try {
    for await (const chunk of gunzip as AsyncIterable<string>) {
      if (!recognised && !MAGIC.startsWith(chunk.slice(0, MAGIC.length))) throw new ForeignFile();
      recognised = true;
      const lines = chunk.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      restBytes = lines.length > 0 ? 0 : restBytes + Buffer.byteLength(chunk);
      if (restBytes > LONGEST_LINE) throw damaged();
      yield* lines;
    }
  } catch (error) {
    if (!errorCodeOf(error)?.startsWith("Z_")) throw error;
    throw messageOf(error) === "incorrect header check" ? new ForeignFile() : damaged();
  } finally {
    await feeding;
  }
  if (rest) throw damaged();
}

/** By position, so that the handle stays open for a second reading. */
async function* chunksOf(handle: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

function damaged(): BadFile {
  return new BadFile("it is cut short or damaged");
}

import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { errorCodeOf } from "../../errors.ts";
import { type ColumnChoice, type Imported, refused } from "./imported.ts";
import { importDeckIsolated } from "./isolated.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { error, tooLarge } from "./problems.ts";

/** A file that is missing or too large is a problem like any other, and is never read. */
export async function importFromDisk(file: string, choice?: ColumnChoice): Promise<Imported> {
  try {
    const found = await stat(file);
    if (!found.isFile()) return refused(error(0, "no-file", { file, reason: "not a file" }));
    if (found.size > MAX_FILE_BYTES) return refused(tooLarge().problem);
    return await importDeckIsolated({ name: basename(file), data: await readFile(file), choice });
  } catch (cause) {
    const reason = errorCodeOf(cause) ?? String(cause);
    return refused(error(0, "no-file", { file, reason }));
  }
}

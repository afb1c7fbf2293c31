import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import type { Deck } from "./deck.ts";

/** Beside the compiled source. It is cleared with that when the source changes. */
const FOLDER = new URL("../../.compiled/packs/", import.meta.url);

function keep(file: URL, json: string): void {
  const draft = new URL(randomUUID(), FOLDER);
  try {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(draft, json, { flush: true });
    renameSync(draft, file);
  } catch {
    // Where the folder cannot be written, each start reads the pack's own files.
  }
}

/**
 * Parsing and checking the packs takes about a second, so each is kept as JSON, under a hash of all the files that go
 * into it. It is always given from the JSON, since the YAML parser's strings keep their whole file in memory.
 */
export function cachedPack(inputs: readonly URL[], load: () => Deck): Deck {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input.href).update(readFileSync(input));
  const file = new URL(`${hash.digest("hex").slice(0, 16)}.json`, FOLDER);
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  const json = JSON.stringify(load());
  keep(file, json);
  return JSON.parse(json);
}

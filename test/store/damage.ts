import { createLog } from "../../src/log.ts";
import type { Address } from "../../src/store/documents.ts";
import type { Store } from "../../src/store/store.ts";
import { opened } from "./stores.ts";

/** A store, and the errors that it logs. */
export async function watchedStore(options = {}) {
  const errors: string[] = [];
  const store = await opened({ ...options, log: createLog("error", { write: (line) => errors.push(line) }) });
  return { store, errors };
}

export const overwrite = (store: Store, { partition, key }: Address, body: string) =>
  store.commit(partition, [], [{ op: "put", key, body }]);

/** The path of every value in a document, those that hold others included. */
export const pathsIn = (value: unknown): string[][] =>
  typeof value === "object" && value
    ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
    : [];

/** Stores the document with one value replaced by one that no schema takes, and gives that body. */
export async function damage(store: Store, address: Address, path: readonly string[], original?: string) {
  const json = JSON.parse(original ?? (await store.get(address.partition, address.key)).body);
  const holder = path.slice(0, -1).reduce((value, key) => value[key], json);
  holder[path.at(-1)] = typeof holder[path.at(-1)] === "object" ? "damaged" : ["damaged"];
  await overwrite(store, address, JSON.stringify(json));
  return JSON.stringify(json);
}

export async function copiesBeside(store: Store, { partition }: Address) {
  const copies = [];
  for await (const entry of store.entries(partition))
    if ("document" in entry && entry.key.includes(":unreadable:")) copies.push({ ...entry, body: entry.document.body });
  return copies;
}

import { type Address, ofHome, splitHomeKey } from "../../../store/documents.ts";
import type { Store, Write } from "../../../store/store.ts";
import { shelfAddress } from "../stored-decks.ts";
import { usedByUnknownGames, VERSION_PREFIX } from "./uses.ts";

/** The kinds of document that count against a server's quota. */
const COUNTED = /^(deck|photo|undo|version|upload|card-draft):/;
/** This member says that the documents of earlier releases are listed too. */
const COMPLETE = "complete";

/** A sorted set of those documents' names by their bytes, since the store cannot tell a size without reading. */
const sizesAddress = (server: string): Address => ofHome(server, "sizes");

/** Bytes by the name of a document. */
export type Sizes = ReadonlyMap<string, number>;

export const totalOf = (sizes: Sizes): number => [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);

/** What the writes do to the counted documents. A deleted one has no size. */
const changesIn = (writes: readonly Write[]): { home: string; name: string; bytes?: number }[] =>
  writes.flatMap((write) => {
    const place = splitHomeKey(write.key);
    if (!COUNTED.test(place.name)) return [];
    if (write.op === "put") return { ...place, bytes: Buffer.byteLength(write.body) };
    return write.op === "delete" ? place : [];
  });

/** The writes, and those that keep the sizes up to date. Whatever puts a counted document must go through here. */
export const counted = (writes: readonly Write[]): Write[] => [
  ...writes,
  ...changesIn(writes).map(({ home, name: member, bytes }): Write => {
    const { key } = sizesAddress(home);
    return bytes === undefined ? { op: "remove", key, member } : { op: "add", key, member, score: bytes };
  }),
];

export function sizesAfter(sizes: Sizes, writes: readonly Write[]): Sizes {
  const after = new Map(sizes);
  for (const { name, bytes } of changesIn(writes)) {
    if (bytes === undefined) after.delete(name);
    else after.set(name, bytes);
  }
  return after;
}

/** Lists what earlier releases stored. On Redis that walks every key, so it is done once, and only for a server with a shelf. */
async function listEarlier(store: Store, server: string, listed: Sizes): Promise<void> {
  const { partition, key } = sizesAddress(server);
  const writes: Write[] = [];
  if (await store.get(partition, shelfAddress(server).key)) {
    for await (const entry of store.entries(partition, ofHome(server, "").key)) {
      const { name } = splitHomeKey(entry.key);
      if (!("document" in entry) || !COUNTED.test(name) || listed.has(name)) continue;
      writes.push({ op: "add", key, member: name, score: Buffer.byteLength(entry.document.body) });
      if (name.startsWith(VERSION_PREFIX)) writes.push(usedByUnknownGames(server, name));
    }
  }
  await store.commit(partition, [], [...writes, { op: "add", key, member: COMPLETE, score: 0 }]);
}

/** The sizes as listed. A document that has expired stays on the list until `makeRoom` takes it off. */
export async function listedSizes(store: Store, server: string): Promise<Map<string, number>> {
  const { partition, key } = sizesAddress(server);
  const sizes = new Map((await store.range(partition, key)).map(({ member, score }) => [member, score]));
  if (sizes.delete(COMPLETE)) return sizes;
  await listEarlier(store, server, sizes);
  return listedSizes(store, server);
}

import {
  type Check,
  type Entry,
  type Partition,
  partitionOf,
  type Store,
  unlessUnavailable,
  type Write,
} from "./store.ts";

/** The partitions whose keys have all been indexed. */
export const INDEXED_PARTITIONS = { partition: 0, key: "b:indexed-partitions" } as const;

/** In an index, a key's score is the time from which it may be gone, or this if only an erasure or its home's end removes it. */
const LASTING = 0;

const DISCORD_ID = /^\d{17,20}$/;

/** A key that may name a person. It comes with its kind, since documents and sets are read by different calls. */
export interface Place {
  readonly kind: "document" | "set";
  readonly key: string;
}

/** A write to one of a person's own sets, which says where they are named. */
export interface IndexWrite {
  readonly user: string;
  readonly write: Write;
}

/** A sorted set of the places that may outlast a person's games. It does not expire. */
export const indexKey = (user: string): string => `u:${user}:index`;

const memberOf = ({ kind, key }: Place): string => `${kind}:${key}`;

export const placeOf = (member: string): Place => ({
  kind: member.startsWith("set:") ? "set" : "document",
  key: member.slice(member.indexOf(":") + 1),
});

/** The person to whom a key belongs: it begins or ends with their id. A key that ends with a channel's id is nobody's. */
export function ownerOf(key: string): string | undefined {
  const [space, first, ...name] = key.split(":");
  if (space === "u") return first;
  const last = name.at(-1) ?? "";
  return DISCORD_ID.test(last) && name.at(-2) !== "channel" ? last : undefined;
}

/** It goes by the text, since a document that is damaged or in another format names people too. */
export const peopleInBody = (body: string): string[] => [
  ...new Set(Array.from(body.matchAll(/"user"\W*(\d{17,20})/g), ([, user = ""]) => user)),
];

/** A person is named by a key that is theirs, as a member of a set, or in a field `user` of a document. */
export function peopleIn(key: string, content: string | readonly string[]): string[] {
  const owner = ownerOf(key);
  if (owner) return [owner];
  return typeof content === "string" ? peopleInBody(content) : content.filter((member) => DISCORD_ID.test(member));
}

/** `content` is a document's body or a set's members. */
export function indexWritesFor(
  key: string,
  content: string | readonly string[],
  ttl: number | undefined,
  now: number,
): IndexWrite[] {
  const kind = typeof content === "string" ? "document" : "set";
  // A shared document can stop naming someone at any time.
  const mayGoAt = kind === "document" && !ownerOf(key) ? now : ttl === undefined ? LASTING : now + ttl;
  return peopleIn(key, content).map((user) => ({
    user,
    write: { op: "add", key: indexKey(user), member: memberOf({ kind, key }), score: mayGoAt },
  }));
}

/** Lists each written key under the people whom it names. */
export const indexWritesOf = (writes: readonly Write[], now: number): IndexWrite[] =>
  writes.flatMap((write) => {
    if (write.op !== "put" && write.op !== "add") return [];
    return indexWritesFor(write.key, write.op === "put" ? write.body : [write.member], write.ttl, now);
  });

/** One commit for each partition, side by side. */
export async function writeIndex(store: Store, index: readonly IndexWrite[]): Promise<void> {
  const byPartition = new Map<Partition, Write[]>();
  for (const { user, write } of index) {
    const writes = byPartition.get(partitionOf(user)) ?? [];
    byPartition.set(partitionOf(user), writes);
    writes.push(write);
  }
  await Promise.all(Array.from(byPartition, ([partition, writes]) => store.commit(partition, [], writes)));
}

/**
 * An index lies in another partition than what it lists, so it is written first and verified when read. An erasure that
 * comes between the two finds nothing and drops the entries, so they are written again afterwards.
 */
export async function commitIndexed(
  store: Store,
  partition: Partition,
  checks: readonly Check[],
  writes: readonly Write[],
  index: readonly IndexWrite[],
): Promise<boolean> {
  if (index.length === 0) return store.commit(partition, checks, writes);
  // A caller with an outdated copy may still name someone who has been erased since.
  if (!(await store.commit(partition, checks, []))) return false;
  await writeIndex(store, index);
  if (!(await store.commit(partition, checks, writes))) return false;
  // The commit stands, so an outage now must not make the caller take it for failed.
  await writeIndex(store, index).catch(unlessUnavailable);
  return true;
}

/** What a place holds, if it names the person. Of a shared set that is only their own member. */
export async function entryNaming(store: Store, { kind, key }: Place, user: string): Promise<Entry | undefined> {
  const partition = partitionOf(key.split(":")[1] ?? "");
  const isTheirs = ownerOf(key) === user;
  if (kind === "document") {
    const document = await store.get(partition, key);
    return document && (isTheirs || document.body.includes(user)) ? { partition, key, document } : undefined;
  }
  if (isTheirs) {
    const members = await store.range(partition, key);
    return members.length > 0 ? { partition, key, members } : undefined;
  }
  const score = await store.score(partition, key, user);
  return score === undefined ? undefined : { partition, key, members: [{ member: user, score }] };
}

/** Drops the places that no longer name the person. */
export async function tidyIndex(store: Store, user: string): Promise<void> {
  const [partition, key] = [partitionOf(user), indexKey(user)];
  const doubtful = await store.range(partition, key, { min: LASTING + 1, max: store.now() });
  await Promise.all(
    doubtful.map(async ({ member, score }) => {
      if (await entryNaming(store, placeOf(member), user)) return;
      await store.commit(partition, [], [{ op: "remove", key, member }]);
      // It may have been written and listed anew since the first look.
      if (await entryNaming(store, placeOf(member), user))
        await store.commit(partition, [], [{ op: "add", key, member, score }]);
    }),
  );
}

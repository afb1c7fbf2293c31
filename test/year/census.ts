import { indexKey, placeOf } from "../../src/store/person-index.ts";
import { allPartitions, type Store } from "../../src/store/store.ts";

export type Amount = { keys: number; members: number; bytes: number };
/** By kind of key. */
export type Census = Map<string, Amount>;

export const NOTHING: Amount = { keys: 0, members: 0, bytes: 0 };

export const sum = (amounts: Amount[]): Amount =>
  amounts.reduce(
    (all, each) => ({ keys: all.keys + each.keys, members: all.members + each.members, bytes: all.bytes + each.bytes }),
    NOTHING,
  );

/** A key without what differs from one to the next, such as `quiz sheet` for `g:1:quiz:abc:sheet:2`. */
function kindOf(key: string) {
  const [space, home, ...name] = key.split(":");
  if (space === "u") return `person ${name[0]}`;
  if (space === "b") return `bot ${home}`;
  if (space !== "g") return space;
  const [first, , third] = name;
  const kind = ["quiz", "guesses", "season", "role"].includes(first) && third ? `${first} ${third}` : first;
  // All that a private chat stores goes when nobody plays there any more, its standings too.
  return /^\d+$/.test(home) ? kind : "private chat";
}

/** Every key of every partition. A person's index is split by what it lists, and due work by its kind. */
export async function censusOf(store: Store): Promise<Census> {
  const census: Census = new Map();
  const add = (kind: string, more: Partial<Amount>) =>
    census.set(kind, sum([census.get(kind) ?? NOTHING, { ...NOTHING, ...more }]));
  for (const partition of allPartitions) {
    for await (const entry of store.entries(partition)) {
      const { key } = entry;
      const isIndex = key === indexKey(key.split(":")[1]);
      const body = "document" in entry ? entry.document.body : "";
      if (!isIndex && key !== "due") add(kindOf(key), { keys: 1, bytes: Buffer.byteLength(key + body) });
      for (const { member } of "members" in entry ? entry.members : []) {
        const listed = isIndex && `index of ${kindOf(placeOf(member).key)}`;
        const kind = listed || (key === "due" ? `due ${member.split(":")[0]}` : kindOf(key));
        // A score takes eight bytes.
        add(kind, { members: 1, bytes: Buffer.byteLength(member) + 8 });
      }
    }
  }
  return census;
}

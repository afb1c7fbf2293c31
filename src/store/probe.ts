import { allPartitions, type Store, type Write } from "./store.ts";

const key = "b:probe";
/** The put comes first, since a full Redis lets a script go on once it has deleted something. */
const WRITES: readonly Write[] = [
  { op: "put", key, body: "" },
  { op: "delete", key },
];

/** Rejects unless the store takes writes. It tries every partition, since any one node of a Cluster may be full or gone. */
export async function tryWriting(store: Store): Promise<void> {
  await Promise.all(allPartitions.map((partition) => store.commit(partition, [], WRITES)));
}

import { createHash } from "node:crypto";
import { createLog } from "../log.ts";
import type { Partition, Store, Stored, Write } from "./store.ts";

/** The part of a key that names its home, its person or the bot. */
const OWNER = /^(?:[gu]:[^:]*:|b:)?/;

const fingerprintOf = (body: string): string => createHash("sha256").update(body).digest("hex").slice(0, 16);

/**
 * Export and erasure go by how a key begins and ends, so the copy's key keeps both. It has the body's fingerprint, so
 * other damage gets another key.
 */
export const keepAside = (key: string, body: string, ttl: number | undefined): Write => ({
  op: "put",
  key: key.replace(OWNER, `$&unreadable:${fingerprintOf(body)}:`),
  body,
  ttl,
});

/** A body may hold a hidden date and a key a user's id, so the log gets neither. The fingerprint finds the copy. */
export function logDamage(store: Store, key: string, body: string, message: string): void {
  const home = /^g:([^:]*)/.exec(key)?.[1];
  const [kind] = key.replace(OWNER, "").split(":");
  (store.log ?? createLog("error")).error({ home, kind, fingerprint: fingerprintOf(body) }, message);
}

/** Replaces a damaged document by its `copy`. Of all who find the damage only one commits, and that one logs. */
export async function moveAside(
  store: Store,
  { partition, key }: { readonly partition: Partition; readonly key: string },
  { body, version }: Stored,
  copy: Write,
): Promise<void> {
  if (await store.commit(partition, [{ key, version }], [copy, { op: "delete", key }]))
    logDamage(store, key, body, "A stored document cannot be read and is kept aside");
}

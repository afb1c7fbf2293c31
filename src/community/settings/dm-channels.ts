import { z } from "zod";
import { type Address, DocumentKind, ofPerson } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { DAY } from "../../time.ts";

// Discord throttles the opening of DMs, and a DM channel's id never changes, so each is remembered.

/** The id is personal data, so it expires. The DM of someone who still plays is then opened once more. */
const LIFE = 180 * DAY;

const documents = new DocumentKind(1, z.object({ channel: z.string() }), { whenDamaged: "drop" });
const addressOf = (user: string): Address => ofPerson(user, "dm");

export const dmChannelOf = async (store: Store, user: string): Promise<string | undefined> =>
  (await documents.get(store, addressOf(user)))?.channel;

export async function rememberDmChannel(store: Store, user: string, channel: string): Promise<void> {
  const address = addressOf(user);
  await store.commit(address.partition, [], [documents.put(address, { channel }, LIFE)]);
}

export async function forgetDmChannel(store: Store, user: string): Promise<void> {
  const { partition, key } = addressOf(user);
  await store.commit(partition, [], [{ op: "delete", key }]);
}

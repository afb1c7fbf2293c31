import type { Logger } from "pino";
import type { Address } from "../../store/documents.ts";
import { commitIndexed, indexWritesOf, peopleInBody } from "../../store/person-index.ts";
import type { Store, Write } from "../../store/store.ts";
import { isPrivateChat } from "../chat.ts";
import { tableDue } from "../clocks/due-times.ts";
import { nonceOf } from "../delivery/attempt.ts";
import type { Presenter } from "../delivery/presenter.ts";
import {
  claimAddress,
  deliveryAddress,
  keyBeside,
  logAddress,
  OPEN_TABLES,
  quarantineAddress,
  refText,
  tableAddress,
} from "../keys.ts";
import type { TableRef, UnreadableTable } from "../table.ts";
import type { Tables } from "../tables.ts";

/**
 * Finds the channels that an unreadable game holds, by trying each Discord id in its text. If the text names no person,
 * it may have lost the channel too, so all of the home's claims are searched, which is slow.
 */
async function channelsHeld(store: Store, ref: TableRef, body: string): Promise<string[]> {
  const { partition, key: prefix } = claimAddress(ref.home, "");
  const candidates = new Set<string>(body.match(/\d{17,20}/g));
  if (peopleInBody(body).length === 0)
    for await (const { key } of store.entries(partition, prefix)) candidates.add(key.slice(prefix.length));
  const claims = await Promise.all([...candidates].map((channel) => store.get(partition, prefix + channel)));
  return [...candidates].filter((_, index) => claims[index]?.body.includes(`"${ref.id}"`));
}

/** Keeps a game's documents whole under other keys, frees its channel and tells it. */
export async function quarantine(
  { store }: Tables,
  presenter: Presenter,
  log: Logger,
  err: UnreadableTable,
): Promise<void> {
  const { ref } = err;
  log.error({ err, table: refText(ref) }, "A stored game cannot be read and is set aside");
  const { partition, key } = tableAddress(ref);
  const stored = await store.get(partition, key);
  if (!stored) return;
  const writesToMove = async (from: Address, to: string): Promise<Write[]> => {
    const part = await store.get(partition, from.key);
    if (!part) return [];
    return [
      { op: "put", key: to, body: part.body },
      { op: "delete", key: from.key },
    ];
  };
  const channels = await channelsHeld(store, ref, stored.body);
  const writes: Write[] = [
    { op: "put", key: quarantineAddress(ref).key, body: stored.body },
    { op: "delete", key },
    ...(await writesToMove(deliveryAddress(ref), keyBeside(quarantineAddress(ref).key, "delivered"))),
    ...(await writesToMove(logAddress(ref), keyBeside(quarantineAddress(ref).key, "log"))),
    { op: "remove", key: OPEN_TABLES, member: refText(ref) },
    tableDue(ref, undefined),
    ...channels.map((channel): Write => ({ op: "delete", key: claimAddress(ref.home, channel).key })),
  ];
  const index = indexWritesOf(writes, store.now());
  if (!(await commitIndexed(store, partition, [{ key, version: stored.version }], writes, index))) return;
  // A private chat cannot be posted to. Whoever clicked there is told in the answer.
  if (isPrivateChat(ref)) return;
  for (const channel of channels)
    await presenter.postUnreadableNotice(ref.home, channel, nonceOf(ref.id, "unreadable"));
}

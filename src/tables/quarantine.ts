import type { Logger } from "pino";
import { ofHome } from "../store/documents.ts";
import type { Write } from "../store/store.ts";
import { tableDue } from "./clocks/due-times.ts";
import { nonceOf } from "./delivery/attempt.ts";
import type { Presenter } from "./delivery/presenter.ts";
import {
  claimAddress,
  deliveryAddress,
  OPEN_TABLES,
  QUARANTINE_PREFIX,
  refText,
  tableAddress,
  type UnreadableTable,
} from "./table.ts";
import type { Tables } from "./tables.ts";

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
  const delivery = deliveryAddress(ref).key;
  const delivered = await store.get(partition, delivery);
  const aside = ofHome(ref.home, QUARANTINE_PREFIX + ref.id).key;
  const prefix = claimAddress(ref.home, "").key;
  const channels: string[] = [];
  for await (const entry of store.entries(partition, prefix)) {
    if ("document" in entry && entry.document.body.includes(`"${ref.id}"`))
      channels.push(entry.key.slice(prefix.length));
  }
  const writes: Write[] = [
    { op: "put", key: aside, body: stored.body },
    ...(delivered ? [{ op: "put", key: `${aside}:delivered`, body: delivered.body } as const] : []),
    { op: "delete", key },
    { op: "delete", key: delivery },
    { op: "remove", key: OPEN_TABLES, member: refText(ref) },
    tableDue(ref, undefined),
    ...channels.map((channel): Write => ({ op: "delete", key: prefix + channel })),
  ];
  if (!(await store.commit(partition, [{ key, version: stored.version }], writes))) return;
  for (const channel of channels) await presenter.apologise(ref.home, channel, nonceOf(ref.id, "unreadable"));
}

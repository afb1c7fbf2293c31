import { z } from "zod";
import { type Address, CONFLICT, DocumentKind, ofHome, untilCommitted } from "../../store/documents.ts";
import { nonceOf } from "../../tables/delivery/attempt.ts";
import { DAY, MINUTE } from "../../time.ts";
import type { Services } from "../command.ts";
import { unlessRefused } from "./announce.ts";
import type { Message } from "./message.ts";
import type { Destination } from "./messenger.ts";

/** Discord remembers a nonce for "a few minutes". */
const NONCE_LIFE = 2 * MINUTE;
const RECORD_LIFE = 30 * DAY;

/** `triedAt` stands while nobody knows how the latest attempt ended. */
const documents = new DocumentKind(
  1,
  z.object({ channel: z.string(), triedAt: z.number().optional(), message: z.string().optional() }),
  { whenDamaged: { life: RECORD_LIFE } },
);

/** What calls for one message. */
export interface Occasion {
  readonly home: string;
  readonly name: string;
}

const addressOf = ({ home, name }: Occasion): Address => ofHome(home, `posted:${nonceOf(name)}`);

/**
 * Posts for an occasion at most once, whoever tries and however often. An attempt that was cut off is repeated only
 * while its nonce would still find it. The record is kept until a month after `until`.
 */
export async function postOnce(
  services: Services,
  occasion: Occasion,
  destination: Destination,
  message: Message,
  until = services.store.now(),
): Promise<void> {
  const { store, messenger } = services;
  const { channel } = destination;
  const address = addressOf(occasion);
  const life = Math.ceil(Math.max(0, until - store.now())) + RECORD_LIFE;
  const mayTry = await untilCommitted(async () => {
    const { value, check } = await documents.load(store, address);
    if (value && (value.triedAt ?? -Infinity) < store.now() - NONCE_LIFE) return false;
    const tried = documents.put(address, { channel, triedAt: store.now() }, life);
    return (await store.commit(address.partition, [check], [tried])) || CONFLICT;
  });
  if (!mayTry) return;
  const posted = await unlessRefused(services, messenger.post(destination, message, nonceOf(channel, occasion.name)));
  await store.commit(address.partition, [], [documents.put(address, { channel, message: posted }, life)]);
}

/** Deletes what was posted for the occasion, or edits it into `instead`. False if nothing was ever tried for it. */
export async function takeBack(services: Services, occasion: Occasion, instead?: Message): Promise<boolean> {
  const { store, messenger } = services;
  const address = addressOf(occasion);
  const record = await documents.get(store, address);
  if (!record?.message) return !!record;
  const { channel, message } = record;
  const destination = { channel, urgency: "announcement" } as const;
  await unlessRefused(
    services,
    instead ? messenger.edit(destination, message, instead) : messenger.remove(destination, message),
  );
  await store.commit(address.partition, [], [documents.put(address, { channel }, RECORD_LIFE)]);
  return true;
}

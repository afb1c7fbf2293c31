import { crc32 } from "node:zlib";
import { z } from "zod";
import { idOf } from "../../decks/card-ids.ts";
import { DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import type { Rotation } from "../cards/draw.ts";

/** A year, and room for the days that a change of time zone adds. */
const DAYS = 400;

/** The cards of a server's dailies, latest first, parted by spaces. */
const documents = new DocumentKind(1, z.object({ keys: z.string() }), { whenDamaged: { life: DAYS * DAY } });

/** Short, since each server stores a year of them. Two cards with one checksum would only both count as used. */
const keyOf = (id: string): string => crc32(id).toString(36);

/** Q5: a card comes again only when all the others have been used since, or after more than a year. */
export async function dailyRotation(store: Store, home: string): Promise<Rotation> {
  const address = ofHome(home, "daily-cards");
  const keys = (await documents.get(store, address))?.keys.split(" ") ?? [];
  const recency = new Map(keys.map((key, index) => [key, keys.length - index]));
  const lastUse = (key: string): number => recency.get(key) ?? 0;
  return {
    lastUse: (card) => lastUse(keyOf(idOf(card))),
    record(pool) {
      // A day's cards keep their order in the queue, or one that had just begun a new round could overtake another.
      const today = pool.map(({ id }) => keyOf(id)).sort((a, b) => lastUse(b) - lastUse(a));
      const all = new Set([...today, ...keys]);
      return documents.put(address, { keys: [...all].slice(0, DAYS * pool.length).join(" ") }, DAYS * DAY);
    },
  };
}

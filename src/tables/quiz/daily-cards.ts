import { z } from "zod";
import { idOf, idOfText } from "../../decks/card-ids.ts";
import { DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import type { Rotation } from "../cards/draw.ts";

/** A year, and room for the days that a change of time zone adds. */
const DAYS = 400;

/** The cards of a server's dailies, latest first, parted by spaces. */
const documents = new DocumentKind(1, z.object({ keys: z.string() }), { whenDamaged: { life: DAYS * DAY } });

/** A third of the length of a pack's ids. */
const keyOf = idOfText;

/** Q5: a card comes again only when all the others have been used since, or after more than a year. */
export async function dailyRotation(store: Store, home: string): Promise<Rotation> {
  const address = ofHome(home, "daily-cards");
  const keys = (await documents.get(store, address))?.keys.split(" ") ?? [];
  const recency = new Map(keys.map((key, index) => [key, keys.length - index]));
  return {
    lastUse: (card) => recency.get(keyOf(idOf(card))) ?? 0,
    record(pool) {
      const all = new Set([...pool.map(({ id }) => keyOf(id)), ...keys]);
      return documents.put(address, { keys: [...all].slice(0, DAYS * pool.length).join(" ") }, DAYS * DAY);
    },
  };
}

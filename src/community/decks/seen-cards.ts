import { z } from "zod";
import { idOf, idOfText } from "../../decks/card-ids.ts";
import type { Candidate } from "../../decks/pool.ts";
import { at, type CardIndex, type Pool } from "../../engine/cards.ts";
import { DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { DAY } from "../../time.ts";

const REMEMBERED = 2000;
const LATELY = 180 * DAY;
/** Some cards must always count as fresh, or "least lately" would have nothing to go by. */
const MOST_OF_A_POOL = 0.8;

/** Card ids, latest first, parted by spaces. */
const documents = new DocumentKind(1, z.object({ keys: z.string() }), { whenDamaged: { life: LATELY } });

const seenIds = async (store: Store, home: string): Promise<string[]> =>
  (await documents.get(store, ofHome(home, "seen")))?.keys.split(" ") ?? [];

export async function seenLately(store: Store, home: string, events: readonly Candidate[]): Promise<Set<Candidate>> {
  const ids = await seenIds(store, home);
  if (ids.length === 0) return new Set();
  const byId = new Map(events.map((event) => [idOf(event.card), event]));
  // Format 1 remembered a pack's card by a hash of its text, which has no slash as its id has. Hashing them all is slow.
  if (ids.some((id) => !id.includes("/")))
    for (const event of events) if (event.card.id) byId.set(idOfText(event.card.text), event);
  const seen = new Set(ids.flatMap((id) => byId.get(id) ?? []));
  return new Set([...seen].slice(0, Math.floor(events.length * MOST_OF_A_POOL)));
}

/** The write has no check. When two games end together, forgetting one's cards is better than holding up the other. */
export async function markSeen(store: Store, home: string, pool: Pool, cards: readonly CardIndex[]): Promise<Write> {
  const keys = new Set([...cards.map((card) => at(pool, card).id), ...(await seenIds(store, home))]);
  return documents.put(ofHome(home, "seen"), { keys: [...keys].slice(0, REMEMBERED).join(" ") }, LATELY);
}

import { z } from "zod";
import { at, type CardId, type Pool } from "../../engine/cards.ts";
import { DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { DAY } from "../../time.ts";

const REMEMBERED = 2000;
const LATELY = 180 * DAY;
/** Some cards must always count as fresh, or "least lately" would have nothing to go by. */
const MOST_OF_A_POOL = 0.8;

/** Card keys, latest first, parted by spaces. */
const documents = new DocumentKind(1, z.object({ keys: z.string() }), { whenDamaged: { life: LATELY } });

const seenKeys = async (store: Store, home: string): Promise<string[]> =>
  (await documents.get(store, ofHome(home, "seen")))?.keys.split(" ") ?? [];

export async function seenLately(store: Store, home: string, pool: Pool): Promise<CardId[]> {
  const places = new Map(pool.map((card, place) => [card.key, place]));
  const seen = (await seenKeys(store, home)).flatMap((key) => places.get(key) ?? []);
  return seen.slice(0, Math.floor(pool.length * MOST_OF_A_POOL));
}

/** Unchecked: when two games end together, forgetting one's cards is better than holding up the other. */
export async function markSeen(store: Store, home: string, pool: Pool, cards: readonly CardId[]): Promise<Write> {
  const keys = new Set([...cards.map((card) => at(pool, card).key), ...(await seenKeys(store, home))]);
  return documents.put(ofHome(home, "seen"), { keys: [...keys].slice(0, REMEMBERED).join(" ") }, LATELY);
}

import { z } from "zod";
import { seenLately } from "../../community/decks/seen-cards.ts";
import type { Deck } from "../../decks/deck.ts";
import {
  type Candidate,
  type Colouring,
  candidatesIn,
  colouringOf,
  eventsIn,
  pileIdOf,
  poolFrom,
} from "../../decks/pool.ts";
import { COLOURS, type Pool } from "../../engine/cards.ts";
import { seeded, shuffled } from "../../engine/chance.ts";
import type { CardsWanted } from "../../engine/rules.ts";
import { DocumentKind, Unreadable } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";

/** Which cards of its decks one game can use, in the order of its pool. */
const drawSchema = z.object({
  /** Each card's position in the decks, as `width` bytes, in base 64. */
  positions: z.string(),
  width: z.int().min(1).max(4),
  colours: z.array(z.tuple([z.string(), z.enum(COLOURS)])),
  /** How many there were to draw from. */
  among: z.int(),
});
export type Draw = z.infer<typeof drawSchema>;

export const drawDocuments = new DocumentKind(1, drawSchema);

/** The piles keep the order in which the decks name their categories. */
function byCategory(drawn: readonly Candidate[], events: readonly Candidate[], colouring: Colouring): Candidate[] {
  const piles = new Set(events.map((event) => pileIdOf(event, colouring)));
  return [...piles].flatMap((pile) => drawn.filter((event) => pileIdOf(event, colouring) === pile));
}

/** A pile's top is its end, so the cards that the home has seen lately come first, and are left out first. */
export async function drawCards(
  store: Store,
  home: string,
  decks: readonly Deck[],
  { count, order }: CardsWanted,
  seed: string,
): Promise<Draw> {
  const events = eventsIn(decks);
  const colouring = colouringOf(events);
  let drawn = events.slice(0, count);
  if (order !== "deck") {
    const seen = await seenLately(store, home, events);
    const pile = shuffled(seeded(seed), events);
    drawn = [...pile.filter((event) => seen.has(event)), ...pile.filter((event) => !seen.has(event))].slice(-count);
  }
  if (order === "byCategory") drawn = byCategory(drawn, events, colouring);
  const width = (events.at(-1)?.position ?? 0) < 2 ** 16 ? 2 : 4;
  const bytes = Buffer.alloc(width * drawn.length);
  for (const [index, { position }] of drawn.entries()) bytes.writeUIntLE(position, width * index, width);
  return { positions: bytes.toString("base64"), width, colours: [...colouring], among: events.length };
}

export function poolOfDraw(decks: readonly Deck[], { positions, width, colours }: Draw): Pool {
  const all = candidatesIn(decks);
  const bytes = Buffer.from(positions, "base64");
  const drawn = Array.from({ length: Math.floor(bytes.length / width) }, (_, index) => {
    const candidate = all[bytes.readUIntLE(width * index, width)];
    if (!candidate) throw new Unreadable("A card of the game is not in its decks");
    return candidate;
  });
  return poolFrom(drawn, new Map(colours));
}

import { z } from "zod";
import { seenLately } from "../../community/decks/seen-cards.ts";
import type { Deck } from "../../decks/deck.ts";
import { type Candidate, candidatesIn, colouringOf, eventsIn, pileIdOf, poolFrom } from "../../decks/pool.ts";
import { COLOURS, type Pool } from "../../engine/cards.ts";
import { seeded, shuffled } from "../../engine/chance.ts";
import { CARD_ORDERS, type CardsWanted } from "../../engine/rules.ts";
import { Unreadable } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { fromBits, toBits } from "./bits.ts";

/** Which cards of its decks one game can use: those that were picked while going through the shuffled decks. */
export const drawSchema = z.object({
  seed: z.string(),
  order: z.enum(CARD_ORDERS),
  /** One bit for each card gone through. */
  picked: z.string(),
  /** The same for cards that were seen lately and were needed all the same. */
  seen: z.string().optional(),
  /** Each category's id and colour, in the order of their piles. */
  colours: z.array(z.tuple([z.string(), z.enum(COLOURS)])),
  /** How many events the decks have. */
  among: z.int(),
});
export type Draw = z.infer<typeof drawSchema>;

/** A stored draw counts its bits along this list, so it must be the same in every release. */
function inDrawingOrder(decks: readonly Deck[], { seed, order }: Pick<Draw, "seed" | "order">): Candidate[] {
  return order === "deck" ? candidatesIn(decks) : shuffled(seeded(seed), candidatesIn(decks));
}

/** Equal shares of `count`. What a small pile leaves of its share goes to the larger ones. */
function sharesOf<Pile extends readonly unknown[]>(piles: readonly Pile[], count: number): [Pile, number][] {
  let left = count;
  return piles
    .toSorted((a, b) => a.length - b.length)
    .map((pile, rank) => {
      const share = Math.min(pile.length, Math.floor(left / (piles.length - rank)));
      left -= share;
      return [pile, share];
    });
}

/** Picks each event once, and those that the home has seen lately only when their pile has too few others. */
export async function drawCards(
  store: Store,
  home: string,
  decks: readonly Deck[],
  { count, order }: CardsWanted,
  seed: string,
): Promise<Draw> {
  const events = eventsIn(decks);
  const colouring = colouringOf(events);
  const seenEvents = order === "deck" ? new Set() : await seenLately(store, home, events);
  const eventAt = new Map(events.map((event) => [event.position, event]));
  const piles = new Map<string, { index: number; isSeen: boolean }[]>();
  for (const [index, { position }] of inDrawingOrder(decks, { seed, order }).entries()) {
    const event = eventAt.get(position);
    if (!event) continue;
    const id = order === "byCategory" ? pileIdOf(event, colouring) : "";
    const pile = piles.get(id) ?? [];
    piles.set(id, pile);
    pile.push({ index, isSeen: seenEvents.has(event) });
  }
  const drawn = sharesOf([...piles.values()], count).flatMap(([pile, share]) =>
    pile.toSorted((a, b) => Number(a.isSeen) - Number(b.isSeen)).slice(0, share),
  );
  const bitsOf = (isSeen: boolean): string =>
    toBits(drawn.flatMap((card) => (card.isSeen === isSeen ? card.index : [])));
  const pileIds = new Set(events.map((event) => pileIdOf(event, colouring)));
  const colours = [...pileIds].flatMap((pile) => [...colouring].filter(([id]) => id === pile));
  return { seed, order, picked: bitsOf(false), seen: bitsOf(true) || undefined, colours, among: events.length };
}

/** A pile's top is its end, so the cards that were seen lately come first. */
export function poolOfDraw(decks: readonly Deck[], draw: Draw): Pool {
  const all = inDrawingOrder(decks, draw);
  const colouring = new Map(draw.colours);
  const drawn = [...fromBits(draw.seen ?? ""), ...fromBits(draw.picked)].map((index) => {
    const candidate = all[index];
    if (!candidate) throw new Unreadable("A card of the game is not in its decks");
    return candidate;
  });
  const ofPile = (pile: string): Candidate[] => drawn.filter((card) => pileIdOf(card, colouring) === pile);
  return poolFrom(draw.order === "byCategory" ? [...colouring.keys()].flatMap(ofPile) : drawn, colouring);
}

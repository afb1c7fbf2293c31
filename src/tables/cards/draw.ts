import { z } from "zod";
import { seenLately } from "../../community/decks/seen-cards.ts";
import type { Deck, DeckCard } from "../../decks/deck.ts";
import {
  type Candidate,
  candidatesIn,
  colouringOf,
  eventsIn,
  pileIdOf,
  poolFrom,
  type Selection,
} from "../../decks/pool.ts";
import { COLOURS, type Pool } from "../../engine/cards.ts";
import { seeded, shuffled } from "../../engine/chance.ts";
import { CARD_ORDERS, type CardsWanted } from "../../engine/rules.ts";
import { Unreadable } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { fromBits, toBits } from "./bits.ts";
import { inRisingOrder, mixedByDifficulty } from "./difficulty.ts";

/** Which cards of its decks one game can use. The seed puts all their cards in an order, and bits pick from that list. */
export const drawSchema = z.object({
  seed: z.string(),
  order: z.enum(CARD_ORDERS),
  /** One bit for each card of that list, up to the last that was picked. */
  picked: z.string(),
  /** Further cards, picked although they were seen lately. They are dealt last. */
  seen: z.string().optional(),
  /** Each category's id and colour, in the order of their piles. */
  colours: z.array(z.tuple([z.string(), z.enum(COLOURS)])),
  /** How many events there were to draw from. */
  among: z.int(),
});
export type Draw = z.infer<typeof drawSchema>;

/** For a series of games that goes through all the cards before it uses one again. */
export interface Rotation {
  /** Higher for a card that was used later, and 0 for one that was not. */
  lastUse(card: DeckCard): number;
  record(pool: Pool): Write;
}

export interface CardSupply extends Selection {
  readonly rotation?: Rotation;
}

interface Drawable {
  readonly index: number;
  readonly card: DeckCard;
  readonly isSeen: boolean;
  readonly lastUse: number;
}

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

const freshestFirst = (a: Drawable, b: Drawable): number =>
  a.lastUse - b.lastUse || Number(a.isSeen) - Number(b.isSeen);

/**
 * The `count` freshest cards. A rising order also wants a mix of difficulties: it takes every card that the rotation has
 * due, and mixes the rest from those that the rotation ranks equally.
 */
function pickFrom(pile: readonly Drawable[], count: number, order: Draw["order"]): Drawable[] {
  const sorted = pile.toSorted(freshestFirst);
  const last = sorted[count - 1];
  if (order !== "rising" || !last) return sorted.slice(0, count);
  const due = sorted.filter((each) => each.lastUse < last.lastUse);
  const free = sorted.filter((each) => each.lastUse === last.lastUse);
  return [...due, ...mixedByDifficulty(free, count - due.length)];
}

/** Picks each event once, and those that the home has seen lately only when their pile has too few others. */
export async function drawCards(
  store: Store,
  home: string,
  { decks, keeps, rotation }: CardSupply,
  { count, order }: CardsWanted,
  seed: string,
): Promise<Draw> {
  const events = eventsIn(decks, keeps);
  const colouring = colouringOf(events);
  const seenEvents = order === "deck" ? new Set() : await seenLately(store, home, events);
  const eventAt = new Map(events.map((event) => [event.position, event]));
  const piles = new Map<string, Drawable[]>();
  for (const [index, { position }] of inDrawingOrder(decks, { seed, order }).entries()) {
    const event = eventAt.get(position);
    if (!event) continue;
    const id = order === "byCategory" ? pileIdOf(event, colouring) : "";
    const pile = piles.get(id) ?? [];
    piles.set(id, pile);
    const { card } = event;
    pile.push({ index, card, isSeen: seenEvents.has(event), lastUse: rotation?.lastUse(card) ?? 0 });
  }
  const drawn = sharesOf([...piles.values()], count).flatMap(([pile, share]) => pickFrom(pile, share, order));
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
  if (draw.order === "rising") return poolFrom(inRisingOrder(drawn).reverse(), colouring);
  const ofPile = (pile: string): Candidate[] => drawn.filter((card) => pileIdOf(card, colouring) === pile);
  return poolFrom(draw.order === "byCategory" ? [...colouring.keys()].flatMap(ofPile) : drawn, colouring);
}

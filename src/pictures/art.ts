import { LRUCache } from "lru-cache";
import type { Picture } from "../engine/cards.ts";
import { within } from "../within.ts";
import { fromStock } from "./coins/stock.ts";
import { PHOTO_PATIENCE_MS } from "./drawing.ts";
import { queued, type Ticket } from "./queue.ts";
import { coinThumbnail, photoThumbnail } from "./thumbnail.ts";

/** Art is a card's coin or photo. */
export interface ArtSource {
  photo(hash: string): Promise<Uint8Array | undefined>;
  /** Told why a card is drawn without its coin or photo. */
  omitted(error: unknown): void;
  /** Told whenever a coin or photo has been made ready. */
  progressed?(): void;
}

/** Less than the painter waits for a whole picture, so that slow art is left out and the rest still arrives. */
const PATIENCE_MS = 3000;
const LONGEST_QUEUE = 96;

/** Small enough to keep a whole pack. An empty one marks a picture that cannot be drawn. */
const thumbnails = new LRUCache<string, Buffer>({
  maxSize: 8_000_000,
  sizeCalculation: ({ length }) => length + 1000,
});
const underWay = new Map<string, { readonly ticket: Ticket; readonly done: Promise<Buffer> }>();

const keyOf = (picture: Picture): string => JSON.stringify(picture);

function begin(key: string, rank: number, make: () => Buffer | Promise<Buffer>, source: ArtSource): Promise<Buffer> {
  const ticket = { rank };
  const done = queued(ticket, make)
    .catch((error: unknown) => {
      source.omitted(error);
      return Buffer.alloc(0);
    })
    .then((thumbnail) => {
      thumbnails.set(key, thumbnail);
      underWay.delete(key);
      source.progressed?.();
      return thumbnail;
    });
  underWay.set(key, { ticket, done });
  return done;
}

function stocked(key: string, picture: Picture): Buffer | undefined {
  const thumbnail = picture.kind === "coin" ? fromStock(picture.design) : undefined;
  if (thumbnail) thumbnails.set(key, thumbnail);
  return thumbnail;
}

/** Thumbnails are shared by all servers, so a photo is asked for even when it is known: this one may not have it. */
async function makerOf(picture: Picture, source: ArtSource): Promise<(() => Buffer | Promise<Buffer>) | undefined> {
  if (picture.kind === "coin") return () => coinThumbnail(picture);
  const photo = await within(PHOTO_PATIENCE_MS, source.photo(picture.hash));
  return photo && (() => photoThumbnail(photo));
}

async function thumbnailOf(picture: Picture, rank: number, source: ArtSource): Promise<Buffer | undefined> {
  const make = await makerOf(picture, source);
  if (!make) return undefined;
  const key = keyOf(picture);
  const begun = underWay.get(key);
  if (begun) begun.ticket.rank = Math.min(begun.ticket.rank, rank);
  const known = thumbnails.get(key) ?? begun?.done ?? stocked(key, picture);
  return known ?? (underWay.size < LONGEST_QUEUE ? begin(key, rank, make, source) : undefined);
}

/**
 * The thumbnails that can be had in time. A board needs few new ones and a hand many, so the drawing that lacks fewest
 * goes first.
 */
export async function gatherArt(pictures: readonly Picture[], source: ArtSource): Promise<Map<Picture, Buffer>> {
  const found = new Map<Picture, Buffer>();
  const rank = pictures.filter((picture) => !thumbnails.has(keyOf(picture))).length;
  const all = pictures.map(async (picture) => {
    const thumbnail = await thumbnailOf(picture, rank, source);
    if (thumbnail?.length) found.set(picture, thumbnail);
  });
  if (!(await within(PATIENCE_MS, Promise.allSettled(all)))) source.omitted(new Error("It was not ready in time"));
  return new Map(found);
}

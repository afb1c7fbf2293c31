import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { within } from "../within.ts";
import { type Drawing, type FindPhoto, type Painted, PHOTO_PATIENCE_MS } from "./drawing.ts";
import type { Rendered } from "./worker-messages.ts";

type Paint<Result> = (drawing: Drawing, photo: FindPhoto) => Promise<Result | undefined>;

interface Outcome {
  readonly rendered: Rendered | undefined;
  /** The hashes of the photos that it was to show. */
  readonly photos: readonly string[];
}

/** Photos belong to servers, so a picture that was painted for one is fit for another only if that finds them too. */
async function isFitFor({ rendered, photos }: Outcome, photo: FindPhoto): Promise<boolean> {
  if (photos.length === 0) return true;
  if (!rendered?.isWhole) return false;
  const found = Promise.all(photos.map(async (hash) => photo(hash))).catch(() => undefined);
  return (await within(PHOTO_PATIENCE_MS, found))?.every(Boolean) ?? false;
}

/** Paints a drawing once: it keeps the latest whole pictures, and joins those who ask for one that is under way. */
export function cached(paint: Paint<Rendered>, mostBytes: number): Paint<Painted> {
  const finished = new LRUCache<string, Outcome>({
    maxSize: mostBytes,
    sizeCalculation: ({ rendered }) => (rendered?.data.length ?? 0) + 500,
  });
  const underWay = new Map<string, Promise<Outcome>>();

  async function paintAnew(key: string, drawing: Drawing, photo: FindPhoto): Promise<Outcome> {
    const photos: string[] = [];
    const rendered = await paint(drawing, (hash) => {
      photos.push(hash);
      return photo(hash);
    });
    if (rendered?.isWhole) finished.set(key, { rendered, photos });
    return { rendered, photos };
  }

  return async (drawing, photo) => {
    const key = createHash("sha256").update(JSON.stringify(drawing)).digest("base64");
    const known = finished.get(key) ?? underWay.get(key);
    if (known) {
      const outcome = await known;
      if (await isFitFor(outcome, photo)) return outcome.rendered;
    }
    const painting = paintAnew(key, drawing, photo).finally(() => underWay.delete(key));
    underWay.set(key, painting);
    return (await painting).rendered;
  };
}

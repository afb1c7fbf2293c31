import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";

/** Drawing a whole pack takes many seconds, and a few games ask for all of it at once, so the bundled coins come ready. */
export const STOCK = new URL("../../../decks/coins/stock/", import.meta.url);

/** A file is named after its design, so a design that has been edited cannot get its old picture. */
export function stockName(design: object): string {
  const text = JSON.stringify(design, Object.keys(design).sort());
  return `${createHash("sha256").update(text).digest("hex").slice(0, 16)}.webp`;
}

export function fromStock(design: object): Buffer | undefined {
  const file = new URL(stockName(design), STOCK);
  return existsSync(file) ? readFileSync(file) : undefined;
}

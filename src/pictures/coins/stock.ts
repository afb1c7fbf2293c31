import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";

/** Drawing a whole pack takes many seconds, and a few games ask for all of it at once, so the bundled coins come ready. */
export const STOCK = new URL("../../../decks/coins/stock/", import.meta.url);

/** The same for equal designs, whatever the order of their fields. */
export const designText = (design: object): string => JSON.stringify(design, Object.keys(design).sort());

/** A file is named after its design, so a design that has been edited cannot get its old picture. */
export const stockName = (design: object): string =>
  `${createHash("sha256").update(designText(design)).digest("hex").slice(0, 16)}.webp`;

export function fromStock(design: object): Buffer | undefined {
  const file = new URL(stockName(design), STOCK);
  return existsSync(file) ? readFileSync(file) : undefined;
}

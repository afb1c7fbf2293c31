// Draws the bundled coins into decks/coins/stock/, after a design or the way of drawing has changed:
// npx tsx scripts/restock-coins.ts
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { PACK_IDS, packCards } from "../src/decks/packs.ts";
import { strikeCoin } from "../src/pictures/coins/draw.ts";
import { STOCK, stockName } from "../src/pictures/coins/stock.ts";

const files = PACK_IDS.flatMap(packCards).flatMap(({ coin }) =>
  coin ? [{ name: stockName(coin), data: strikeCoin(coin).encodeSync("webp", 82) }] : [],
);
rmSync(STOCK, { recursive: true, force: true });
mkdirSync(STOCK);
for (const { name, data } of files) writeFileSync(new URL(name, STOCK), data);

// Draws every coin onto sheets, to be looked over: npx tsx scripts/contact-sheets.ts FOLDER [CARD-ID…]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { PACK_IDS, packCards } from "../src/decks/packs.ts";
import { strikeCoin } from "../src/pictures/coins/draw.ts";
import { coinFont } from "../src/pictures/coins/fonts.ts";

const [COLUMNS, ROWS, CELL, CAPTION] = [8, 5, 240, 22];

const [folder, ...only] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: npx tsx scripts/contact-sheets.ts FOLDER [CARD-ID…]");
  process.exit(2);
}

const cards = PACK_IDS.flatMap(packCards).flatMap(({ id, coin }) =>
  coin && (only.length === 0 || only.includes(id)) ? [{ id, coin }] : [],
);
const unknown = only.filter((id) => !cards.some((card) => card.id === id));
if (unknown.length > 0) {
  console.error(`No coin has the id ${unknown.join(", ")}`);
  process.exit(2);
}

mkdirSync(folder, { recursive: true });
for (let page = 1; cards.length > 0; page++) {
  const batch = cards.splice(0, COLUMNS * ROWS);
  const sheet = createCanvas(COLUMNS * CELL, Math.ceil(batch.length / COLUMNS) * (CELL + CAPTION));
  const context = sheet.getContext("2d");
  context.fillStyle = "#313338";
  context.fillRect(0, 0, sheet.width, sheet.height);
  context.fillStyle = "white";
  context.textAlign = "center";
  context.imageSmoothingQuality = "high";
  for (const [index, { id, coin }] of batch.entries()) {
    const [x, y] = [(index % COLUMNS) * CELL, Math.floor(index / COLUMNS) * (CELL + CAPTION)];
    context.drawImage(await loadImage(strikeCoin(coin).encodeSync("png")), x, y, CELL, CELL);
    context.font = coinFont(id, 14, "plain");
    context.fillText(id, x + CELL / 2, y + CELL + 12);
  }
  const path = join(folder, `coins-${page}.png`);
  writeFileSync(path, sheet.toBuffer("image/png"));
  console.log(path);
}

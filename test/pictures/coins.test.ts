import { readdirSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { openSync } from "fontkit";
import { describe, expect, it } from "vitest";
import { coinSchema } from "../../src/decks/coin.ts";
import { PACK_IDS, packCards } from "../../src/decks/packs.ts";
import { emblemNamed } from "../../src/pictures/coins/die.ts";
import { strikeCoin } from "../../src/pictures/coins/draw.ts";
import { fontFileFor } from "../../src/pictures/coins/fonts.ts";
import { Pen } from "../../src/pictures/coins/pen.ts";
import { fromStock, STOCK, stockName } from "../../src/pictures/coins/stock.ts";

const cards = packCards("coins").filter((card) => card.coin);
const design = (id) => coinSchema.parse(cards.find((card) => card.id === id).coin);
const inscriptions = ({ legend, under, lines, left, right, column, cash }) =>
  [legend, under, lines, left, right, column, cash].join(" ");

const scratch = createCanvas(100, 100).getContext("2d");
function inkOf(draw) {
  scratch.reset();
  draw(scratch);
  return Buffer.from(scratch.getImageData(0, 0, 100, 100).data);
}

/** Read from the font's file, because a canvas would fall back on any other font that has the character. */
const hasGlyph = (character, { path }) => openSync(path).hasGlyphForCodePoint(character.codePointAt(0));

const drawCoin = async (coin) => strikeCoin(coin).encodeSync("png");
const pixelsOf = async (coin) => decode(await drawCoin(coin));

async function decode(file) {
  const image = await loadImage(file);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

describe("the designs of the coins pack", () => {
  it("are 280, all valid and all different", () => {
    const designs = cards.map((card) => JSON.stringify(coinSchema.parse(card.coin)));
    expect(designs).toHaveLength(280);
    expect(new Set(designs).size).toBe(280);
  });

  it("show no year, and no regnal or era year", () => {
    const dated = /\d{3}|[٠-٩۰-۹०-९]|年|سنة|\bANNO\b|\b(COS|TR ?P) [IVX]/u;
    expect(cards.filter((card) => dated.test(inscriptions(card.coin))).map((card) => card.id)).toEqual([]);
  });

  it("have a text that names the metal", () => {
    const metal = /\b(gold|electrum|silver|billon|copper|bronze|brass|nickel|aluminium|platinum|tin\b|steel)/;
    expect(cards.filter((card) => !metal.test(card.text)).map((card) => card.id)).toEqual([]);
  });

  it("use only motifs that draw something", () => {
    const names = new Set(
      cards.flatMap((card) => card.coin.motif?.split(" ") ?? []).map((name) => name.replace(/^-/, "")),
    );
    const blank = [...names].filter((name) => !inkOf((context) => emblemNamed(name)(new Pen(context))).some(Boolean));
    expect(blank).toEqual([]);
  });

  it("use only characters that the fonts have", () => {
    const used = new Map(
      cards.flatMap(({ coin }) =>
        [...inscriptions(coin).replace(/[ |]/g, "")].map((sign) => [sign + coin.lettering, [sign, coin.lettering]]),
      ),
    );
    expect([...used.values()].filter(([sign, lettering]) => !hasGlyph(sign, fontFileFor(sign, lettering)))).toEqual([]);
    expect(hasGlyph("寶", fontFileFor("A", undefined))).toBe(false);
  });
});

describe("a coin", () => {
  it("draws a square picture that is clear round the coin and in its hole", async () => {
    const { width, height, data } = await pixelsOf(design("kaiyuan"));
    const alpha = (x, y) => data[(y * width + x) * 4 + 3];
    expect([width, height]).toEqual([208, 208]);
    expect([alpha(4, 4), alpha(104, 104), alpha(58, 58)]).toEqual([0, 0, 255]);
  });

  it("draws a design the same way every time, whatever came before", async () => {
    const [first, , again] = await Promise.all(["galba", "yongle", "galba"].map((id) => drawCoin(design(id))));
    expect(again.equals(first)).toBe(true);
  });

  it("makes a stater, a spade, a denarius, a penny and a thaler differ in a tenth of their pixels or more", async () => {
    const ids = ["lydian-lion", "wang-mang-spade", "tribute-penny", "edward-penny", "maria-theresa"];
    const pictures = await Promise.all(ids.map((id) => pixelsOf(design(id))));
    for (const [index, { data }] of pictures.entries()) {
      for (const other of pictures.slice(index + 1)) {
        const changed = data.filter((red, at) => at % 4 === 0 && Math.abs(red - other.data[at]) > 32);
        expect(changed.length).toBeGreaterThan(208 ** 2 / 10);
      }
    }
  });

  it("names a motif or a character that it does not have", async () => {
    const plain = { metal: "gold", shape: "milled" };
    await expect(drawCoin({ ...plain, motif: "no-such-beast" })).rejects.toThrow('"no-such-beast"');
    await expect(drawCoin({ ...plain, legend: "ა" })).rejects.toThrow('"ა"');
  });
});

describe("the stock, which `npx tsx scripts/restock-coins.ts` renews,", () => {
  const designs = PACK_IDS.flatMap(packCards).flatMap(({ coin }) => coin ?? []);

  it("has a file for each bundled coin, and no other", () => {
    expect(readdirSync(STOCK).sort()).toEqual(designs.map(stockName).sort());
  });

  it("has nothing for an edited design, whatever the order of its keys", () => {
    expect(fromStock({ ...designs[0], legend: "OTHER" })).toBeUndefined();
    expect(fromStock(Object.fromEntries(Object.entries(designs[0]).reverse()))).toBeDefined();
  });

  it("looks as the coins are drawn today", async () => {
    for (const coin of designs.filter((_, index) => index % 14 === 0)) {
      const [kept, { data }] = [await decode(fromStock(coin)), await pixelsOf(coin)];
      const changed = data.filter(
        (green, at) => at % 4 === 1 && data[at + 2] > 250 && Math.abs(green - kept.data[at]) > 24,
      );
      expect(changed.length, JSON.stringify(coin)).toBeLessThan(100);
    }
  });
});

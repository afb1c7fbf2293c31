import { crc32 } from "node:zlib";
import { zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { blankPng, dated, read, troubles, zip } from "./files.ts";

const SHEET = "event,year\nMoon,1969";

const replaced = (data, old, by) =>
  Buffer.from(Buffer.from(data).toString("latin1").replaceAll(old, by.toString("latin1")), "latin1");

it("refuses a sheet whose bytes have changed since it was packed", async () => {
  const packed = Buffer.from(zipSync({ "a.csv": Buffer.from(SHEET) }, { level: 0 }));
  expect(dated(await read("a.zip", packed))).toEqual([["Moon", 1969]]);
  expect(troubles(await read("a.zip", replaced(packed, "1969", "1869")))).toEqual(["0 error damaged"]);
});

it.each([
  ["Fête.png", "cp850", false],
  ["Мост.png", "cp866", true],
])("finds the picture %s, whose name is packed in %s", async (name, codePage, alsoInUnicode) => {
  const raw = iconv.encode(name, codePage);
  const unicodePath = Buffer.concat([Buffer.of(1, 0, 0, 0, 0), Buffer.from(name)]);
  unicodePath.writeUInt32LE(crc32(raw), 1);
  const packed = zipSync({
    "a.csv": Buffer.from(`event,year,picture\nBridge,1900,${name}`),
    "XXXX.png": [blankPng(8, 8), alsoInUnicode ? { extra: { 28789: unicodePath } } : {}],
  });
  const deck = await read("a.zip", replaced(packed, "XXXX.png", raw));
  expect([deck.pictures.size, troubles(deck)]).toEqual([1, []]);
});

it("names a second sheet that it does not read, but no README", async () => {
  const deck = await read("a.zip", zip({ "README.txt": "Have fun", "more.txt": "1989 - Wall", "a.csv": SHEET }));
  expect([dated(deck), deck.problems.map(({ args }) => args.name)]).toEqual([[["Moon", 1969]], ["more.txt"]]);
});

it("says that a ZIP has a password, and that a Word file is no deck", async () => {
  const locked = zip({ "a.csv": SHEET });
  locked[locked.lastIndexOf("PK\x01\x02", undefined, "latin1") + 8] |= 1;
  expect(troubles(await read("a.zip", locked))).toEqual(["0 error password"]);
  expect(troubles(await read("a.docx", zip({ "word/document.xml": "<w/>" })))).toEqual(["0 error not-a-deck"]);
});

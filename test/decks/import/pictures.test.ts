import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, it } from "vitest";
import { withoutComments } from "../../../src/decks/import/photos/bounds.ts";
import { blankPng, chunk, dated, read, troubles, xlsx, zip } from "./files.ts";

function photo(width, height) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.fillStyle = "teal";
  context.fillRect(0, 0, width, height);
  return canvas.toBuffer("image/jpeg");
}

/** A camera's metadata: the picture lies on its side, and was taken in 1987. */
function withExif(jpeg) {
  const exif = Buffer.concat([
    Buffer.from("4578696600004d4d002a00000008000101120003000000010006000000000000", "hex"),
    Buffer.from("1987:06:05"),
  ]);
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, exif.length + 2]), exif, jpeg.subarray(2)]);
}

it("D4: scales a picture down, turns it upright and drops its metadata", async () => {
  const deck = await read(
    "a.zip",
    zip({ "deck.csv": "event,year,image\nClub,1987,a.jpg", "a.jpg": withExif(photo(1600, 800)) }),
  );
  const data = Buffer.from(deck.pictures.get(deck.cards[0].picture.hash));
  const { width, height } = await loadImage(data);
  expect([width, height, data.includes("1987")]).toEqual([256, 512, false]);
});

it("finds pictures by path, name or stem, beside a workbook in a folder", async () => {
  const rows = [
    ["Ereignis", "Jahr", "Bild"],
    ["A", 1901, "fotos/Fête.jpg"],
    ["B", 1902, "C:\\Fotos\\FÊTE.JPG"],
    ["C", 1903, "fête"],
  ];
  const deck = await read(
    "a.zip",
    zip({
      "Club/Liste.xlsx": xlsx({ S: rows }),
      ["Club/fotos/Fête.jpg".normalize("NFD")]: photo(20, 20),
      "__MACOSX/Club/._Liste.xlsx": "x",
    }),
  );
  expect([troubles(deck), deck.pictures.size, deck.cards.filter(({ picture }) => picture).length]).toEqual([[], 1, 3]);
});

it("keeps the card of a picture that cannot be used", async () => {
  const names = ["gone.png", "cut.jpg", "drawing.svg", "huge.png", "https://example.org/a.png", "../../outside.png"];
  const sheet = `event,year,picture\n${names.map((name, at) => `Card ${at},${1900 + at},${name}`).join("\n")}`;
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const deck = await read(
    "a.zip",
    zip({
      "a.csv": sheet,
      "cut.jpg": photo(20, 20).subarray(0, 30),
      "drawing.svg": svg,
      "huge.png": blankPng(8000, 8000),
    }),
  );
  expect([dated(deck).length, deck.pictures.size]).toEqual([6, 0]);
  expect(troubles(deck)).toEqual(
    ["missing", "unreadable", "unreadable", "huge", "address", "missing"].map(
      (kind, at) => `${at + 2} warning picture-${kind}`,
    ),
  );
});

const gif = (frameSide) =>
  Buffer.from(
    `47494638396101000100800000000000ffffff21f90400000000002c00000000${frameSide}${frameSide}0002024401003b`,
    "hex",
  );

/** The frame header comes first and says 7000 × 7000; a second one, after the scan, says 8 × 8. */
function twoFacedJpeg() {
  const jpeg = photo(8, 8);
  const at = jpeg.indexOf("ffc0", "hex");
  const small = jpeg.subarray(at, at + 19);
  const large = Buffer.from(small).fill("1b58", 5, 9, "hex");
  const rest = jpeg.subarray(at + 19, jpeg.indexOf("ffda", "hex") + 14);
  return Buffer.concat([jpeg.subarray(0, 2), large, jpeg.subarray(2, at), rest, small, Buffer.alloc(40)]);
}

it("goes by the size that the decoder would use, not by a smaller one that the file also states", async () => {
  const sheet = "event,year,picture\nA,1901,small.gif\nB,1902,large.gif\nC,1903,large.jpg";
  const pictures = { "small.gif": gif("0100"), "large.gif": gif("581b"), "large.jpg": twoFacedJpeg() };
  const deck = await read("a.zip", zip({ "a.csv": sheet, ...pictures }));
  expect([deck.pictures.size, troubles(deck)]).toEqual([1, ["3 warning picture-huge", "4 warning picture-huge"]]);
});

it("keeps a PNG's compressed comments from the decoder", () => {
  const png = blankPng(8, 8);
  const comments = ["zTXt", "iTXt"].map((type) => chunk(type, Buffer.from("any")));
  expect(withoutComments(Buffer.concat([png.subarray(0, 33), ...comments, png.subarray(33)]))).toEqual(png);
});

it("refuses more than 300 pictures, and a ZIP without a sheet", async () => {
  const names = Array.from({ length: 301 }, (_, at) => `p${at}.png`);
  const sheet = `event,year,picture\n${names.map((name) => `${name},1900,${name}`).join("\n")}`;
  const pictures = Object.fromEntries(names.map((name) => [name, blankPng(1, 1)]));
  expect(troubles(await read("a.zip", zip({ "a.csv": sheet, ...pictures })))).toEqual(["0 error too-many-pictures"]);
  expect(troubles(await read("a.zip", zip(pictures)))).toEqual(["0 error no-sheet"]);
});

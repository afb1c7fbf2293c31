import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { COLOURS } from "../../src/engine/cards.ts";
import { paintFlat } from "../../src/pictures/flat/paint.ts";
import { Palette } from "../../src/pictures/flat/palette.ts";
import { layOutRow } from "../../src/pictures/layouts/row.ts";
import { layOutTimeline } from "../../src/pictures/layouts/timeline.ts";
import { render } from "../../src/pictures/render.ts";
import { drawOnCanvas } from "../../src/pictures/shapes/canvas.ts";
import { FELT } from "../../src/pictures/shapes/colours.ts";
import { fontFor } from "../../src/pictures/shapes/fonts.ts";
import { box } from "../../src/pictures/shapes/geometry.ts";
import { widthOf } from "../../src/pictures/shapes/ruler.ts";
import { fill, stamp } from "../../src/pictures/shapes/sheet.ts";
import { card, cards, row, timeline } from "./drawings.ts";

const COLOUR_TYPE = 25;
const INDEXED = 3;

/** As a phone shows it, 360 wide. */
function shown(image) {
  const context = createCanvas(360, Math.floor(image.height / 2)).getContext("2d");
  context.imageSmoothingQuality = "medium";
  context.drawImage(image, 0, 0, 360, image.height / 2);
  return context.getImageData(0, 0, 360, context.canvas.height).data;
}

/** How many values of the flat picture are far from those that the canvas gives for the same shapes. */
async function differences(sheet, height) {
  const context = createCanvas(720, Math.round(height * 2)).getContext("2d");
  context.scale(2, 2);
  Object.assign(context, { fillStyle: FELT }).fillRect(0, 0, 360, 451);
  for (const shape of sheet) drawOnCanvas(context, shape);
  const [flat, wanted] = [shown(await loadImage(paintFlat(sheet, height))), shown(context.canvas)];
  expect(flat).toHaveLength(wanted.length);
  return flat.filter((value, index) => Math.abs(value - wanted[index]) > 100).length;
}

const coloured = (count, changes = {}) =>
  cards(count).map((card, index) => ({ ...card, colour: COLOURS[index % COLOURS.length], ...changes[index] }));

test.each([
  ["a timeline", layOutTimeline(timeline({ cards: coloured(8, { 2: { mark: "latest", atRisk: true } }) }))],
  [
    "a miss",
    layOutTimeline(
      timeline({
        cards: coloured(4, { 2: { mark: "wrong", atRisk: true } }),
        missed: { gap: 1, label: "Before 1901" },
      }),
    ),
  ],
  ["a row", layOutRow(row({ cards: coloured(8, { 3: { mark: "latest" } }) }))],
  ["three alphabets", layOutRow(row({ cards: [card(1, { text: "AVATAR Ǆ Việt Ŵ, Щука Ђ и «Αθήνα» — jÿ" })] }))],
  ["a squeezed word", layOutRow(row({ cards: [card(1, { text: "Donaudampfschifffahrtsgesellschaft" })] }))],
])("%s looks as it does on a canvas", async (_, layout) => {
  const sheet = [];
  layout.draw({ sheet, artOf() {} });
  expect(await differences(sheet, layout.height)).toBeLessThan(30);
});

test("a shape that crosses an edge is cut off there", async () => {
  const sheet = [];
  for (const x of [0, 360]) stamp(sheet, "square", x, 20 + x / 9, 20, "#ffffff");
  for (const y of [0, 200]) stamp(sheet, "square", 100, y, 20, "#ffffff");
  for (const x of [-20, 340]) fill(sheet, box(x, 100 + x / 9, 40, 20), "#ffffff", 8);
  expect(await differences(sheet, 200)).toBe(0);
});

test("a dashed outline has about four parts of dash to three of space", async () => {
  const inkOf = async (dash) => {
    const sheet = [{ kind: "outline", area: box(10, 10, 100, 60), colour: "#ff0000", radius: 7, dash }];
    const reds = shown(await loadImage(paintFlat(sheet, 80))).filter((_, index) => index % 4 === 0);
    return reds.reduce((sum, red) => sum + red - reds[0], 0);
  };
  expect((await inkOf([4, 3])) / (await inkOf([]))).toBeCloseTo(4 / 7, 1);
});

test.each([
  ["Été à Zürich", true],
  ["قناة السويس", false],
  ["ไทย", false],
  ["A party 🎉", false],
])("only text that can be set letter by letter is painted flat: %s", async (text, isFlat) => {
  const { data } = await render(row({ cards: [card(1, { text })] }));
  expect(data[COLOUR_TYPE] === INDEXED).toBe(isFlat);
});

test("pairs of letters add up to the width that the canvas measures, with its kerning", () => {
  const context = createCanvas(1, 1).getContext("2d");
  for (const text of ["AVAVAVAV To Yo", "Between 1844 and 1859", "Щука Αθήνα"]) {
    context.font = fontFor(text, 100, 700);
    expect(Math.abs(widthOf(text, 100, 700) - context.measureText(text).width)).toBeLessThan(2);
  }
});

test("a palette that is full gives the nearest colour that it has", () => {
  const palette = new Palette();
  const greens = Array.from({ length: 255 }, (_, level) => `#00${level.toString(16).padStart(2, "0")}00`);
  palette.reset([...greens, "#ff00ff"]);
  expect(palette.blend(0, 255, 6)).toBe(255);
  expect(palette.colours).toHaveLength(256);
});

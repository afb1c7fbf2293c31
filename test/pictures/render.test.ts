import { createHash } from "node:crypto";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { packCards } from "../../src/decks/packs.ts";
import { layOutArt } from "../../src/pictures/layouts/art.ts";
import { layOutResult } from "../../src/pictures/layouts/result.ts";
import { layOutRow } from "../../src/pictures/layouts/row.ts";
import { layOutTimeline } from "../../src/pictures/layouts/timeline.ts";
import { render } from "../../src/pictures/render.ts";
import { widthOf } from "../../src/pictures/shapes/ruler.ts";
import { wrap } from "../../src/pictures/shapes/text.ts";
import { art, card, cards, result, row, timeline } from "./drawings.ts";

const noPhotos = { photo: async () => undefined, omitted() {} };
const digest = async (drawing, source = noPhotos) =>
  createHash("sha1")
    .update((await render(drawing, source)).data)
    .digest("hex");
const numbers = ({ illustrated }) => illustrated.map(({ number }) => number);

test("every fact of a drawing shows in its picture", async () => {
  const changes = [{}, { colour: "blue" }, { mark: "latest" }, { mark: "wrong" }];
  const changed = (kind, more) => [...changes, ...more].map((it) => kind({ cards: cards(3, { 1: it }) }));
  const [text, date, number] = [{ text: "Other" }, { date: "1066" }, { number: 7 }];
  const atRisk = cards(3, { 1: { atRisk: true } });
  const asked = card(1, { date: undefined, picture: { kind: "photo", hash: "missing" } });
  const drawings = [
    ...changed(timeline, [text, date]),
    ...changed(row, [text, number]),
    ...changed(art, [date, { date: undefined }, { date: undefined, ...number }]),
    ...changed(result, [text, date]),
    timeline({ cards: atRisk }),
    timeline({ cards: atRisk, lock: { atRisk: "Lost", secured: "Secured" } }),
    timeline({ cards: atRisk, lock: { atRisk: "At risk", secured: "Safe" } }),
    timeline({ missed: { gap: 0, label: "Before 1900" } }),
    timeline({ missed: { gap: 3, label: "Before 1900" } }),
    timeline({ missed: { gap: 3, label: "After 1902" } }),
    timeline({ asked }),
    timeline({ lock: undefined }),
    art({ asked }),
    art({ cards: cards(13) }),
    art({ cards: cards(14) }),
    row({ cards: cards(59) }),
    row({ cards: cards(60) }),
    row({ ends: ["Früh", "Spät"] }),
    row({ title: "Other" }),
    result({ subtitle: "Other" }),
    result({ cards: [] }),
  ];
  const digests = await Promise.all(drawings.map((drawing) => digest(drawing)));
  expect(new Set(digests).size).toBe(drawings.length);
  expect(await digest(drawings[0])).toBe(digests[0]);
});

test("D4: a row, whose cards lie face down, draws no date", async () => {
  expect(await digest(row({ cards: cards(3, { 1: { date: "1066" } }) }))).toBe(await digest(row()));
});

test("C6: a secured card lies against the time lock, and one at risk apart from it", async () => {
  const both = [card(1900, { colour: "blue" }), card(1901, { atRisk: true })];
  const image = await loadImage((await render(timeline({ cards: both }))).data);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const lines = Array.from({ length: image.height }, (_, y) =>
    Buffer.from(context.getImageData(0, y, image.width, 1).data),
  );
  const [red, brass, blue] = ["c9372fff", "e6bd63ff", "2b6bcbff"].map((hex) =>
    [...lines.keys()].filter((y) => lines[y].includes(hex, 0, "hex")),
  );
  expect(blue.at(-1)).toBeLessThan(red[0]);
  expect(brass).toEqual(expect.arrayContaining(blue));
  expect(red.filter((y) => brass.includes(y))).toEqual([]);
});

describe("long rows", () => {
  test("show the card placed last among its neighbours", () => {
    const shown = numbers(layOutRow(row({ cards: cards(60, { 40: { mark: "latest" } }) })));
    expect(shown).toEqual(expect.arrayContaining([39, 40, 41, 42, 43]));
  });

  test("show a whole page of a hand and a whole timeline of 11", () => {
    expect(numbers(layOutArt(art({ cards: cards(11) })))).toHaveLength(11);
    expect(numbers(layOutTimeline(timeline({ cards: cards(11) })))).toHaveLength(11);
  });
});

describe("any text", () => {
  const text = fc.oneof(
    fc.string({ maxLength: 200, size: "max" }),
    fc.string({ unit: "grapheme", maxLength: 6 }),
    fc.constantFrom("W".repeat(200), "東京".repeat(100), "قناة السويس ".repeat(16), "a\n".repeat(100)),
  );
  const anyCard = fc.record({
    text,
    colour: fc.constant("red"),
    date: fc.constantFrom(undefined, "1969", "2.46–2.06 billion years ago", "années 1210 av. J.-C."),
    picture: fc.constantFrom(undefined, { kind: "photo", hash: "any" }),
    mark: fc.constantFrom(undefined, undefined, undefined, "latest", "wrong"),
    atRisk: fc.boolean(),
  });

  test("leaves a picture no taller than 4:5, with a card in it", () => {
    const anyCards = fc.array(anyCard, { minLength: 1, maxLength: 24, size: "max" });
    const property = fc.property(anyCards, anyCard, text, (cards, asked, title) => {
      for (const { height, illustrated } of [
        // As many as a phone shows together with the gaps' buttons.
        layOutTimeline(timeline({ cards: cards.slice(0, 5), asked })),
        layOutRow(row({ cards, title })),
        layOutArt(art({ cards })),
        layOutArt(art({ cards: cards.slice(0, 8), asked })),
        layOutResult(result({ cards, title, subtitle: title })),
      ]) {
        expect(height).toBeLessThanOrEqual(450);
        expect(illustrated.some((shown) => cards.includes(shown))).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test("is broken into lines that fit", () => {
    const property = fc.property(text, (words) => {
      const { lines, height } = wrap(words, 12, 500, 200, 45);
      expect(height).toBeLessThanOrEqual(45);
      // Writing squeezes a line by up to a quarter.
      for (const line of lines) expect(widthOf(line.replace(/…$/, ""), 12, 500)).toBeLessThanOrEqual(250);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe("coins and photos", () => {
  // Art that is late is left out, which a busy machine must not cause.
  beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
  afterEach(() => vi.useRealTimers());
  const showing = (picture) => row({ cards: cards(1, { 0: { picture } }) });
  const bare = () => digest(showing({ kind: "photo", hash: "missing" }));

  test("a coin is drawn on its card", async () => {
    const drawing = showing({ kind: "coin", design: { metal: "gold", shape: "milled" } });
    expect(await digest(drawing)).not.toBe(await bare());
  });

  test.each([
    ["a timeline of 3", timeline, 3],
    ["a timeline of 11", timeline, 11],
    ["a row's art", art, 4],
    ["nothing", art, 0],
  ])("above %s, the photo to place is 152 pixels wide", async (_, kind, count) => {
    const canvas = createCanvas(400, 400);
    Object.assign(canvas.getContext("2d"), { fillStyle: "#00ff00" }).fillRect(0, 0, 400, 400);
    const asked = card(1950, { date: undefined, picture: { kind: "photo", hash: "green" } });
    const drawing = kind({ asked, cards: cards(count) });
    const image = await loadImage((await render(drawing, { photo: () => canvas.encode("png") })).data);
    const context = createCanvas(360, 450).getContext("2d");
    context.drawImage(image, 0, 0, image.width / 2, image.height / 2);
    const { data } = context.getImageData(0, 50, 360, 1);
    const green = data.filter((value, index) => index % 4 === 1 && value > 200 && data[index - 1] < 60).length;
    expect(Math.abs(green - 152)).toBeLessThan(3);
  });

  test("a picture is whole only with all of its art", async () => {
    const isWhole = async (picture) => (await render(showing(picture), noPhotos)).isWhole;
    expect(await isWhole(undefined)).toBe(true);
    expect(await isWhole({ kind: "coin", design: { metal: "tin", shape: "milled" } })).toBe(true);
    expect(await isWhole({ kind: "coin", design: { metal: "tin", shape: "milled", motif: "no-such" } })).toBe(false);
    expect(await isWhole({ kind: "photo", hash: "missing" })).toBe(false);
  });

  test("a bundled coin is not drawn anew", async () => {
    const source = { ...noPhotos, progressed: vi.fn() };
    const design = packCards("coins").find(({ coin }) => coin).coin;
    expect((await render(showing({ kind: "coin", design }), source)).isWhole).toBe(true);
    expect(source.progressed).not.toHaveBeenCalled();
    await render(showing({ kind: "coin", design: { ...design, legend: "NEW" } }), source);
    expect(source.progressed).toHaveBeenCalledOnce();
  });

  test("a picture that lacks one coin does not wait for an earlier one that lacks three", async () => {
    const coin = (legend) => ({ picture: { kind: "coin", design: { metal: "gold", shape: "milled", legend } } });
    const done = [];
    const drawings = [row({ cards: cards(3, [..."ABC"].map(coin)) }), row({ cards: cards(1, [coin("D")]) })];
    await Promise.all(drawings.map((drawing, index) => render(drawing, noPhotos).then(() => done.push(index))));
    expect(done).toEqual([1, 0]);
  });

  test("a board is painted before an earlier hand, and a picture that is no longer wanted not at all", async () => {
    const shown = cards(1, [{ picture: { kind: "coin", design: packCards("coins").find(({ coin }) => coin).coin } }]);
    const done = [];
    const start = (name, kind, signal) => render(kind({ cards: shown }), noPhotos, signal).then(() => done.push(name));
    await Promise.allSettled([start("hand", art), start("unwanted", row, AbortSignal.abort()), start("board", row)]);
    expect(done).toEqual(["board", "hand"]);
  });

  test("a photo that the store is slow to give does not cost the picture", async () => {
    const rendering = render(showing({ kind: "photo", hash: "slow" }), { photo: () => new Promise(() => {}) });
    await vi.advanceTimersByTimeAsync(1500);
    expect(await rendering).toMatchObject({ extension: "png", isWhole: false });
  });

  test("a photo that was missing is drawn once it is found", async () => {
    const drawing = showing({ kind: "photo", hash: "late" });
    expect(await digest(drawing)).toBe(await bare());
    const canvas = createCanvas(30, 20);
    canvas.getContext("2d").fillRect(0, 0, 30, 20);
    expect(await digest(drawing, { photo: () => canvas.encode("png") })).not.toBe(await bare());
  });

  const png = createCanvas(30, 20).encodeSync("png");
  const huge = Buffer.from(png).fill(Buffer.from([0, 0, 0x40, 0]), 16, 24);
  test.each([
    ["no picture at all", Buffer.from("not a picture"), /unsupported/],
    ["cut short", png.subarray(0, 30), /./],
    ["too large to decode", huge, /16384 × 16384 pixels is too large/],
    ["an SVG", Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), /"svg" cannot/],
  ])("a photo that is %s is left out, and the reason is told once", async (hash, data, reason) => {
    const source = { photo: async () => data, omitted: vi.fn() };
    await digest(showing({ kind: "photo", hash }), source);
    expect(await digest(showing({ kind: "photo", hash }), source)).toBe(await bare());
    expect(source.omitted.mock.calls.map(([error]) => error.message)).toEqual([expect.stringMatching(reason)]);
  });
});

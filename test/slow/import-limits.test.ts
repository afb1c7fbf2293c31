import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createCanvas } from "@napi-rs/canvas";
import { afterAll, describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { exportDeck } from "../../src/decks/export.ts";
import { importDeck } from "../../src/decks/import/import-deck.ts";
import { importDeckIsolated } from "../../src/decks/import/isolated.ts";
import { MAX_FILE_BYTES, MAX_HEAP_MEGABYTES, MEGABYTE } from "../../src/decks/import/limits.ts";
import { blankPng, ods, troubles, xlsx, zip } from "../decks/import/files.ts";

const folder = mkdtempSync(join(tmpdir(), "import-limits-"));
afterAll(() => rmSync(folder, { recursive: true }));

const rowsOf = (count) =>
  Array.from({ length: count }, (_, at) => [
    `Event number x${at} takes place`,
    `${1 + (at % 28)} March ${1000 + (at % 1000)}`,
    `Kind ${at % 7}`,
    "A note. ".repeat(20),
  ]);
const HEADER = ["event", "date", "category", "note"];
const objectsOf = (count) =>
  rowsOf(count).map((cells) => Object.fromEntries(cells.map((cell, at) => [HEADER[at], cell])));
const FORMATS = {
  csv: (count) => [HEADER, ...rowsOf(count)].join("\n"),
  txt: (count) =>
    rowsOf(count)
      .map(([text, date]) => `${date} - ${text}`)
      .join("\n"),
  xlsx: (count) => xlsx({ Cards: [HEADER, ...rowsOf(count)] }),
  json: (count) => JSON.stringify({ cards: objectsOf(count) }),
  yaml: (count) => stringify(objectsOf(count)),
};

/** Processor time, which a busy machine does not stretch: the least of five runs. */
async function millisecondsFor(format, count) {
  const file = { name: `deck.${format}`, data: Buffer.from(FORMATS[format](count)) };
  const runs = [];
  for (let run = 0; run < 5; run++) {
    const before = process.cpuUsage();
    expect((await importDeck(file)).cards).toHaveLength(count);
    const { user, system } = process.cpuUsage(before);
    runs.push((user + system) / 1000);
  }
  return Math.round(Math.min(...runs));
}

it.each(Object.keys(FORMATS))("reads ten times the cards of %s in about ten times the time", async (format) => {
  const [large, small] = [await millisecondsFor(format, 5000), await millisecondsFor(format, 500)];
  console.log(`${format}: 500 cards ${small} ms, 5,000 cards ${large} ms`);
  expect(large / small).toBeLessThan(30);
});

const PROBE = `
  import { readFileSync } from "node:fs";
  import { importDeck } from "./src/decks/import/import-deck.ts";
  const before = process.cpuUsage();
  const { cards, problems, pictures } = await importDeck({ name: process.argv[1], data: readFileSync(process.argv[1]) });
  const { user, system } = process.cpuUsage(before);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(JSON.stringify({ cards: cards.length, pictures: pictures.size, last: problems.at(-1)?.key, seconds: (user + system) / 1e6, megabytes }));`;

/** Imports under the bot's own cap on the heap, and measures all memory, a decoder's too. */
function measured(name, content) {
  writeFileSync(join(folder, name), content);
  const flags = [`--max-old-space-size=${MAX_HEAP_MEGABYTES}`, "--import=tsx", "--input-type=module"];
  const result = JSON.parse(
    execFileSync(process.execPath, [...flags, "-e", PROBE, join(folder, name)], { timeout: 100_000 }),
  );
  console.log(`${name}: ${result.seconds.toFixed(1)} s, ${result.megabytes} MB`);
  expect(result.megabytes).toBeLessThan(600);
  return result;
}

const full = (piece) => piece.repeat(Math.floor((MAX_FILE_BYTES - 100) / piece.length));

function understated(archive) {
  archive.writeUInt32LE(1000, archive.lastIndexOf("PK\x01\x02", undefined, "latin1") + 24);
  return archive;
}

function withPictures(count, pictureOf) {
  const names = Array.from({ length: count }, (_, at) => `p${at}.png`);
  const sheet = ["event,year,picture", ...names.map((name, at) => `Card ${name},${1000 + at},${name}`)].join("\n");
  return zip({ "deck.csv": sheet, ...Object.fromEntries(names.map((name, at) => [name, pictureOf(at)])) });
}

describe("a file that would swell", () => {
  const laughs = [
    "l0: &l0 ha",
    ...Array.from({ length: 12 }, (_, at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`)}]`),
  ];
  const sharedRow = `<row>${'<c t="s"><v>0</v></c>'.repeat(100)}</row>`;
  const repeatedRow = `<table:table-row table:number-rows-repeated="1000000"><table:table-cell><text:p>a</text:p></table:table-cell></table:table-row>`;
  it.each([
    ["bomb.zip", () => zip({ "a.csv": new Uint8Array(300 * MEGABYTE) }), "swells"],
    ["lying.zip", () => understated(zip({ "a.csv": new Uint8Array(300 * MEGABYTE) })), "damaged"],
    ["rows.zip", () => zip({ "a.csv": "a,1900\n".repeat(7e6) }), "too-many-cards"],
    ["rows.xlsx", () => xlsx({ S: "<row><c><v>1</v></c></row>".repeat(1.5e6) }), "too-many-cards"],
    ["strings.xlsx", () => xlsx({ S: sharedRow.repeat(5000) }, { strings: ["x".repeat(1e6)] }), "swells"],
    ["deep.xlsx", () => xlsx({ S: "<a>".repeat(5e6) }), "too-complex"],
    ["lying.xlsx", () => understated(zip({ "xl/workbook.xml": new Uint8Array(300 * MEGABYTE) })), "damaged"],
    ["repeats.ods", () => ods(repeatedRow), "too-many-cards"],
    ["aliases.yaml", () => laughs.join("\n"), "too-complex"],
    ["values.yaml", () => full("- 1\n"), "too-complex"],
    ["nearly.yaml", () => "- 1\n".repeat(149_000), "too-many-cards"],
    ["deep.yaml", () => "- ".repeat(100_000), "too-complex"],
    ["values.json", () => `[${full("[],")}[]]`, "too-complex"],
    ["rows.csv", () => full("a,1900\n"), "too-many-cards"],
    ["commas.csv", () => full(","), "empty"],
    ["lines.csv", () => `event,year${full("\n")}`, "empty"],
    ["ragged.csv", () => `event,year,note${full("\n,")}`, "empty"],
    ["quotes.csv", () => `event,year\n${full('"a"a,')}`, "date-unknown"],
    ["doubled.csv", () => `event,year\n"${full('""')}",1900`, "text-too-long"],
    ["spaces.csv", () => `event,year\na${full(" ")}b,1900 x`, "date-unknown"],
    ["cell.txt", () => full("1 - "), "text-too-long"],
    ["pixels.zip", () => withPictures(1, () => blankPng(30_000, 30_000)), "picture-huge"],
  ])("%s is refused quickly and clearly", (name, make, cause) => {
    const { last, seconds, megabytes } = measured(name, make());
    expect(megabytes).toBeLessThan(400);
    expect(last).toBe(`import-${cause}`);
    expect(seconds).toBeLessThan(10);
  });

  it("a full deck in a workbook of 750,000 cells is read", () => {
    const rows = Array.from(
      { length: 5000 },
      (_, at) => `<row><c t="str"><v>Card x${at}</v></c><c><v>1900</v></c>${"<c><v>1</v></c>".repeat(148)}</row>`,
    );
    expect(measured("wide.xlsx", xlsx({ S: rows.join("") })).cards).toBe(5000);
  });

  it("many large pictures are decoded one at a time, up to a budget", () => {
    const large = blankPng(6000, 5000);
    expect(
      measured(
        "many-pixels.zip",
        withPictures(300, () => large),
      ),
    ).toMatchObject({ cards: 300, last: "import-picture-budget" });
  });

  it("costs only the child its life when it passes the cap on memory", async () => {
    const file = { name: "a.yaml", data: Buffer.from("- 1\n".repeat(100_000)) };
    expect(troubles(await importDeckIsolated(file, { heapMegabytes: 40 }))).toEqual(["0 error stopped"]);
  });
});

it("imports 300 detailed pictures, and their export again, while the main thread stays free", async () => {
  const canvas = createCanvas(640, 480);
  const context = canvas.getContext("2d");
  function picture(seed) {
    for (let dot = 1; dot < 400; dot++) {
      context.fillStyle = `hsl(${(dot * 37 + seed) % 360} 60% 50%)`;
      context.fillRect((dot * dot + seed) % 640, (dot * 91) % 480, 60, 40);
    }
    return canvas.toBuffer("image/jpeg", 50);
  }
  const data = withPictures(300, picture);
  const sheet = Buffer.from(FORMATS.csv(5000));
  const delay = monitorEventLoopDelay();
  delay.enable();
  const start = performance.now();
  const first = await importDeckIsolated({ name: "a.zip", data });
  const seconds = (performance.now() - start) / 1000;
  const cards = await importDeckIsolated({ name: "a.csv", data: sheet });
  delay.disable();
  console.log(
    `300 pictures: ${seconds.toFixed(1)} s; longest pause of the main thread: ${Math.round(delay.max / 1e6)} ms`,
  );
  expect([first.pictures.size, cards.cards.length]).toEqual([300, 5000]);
  expect(delay.max / 1e6).toBeLessThan(500);
  expect((await importDeckIsolated(exportDeck({ name: "A", cards: first.cards }, first.pictures))).cards).toEqual(
    first.cards,
  );
}, 300_000);

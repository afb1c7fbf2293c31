import fc from "fast-check";
import { expect, it } from "vitest";
import { sameEventKey } from "../../../src/decks/card-text.ts";
import { toCsv } from "../../../src/decks/csv.ts";
import { deckTemplate, exportDeck } from "../../../src/decks/export.ts";
import { importDeck } from "../../../src/decks/import/import-deck.ts";
import { tidy } from "../../../src/decks/import/text.ts";
import { LANGUAGES } from "../../../src/engine/cards.ts";
import { translator } from "../../../src/locales/translator.ts";
import { blankPng, read, zip } from "./files.ts";

it("writes no cell that a spreadsheet would run", () => {
  expect(toCsv([["=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "'=A1", 'a;"=b"', -44]])).toBe(
    `\uFEFF"'=1+1","'+A1","'-A1","'@SUM(A1)","' =A1","''=A1","a;""=b""",-44\r\n`,
  );
});

it("exports any deck so that it imports to the same cards", async () => {
  const awkward = fc.constantFrom(
    "=",
    "'",
    '"',
    ",",
    ";",
    "|",
    "-",
    "--",
    "<b>",
    "</b>",
    "&amp;",
    "&DEG;",
    "*",
    "**a**",
    "[a](http://b)",
    "007",
    "1969",
    "BC",
    "Event",
    "title",
    "é",
    "🙂",
    " ",
    "a",
    "\\",
  );
  const text = fc
    .array(awkward, { minLength: 1, maxLength: 4 })
    .map((pieces) => tidy(pieces.join("")))
    .filter(Boolean);
  const date = fc.constantFrom(
    { from: -66e6, to: -66e6 },
    { from: -27, to: 14 },
    { from: 5, to: 5 },
    { from: 1908, to: 1912 },
    { from: -44, to: -44, fromDay: 315, toDay: 315 },
    { from: 1914, to: 1914, fromDay: 701, toDay: 731 },
    { from: 1976, to: 2003, fromDay: 121 },
  );
  const words = fc
    .record(
      {
        text,
        category: text,
        note: text,
        source: text,
        translatedText: fc.record({ fr: text }),
        translatedNote: fc.record({ en: text }),
      },
      { requiredKeys: ["text"] },
    )
    .filter((card) => card.note || !card.translatedNote);
  const cards = fc.uniqueArray(
    fc.tuple(words, date).map(([a, b]) => ({ ...a, ...b })),
    { minLength: 1, maxLength: 5, selector: (card) => sameEventKey(card.text) },
  );
  await fc.assert(
    fc.asyncProperty(cards, fc.boolean(), async (each, byDay) => {
      const again = await importDeck(exportDeck({ name: "Deck", cards: each, byDay }, new Map()));
      expect([again.cards, again.reading.byDay]).toEqual([each, byDay]);
    }),
    { seed: 1914, numRuns: 200 },
  );
});

it("exports pictures in a ZIP, and they come back unchanged", async () => {
  const first = await read(
    "a.zip",
    zip({ "a.csv": "event,year,picture\nClub,1987,a.png\nPlain,1990,", "a.png": blankPng(900, 600) }),
  );
  const file = exportDeck({ name: "Our club/../1", cards: first.cards }, first.pictures);
  const again = await importDeck(file);
  expect([file.name, again.pictures.size]).toEqual(["Our-club-1.zip", 1]);
  expect([again.cards, again.pictures, again.problems]).toEqual([first.cards, first.pictures, []]);
});

it.each(LANGUAGES)("has a template in %s that imports without a problem", async (language) => {
  const { cards, problems, reading } = await importDeck(deckTemplate(translator(language)));
  expect([cards.map(({ from }) => from), problems]).toEqual([[-44, 1450, 1508, 1969], []]);
  expect(reading.columns.map(({ role }) => role)).toEqual(["text", "date", "category", "note"]);
});

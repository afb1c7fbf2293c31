import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  bundledPack,
  PACK_IDS,
  type PackCard,
  packCards,
  packTranslations,
  parseCards,
} from "../../src/decks/packs.ts";
import { THEMES as ALL_THEMES } from "../../src/decks/themes.ts";
import type { Language } from "../../src/engine/cards.ts";
import * as check from "./pack-checks.ts";

const packs = PACK_IDS.map((id) => ({ id, cards: packCards(id), translations: packTranslations(id) }));
const THEMES = ALL_THEMES.map(({ id }) => id);
const page = readFileSync(new URL("../../docs/cards.md", import.meta.url), "utf8");

// As one text, because a list of long sentences would be shown cut short.
const expectNone = (faults: string[]) => expect(faults.length, `\n${faults.join("\n")}\n`).toBe(0);

describe.each(packs)("$id", (pack) => {
  test("has its number of cards", () => expectNone(check.counts(pack)));
  test("has unique ids", () => expectNone(check.ids(pack)));
  test("keeps to the lengths", () => expectNone(check.lengths(pack)));
  test("is spread over time and the world", () => expectNone(check.spread(pack)));
  test("has a difficulty and known themes on every card", () => expectNone(check.labels(pack, THEMES)));
  test("has no wide span", () => expectNone(check.spans(pack)));
  test("has no date on a front", () => expectNone(check.fronts(pack)));
  test("has no date on a coin", () => expectNone(check.legends(pack)));
  test("has no missing or stray translation", () => expectNone(check.translations(pack)));
  test("has true figures in the docs", () => expectNone(check.documented(pack, page)));
  test("loads as a deck in four languages", () =>
    expect(bundledPack(pack.id)).toMatchObject({
      cards: { length: pack.cards.length },
      languages: ["en", "de", "fr", "it"],
    }));
});

describe("the library", () => {
  test("has the five packs", () =>
    expect(PACK_IDS).toEqual(expect.arrayContaining(["chronology", "coins", "crime", "lifestyle", "nature"])));
  test("has 5,000 cards, and 40 themes of 100 cards", () => {
    const cards = packs.flatMap((pack) => pack.cards);
    expect(cards.length).toBeGreaterThanOrEqual(5000);
    const large = THEMES.filter((theme) => cards.filter((card) => card.themes?.includes(theme)).length >= 100);
    expect(large.length).toBeGreaterThanOrEqual(40);
  });
  test("has days for the World Wars", () => expectNone(check.days(packs)));
  test("has no note with another card's year", () => expectNone(check.notes(packs)));
  test("has no event twice", () => expectNone(check.duplicates(packs)));
});

describe("each check catches its fault", () => {
  const card: PackCard = {
    id: "kite",
    file: "sky",
    text: "A kite is flown",
    date: 850,
    region: "europe",
    note: "It came down.",
    source: "Kite",
  };
  const coin = { metal: "gold", shape: "milled" } as const;
  const packOf = (...changes: Partial<PackCard>[]): check.Pack => ({
    id: "trial",
    cards: changes.map((change) => ({ ...card, ...change })),
    translations: [],
  });
  const translated = (language: Language, text: string, note = "…"): check.Pack => ({
    ...packOf({}),
    translations: [[language, { kite: { text, note } }]],
  });
  const said = (faults: string[]) => faults.join("\n");

  test.each([
    [{ date: 0 }, /sky.yaml, kite: .*no year 0/],
    [{ date: [900, 850] }, /kite: .*end after it starts/],
    [{ date: "850 BC" }, /kite: .*BC negative/],
    [{ day: "7 December" }, /kite: .*MM-DD/],
    [{ note: undefined }, /kite: .*at note/s],
    [{ year: 850 }, /kite: .*"year"/],
    [{ coin: { ...coin, metal: "cheese" } }, /kite: .*coin.metal/s],
  ])("schema: %j", (change, message) => {
    const yaml = JSON.stringify([{ ...card, file: undefined, ...change }]);
    expect(() => parseCards("sky.yaml", yaml)).toThrow(message);
  });

  test("broken YAML", () => expect(() => parseCards("sky.yaml", "- text: a: b")).toThrow(/sky.yaml: .*\(1:\d+\)/));

  test("counts", () => {
    expect(check.counts(packOf({}))).toEqual([]);
    expect(said(check.counts({ ...packOf({}), id: "crime" }))).toContain("has 1 text cards and needs 336");
    expect(said(check.counts({ ...packOf({ coin }), id: "coins" }))).toContain("has 1 picture cards and needs 280");
    expect(said(check.counts({ ...packOf({}), id: "chronology" }))).toContain("has 1 sky cards and needs 0");
  });

  test("ids", () => {
    expect(said(check.ids(packOf({}, {})))).toContain("another card has this id");
    expect(said(check.ids(packOf({ id: "kite-850" })))).toContain("a-z and hyphens");
  });

  test("lengths", () => {
    expect(check.lengths(packOf({ text: "x".repeat(141), note: "x".repeat(221), source: " " }))).toHaveLength(3);
    expect(said(check.lengths(translated("de", "x".repeat(201))))).toContain("de.yaml, kite: the text");
  });

  test.each([
    "before 1700",
    "outside Europe",
    "single year",
    "compared with",
    "10 years from 1950",
    "100 years from 1900",
    "coin from oceania",
  ])("spread: %s", (fault) => {
    expect(said(check.spread(packOf({ date: [1950, 1951] }, { date: 1955, region: "world", coin })))).toContain(fault);
  });

  test("labels", () => {
    const labelled = { themes: ["space"], difficulty: "easy" } as const;
    const pack = packOf(
      {},
      { ...labelled, themes: ["kites"] },
      { ...labelled, date: [850, 851], day: "01-02" },
      labelled,
    );
    expect(said(check.labels(pack, THEMES))).toMatch(/^.*its difficulty.*\n.*no theme kites\n.*single year$/);
  });

  test("days", () => expect(said(check.days([packOf({ themes: ["ww2"] })]))).toContain("0 of the 1 ww2 cards"));

  test("spans", () => {
    const pack = packOf({ id: "wide", date: [800, 851] }, { date: [800, 850] }, { date: [-9000, -8000] });
    expect(check.spans(pack)).toEqual([expect.stringContaining("wide: the span is over 50")]);
  });

  test.each<[Language, string]>([
    ["en", "A kite is flown in 850"],
    ["en", "A kite of the 1920s"],
    ["en", "A kite of the sixties"],
    ["en", "A ninth-century kite"],
    ["en", "A kite at the 25th Olympics"],
    ["en", "A kite of 44 BC"],
    ["de", "Ein Drachen des 9. Jahrhunderts"],
    ["fr", "Un cerf-volant du IXe siècle"],
    ["it", "Un aquilone del Novecento"],
  ])("fronts in %s: %s", (language, text) => {
    expect(check.fronts(language === "en" ? packOf({ text }) : translated(language, text))).toHaveLength(1);
  });

  test.each([{ legend: "REX 1797" }, { under: "MDCCXC" }, { lines: "ضرب|١١١٥" }, { cash: "明治三年" }])(
    "legends: %j",
    (words) => expect(check.legends(packOf({ coin: { ...coin, ...words } }))).toHaveLength(1),
  );

  test("notes", () => {
    const other = packOf({ id: "hastings", date: 1066 });
    expect(said(check.notes([packOf({ note: "Lost in 1066." }), other]))).toContain("the year of hastings");
    expect(check.notes([packOf({ note: "Lost in 476." }, { date: 476 })])).not.toEqual([]);
    expect(said(check.notes([translated("fr", "…", "Perdu en 1066."), other]))).toContain("fr.yaml");
  });

  test("duplicates", () => {
    const copies = packOf(
      { id: "reworded", text: "Tulip prices collapse after a failed auction in Haarlem", date: 1637 },
      { id: "redated", text: "Diners Club hands out a cardboard card that pays the bill in New York restaurants" },
    );
    const faults = said(check.duplicates([...packs.filter(({ id }) => id === "coins"), copies]));
    expect(faults).toMatch(/tulip-crash and .*reworded/);
    expect(faults).toMatch(/diners-club and .*redated/);
    const otherWords = { id: "sail", text: "Silk rises over Baghdad" };
    expect(said(check.duplicates([packOf({}, otherWords)]))).toMatch(/kite and .*sail/);
    expect(check.duplicates([packOf({ day: "01-02" }, { ...otherWords, day: "03-04" })])).toEqual([]);
  });

  test("translations", () => {
    expect(said(check.translations(translated("de", "…")))).toMatch(/fr.yaml: add .* kite/);
    expect(said(check.translations({ ...translated("de", "…"), cards: [] }))).toContain("no card has the id kite");
  });

  test("the docs' figures", () =>
    expect(said(check.documented(packOf({}), "| `trial` | Kites | 1 | 1 |"))).toContain("with | 1 | 0 |"));
});

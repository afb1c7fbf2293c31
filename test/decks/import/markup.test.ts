import { describe, expect, it } from "vitest";
import { outcome, read } from "./files.ts";

const TABLE = "| Pope | From | To | / |---|---|---| / | Leo X | 1513 | 1521 |";
const LEO = "Leo X 1513 1521";

describe("a Markdown page", () => {
  it.each([
    [`- 1054: Schism / - 1517: Theses /  / ${TABLE}`, `Schism 1054 / Theses 1517 / ${LEO}`],
    [
      `# Church / ${TABLE} /  / ## More (1000–1600) / Learn these. /  / 1. Schism – 1054 / 2. Theses – 1517 / 3. Trent – 1545`,
      `${LEO} / Schism 1054 / Theses 1517 / Trent 1545`,
    ],
    [`${TABLE} /  / 1054 – Schism / 1517 Theses`, `${LEO} / Schism 1054 / Theses 1517`],
    [`${TABLE} /  / -\u00a01054:\u00a0Schism`, `${LEO} / Schism 1054`],
    [`${TABLE} /  / ## 1517 / - Theses`, `${LEO} / Theses 1517`],
    [`${TABLE} /  / - 1054: Schism / - Trent`, `${LEO} / Schism 1054`, "6 error date-missing"],
    [`${TABLE} /  / - Read the book / - Ask Ann`, LEO],
    [`- 1054: Schism / ${TABLE} / - 1517: Theses`, `Schism 1054 / ${LEO} / Theses 1517`],
    [`- 1054: Schism / ${TABLE}`.replaceAll(" / ", " /  / "), `Schism 1054 / ${LEO}`],
    ["Year | Event / --|-- / 1054 | East | West", "East | West 1054", "3 warning cells-joined"],
    [`${TABLE} /  / Source: a lexicon (2019)`, LEO, "5 warning beside-table"],
    [`${TABLE} /  / He was born in 1475`, LEO, "5 warning beside-table"],
    [`${TABLE} /  / | Pius V | 1566 | 1572 |`, `${LEO} / Pius V 1566 1572`],
    [`${TABLE} /  / | Year | Event | / |-|-| / | 1054 | Schism \\| split |`, `${LEO} / Schism | split 1054`],
    [`${TABLE} /  / | Word | Sense | / |-|-| / | Bull | A letter |`, LEO, "0 warning part-skipped"],
    ["| Word | Sense | / |-|-| / | Bull | A letter | /  / - 1054: Schism", "Schism 1054", "0 warning part-skipped"],
  ])("reads %s, under any name", async (rows, ...expected) => {
    for (const name of ["a.md", "a.txt"]) expect(await outcome(name, rows)).toEqual(expected);
  });

  it.each([
    "+ 1054: Schism / + 1517: Theses",
    "# Church / ## Early (1000 – 1499) / - 1054: Schism / ## Late / - 1517: Theses",
    "> - 1054: Schism / >   - 1517: Theses",
    "- [x] 1054: Schism /  / *** /  / - [ ] 1517: Theses",
    "- 1054: [Schism][a] / <!-- 1100: a draft --> / - 1517: Theses /  / [a]: https://example.org/2019",
    "- 1054: Schism[^a] / - 1517: Theses /  / [^a]: Smith, The East (2004)",
  ])("has two cards in %s", async (rows) => {
    expect(await outcome("a.md", rows)).toEqual(["Schism 1054 / Theses 1517"]);
  });

  it.each([
    ["The *Beagle* and the __Adventure__ sail", "The Beagle and the Adventure sail"],
    ["[`Ada`](ada_(language)) is ***named*** ![a logo](ada.png)", "Ada is named"],
    ["Fish &amp; <b>chips</b> [^2]", "Fish & chips"],
    ["M*A*S*H and snake_case_name", "M*A*S*H and snake_case_name"],
    ["2 * 3 * 4 [sic] \\*starred\\*", "2 * 3 * 4 [sic] *starred*"],
  ])("shows %s as %s, in a list and in a table", async (written, text) => {
    for (const page of [`- _1831_: ${written}`, `| Year | Event | / |-|-| / | **1831** | ${written} |`])
      expect(await outcome("a.md", page)).toEqual([`${text} 1831`]);
  });
});

it("mentions dated lines above a table of cells", async () => {
  expect(await outcome("a.txt", "1054: Schism / Pope;From;To / Leo X;1513;1521 / Pius V;1566;1572")).toEqual([
    `${LEO} / Pius V 1566 1572`,
    "1 warning above-header",
  ]);
});

describe("markup in a cell", () => {
  it.each([
    ["Cr&egrave;me at 4&#176;C", "Crème at 4°C"],
    ["<em>Emma</em><br>appears", "Emma appears"],
    ["AT&T; R&D &copy 5 < 6", "AT&T; R&D &copy 5 < 6"],
    ["CR&EGRAVE;ME AT 4&DEG;C", "CRÈME AT 4°C"],
    ["**Emma** by *Austen*", "Emma by Austen"],
    ["[Emma](https://example.org) &amp; `Ada`", "Emma & Ada"],
    ["*NSYNC, M*A*S*H, __init__ and 2 * 3 * 4", "*NSYNC, M*A*S*H, __init__ and 2 * 3 * 4"],
    ["The <i> tag", "The <i> tag"],
  ])("makes %s into %s, in CSV and JSON", async (written, text) => {
    const csv = await read("a.csv", `Event,Year,Category\n"${written}",1815,"${written}"`);
    const json = await read("a.json", JSON.stringify([{ event: written, year: 1815, category: written }]));
    for (const { cards } of [csv, json]) expect(cards).toEqual([{ text, from: 1815, to: 1815, category: text }]);
  });

  it("stays where Anki says that it is none", async () => {
    expect(await outcome("a.txt", "#separator:tab / #html:false / <b>&amp;</b>\t1993")).toEqual(["<b>&amp;</b> 1993"]);
  });
});

it("keeps the words apart where a cell with Markdown has several lines", async () => {
  const { cards } = await read("a.csv", 'event,year,note\n"**Apollo** lands\nat last",1969,"A *small*  \nstep"');
  expect(cards).toMatchObject([{ text: "Apollo lands at last", note: "A small step" }]);
});

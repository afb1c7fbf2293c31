import { describe, expect, it } from "vitest";
import { dated, outcome, read, troubles, xlsx } from "./files.ts";

describe("eras and units", () => {
  it.each([
    [
      "Event,Start,Start era,End,End era / Republic,509,BC,27,BC / Augustus,27,BC,14,AD",
      "Republic -509 -27 / Augustus -27 14",
    ],
    ["Event,Start (BC),End / War,431,404", "War -431 -404"],
    ["event,yearBC / Rome,753", "Rome -753"],
    ["event,year,ad / Rome,753,false / Moon,1969,true", "Rome -753 / Moon 1969"],
    ["event,year,beforeChrist / Rome,753,true / Moon,1969,false", "Rome -753 / Moon 1969"],
    ["Event,Age (millions of years) / Impact,66", "Impact -66000000"],
    ["Ereignis;Jahre vor heute / Feuer;400000", "Feuer -400000"],
    ["Event,Year,Century / Press,,15 / Moon,1969,20", "Moon 1969", "2 error date-missing"],
    ["Year,Event / BC, / 753,Rome / 490,Marathon / AD, / 79,Vesuvius", "Rome -753 / Marathon -490 / Vesuvius 79"],
    ["Year,Event / BC, / 753 BC,Rome / 1969,Moon", "Rome -753 / Moon 1969", "2 error no-text"],
    [
      "Event,Year / Rome,753 BC / Marathon,490 / Caesar,44 BC / Vesuvius,79 / Moon,1969",
      "Rome -753 / Marathon 490 / Caesar -44 / Vesuvius 79 / Moon 1969",
      "3 warning doubt-era",
    ],
    [
      "Event,Year / Moon,1969 / Rome,753 BC / Goths,410 / Caesar,44 BC / Wall,1989 / Vesuvius,79",
      "Moon 1969 / Rome -753 / Goths 410 / Caesar -44 / Wall 1989 / Vesuvius 79",
    ],
    ["Name,Born,Died / Cicero,106 BC,43 / Seneca,4 BC,65", "Cicero -106 43 / Seneca -4 65", "2 warning doubt-sign"],
    ["Event,Century / Press,15", "Press 1401 1500", "0 warning date-column"],
    ["Événement;Siècle / Presse;XV", "Presse 1401 1500", "0 warning date-column"],
  ])("reads %s", async (rows, ...expected) => {
    expect(await outcome("deck.csv", rows)).toEqual(expected);
  });

  it.each(["0\\ \\B\\C", 'General" v. Chr."', '#,##0\\ "BC"'])(
    "takes the era from the cell format %s",
    async (format) => {
      const deck = await read(
        "deck.xlsx",
        xlsx({
          Sheet: [
            ["Event", "Year"],
            ["Rome", [753, format]],
          ],
        }),
      );
      expect(dated(deck)).toEqual([["Rome", -753]]);
    },
  );
});

describe("columns that only seem to fit", () => {
  it.each([
    ["Question,Wrong answer,Correct answer / Wall?,1987,1989", "Wall? 1989"],
    ["Question,Answer 1,Answer 2,Solution / Wall?,1987,1989,1989", "Wall? 1989"],
    ["Question,Answer 1,Answer 2,Correct answer / Wall?,1987,1989,2", "", "1 error no-date-column"],
    ["Your name,What happened?,When? / Ann,Moon,1969", "Moon 1969"],
    ["Card,Description,Year / 1,Moon,1969 / 2,Wall,1989", "Moon 1969 / Wall 1989"],
    ["item,itemLabel,date / https://example.org/1,Moon,1969", "Moon 1969"],
    ["Event,Year 1,Year 2 / Moon,1969,", "Moon 1969"],
    ["Event,Started,Ended / War,1914,1918", "War 1914 1918"],
    ["Nom;Prénom;Naissance / Curie;Marie;1867 / Curie;Pierre;1859", "Marie Curie 1867 / Pierre Curie 1859"],
    ["First name,Last name,Born / Ada,Lovelace,1815 / ,Voltaire,1694", "Ada Lovelace 1815 / Voltaire 1694"],
    ["Name,Geburtsdatum,Sterbdatum / Thales,624 v.Chr.,548 v.Chr.", "Thales -624 -548"],
    ["Regisseur;Werk;Erschienen / Lang;Metropolis;1927", "Metropolis 1927"],
    ["Inventor,Discovery,Year / Bell,Telephone,1876", "Telephone 1876"],
    ["Element,Discovery / Radium,1898", "Radium 1898", "0 warning date-column"],
    ["Name;Höhe (m);Erstbesteigung / Brocken;1141;1572", "Brocken 1572", "0 warning date-column"],
    ["Title,Year published,Original year / Emma,2003,1815", "Emma 1815", "2 warning dates-differ"],
    ["Event,Year,Category / ,1969,Space", "Space 1969", "0 warning text-column"],
    ["Event,Moon,Wall,Euro / Year,1969,1989,2002", "Moon 1969 / Wall 1989 / Euro 2002"],
    ["Event,Year,,Event,Year / Moon,1969,,Wall,1989", "Moon 1969", "0 warning part-skipped"],
  ])("reads %s", async (rows, ...expected) => {
    expect(await outcome("deck.csv", rows)).toEqual(expected);
  });

  it("mentions a first row that it took for the header because of one word", async () => {
    expect(await outcome("deck.csv", "Year of the four emperors,tbd / Wall,1989")).toContain(
      "1 warning header-guessed",
    );
  });
});

describe("lists", () => {
  it.each([
    ["1. Moon - 1969 / 2. Wall (1989) / 3. Apollo 13: 1970", "Moon 1969 / Wall 1989 / Apollo 13 1970"],
    ["1. Weltkrieg - 1914 / 2. Weltkrieg - 1939", "1. Weltkrieg 1914 / 2. Weltkrieg 1939"],
    [
      "History 101 / 1969 - Moon / Boeing 747 / 1989 - Wall",
      "Moon 1969 / Wall 1989",
      "1 warning title-guessed",
      "3 error date-missing",
    ],
    ["Moon 1969 / Wall 1989 / Hastings - 1066", "Moon 1969 / Wall 1989 / Hastings 1066"],
    ["- 52 : Alésia / 800 : Sacre / 1515 : Marignan", "Alésia -52 / Sacre 800 / Marignan 1515"],
    ["- 800 : Sacre / - 1515 : Marignan", "Sacre 800 / Marignan 1515"],
    ["**Roma (753 a.C.)**: La fondazione. / **Luna (1969)**: Un passo, piccolo.", "Roma -753 / Luna 1969"],
    ["July 20, 1969 Moon / November 9, 1989, Wall", "Moon 1969 / Wall 1989"],
    ["Moon, July 20, 1969 / Wall, November 9, 1989", "Moon 1969 / Wall 1989"],
    ["XV secolo Umanesimo / 1492 Scoperta", "Umanesimo 1401 1500 / Scoperta 1492"],
    ["Moon ........ 1969 / 1989 ..... Wall", "Moon 1969 / Wall 1989"],
    ["1969: Moon; 1989: Wall; 2002: Euro", "Moon 1969 / Wall 1989 / Euro 2002"],
    ["* '''1969''' – [[Moon]] landing[1][2] / * [[1989]] – [[Berlin Wall|Wall]]", "Moon landing 1969 / Wall 1989"],
    ["1914 / Sarajevo / Marne / 1915 / Lusitania", "Sarajevo 1914 / Marne 1914 / Lusitania 1915"],
    ["Sarajevo / Marne / 1914 / Lusitania / 1915", "", "1 error no-date-column"],
    ["## 1914 / - Marne / ## Links / - A book", "Marne 1914", "3 error date-missing", "4 error date-missing"],
    ["# Saved: 2016-11-22 / Moon - 1969 / Wall - 1989", "Moon 1969 / Wall 1989", "1 warning title-guessed"],
    ["# 1969 - Moon / A step. / # 1989 - Wall", "Moon 1969 / Wall 1989", "2 error date-missing"],
    ["--- / title: Space / date: 2024-05-03 / --- / - 1969: Moon / - 1989: Wall", "Moon 1969 / Wall 1989"],
    ["Alésia / : -52 / *César y bat les Gaulois pour de bon.* /  / Sacre / : 800", "Alésia -52 / Sacre 800"],
    ["um 1450 Buchdruck / 1517 Thesen", "Buchdruck 1450 / Thesen 1517"],
    [
      "My deck /  / Moon / 1969 /  / Wall / 1989 /  / Web / soon /  / Euro / 2002",
      "Moon 1969 / Wall 1989 / Euro 2002",
      "1 warning title-guessed",
      "9 error date-unknown",
    ],
    [
      "1969 / Moon /  / 1989 / Wall / Web /  / 2002 / Euro",
      "Moon 1969 / Wall 1989 / Euro 2002",
      "6 error date-missing",
    ],
  ])("reads %s", async (rows, ...expected) => {
    expect(await outcome("deck.txt", rows)).toEqual(expected);
  });
});

describe("cells", () => {
  it.each([
    ['"Event,Year" / "Moon,1969" / "Wall,1989"', "Moon 1969 / Wall 1989"],
    ['Year,Event / 1969,Moon / "1989,""Wall, gone"""', "Moon 1969 / Wall, gone 1989"],
    ['Event,Year / ="007",="1962"', "007 1962"],
    ["| Year | Event | / |---|---| / | 1969 | [Moon](https://example.org) **landing** |", "Moon landing 1969"],
    [
      "Event,Date,Note / Writing,3,200 BC / Moon,July 20, 1969",
      "Writing -3200 / Moon 1969",
      "2 warning cells-joined",
      "3 warning cells-joined",
    ],
    ["Event,Year,Points / Vesuvius,79,100", "Vesuvius 79"],
  ])("reads %s", async (rows, ...expected) => {
    expect(await outcome("deck.csv", rows)).toEqual(expected);
  });
});

describe("rows about the file", () => {
  it.each([
    ["Event,Year / Moon,1969 / Total,1", "Moon 1969", "3 warning row-aside"],
    ["Event,Year / Moon,1969 / Wall,1989 / Total,3958", "Moon 1969 / Wall 1989", "4 warning row-aside"],
    ["Stand:;03.05.2024 / Mond;1969", "Mond 1969", "1 warning row-aside"],
    ["Name,Year / Stand,1989 / Total,1924", "Stand 1989 / Total 1924"],
  ])("reads %s", async (rows, ...expected) => {
    expect(await outcome("deck.csv", rows)).toEqual(expected);
  });
});

describe("days apart from their year", () => {
  it.each([
    "Jahr;Tag;Ereignis\n1914;28.06.;Sarajevo\n1915;7. Mai;Lusitania",
    "1914\n28. Juni: Sarajevo\n1915\n7. Mai: Lusitania",
    "## 1914:\n- June 28 – Sarajevo\n## 1915:\n- May 7: Lusitania",
  ])("are joined to it in %j", async (text) => {
    const { cards } = await read("deck.txt", text);
    expect(cards.map(({ text, from, fromDay }) => [text, from, fromDay])).toEqual([
      ["Sarajevo", 1914, 628],
      ["Lusitania", 1915, 507],
    ]);
  });
});

describe("JSON that is no list of cards", () => {
  const binding = (text, date) => ({
    itemLabel: { "xml:lang": "en", type: "literal", value: text },
    date: { datatype: "dateTime", type: "literal", value: date },
  });

  it.each([
    { events: ["Moon", "Wall"], years: [1969, 1989] },
    { event: { 0: "Moon", 1: "Wall" }, year: { 0: 1969, 1: 1989 } },
    { 1969: { July: ["Moon"] }, 1989: { November: ["Wall"] } },
    { results: { bindings: [binding("Moon", "1969-07-20T00:00:00Z"), binding("Wall", "1989-11-09T00:00:00Z")] } },
  ])("reads %j", async (value) => {
    expect(await outcome("deck.json", JSON.stringify(value))).toEqual(["Moon 1969 / Wall 1989"]);
  });
});

it("finds the note and the source of a table without a header", async () => {
  const { cards } = await read("deck.csv", "1969,Moon,Two men walk on it for hours,https://example.org/moon");
  expect(cards).toEqual([
    { text: "Moon", from: 1969, to: 1969, note: "Two men walk on it for hours", source: "https://example.org/moon" },
  ]);
});

it("takes a short note in italics below a card of two lines", async () => {
  const { cards } = await read("deck.md", "Moon\n: 1969\n*One step.*\n\nWall\n: 1989\n\nEuro\n: 2002");
  expect(cards.map(({ note }) => note)).toEqual(["One step.", undefined, undefined]);
});

it("refuses a sideways table that is too wide to be read whole", async () => {
  const years = Array.from({ length: 250 }, (_, at) => 1500 + at);
  const deck = await read("deck.csv", `Event,${years.map((year) => `Card x${year}x`)}\nYear,${years}`);
  expect(troubles(deck)).toEqual(["0 error too-wide"]);
});

it("turns a sideways table whose events hold words of a header", async () => {
  const rows = "Event,May Day riots,The Thirty Years' War,Moon / Date,1919,1618,1969";
  expect(await outcome("deck.csv", rows)).toEqual(["May Day riots 1919 / The Thirty Years' War 1618 / Moon 1969"]);
});

it("leaves out a day below 1", async () => {
  const rows = "Event,Year,Month,Day / Moon,1969,7,-20 / Wall,1989,11,9 / Sputnik,1957,10,4";
  expect(await outcome("deck.csv", rows)).toEqual(["Moon 1969 / Wall 1989 / Sputnik 1957", "2 warning day-unused"]);
});

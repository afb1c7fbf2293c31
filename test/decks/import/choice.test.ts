import { describe, expect, it } from "vitest";
import { importDeck } from "../../../src/decks/import/import-deck.ts";
import { messages, outcome, read } from "./files.ts";

describe("the front", () => {
  it.each([
    ["name,related event 1,year / Dam,A flood,1936 / Pier,A storm,1866", "Dam 1936 / Pier 1866"],
    ["Previous event,Name,Year / A flood,Dam,1936", "Dam 1936"],
    ["SHIP,SHIPLABEL,YEAR / Q1,Vasa,1628", "Vasa 1628"],
    [
      "Ship,Wood,Year / Vasa,oak,1628 / Vasa,pine,1628 / Fram,elm,1892 / Fram,fir,1892",
      "oak 1628 / pine 1628 / elm 1892 / fir 1892",
      "0 warning text-column",
    ],
    ["Name,Event name,Year / Ann,Dam,1936", "Dam 1936"],
    ["countryLabel,damLabel,year / Egypt,Aswan,1970", "Aswan 1970"],
    ["name,rival event,year / Dam,A flood,1936", "Dam 1936", "0 warning text-column"],
    ["Event location,Summary,Year / Paris,A fair opens,1900", "Paris 1900", "0 warning text-column"],
    ["Title,Name,Year / Queen,Anne,1702", "Queen 1702", "0 warning text-column"],
    ["Inventor,Gadget,Year / Bell,Telephone,1876", "Bell 1876", "0 warning text-column"],
    [
      "shipLabel,portLabel,year / Vasa,Kalmar,1628 / Vasa,Visby,1628 / Vasa,Riga,1628 / Fram,Oslo,1892 / Fram,Bodø,1892",
      "Vasa 1628 / Fram 1892",
      "0 warning text-column",
      "3 warning twice",
      "4 warning twice",
      "6 warning twice",
    ],
    [
      "shipLabel,portLabel,year / Vasa,Kalmar,1628 / ,Oslo,1892",
      "Vasa 1628 / Oslo 1892",
      "0 warning text-column",
      "3 warning text-stood-in",
    ],
  ])("of %s", async (rows, ...expected) => {
    expect(await outcome("deck.csv", rows)).toEqual(expected);
  });

  it("names both likely columns, and the unused one that has a row's text", async () => {
    const deck = await read(
      "a.csv",
      "Year,At home,Abroad\n1900,A mill opens,A fair\n1910,A mill burns,\n1920,,A treaty",
    );
    expect(messages(deck)).toEqual([
      expect.stringContaining('"At home" and "Abroad" could both be the front'),
      expect.stringContaining('"At home" is empty here, and "Abroad" is not used'),
    ]);
  });
});

describe("the date", () => {
  it.each([
    ["Name,Built,Founded / Abbey,1140,1098", "Abbey 1140", "0 warning date-column"],
    [
      "When did Rome burn?;64 AD / Who wrote Faust?;Goethe / Where is Lima?;Peru / What is tin?;A metal",
      "When did Rome burn? 64",
      "2 error date-unknown",
      "3 error date-unknown",
      "4 error date-unknown",
    ],
    ["Moon?;1969;1971;1975 / Wall?;1989;1990;1991", "Moon? 1969 / Wall? 1989", "0 warning date-column"],
  ])("of %s", async (rows, ...expected) => {
    expect(await outcome("deck.csv", rows)).toEqual(expected);
  });
});

describe("a person's choice", () => {
  const KINGS = "Name,House,Crowned,Born,Died / Anne,Stuart,1702,1665,1714";

  it.each([
    [KINGS, { front: "HOUSE" }, "Stuart 1665 1714"],
    [KINGS, { front: "b", date: 2 }, "Stuart 1702"],
    [KINGS, { date: "Born" }, "Anne 1665 1714"],
    [KINGS, { date: "Died" }, "Anne 1714"],
    ["Event,Year,Start,End / War,1916,1914,1918", { date: "Start" }, "War 1914 1918"],
    ["B,A,Year / Dam,Pier,1900", { front: "A" }, "Pier 1900"],
    ["Event,Name,Year / Dam,Ann,1936 / Pier,,1866", { front: "Name" }, "Ann 1936", "3 error text-elsewhere"],
    ["1917,2019 / 300,2006", { front: "A" }, "1917 2019 / 300 2006"],
    ["Event,Year,,Event,Year / Moon,1969,,Wall,1989", { front: "D" }, "Wall 1989", "0 warning part-skipped"],
    [KINGS, { front: "Realm" }, "", "0 error no-such-column"],
    [KINGS, { front: "Name", note: "A" }, "", "0 error column-twice"],
  ])("in %s of %j", async (rows, choice, ...expected) => {
    expect(await outcome("deck.csv", rows, choice)).toEqual(expected);
  });

  it("of another date takes no month from the first", async () => {
    const data = Buffer.from("Event,Year,Month,Restored\nMill,1850,3,1990");
    expect((await importDeck({ name: "a.csv", data, choice: { date: "Restored" } })).cards).toEqual([
      { text: "Mill", from: 1990, to: 1990 },
    ]);
  });

  it("names the keys of JSON", async () => {
    const data = Buffer.from(JSON.stringify([{ title: "Mill", year: 1850, about: { owner: "Ann", use: "Flour" } }]));
    const { cards } = await importDeck({ name: "a.json", data, choice: { front: "about.use", note: "title" } });
    expect(cards).toEqual([{ text: "Flour", from: 1850, to: 1850, note: "Mill" }]);
  });
});

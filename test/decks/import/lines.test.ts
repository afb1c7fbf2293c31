import { describe, expect, it } from "vitest";
import { messages, outcome, read } from "./files.ts";

/** The line stands between two plain ones, which the result leaves out. */
async function amidOthers(line) {
  const [cards, ...problems] = await outcome("a.txt", `1066 – Hastings / ${line} / 1969 – Moon`);
  return [cards.split(" / ").slice(1, -1).join(), ...problems];
}

describe("a dash beside a date", () => {
  it.each([
    ["Thirty Years' War 1618 – 1648", "Thirty Years' War 1618 1648"],
    ["Thirty Years' War, 1618 - 48", "Thirty Years' War 1618 1648"],
    ["Thirty Years' War: 1618 – 1648", "Thirty Years' War 1618 1648"],
    ["Charlemagne rules 768 — 814", "Charlemagne rules 768 814"],
    ["Tudors rule from 1485 to 1603", "Tudors rule 1485 1603"],
    ["Staufer herrschen von 1138 – 1254", "Staufer herrschen 1138 1254"],
    ["Byzantium lasts from 330 – 1453", "Byzantium lasts 330 1453"],
    ["Augustus rules 27 BC – AD 14", "Augustus rules -27 14"],
    ["Verdun 21 February 1916 – 18 December 1916", "Verdun 1916"],
    ["Verdun 21 February – 18 December 1916", "Verdun 1916"],
    ["The Tudors (1485 – 1603)", "The Tudors 1485 1603"],
    ["60-61 Boudica revolts", "Boudica revolts 60 61"],
    ["Apollo 13 – 1970", "Apollo 13 1970"],
    ["Orwell's 1984 – 1949", "Orwell's 1984 1949"],
    ["1912 – 1500 people drown", "1500 people drown 1912"],
    ["Boeing 747 – 1970", "Boeing 747 1970", "2 warning doubt-split"],
    ["Battlefield 1942 – 2002", "Battlefield 1942 2002", "2 warning doubt-split"],
    ["Cold War 1947 – 1991", "Cold War 1947 1991", "2 warning doubt-split"],
    ["Cold War, 1947 – 1991", "Cold War 1947 1991"],
    ["Ottomans 1299 – 1922", "Ottomans 1299 1922", "2 warning doubt-split"],
    ["1618 – 1648 Thirty Years' War", "Thirty Years' War 1618 1648", "2 warning doubt-split"],
    ["1588 – 1700 sailors drown", "1700 sailors drown 1588", "2 warning doubt-split"],
  ])("is read in %s", async (line, ...expected) => {
    expect(await amidOthers(line)).toEqual(expected);
  });

  it.each([
    "1815  – Waterloo",
    "1815   -   Waterloo",
    "1815\u00a0–\u00a0Waterloo",
    "1815: - Waterloo",
    "1815 –Waterloo",
    "Waterloo  – 1815",
  ])("is no part of the text in %s", async (line) => {
    expect(await amidOthers(line)).toEqual(["Waterloo 1815"]);
  });
});

describe("a month that is misspelt or foreign", () => {
  it.each([
    ["1-3 Jully 1863 - Gettysburg", "Jully"],
    ["Gettysburg: 1 - 3 Jully 1863", "Jully"],
    ["1-3 Jully 1863 Gettysburg", "Jully"],
    ["Gettysburg (Jully 1-3, 1863)", "Jully"],
    ["1 to 3 Jully 1863: Gettysburg", "Jully"],
    ["3-Jully-1863: Gettysburg", "Jully"],
    ["25 de abril de 1974 – Revolução", "abril"],
    ["30 Jnue - 3 July 1863 - Gettysburg", "Jnue"],
    ["30 June - 3 Jully 1863 - Gettysburg", "Jully"],
    ["du 1 au 3 juilet 1863 : Gettysburg", "juilet"],
    ["24-25 Agust 79 - Vesuvius", "Agust"],
    ["15-17 Mrach 44 BC - Caesar", "Mrach"],
    ["maart 1848 - Grondwet", "maart"],
  ])("is named in %s, whose days become no years", async (line, word) => {
    const deck = await read("a.txt", `1066 – Hastings\n${line}\n1969 – Moon`);
    expect([deck.cards.length, messages(deck)]).toEqual([2, [expect.stringContaining(`"${word}" is no month`)]]);
  });

  it("is named in a table", async () => {
    expect(await outcome("a.csv", "Event,Date / Moon,20 julio 1969")).toEqual(["", "2 error date-month"]);
  });
});

it("leaves a recent name of one word its year", async () => {
  const { cards } = await read("a.txt", "Doom – 1993\nBattlefield 1942 – 2002");
  expect(cards[1]).toEqual({ text: "Battlefield 1942", from: 2002, to: 2002 });
});

it("keeps numbers that are part of a name", async () => {
  const wars = "1. Kreuzzug – 1096 / 2. Kreuzzug – 1147 / 3. Kreuzzug – 1189 / Pest – 1348 / Thesen – 1517";
  expect((await outcome("a.txt", wars))[0]).toContain("1. Kreuzzug 1096 / 2. Kreuzzug 1147");
});

it("does not say that a line with a year has no date", async () => {
  expect(await amidOthers("The 1848 risings fail")).toEqual(["", "2 error date-in-text"]);
});

describe("a front", () => {
  it.each([
    ["Opened on 03.10.1990", 1990, "spoiler"],
    ["Stand 10.1990", 1990, "spoiler"],
    ["Log of 1990.10.03", 1990, "spoiler"],
    ["Opened on 3.10.90", 1990, "spoiler"],
    ["Crowned on 25.12.800", 800, "spoiler"],
    ["La mode des années 60", 1965, "spoiler"],
    ["A mill of the 1100s", 1150, "spoiler"],
    ["A 12th-century mill", 1150, "spoiler-century"],
    ["A mill of the twelfth century", 1150, "spoiler-century"],
    ["Eine Mühle des 12. Jahrhunderts", 1150, "spoiler-century"],
    ["Un moulin du XIIe siècle", 1150, "spoiler-century"],
    ["Un mulino del XII secolo", 1150, "spoiler-century"],
    ["Un mulino del Trecento", 1350, "spoiler-century"],
    ["A 5th-century BC temple", -447, "spoiler-century"],
    ["A 12th-century mill is restored", 1990],
    ["The sale of the century", 1990],
    ["Version 3.1990 ships", 2004],
  ])("%s, dated %i, gives away: %s", async (text, year, key) => {
    const [, ...problems] = await outcome("a.csv", `Event,Year / ${text},${year}`);
    expect(problems).toEqual(key ? [`2 warning ${key}`] : []);
  });
});

it("takes no section's number for a year", async () => {
  const page = "## 1969 / - Moon / ## 1989 / - Wall / ## 1. Early / - Fire is tamed";
  expect(await outcome("a.md", page)).toEqual(["Moon 1969 / Wall 1989", "6 error date-missing"]);
});

it.each([
  ["Doom – 1993 / Moon – 1969 / Great Exhibition 1851 – 1892", ["3 warning doubt-split"]],
  ["Doom – 1993 / Moon – 1969 / Great Exhibition, 1851 – 1892", []],
  ["Doom – 1993 / Great War 1914 – 1918 / Great Exhibition 1851 – 1892", []],
])("doubts a span after a name only where other dates follow a dash: %s", async (lines, problems) => {
  expect((await outcome("a.txt", lines)).slice(1)).toEqual(problems);
});

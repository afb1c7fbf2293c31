import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { dated, ods, read, troubles, xlsx } from "./files.ts";

it("reads years as numbers and date cells as the sheet shows them", async () => {
  const rows = [
    ["Klasse 7b"],
    [],
    ["Ereignis", "Datum"],
    ["Zahl", 1492],
    ["Tag", [25404, 14]],
    ["Monat", [25385, "mmm\\-yy"]],
    ["Jahr", [25204, "yyyy"]],
    ["Neujahr", [1, "dd.mm.yyyy"]],
    ["Früher", [-40345, "[$-407]d. mmmm yyyy"]],
    ["Iden", [44, '0" v. Chr."']],
    [[7, "000"], 1962],
    ["Kaputt", "bald"],
  ];
  const deck = await read("a.xlsx", xlsx({ Blatt: rows }));
  expect(deck.cards.map(({ text, from, fromDay, toDay }) => [text, from, fromDay, toDay].filter(Boolean))).toEqual([
    ["Zahl", 1492],
    ["Tag", 1969, 720, 720],
    ["Monat", 1969, 701, 731],
    ["Jahr", 1969],
    ["Neujahr", 1900, 101, 101],
    ["Früher", 1789, 714, 714],
    ["Iden", -44],
    ["007", 1962],
  ]);
  expect(troubles(deck)).toEqual(["12 error date-unknown"]);
});

it("counts from 1904 where the workbook does", async () => {
  const { cards } = await read("a.xlsx", xlsx({ S: [["Moon", [23942, 14]]] }, { from1904: true }));
  expect(cards).toEqual([{ text: "Moon", from: 1969, to: 1969, fromDay: 720, toDay: 720 }]);
});

it("warns where a year may have been typed into a date cell", async () => {
  const deck = await read(
    "a.xlsx",
    xlsx({
      S: [
        ["Event", "Date"],
        ["Moon", [1969, 14]],
      ],
    }),
  );
  expect([dated(deck), troubles(deck)]).toEqual([[["Moon", 1905]], ["2 warning year-as-date"]]);
});

it("gives a merged year to each of its rows", async () => {
  const file = xlsx(
    {
      S: [
        ["Year", "Event"],
        [1969, "Moon"],
        [undefined, "Woodstock"],
      ],
    },
    { after: '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>' },
  );
  expect(dated(await read("a.xlsx", file))).toEqual([
    ["Moon", 1969],
    ["Woodstock", 1969],
  ]);
});

it("finds the sheet with the cards and mentions the other", async () => {
  const deck = await read(
    "a.xlsx",
    xlsx({
      Notes: [["Made by", "me"]],
      Blank: [],
      Cards: [
        ["Event", "Year"],
        ["Moon", 1969],
      ],
    }),
  );
  expect([dated(deck), troubles(deck)]).toEqual([[["Moon", 1969]], ["0 warning part-skipped"]]);
});

it("reads rich text, formulas' results, and a cell in the last row", async () => {
  const sheet = `<row><c t="inlineStr"><is><r><t>H&amp;M </t></r><r><t>opens</t></r><rPh><t>x</t></rPh></is></c><c><f>1900+47</f><v>1947</v></c></row>
    <row r="1048576"><c r="A1048576" t="str"><v>Far</v></c><c><v>2000</v></c><c r="XFD1048576"><v>1</v></c></row>`;
  expect(dated(await read("a.xlsx", xlsx({ S: sheet })))).toEqual([
    ["H&M opens", 1947],
    ["Far", 2000],
  ]);
});

it("takes a formula's error for no year", async () => {
  const row = (text, date) => `<row><c t="str"><v>${text}</v></c>${date}</row>`;
  const sheet = row("Moon", "<c><v>1969</v></c>") + row("Broken", '<c t="e"><v>#DIV/0!</v></c>');
  const deck = await read("a.xlsx", xlsx({ S: sheet }));
  expect([dated(deck), troubles(deck)]).toEqual([[["Moon", 1969]], ["2 error date-unknown"]]);
});

it("reads CSV that was pasted into one column", async () => {
  expect(dated(await read("a.xlsx", xlsx({ S: [["event,year"], [], ["Moon,1969"]] })))).toEqual([["Moon", 1969]]);
});

it("reads a LibreOffice sheet", async () => {
  const cell = (text, more = "") => `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
  const row = (cells, repeats = 1) =>
    `<table:table-row table:number-rows-repeated="${repeats}">${cells}<table:table-cell table:number-columns-repeated="16000"/></table:table-row>`;
  const rows = [
    row(cell("Evento") + cell("Data")),
    row("", 3),
    row(cell("Luna") + cell("20/07/69", 'office:date-value="1969-07-20"')),
    row(cell("Boh") + cell("mai")),
    row("", 1e6),
  ];
  const deck = await read("a.ods", ods(rows.join("")));
  expect([dated(deck), troubles(deck)]).toEqual([[["Luna", 1969]], ["6 error date-unknown"]]);
});

/** Saved by LibreOffice Calc 7.4, which made date cells of the typed dates. The expected days are those that it shows. */
async function readSaved(name) {
  const deck = await read(name, readFileSync(new URL(`../../fixtures/libreoffice/${name}`, import.meta.url)));
  expect(troubles(deck)).toEqual([]);
  return deck.cards.map(({ text, from, fromDay }) => [text, from, fromDay]);
}

it.each(["lesson.xlsx", "lesson.ods"])("reads %s as LibreOffice shows it, Julian days included", async (name) => {
  expect(await readSaved(name)).toEqual([
    ["The archduke is shot in Sarajevo", 1914, 628],
    ["People first land on the Moon", 1969, 720],
    ["The Bastille is stormed", 1789, 714],
    ["Columbus sights land", 1492, 1012],
    ["The Gregorian calendar begins", 1582, 1015],
    ["Queen Victoria dies", 1901, 122],
    ["The Labour Party is founded", 1900, 227],
    ["The Berlin Wall opens", 1989, 1109],
    ["The battle of Hastings", 1066, undefined],
    ["The Titanic sinks", 1912, undefined],
    ["Julius Caesar is killed", -44, undefined],
    ["Rome is founded in legend", -753, undefined],
    ["Michelangelo paints the Sistine ceiling", 1508, undefined],
    ["007", 1962, undefined],
    ["Charlemagne is crowned", 800, 1225],
    ["William is crowned at Westminster", 1066, 1225],
    ["Vesuvius buries Pompeii", 79, 824],
    ["Antony loses at Actium", -31, 902],
  ]);
});

it("reads a German LibreOffice workbook with a column of days and one of years", async () => {
  expect(await readSaved("stunde.xlsx")).toEqual([
    ["Mauerbau", 1961, 813],
    ["Völkerschlacht bei Leipzig", 1813, 1016],
    ["Thesenanschlag", 1517, 1031],
    ["Krönung Karls des Großen", 800, undefined],
  ]);
});

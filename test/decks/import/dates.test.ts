import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDate, styleOf } from "../../../src/decks/import/dates/read-date.ts";
import { LANGUAGES } from "../../../src/engine/cards.ts";
import { certainlyLater, widened } from "../../../src/engine/dates.ts";
import { formatCentury, formatDate, formatEnd, formatStart, lastDayOf } from "../../../src/locales/dates.ts";
import { translator } from "../../../src/locales/translator.ts";

/** Spellings, with bars between them, and their reading: from, to, first day, last day. */
const SPELLINGS = [
  ["44 BC|44BC|44 b.c.|44 B.C.E.|BC 44|-44|−44|- 44|-44 BC|44 before Christ", -44],
  ["44 v. Chr.|44 v.Chr|44 vor Christus|44 v. u. Z.|44 v. d. Z.|um 44 v. Chr.", -44],
  ["44 av. J.-C.|44 av JC|44 avant Jésus-Christ|44 av. n. è.|44 AEC|vers -44", -44],
  ["44 a.C.|44 aC|44 avanti Cristo|44 a.e.v.|nel 44 a. C.", -44],
  ["79|AD 79|79 A.D.|79 CE|79 n. Chr.|79 apr. J.-C.|79 ap. JC|79 d.C.|0079|l'an 79", 79],
  ["c. 1450|c.1450|ca 1450|circa 1450|~1450|1450?|um 1450|vers 1450|intorno al 1450|1450 ca.|1450[2]", 1450],
  ["1.492|1,492|1 492|1'492|1492.0|1492,00|1,492.00|1.492E+03|１４９２|Summer 1492|im Jahr 1492|1492.", 1492],
  ["10,000 BC|10.000 v. Chr.|10 000 av. J.-C.|-10,000|10k BC", -10000],
  ["66 million years ago|66 Ma|66 mya|vor 66 Mio. Jahren|il y a 66 millions d'années|66 milioni di anni fa", -66e6],
  ["4.54 billion years ago|vor 4,54 Milliarden Jahren|4,540 million years ago|4.54 Ga|-4.54e9", -4.54e9],
  ["300,000 years ago|vor 300.000 Jahren|300 mila anni fa|il y a 300 000 ans", -300000],
  ["1960s|the 1960's|1960er|1960er-Jahre|les années 1960|anni 1960|mid-1960s", 1960, 1969],
  [
    "15th century|15th c.|fifteenth century|late 15th-century|15. Jh.|15. Jahrhundert|Ende des 15. Jahrhunderts",
    1401,
    1500,
  ],
  ["XVe siècle|XVème siècle|15e s.|XVe s.|XV secolo|XV sec.|sec. XV|15° secolo|Quattrocento|il '400", 1401, 1500],
  ["5th century BC|5th c. BCE|5. Jh. v. Chr.|Ve siècle av. J.-C.|V secolo a.C.", -500, -401],
  ["15th–16th century|15./16. Jh.|XVe-XVIe siècles|XV-XVI secolo", 1401, 1600],
  ["3rd millennium BC|3. Jahrtausend v. Chr.|IIIe millénaire av. J.-C.", -3000, -2001],
  ["1914-18|1914–1918|1914 - 1918|1914/18|1914 to 1918|von 1914 bis 1918|de 1914 à 1918|dal 1914 al 1918", 1914, 1918],
  [
    "between 1914 and 1918|entre 1914 et 1918|tra il 1914 e il 1918|1914--1918|1914..1918|c. 1914 – c. 1918",
    1914,
    1918,
  ],
  ["1908–12|1908-1912", 1908, 1912],
  ["1908/09|1908/9|1908–9", 1908, 1909],
  ["1789–1914/18", 1789, 1918],
  ["v. 1450|fl. 1450|b. 1450|†1450|Q2 1450", 1450],
  ["C15|C15th|XVe|XVème", 1401, 1500],
  ["196x", 1960, 1969],
  ["-58 -51|58-51 a. Chr. n.", -58, -51],
  ["1999/00|1999-00", 1999, 2000],
  ["1950s-60s|1950s–1960s", 1950, 1969],
  ["753–509 BC|753 BC-509 BC|753-509 v. Chr.|-753 - -509|-753--509|-753 à -509", -753, -509],
  ["100-44 BC", -100, -44],
  ["27 BC – AD 14|27 v. Chr. bis 14 n. Chr.|27 av. J.-C. - 14 apr. J.-C.|-27 to 14", -27, 14],
  ["145–66 million years ago|66-145 Ma", -145e6, -66e6],
  [
    "1969-07-20|1969/7/20|19690720|1969,7,20|1969-07-20T23:17:40-05:00|1969-07-20 00:00:00|20.07.1969|20. 7. 1969",
    1969,
    1969,
    720,
    720,
  ],
  [
    "20/07/1969|7/20/1969|7/20/1969 8:17 PM|July 20th, 1969|Sunday, July 20, 1969|20-Jul-1969|the 20th of July 1969",
    1969,
    1969,
    720,
    720,
  ],
  ["20. Juli 1969|le 20 juillet 1969|20 juil. 1969|20 luglio 1969|1969 July 20", 1969, 1969, 720, 720],
  ["1er août 1914|1° agosto 1914|1 ago 1914|Aug. 1, 1914", 1914, 1914, 801, 801],
  ["15 March 44 BC|March 15, 44 BC|15.3.44 v. Chr.|-0044-03-15|15 mars -44", -44, -44, 315, 315],
  ["July 1969|1969-07|07/1969|7.1969|juillet 1969", 1969, 1969, 701, 731],
  [
    "16–24 July 1969|July 16-24, 1969|16.-24.7.1969|du 16 au 24 juillet 1969|1969-07-16/1969-07-24",
    1969,
    1969,
    716,
    724,
  ],
  ["28 July 1914 – 11 November 1918|28.07.1914-11.11.1918", 1914, 1918, 728, 1111],
  ["20.VII.1969|20 VII 1969|1969 07 20|July 20, 1969 8pm", 1969, 1969, 720, 720],
  ["achtzehntes Jahrhundert|im achtzehnten Jh.|dix-huitième siècle|diciottesimo secolo|primi del '700", 1701, 1800],
  ["1. Viertel des 16. Jahrhunderts|last third of the 16th century|dernier quart du XVIe siècle", 1501, 1600],
  ["Beginn des 20. Jahrhunderts|im frühen 20. Jh.|primi anni del Novecento", 1901, 2000],
  ["13.8B years ago", -13.8e9],
  ["Q3 2020|2020 Q3", 2020],
  ["May–June 1940|1 May - 30 June 1940", 1940, 1940, 501, 630],
];

describe("the date reader", () => {
  it.each(SPELLINGS)("reads %s", (spellings, from, to = from, fromDay = undefined, toDay = undefined) => {
    for (const written of spellings.split("|"))
      expect.soft(readDate(written), written).toEqual({ span: { from, to, fromDay, toDay } });
  });

  it.each([
    ["1800s", 1800, 1899, "century"],
    ["2000s", 2000, 2009, "decade"],
    ["anni '60", 1960, 1969, "short"],
    ["the Sixties", 1960, 1969, "short"],
    ["Dreißiger Jahre", 1930, 1939, "short"],
    ["années soixante-dix", 1970, 1979, "short"],
    ["anni Ottanta", 1980, 1989, "short"],
    ["années 60-70", 1960, 1979, "short"],
    ["anni '50 e '60", 1950, 1969, "short"],
    ["02", 2, 2, "short"],
    ["à partir de 1950", 1950, 1950, "open"],
    ["dès 1950", 1950, 1950, "open"],
    ["fino al 1950", 1950, 1950, "open"],
    ["dal 1950 in poi", 1950, 1950, "open"],
    ["1939 - à nos jours", 1939, new Date().getUTCFullYear(), "open"],
    ["24 August 79", 79, 79, "short"],
    ["03/04/1969", 1969, 1969, "order"],
    ["before 1450", 1450, 1450, "open"],
    ["?–1450", 1450, 1450, "open"],
    ["19??", 1900, 1999, "century"],
    ["-500-400", -500, 400, "sign"],
    ["seit 1976", 1976, 1976, "open"],
    ["1976–present", 1976, new Date().getUTCFullYear(), "open"],
    ["1450 or 1451", 1450, 1451, "several"],
    ["12,000 years ago", -10000, -10000, "ago"],
    ["1066 (Hastings)", 1066, 1066, "brackets"],
    ["(332)", 332, 332, "brackets"],
    ["9169", 9169, 9169, "future"],
  ])("says how it took %s", (written, from, to, doubt) => {
    expect(readDate(written)).toMatchObject({ span: { from, to }, doubt });
  });

  it.each([
    ["0|0 BC|0000-01-01", "zero"],
    ["3 minutes|30 years|5 m|Apollo 11|1492.5|n/a|#REF!|20:17|July|12 km|NaN|1e999|196?", "unknown"],
    ["1908-12|1905/11|1848-9", "month-or-span"],
    ["1918-1914|1918-14|509–753 BC|753-509", "backwards"],
    ["20/07/69|'69|Jul-69|20-Jul-69|9 novembre ’89", "two-digits"],
    ["31.02.1900|1900-02-29|13/13/1900", "no-such-day"],
    ["25404|1700000000", "too-far"],
    ["753 BC – 509|AD -44", "era"],
    [" ", "missing"],
  ])("refuses %s as %s", (spellings, fault) => {
    for (const written of spellings.split("|")) expect.soft(readDate(written), written).toEqual({ fault });
  });

  it("D1: counts years ago that would come to year 0 as 1 BC", () => {
    expect([1999, 2000].map((count) => readDate(`${count} years ago`).span?.from)).toEqual([1, -1]);
  });

  it("needs no guess at the order of a day and a month that are the same number", () => {
    expect(readDate("6/6/1944")).toEqual({ span: { from: 1944, to: 1944, fromDay: 606, toDay: 606 } });
  });

  it("doubts a year among a spreadsheet's day numbers", () => {
    expect(readDate("1447", styleOf(["25404", "32821", "1447"])).doubt).toBe("serial");
  });

  it("doubts a negative number that is too exact for deep time, since it may be a timestamp before 1970", () => {
    const doubts = (...cells) => cells.map((written) => readDate(written).doubt);
    expect(doubts("-14182940", "-14256000", "-2208988800")).toEqual(["timestamp", "timestamp", "timestamp"]);
    expect(doubts("-66000000", "-4567000000", "-12345", "14182940 BC").filter(Boolean)).toEqual([]);
  });

  it("takes the order of day and month, and the meaning of 1908-12, from the rest of the column", () => {
    expect(readDate("03/04/1969", styleOf(["25/12/1900"])).span.fromDay).toBe(403);
    expect(readDate("03/04/1969", styleOf(["12/25/1900"])).span.fromDay).toBe(304);
    expect(readDate("03/04/1969", styleOf(["12/25/1900", "25/12/1900"])).doubt).toBe("order");
    expect(readDate("03.04.1969", styleOf(["12.25.1900"])).span.fromDay).toBe(304);
    expect(readDate("1961-7", styleOf(["1969-7"]))).toMatchObject({ span: { fromDay: 701 }, doubt: "month" });
    expect(readDate("1908-12", styleOf(["1969-07"]))).toMatchObject({ span: { fromDay: 1201 }, doubt: "month" });
    expect(readDate("1908-12", styleOf(["1969-07", "1914-18"])).fault).toBe("month-or-span");
  });
});

describe("for any date", () => {
  const check = (...args) => fc.assert(fc.property(...args), { seed: 1492, numRuns: 1500 });
  const language = fc.constantFrom(...LANGUAGES).map(translator);
  const nearYear = fc.oneof(fc.integer({ min: -130, max: 130 }), fc.integer({ min: -9999, max: 2100 })).filter(Boolean);
  const year = fc.oneof(
    nearYear,
    fc
      .tuple(fc.integer({ min: -13_800, max: -1 }), fc.constantFrom(1, 7, 1e3, 1e5, 1e6))
      .map(([count, unit]) => count * unit),
  );
  const years = fc
    .tuple(year, fc.option(year, { freq: 3 }))
    .map(([a, b]) => ({ from: Math.min(a, b ?? a), to: Math.max(a, b ?? a) }));
  const dayIn = (each, [month, day]) => month * 100 + Math.min(day, lastDayOf(each, month));
  const day = fc.option(fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 31 })), { nil: undefined });
  const days = fc
    .tuple(nearYear, fc.constantFrom(0, 0, 1, 40, 3000), day, day)
    .map(([from, length, first, last]) => ({
      from,
      to: from + length,
      fromDay: first && dayIn(from, first),
      toDay: last && dayIn(from + length, last),
    }))
    .filter((span) => span.to !== 0 && !certainlyLater(span, span));

  it("never throws, and gives a fault or a span that a card can hold", () => {
    const piece = fc.oneof(
      fc.constantFrom(...SPELLINGS.flatMap(([spellings]) => spellings.split(/[| ]/)), "-", "–", "/", ".", "0"),
      fc.nat(3000).map(String),
    );
    const nearMiss = fc
      .tuple(fc.array(piece, { maxLength: 5 }), fc.constantFrom(" ", ""))
      .map(([pieces, glue]) => pieces.join(glue));
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: "binary" }), nearMiss, nearMiss), (written) => {
        const { span, fault } = readDate(written);
        expect(typeof fault).toBe(span ? "undefined" : "string");
        if (!span) return;
        expect([span.from, span.to].every((each) => Number.isSafeInteger(each) && each !== 0)).toBe(true);
        expect(certainlyLater(span, span)).toBe(false);
      }),
      { seed: 1492, numRuns: 5000 },
    );
  });

  it("reads back the years and days that we print", () => {
    check(language, fc.oneof(years, days), (t, span) => {
      expect(readDate(formatDate(t, span)).span, formatDate(t, span)).toEqual(span);
    });
  });

  it("D3: reads back the decades that we print", () => {
    check(language, years.filter(({ from }) => from > -9990).map(widened), (t, span) => {
      expect(readDate(formatDate(t, span, true)).span, formatDate(t, span, true)).toEqual(span);
    });
  });

  it("reads back the ends of a gap and the centuries that we print", () => {
    check(language, fc.oneof(years, days), nearYear, (t, span, each) => {
      expect(readDate(formatStart(t, span)).span?.from, formatStart(t, span)).toBe(span.from);
      expect(readDate(formatEnd(t, span)).span?.to, formatEnd(t, span)).toBe(span.to);
      const decade = widened({ from: each, to: each });
      expect(readDate(formatStart(t, decade, true)).span, formatStart(t, decade, true)).toEqual(decade);
      const century = readDate(formatCentury(t, each)).span;
      expect(
        century?.from <= each && each <= century.to && century.to - century.from === 99,
        formatCentury(t, each),
      ).toBe(true);
    });
  });
});

it.each([
  ["1969 November -1", { fault: "no-such-day" }],
  ["15 March 99999 BC", { span: { from: -99_999, to: -99_999 } }],
  ["-50000-01-01", { span: { from: -50_000, to: -50_000 } }],
  ["1851 – AD 901", { fault: "backwards" }],
  ["1914–18 AD", { span: { from: 1914, to: 1918 } }],
  ["1. Early", { fault: "unknown" }],
  ["2) Mitte", { fault: "unknown" }],
  ["Early 79", { span: { from: 79, to: 79 } }],
])("invents no year or day for %s", (written, reading) => {
  expect(readDate(written)).toEqual(reading);
});

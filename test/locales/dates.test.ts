import { expect, it } from "vitest";
import { gapLabels } from "../../src/discord/screens/parts/cards.ts";
import { LANGUAGES } from "../../src/engine/cards.ts";
import { widened } from "../../src/engine/dates.ts";
import { formatCentury, formatDate, formatEnd, formatStart, lastDayOf } from "../../src/locales/dates.ts";
import { translator } from "../../src/locales/translator.ts";

const inAll = (format) => LANGUAGES.map((language) => format(translator(language)).replace(/\s/g, " ")).join(" | ");

it.each([
  [{ from: 1492, to: 1492 }, "1492 | 1492 | 1492 | 1492"],
  [{ from: -753, to: -509 }, "753–509 BC | 753–509 v. Chr. | 753–509 av. J.-C. | 753–509 a.C."],
  [{ from: -27, to: 14 }, "27 BC – AD 14 | 27 v. Chr. – 14 n. Chr. | 27 av. J.-C. – 14 apr. J.-C. | 27 a.C. – 14 d.C."],
  [{ from: -10000, to: -10000 }, "10,000 BC | 10.000 v. Chr. | 10 000 av. J.-C. | 10.000 a.C."],
  [
    { from: -66e6, to: -66e6 },
    "66 million years ago | vor 66 Millionen Jahren | il y a 66 millions d’années | 66 milioni di anni fa",
  ],
  [
    { from: 1914, to: 1914, fromDay: 801, toDay: 801 },
    "1 August 1914 | 1. August 1914 | 1er août 1914 | 1º agosto 1914",
  ],
  [{ from: 1914, to: 1914, fromDay: 701, toDay: 731 }, "July 1914 | Juli 1914 | juillet 1914 | luglio 1914"],
])("D1: prints %j", (span, printed) => {
  expect(inAll((t) => formatDate(t, span))).toBe(printed);
});

it.each([
  [1215, "the 1210s"],
  [-44, "the 40s BC"],
  [1205, "1200–1209"],
  [9, "the 0s AD"],
  [1700, "1700"],
])("D3: prints the decade of %i as %s", (year, printed) => {
  expect(formatDate(translator("en"), widened({ from: year, to: year }), true)).toBe(printed);
});

it("prints an end so that it can follow a preposition", () => {
  const span = widened({ from: 1215, to: 1750 });
  expect(inAll((t) => formatStart(t, span, true))).toBe("the 1210s | den 1210ern | les années 1210 | decennio 1210");
  expect(inAll((t) => formatEnd(t, span, true))).toBe("1750 | 1750 | 1750 | 1750");
});

it("counts 1500 to the 15th century", () => {
  expect(inAll((t) => formatCentury(t, 1500))).toBe("15th century | 15. Jahrhundert | XVe siècle | XV secolo");
});

it("knows the leap years of both calendars", () => {
  expect([1500, 1900, 2000, -1, -4].map((year) => lastDayOf(year, 2))).toEqual([29, 28, 29, 29, 28]);
});

it("gives English centuries their ordinal endings", () => {
  const centuries = [50, 150, 250, 1050, 1250, 2020].map((year) => formatCentury(translator("en"), year));
  expect(centuries).toEqual(["1st", "2nd", "3rd", "11th", "13th", "21st"].map((ordinal) => `${ordinal} century`));
});

it("elides the Italian article before a number that begins with a vowel", () => {
  const labels = (...dates) =>
    gapLabels(
      translator("it"),
      dates.map((date) => ({ date })),
    );
  const day = (fromDay) => ({ from: 1945, to: 1945, fromDay, toDay: fromDay });
  expect(labels({ from: 800, to: 800 }, { from: 1100, to: 1100 })).toEqual([
    "Prima dell’800 d.C.",
    "Tra l’800 d.C. e il 1100",
    "Dopo il 1100",
  ]);
  expect(labels(day(501), day(511))[1]).toBe("Tra il 1º maggio 1945 e l’11 maggio 1945");
});

import assert from "node:assert/strict";
import { readTypedDate } from "../../../src/community/decks/editing/card-form.ts";
import { readDate } from "../../../src/decks/import/dates/read-date.ts";
import { readYears } from "../../../src/decks/years.ts";
import { oneOf } from "../../../src/engine/chance.ts";
import { formatDate } from "../../../src/locales/dates.ts";
import { texts, unfolded, words } from "../inputs.ts";
import { checkProblem, checkSpan, checkYear, daysOf, isRefused, translators } from "../oracles.ts";

export const DATES = words(`1969 -44 44_BC 44_v._Chr. 44_av._J.-C. 44_a.C. AD_79 c._1450 1.450 1960s 1960er années_1960
  15th_century late_15th_c. 15._Jh. XV_secolo 2nd_millennium_BC 1914-18 von_1914_bis_1918 753–509_BC 27_BC_–_AD_14
  1969-07-20 July_20,_1969 20.07.1969 20_luglio_1969 03/04/1969 1908-12 1969-07 19690720 29_February_1904 15_March_44_BC
  3–5_May_1945 July_16–24,_1969 1.9.1939-8.5.1945 May_1940_–_June_1944 1969-07-20T20:17:40Z 66_million_years_ago
  vor_66_Mio._Jahren 4.5_Ga 145–66_Ma 12,000_years_ago 10,000_BC before_1450 1976–present the_Sixties (1815) 1066_or_1067`);
const MORE = "bc ad ago thousand billion century to and since after until feb dec 0th first I XX e ± ? s";

const dateText = texts(DATES, MORE, 1000);

export const dates = {
  count: 1500,
  make: (chance) => ({
    typed: dateText(chance),
    style: oneOf(chance, [{}, { dayFirst: true }, { dayFirst: false, yearMonth: true, serials: true }]),
  }),
  check({ typed, style }) {
    const { problem } = readTypedDate(translators[0], unfolded(typed));
    if (problem) checkProblem(problem);
    const { span } = readDate(unfolded(typed), style);
    if (!span) return false;
    checkSpan(span);
    // The form for a card shows its date in the person's language, and an export writes it in English.
    for (const t of translators) {
      const shown = formatDate(t, span);
      const again = readTypedDate(t, shown).span;
      assert.ok(
        again && daysOf(again) === daysOf(span),
        `${daysOf(span)} is shown as "${shown}", which is read as ${again && daysOf(again)}`,
      );
    }
    return true;
  },
};

export const years = {
  count: 1000,
  make: texts(
    words(`1900-1950 1900_1950 1960s 19th_century before_1500 since_1945 after_1_BC until_44_BC all BC 500_BC_-_AD_200
      0-500 1945+ ..1500 >=1800 ab_1945 jusqu'en_1789 dal_1861_al_1946 vor_66_Mio._Jahren`),
    MORE,
    200,
  ),
  check(typed) {
    const read = readYears(unfolded(typed));
    if (isRefused(read)) return false;
    for (const year of Object.values(read)) checkYear(year);
    assert.ok((read.from ?? -Infinity) <= (read.to ?? Infinity), "The years end before they start");
    return true;
  },
};

import assert from "node:assert/strict";
import { problemText } from "../../src/decks/import/problems.ts";
import { refusalText } from "../../src/discord/reply.ts";
import { LANGUAGES } from "../../src/engine/cards.ts";
import { certainlyLater } from "../../src/engine/dates.ts";
import { isRefusal } from "../../src/engine/rules.ts";
import { lastDayOf } from "../../src/locales/dates.ts";
import { translator } from "../../src/locales/translator.ts";

export const translators = LANGUAGES.map(translator);

/** A translator throws at a missing message or argument. */
function checkSayable(say) {
  for (const t of translators) assert.ok(say(t).length < 2000, "The message is too long for Discord");
}

export const checkProblem = (problem) => checkSayable((t) => problemText(t, problem));

/** Whether it is a refusal, which then must be one that we can tell. */
export function isRefused(value) {
  if (isRefusal(value)) checkSayable((t) => refusalText(t, value));
  return isRefusal(value);
}

export function checkYear(year) {
  assert.ok(Number.isSafeInteger(year) && year !== 0 && year >= -100e9 - 1 && year <= 10_000, `${year} is no year`);
}

export function checkSpan(span) {
  for (const [year, day = 101] of [
    [span.from, span.fromDay],
    [span.to, span.toDay],
  ]) {
    checkYear(year);
    const month = Math.floor(day / 100);
    const exists =
      Number.isInteger(day) && month >= 1 && month <= 12 && day % 100 >= 1 && day % 100 <= lastDayOf(year, month);
    assert.ok(exists, `${year} has no day ${day}`);
  }
  assert.ok(!certainlyLater(span, span), `${JSON.stringify(span)} ends before it starts`);
}

/** Equal for two spans that cover the same days. */
export const daysOf = ({ from, to, fromDay = 101, toDay = 1231 }) => `${from}/${fromDay} to ${to}/${toDay}`;

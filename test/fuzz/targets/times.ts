import assert from "node:assert/strict";
import { DateTime, Info } from "luxon";
import { formatQuietHours, readQuietHours } from "../../../src/community/settings/read-quiet-hours.ts";
import { findTimeZones, readTimeZone } from "../../../src/community/settings/time-zones.ts";
import { readStart, suggestMoments } from "../../../src/discord/quiz/plans/scheduling.ts";
import { readEnd } from "../../../src/discord/seasons/manage.ts";
import { readClock } from "../../../src/discord/table/opening/game-options.ts";
import { below, oneOf } from "../../../src/engine/chance.ts";
import { formatDuration, parseDuration } from "../../../src/locales/durations.ts";
import { afterWakingTime, isAwake } from "../../../src/tables/clocks/quiet-hours.ts";
import { DAY, HOUR, MINUTE } from "../../../src/time.ts";
import { texts, unfolded, words } from "../inputs.ts";
import { isRefused, translators } from "../oracles.ts";

/** What Discord allows in an option that sets no limit of its own. */
const LONGEST_OPTION = 6000;

const ZONES = words("UTC Europe/Berlin America/Santiago Australia/Lord_Howe Pacific/Chatham UTC-11").map((zone) =>
  zone.replace(" ", "_"),
);
/** Days before clocks change, a leap day and a year's end. */
const EVES = ["2030-03-30", "2030-10-26", "2030-04-06", "2030-09-07", "2030-10-05", "2032-02-28", "2030-12-31"];
const anyTime = (chance) => Date.parse(oneOf(chance, EVES)) + below(chance, 2 * DAY);

export const durations = {
  count: 1000,
  make: texts(words("90s 3_days 1h_30m 1,5_Std. 2_semaines 10_minuti 0.5h none"), "w d t j sec off", LONGEST_OPTION),
  check(typed) {
    const clock = readClock(unfolded(typed));
    if (!isRefused(clock)) assert.ok(clock === null || (clock > 0 && clock < 366 * DAY), `${clock} is no clock`);
    const duration = parseDuration(unfolded(typed));
    if (duration === undefined || duration === null) return false;
    assert.ok(Number.isSafeInteger(duration) && duration >= 0 && duration % 1000 === 0, `${duration} is no duration`);
    for (const t of translators) assert.equal(parseDuration(formatDuration(t, duration)), duration);
    return true;
  },
};

const whenText = texts(
  words(`20:00 2:30 Friday_8pm tomorrow_9:30 morgen_um_2.30_Uhr next_Sunday_0:30 25.12._20:00 29.2._12:00 31.3.2030_2:30
    2030-10-27_02:30 2031-01-18T20:00 Dec_25th_at_12am 1er_mai_à_20h30 in_2_hours in_einer_Stunde dans_1h30 tra_3_giorni
    in_52_weeks 2031-01-18_20:00_(Saturday) 4_weeks 48_hours 2031-03-01`),
  "today on am pm prochain w d s",
  LONGEST_OPTION,
);

/** A planned quiz's start, its suggestions, and a season's end. */
export const when = {
  count: 250,
  make: (chance) => ({ text: whenText(chance), at: anyTime(chance), zone: oneOf(chance, ZONES) }),
  async check({ text, at, zone }) {
    const [typed, now] = [unfolded(text), DateTime.fromMillis(at, { zone })];
    const end = readEnd(typed.slice(0, 100), now);
    if (!isRefused(end)) assert.ok(Number.isInteger(end) && end > at && end <= at + 370 * DAY, `${end} is no end`);

    const context = { store: { get: async () => undefined, now: () => at }, chat: { home: "1" }, t: translators[0] };
    for (const { name, value } of await suggestMoments(context, typed)) {
      for (const sent of [name, value]) {
        const { reason } = readStart(sent, now.toUTC());
        assert.equal(reason, undefined, `The suggestion "${sent}" is refused: ${reason}`);
      }
    }

    const start = readStart(typed, now);
    if (isRefused(start)) return false;
    assert.ok(start.at > at && start.at <= at + 367 * DAY && start.at % MINUTE === 0, `${start.at} is no start`);
    // A time that the clocks skip or repeat is up to an hour off.
    assert.ok(
      Math.abs(DateTime.fromISO(start.local, { zone }).toMillis() - start.at) <= HOUR,
      `${start.local} is another time`,
    );
    return true;
  },
};

const quietText = texts(
  words("22-8 22:30-07:00 10pm_to_8am 12am-12pm 22h_à_8h von_23_bis_6_Uhr 2300–0700 0-24 none"),
  "heures dalle alle",
  100,
);

export const quietHours = {
  count: 1000,
  make: (chance) => ({ typed: quietText(chance), at: anyTime(chance), timeZone: oneOf(chance, ZONES) }),
  check({ typed, at, timeZone }) {
    const quiet = readQuietHours(unfolded(typed));
    if (quiet === null || isRefused(quiet)) return false;
    for (const minute of [quiet.from, quiet.to])
      assert.ok(Number.isInteger(minute) && minute >= 0 && minute < 24 * 60, `${minute} is no minute of a day`);
    assert.deepEqual(readQuietHours(formatQuietHours(quiet)), quiet);
    const due = afterWakingTime(at, MINUTE, { timeZone, quiet });
    assert.ok(
      due > at && due <= at + 14 * HOUR && isAwake(due, { timeZone, quiet }),
      `A minute's clock ends at ${due}`,
    );
    return true;
  },
};

export const timeZones = {
  count: 200,
  // The first input builds the list of cities.
  seconds: () => 3,
  make: texts(
    [
      ...ZONES,
      ...words(
        "Berlin São_Paulo München Asia/Calcutta Etc/GMT+5 UTC+5:30 gmt-0 UTC+14 CET Italia Paris_·_Europe/Paris",
      ),
    ],
    "local system default Factory US/Eastern",
    100,
  ),
  check(text) {
    const typed = unfolded(text);
    const zone = readTimeZone(typed);
    for (const each of [...findTimeZones(typed, 3).map((found) => found.zone), ...(zone ? [zone] : [])]) {
      const offset = Info.normalizeZone(each).offset(Date.UTC(2030, 0));
      assert.ok(Math.abs(offset) <= 15 * 60, `${each} is ${offset} minutes from UTC`);
      assert.equal(readTimeZone(each), each);
    }
    return zone !== undefined;
  },
};

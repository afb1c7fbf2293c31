import { DateTime } from "luxon";
import { z } from "zod";
import { dayBefore, dayOf, endOfDay } from "../../community/settings/server-time.ts";
import { type Address, DocumentKind, ofHome, splitHomeKey } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import { dailyTime } from "./time.ts";

export const streakAddress = (home: string, user: string): Address => ofHome(home, `streak:${user}`);

/** By then the streak is broken in every time zone. */
const STREAK_LIFE = 4 * DAY;

const streaks = new DocumentKind(1, z.object({ day: z.string(), length: z.int() }), {
  whenDamaged: {
    fallbacks: { day: "", length: 1 },
    // A streak is stored for only a few days, so one that has lost its day is taken to be unbroken.
    async restore({ day, length }, store, { key }) {
      const today = dayOf(await dailyTime(store, splitHomeKey(key).home));
      return { day: day || dayBefore(today), length };
    },
    life: STREAK_LIFE,
  },
});

/** The days in a row on which a person has finished the daily, up to today or yesterday. */
export async function dailyStreak(store: Store, home: string, user: string): Promise<number> {
  const streak = await streaks.get(store, streakAddress(home, user));
  const today = dayOf(await dailyTime(store, home));
  return streak && streak.day >= dayBefore(today) ? streak.length : 0;
}

/** The streak that breaks unless the person finishes today's puzzle, or 0. */
export async function streakAtRisk(store: Store, home: string, user: string): Promise<number> {
  const streak = await streaks.get(store, streakAddress(home, user));
  return streak?.day === dayBefore(dayOf(await dailyTime(store, home))) ? streak.length : 0;
}

/** When the latest day on which the person finished the daily ends, or ended. */
export async function streakReaches(store: Store, home: string, user: string): Promise<number | undefined> {
  const streak = await streaks.get(store, streakAddress(home, user));
  const { zone } = await dailyTime(store, home);
  return streak && endOfDay(DateTime.fromISO(streak.day, { zone }));
}

/** What to add to the commit of the answer that finishes a day's puzzle. */
export async function extendStreak(store: Store, home: string, user: string, day: string): Promise<Write[]> {
  const address = streakAddress(home, user);
  const streak = await streaks.get(store, address);
  // A change of time zone can bring an earlier day back.
  if (streak && streak.day >= day) return [];
  const length = streak?.day === dayBefore(day) ? streak.length + 1 : 1;
  return [streaks.put(address, { day, length }, STREAK_LIFE)];
}

import { DateTime } from "luxon";
import { type PlayerSettings, playerSettings } from "../../community/settings/player-settings.ts";
import { type Address, ofHome } from "../../store/documents.ts";
import { due } from "../../store/due/due-work.ts";
import type { Store, Write } from "../../store/store.ts";
import { DAY, HOUR } from "../../time.ts";
import { isAwake } from "../clocks/quiet-hours.ts";
import { dailyTime } from "./time.ts";

export const REMINDER_JOB = "streak-reminder";

const BEFORE_THE_END = 3 * HOUR;
const REMINDERS_LIFE = 4 * DAY;

/** A sorted set of the people who want a reminder, by when it is due. */
export const remindersAddress = (home: string): Address => ofHome(home, "streak-reminders");

export const wantsReminder = ({ streakReminder, notices }: PlayerSettings): boolean =>
  !!streakReminder && notices === "dm";

/**
 * Files a reminder for the day after the puzzle that ends at `endsAt`, in place of any earlier one. A job serves all
 * who are due at its moment, so that its name holds nobody's id.
 */
export async function reminderWrites(store: Store, home: string, user: string, endsAt: number): Promise<Write[]> {
  const settings = await playerSettings(store, user);
  if (!wantsReminder(settings)) return [];
  const { zone } = await dailyTime(store, home);
  let at = DateTime.fromMillis(endsAt, { zone }).plus({ days: 1 }).toMillis() - BEFORE_THE_END;
  // After quiet hours it could be too late.
  while (!isAwake(at, settings) && at > endsAt) at -= HOUR;
  return [
    { op: "add", key: remindersAddress(home).key, member: user, score: at, ttl: REMINDERS_LIFE },
    due({ kind: REMINDER_JOB, home, id: String(at) }, at),
  ];
}

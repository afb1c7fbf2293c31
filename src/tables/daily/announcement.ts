import type { DateTime } from "luxon";
import { z } from "zod";
import { type ServerSettings, serverSettings } from "../../community/settings/server-settings.ts";
import { dayOf, serverTime } from "../../community/settings/server-time.ts";
import { CONFLICT, DocumentKind, ofHome, untilCommitted } from "../../store/documents.ts";
import { due } from "../../store/due/due-work.ts";
import type { Store } from "../../store/store.ts";
import { DAY } from "../../time.ts";

export const ANNOUNCEMENT_JOB = "daily-announcement";
/** At midnight, yesterday's puzzle is still in its hour of grace and has no podium. */
export const DAILY_HOUR = { min: 1, standard: 9, max: 23 } as const;

/** The last day that was announced. */
const announced = new DocumentKind(1, z.object({ day: z.string() }), { whenDamaged: { life: 2 * DAY } });

type Announce = (settings: ServerSettings, channel: string, day: string) => Promise<void>;

/** Announces today's puzzle if that is due and `announce` is given, and files the next announcement. */
export function planDailyAnnouncement(store: Store, server: string, announce?: Announce): Promise<void> {
  const address = ofHome(server, "daily-announced");
  return untilCommitted(async () => {
    const { value, check } = await announced.load(store, address);
    const settings = await serverSettings(store, server);
    const channel = settings.dailyChannel;
    const now = serverTime(settings, store.now());
    const hour = settings.dailyHour ?? DAILY_HOUR.standard;
    const timeOn = (days: number): DateTime => now.startOf("day").plus({ days }).set({ hour });
    let day = value?.day ?? "";
    if (announce && channel && day < dayOf(now) && timeOn(0) <= now) {
      day = dayOf(now);
      await announce(settings, channel, day);
    }
    const next = timeOn(day < dayOf(now) ? 0 : 1);
    const job = due({ kind: ANNOUNCEMENT_JOB, home: server, id: "next" }, channel ? next.toMillis() : undefined);
    // Writing the document makes a run that read older settings start again.
    const writes = channel || value ? [announced.put(address, { day }, 2 * DAY), job] : [job];
    return (await store.commit(address.partition, [check], writes)) ? undefined : CONFLICT;
  });
}

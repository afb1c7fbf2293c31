import { DateTime } from "luxon";
import type { Store } from "../../store/store.ts";
import { type ServerSettings, serverSettings } from "./server-settings.ts";

type Zoned = Pick<ServerSettings, "timeZone">;

export const zoneOf = ({ timeZone }: Zoned): string => timeZone ?? "UTC";

export const serverTime = (settings: Zoned, at: number): DateTime =>
  DateTime.fromMillis(at, { zone: zoneOf(settings) });

/** Such as "2030-01-31", so that later days sort later. */
export const dayOf = (time: DateTime): string => time.toISODate() ?? "";

/** The next day's first moment. */
export const endOfDay = (time: DateTime): number => time.endOf("day").toMillis() + 1;

export const dayPlus = (day: string, days: number): string =>
  dayOf(DateTime.fromISO(day, { zone: "UTC" }).plus({ days }));

export const dayBefore = (day: string): string => dayPlus(day, -1);

/** Such as "2030-01". A zone that this machine does not know counts as UTC. */
export async function monthOf(store: Store, server: string, at: number): Promise<string> {
  const day = dayOf(serverTime(await serverSettings(store, server), at)) || new Date(at).toISOString();
  return day.slice(0, "yyyy-mm".length);
}

import type { DateTime } from "luxon";
import { playerSettings } from "../../community/settings/player-settings.ts";
import { serverSettings } from "../../community/settings/server-settings.ts";
import { serverTime } from "../../community/settings/server-time.ts";
import type { Store } from "../../store/store.ts";
import { ownerOfHome } from "../chat.ts";

/** Q5: the time by which a home's day is counted. In a person's own DM that is their time zone. */
export async function dailyTime(store: Store, home: string): Promise<DateTime> {
  const owner = ownerOfHome(home);
  return serverTime(await (owner ? playerSettings(store, owner) : serverSettings(store, home)), store.now());
}

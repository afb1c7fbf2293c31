import { backups } from "./backups.ts";
import { customIds } from "./custom-ids.ts";
import { dates, years } from "./dates.ts";
import { deckFiles, swollenFiles } from "./deck-files.ts";
import { layouts } from "./layouts.ts";
import { redisUrls } from "./redis-urls.ts";
import { durations, quietHours, timeZones, when } from "./times.ts";

/**
 * A target's `make` draws an input. Its `check` throws at a fault, and otherwise says whether the input was accepted.
 * `count` is how many inputs the quick run tries, and `seconds` the processor time that one may take: 1 unless given.
 */
export const targets = {
  dates,
  years,
  durations,
  when,
  "quiet-hours": quietHours,
  "time-zones": timeZones,
  "custom-ids": customIds,
  "redis-urls": redisUrls,
  backups,
  "deck-files": deckFiles,
  "swollen-files": swollenFiles,
  layouts,
};

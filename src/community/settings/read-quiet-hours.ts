import { type Refusal, refuse } from "../../engine/rules.ts";
import { parseDuration } from "../../locales/durations.ts";
import type { PlayerSettings } from "./player-settings.ts";

type Quiet = NonNullable<PlayerSettings["quiet"]>;

const MINUTES_A_DAY = 24 * 60;
const LONGEST = 12 * 60;

/** People type in any of our languages, whatever their Discord speaks. */
const TIME = String.raw`(\d{1,2})(?:[:.h]?([0-5]\d))?(am|pm|h|uhr|heures?)?`;
const SPAN = new RegExp(`^(?:from|von|de|dalle|da)?${TIME}(?:[-–—]|to|until|bis|à|a|alle)${TIME}$`);

function minutesOf([hours, minutes = "0", half]: readonly (string | undefined)[]): number | undefined {
  const hour = Number(hours);
  if (half === "am" || half === "pm")
    return hour < 1 || hour > 12 ? undefined : ((hour % 12) + (half === "pm" ? 12 : 0)) * 60 + Number(minutes);
  const total = hour * 60 + Number(minutes);
  return total > MINUTES_A_DAY ? undefined : total % MINUTES_A_DAY;
}

const clockTime = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");

export const formatQuietHours = ({ from, to }: Quiet): string => `${clockTime(from)}–${clockTime(to)}`;

/** "22-8", "22:30-07:00", "10pm to 8am" or "22h à 8h". Null for "none". */
export function readQuietHours(typed: string): Quiet | null | Refusal {
  if (parseDuration(typed) === null) return null;
  const parts = SPAN.exec(typed.toLowerCase().replace(/\s/g, ""));
  const [from, to] = parts ? [minutesOf(parts.slice(1, 4)), minutesOf(parts.slice(4))] : [];
  if (from === undefined || to === undefined) return refuse("quiet-unreadable", { typed });
  const length = (to - from + MINUTES_A_DAY) % MINUTES_A_DAY || MINUTES_A_DAY;
  return length > LONGEST ? refuse("quiet-too-long", { hours: formatQuietHours({ from, to }) }) : { from, to };
}

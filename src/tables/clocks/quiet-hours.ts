import { Info, type Zone } from "luxon";
import type { PlayerSettings } from "../../community/settings/player-settings.ts";
import { DAY, MINUTE } from "../../time.ts";

/** Someone who may have quiet hours. */
export type Sleeper = Pick<PlayerSettings, "timeZone" | "quiet">;

const timeOfDay = (time: number): number => ((time % DAY) + DAY) % DAY;

/** The time between the two at which the zone's clocks are changed, or else `to`. */
function steadyUntil(zone: Zone, from: number, to: number): number {
  const offset = zone.offset(from);
  if (zone.offset(to) === offset) return to;
  let [before, after] = [from, to];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (zone.offset(middle) === offset) before = middle;
    else after = middle;
  }
  return after;
}

/** Every spell from `at` on in which the wall clock shows a quiet time, even on a night that skips or repeats an hour. */
function* quietSpells(at: number, { timeZone, quiet }: Sleeper): Generator<{ from: number; to: number }> {
  if (!timeZone || !quiet) return;
  const zone = Info.normalizeZone(timeZone);
  const length = timeOfDay((quiet.to - quiet.from) * MINUTE);
  if (!zone.isValid || length === 0) return;
  for (let from = at; ; ) {
    const sinceBedtime = timeOfDay(from + (zone.offset(from) - quiet.from) * MINUTE);
    const isQuiet = sinceBedtime < length;
    const to = steadyUntil(zone, from, from + (isQuiet ? length : DAY) - sinceBedtime);
    if (isQuiet) yield { from, to };
    from = to;
  }
}

/** T7: when `duration` will have passed outside quiet hours. The result never lies inside them. */
export function afterWakingTime(start: number, duration: number, sleeper: Sleeper): number {
  let end = start + duration;
  for (const { from, to } of quietSpells(start, sleeper)) {
    if (from > end) break;
    end += to - from;
  }
  return end;
}

export const isAwake = (at: number, sleeper: Sleeper): boolean => afterWakingTime(at, 0, sleeper) === at;

/** How much of the time between the two lies outside quiet hours. */
export function wakingTime(start: number, end: number, sleeper: Sleeper): number {
  if (end <= start) return 0;
  let waking = end - start;
  for (const { from, to } of quietSpells(start, sleeper)) {
    if (from >= end) break;
    waking -= Math.min(to, end) - from;
  }
  return waking;
}

/** Minutes east of Greenwich. */
export const offsetOf = (timeZone: string, at: number): number => Info.normalizeZone(timeZone).offset(at);

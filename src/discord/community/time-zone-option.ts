import { DateTime } from "luxon";
import { findTimeZones, type ZoneName } from "../../community/settings/time-zones.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Suggestion } from "../command.ts";

const SUGGESTED = 12;

export const timeIn = (zone: string, now: number): string =>
  DateTime.fromMillis(now, { zone, locale: "en" }).toFormat("HH:mm");

/** Each shows the time there now, which is the easiest way to see that it is the right one. */
export function suggestTimeZones(t: Translator, typed: string, now: number): Suggestion[] {
  const regions = new Intl.DisplayNames(t.language, { type: "region" });
  const label = ({ name, zone, country = "" }: ZoneName): string => {
    const region = /^[A-Z]{2}$/.test(country) ? regions.of(country) : undefined;
    const place = [...new Set([name, region])].filter((part) => part && part !== zone).join(", ");
    return [place, zone, timeIn(zone, now)].filter(Boolean).join(" · ");
  };
  const found = typed.trim()
    ? findTimeZones(typed, SUGGESTED)
    : t("usual-cities")
        .split(", ")
        .flatMap((city) => findTimeZones(city, 1));
  return found.map((match) => ({ name: label(match), value: match.zone }));
}

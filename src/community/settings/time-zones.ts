import { rawTimeZones, timeZonesNames } from "@vvo/tzdb";
import { cityMapping } from "city-timezones";
import { FixedOffsetZone, IANAZone } from "luxon";
import { LANGUAGES } from "../../engine/cards.ts";
import { translator } from "../../locales/translator.ts";

/** One name under which people may look for a zone: its own, an older one, a city's or a country's. */
export interface ZoneName {
  readonly name: string;
  readonly zone: string;
  readonly country?: string;
  /** Roughly how many people would mean this by the name. */
  readonly weight: number;
}

/** A name that fits several zones is read as the largest only if that is so many times the next. */
const CLEAR_LEAD = 10;
const ZONE_ID = /[a-z]+(\/[\w+-]+)+/i;

const fold = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\p{M}.']/gu, "")
    .replace(/[\s_-]+/g, " ")
    .trim()
    .toLowerCase();

function cities(): ZoneName[] {
  const known = cityMapping
    .filter(({ timezone }) => timezone)
    .map(({ city, timezone, iso2, pop }) => ({ name: city, zone: timezone, country: String(iso2), weight: pop }));
  const translated = LANGUAGES.flatMap((language) => translator(language)("city-names").split(/,\s*/)).flatMap(
    (pair) => {
      const [name = "", english] = pair.split(" = ");
      return known.filter((city) => city.name === english).map((city) => ({ ...city, name }));
    },
  );
  return [...known, ...translated];
}

// Node's own list of zones has no cities, and still says Calcutta and Kiev.
function allNames(): (ZoneName & { readonly folded: string })[] {
  const towns = cities();
  const people = new Map<string, number>();
  for (const { zone, weight } of towns) people.set(zone, (people.get(zone) ?? 0) + weight);
  const regions = LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: "region" }));
  const current = new Set(timeZonesNames);
  const zones = rawTimeZones.flatMap(({ name: main, group, countryCode: country, alternativeName, abbreviation }) => {
    const entry = (name: string, zone = main): ZoneName => ({ name, zone, country, weight: people.get(zone) ?? 0 });
    // A group holds both older names of its main zone and other zones that keep the same time today.
    const ids = [main, ...group].flatMap((id) =>
      [id.replace(/.*\//, "").replaceAll("_", " "), id].map((name) => entry(name, current.has(id) ? id : main)),
    );
    const countries = regions.flatMap((region) => region.of(country) ?? []);
    return [...ids, ...[...countries, alternativeName, abbreviation].map((name) => entry(name))];
  });
  return [...zones, ...towns, { name: "UTC", zone: "UTC", weight: Infinity }]
    .map((entry) => ({ ...entry, folded: fold(entry.name) }))
    .sort((a, b) => b.weight - a.weight);
}

let cached: ReturnType<typeof allNames> | undefined;
const names = (): ReturnType<typeof allNames> => {
  cached ??= allNames();
  return cached;
};

function fixedOffset(typed: string): string | undefined {
  const [, sign, hours, minutes = "00"] = /^(?:utc|gmt)([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$/i.exec(typed) ?? [];
  // Luxon writes five past as ":5", which it cannot read itself.
  return sign && FixedOffsetZone.parseSpecifier(`UTC${sign}${hours}:${minutes}`).name.replace(/:(\d)$/, ":0$1");
}

/** The best matches, one for each zone: whole names, then beginnings, then later words, the largest place first. */
export function findTimeZones(typed: string, limit: number): ZoneName[] {
  const offset = fixedOffset(typed.replace(/\s/g, ""));
  if (offset) return [{ name: offset, zone: offset, weight: 0 }];
  const wanted = fold(typed);
  const matches = [
    ...names().filter(({ folded }) => folded === wanted),
    ...names().filter(({ folded }) => folded.startsWith(wanted)),
    ...names().filter(({ folded }) => folded.includes(` ${wanted}`)),
  ];
  const best = new Map<string, ZoneName>();
  for (const match of matches) if (best.size < limit && !best.has(match.zone)) best.set(match.zone, match);
  return [...best.values()];
}

/** The zone's present name, unless the text fits none or several. Discord may send a suggestion's label as it is. */
export function readTimeZone(typed: string): string | undefined {
  const id = ZONE_ID.exec(typed)?.[0];
  const wanted = id ?? typed.split("·")[0] ?? "";
  const offset = fixedOffset(wanted.replace(/\s/g, ""));
  if (offset) return offset;
  const folded = fold(wanted);
  const [first, ...others] = names().filter((entry) => entry.folded === folded);
  if (!first) return id && IANAZone.isValidZone(id) ? id : undefined;
  const rival = others.find(({ zone }) => zone !== first.zone);
  return rival && rival.weight * CLEAR_LEAD > first.weight ? undefined : first.zone;
}

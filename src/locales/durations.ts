import type { Language } from "../engine/cards.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../time.ts";
import { perLanguage } from "./per-language.ts";
import type { Translator } from "./translator.ts";

/** People type in any of our languages, whatever their Discord speaks. */
const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(s|sek|sec|secs|sekunden?|second[aeios]?|secondes)$/, SECOND],
  [/^(m|mn|min|mins|minut[eio]|minute[ns])$/, MINUTE],
  [/^(h|hrs?|hours?|std|stunden?|heures?|or[ae])$/, HOUR],
  [/^(d|days?|t|tage?n?|j|jours?|g|giorn[oi])$/, DAY],
  [/^(w|weeks?|wochen?|semaines?|settiman[ae])$/, 7 * DAY],
];
const NONE = /^(none|no|off|keine?|aus|ohne|aucune?|sans|nessun[oa]?|senza)$/;
const PART = /(\d+(?:[.,]\d+)?)\s*([a-z]+)\.?\s*/g;
/** As in "1h30". */
const MINUTES_WITHOUT_UNIT = /h\s*\d{2}$/;
/** Anything longer is read as this, which is too long for every use, yet exact and within the calendar. */
const LONGEST = 1_000_000 * DAY;

/** Milliseconds for "90s", "3 days" or "1h30", null for "none", and nothing for what cannot be read. */
export function parseDuration(typed: string): number | null | undefined {
  const text = typed.trim().toLowerCase().replace(MINUTES_WITHOUT_UNIT, "$&m");
  if (NONE.test(text)) return null;
  if (text === "" || text.replace(PART, "") !== "") return undefined;
  const parts = [...text.matchAll(PART)].map(
    ([, amount = "", unit = ""]) =>
      Number(amount.replace(",", ".")) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN),
  );
  const total = Math.round(parts.reduce((a, b) => a + b) / SECOND) * SECOND;
  return Number.isNaN(total) ? undefined : Math.min(total, LONGEST);
}

const formatsOf = (unit: string): ((language: Language) => Intl.NumberFormat) =>
  perLanguage(
    (language) => new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long", useGrouping: false }),
  );

const LARGE_UNITS = [
  { size: DAY, least: 2, formats: formatsOf("day") },
  { size: HOUR, least: 1, formats: formatsOf("hour") },
  { size: MINUTE, least: 1, formats: formatsOf("minute") },
];
const SECONDS = { size: SECOND, formats: formatsOf("second") };

/** In the largest unit that says it exactly. One day is "24 hours". */
export function formatDuration(t: Translator, duration: number): string {
  const { size, formats } =
    LARGE_UNITS.find((unit) => duration % unit.size === 0 && duration >= unit.least * unit.size) ?? SECONDS;
  return formats(t.language).format(duration / size);
}

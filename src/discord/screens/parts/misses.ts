import { answersOf, type Counts, missesOf } from "../../../community/decks/card-results.ts";
import type { Translator } from "../../../locales/translator.ts";

/** "5 of 8 wrong, mostly too early" */
export function missesText(t: Translator, counts: Counts): string {
  const { early, late } = counts;
  const side = early > late ? "early" : "late";
  const lean = early === late ? "both" : early > 0 && late > 0 ? `mostly-${side}` : side;
  return t("results-misses", { misses: missesOf(counts), answers: answersOf(counts), lean });
}

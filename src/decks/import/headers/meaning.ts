import { LANGUAGES, type Language } from "../../../engine/cards.ts";
import type { Role } from "../imported.ts";
import { fold } from "../text.ts";
import { NAMES, WHOLE_NAMES } from "./names.ts";

export interface Meaning {
  readonly role: Role;
  /** Of two columns with one role, the lower rank is preferred. A known word in a longer name adds a half. */
  readonly rank: number;
  /** Whether the whole name is known, and not just a word in it. */
  readonly exact: boolean;
  /** A name such as "materialLabel", whose unknown word may turn it into something other than the front. */
  readonly loose?: boolean;
  readonly language?: Language;
}

const KNOWN = new Map(
  Object.entries(NAMES).flatMap(([role, groups]) =>
    groups.flatMap((group, rank) => group.split(" ").map((name) => [name, { role: role as Role, rank }] as const)),
  ),
);

/** In "Event date" or "Date de l'événement" the word with the earlier role here decides. */
const PRECEDENCE: readonly Role[] = ["month", "day", "date", "end", "picture", "source", "category", "note", "text"];
/** What a role becomes beside a word such as "end". */
const ENDS: Partial<Record<Role, Role>> = { date: "end", month: "endMonth", day: "endDay" };
/** Words that mean something only as a whole name. */
const WEAK =
  /^(a|an|de|du|da|dal|au|al|to|from|von|was|art|data|daten|back|mm|dd|q|born|birth|geboren|geburt|naissance|nascita|died|death|gestorben|tod|deces|mort|morte|solution|losung|soluzione|invented|released|founded)$/;
const DEATH = /^(died|death|todes|sterb|deces|mort)/;
/** A date as it is shown, beside the one that is meant for sorting. */
const SHOWN = /^(display|label|readable|formatted)$/;
/** What a card's subject has, so that "location.name" is no front. */
export const DETAIL = /^(country|place|location|city|region|land|ort|pays|lieu|paese|luogo|album|user|your)$/;
/** Words for columns that are never a card's front or date. */
const BOOKKEEPING =
  /^(id|nr|no|number|nummer|numero|credit|caption|thumbnail|alt|colou?r|background|created|updated|modified|added|accessed|count|format|hour|minute|second|width|height|index|prompt|uuid|hash|hashed|related|previous|next|parent)$/;
/** A quiz's choices look like dates, but most are wrong. */
const CHOICE =
  /\b(wrong|incorrect|fake|falsche?|fausses?|mauvaises?|sbagliat[ae]|errat[ae]|distractors?|options?|choices?)\b|^(answer|antwort|reponse|risposta) [a-f\d]$/;
const FILLER = /^(the|of|des|der|de|du|l|la|del|dell|della|di|data|fields)$/;
/** Compounds such as "Gründungsjahr", "releasedate" or "ITEMLABEL". */
const ENDING = /(?<!up|candi|man)(?=(?:jahr|datum|year|date|label)$)/;

export const wordsOf = (name: string): string[] =>
  fold(name.slice(0, 200).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).match(/[a-z]+|\d+/g) ?? [];

const hasBookkeepingWord = (words: readonly string[]): boolean =>
  words.some((word) => BOOKKEEPING.test(word)) || CHOICE.test(words.join(" "));

export const isBookkeeping = (name: string): boolean => hasBookkeepingWord(wordsOf(name));

function meaningOfWords(written: readonly string[]): Meaning | undefined {
  const whole = KNOWN.get(written.join(""));
  if (whole) return { ...whole, exact: true };
  const words = written.flatMap((word) => word.split(ENDING));
  if (written.length > 8 || hasBookkeepingWord(written)) return undefined;
  const known = words
    .filter((word) => !WHOLE_NAMES.has(word))
    .flatMap((word, at) => (WEAK.test(word) && !(word === "data" && at === 0) ? [] : (KNOWN.get(word) ?? [])));
  const has = (role: Role): boolean => known.some((each) => each.role === role);
  // "Date (day/month/year)" names a whole date.
  const role = has("month") && has("day") ? "date" : PRECEDENCE.find(has);
  if (!role || (role === "date" && (has("source") || has("picture")))) return undefined;
  if (role === "text" && /^(name|label)$/.test(words.at(-1) ?? "") && words.some((word) => DETAIL.test(word)))
    return undefined;
  const ranks = known.filter((each) => each.role === role).map(({ rank }) => rank);
  const rank = role === "date" && words.some((word) => SHOWN.test(word)) ? 4 : Math.min(...ranks, 3) + 0.5;
  // A name with an unknown word, such as "materialLabel", ranks after a plain "Name" and before a "Text".
  if (role === "text" && rank < 3 && words.some((word) => !KNOWN.has(word) && !FILLER.test(word)))
    return { role, rank: 2.5 + rank / 10, exact: false, loose: true };
  // A list of books may give the year of the edition too. The "original" one goes first.
  const lead = role === "date" && words.some((word) => /^original/.test(word)) ? 0.1 : 0;
  const isEnd = has("end") || words.some((word) => DEATH.test(word)) || words.at(-1) === "to" || words[0] === "to";
  return { role: (isEnd && ENDS[role]) || role, rank: rank - lead, exact: false };
}

/** What a column's name says that it holds. */
export function meaningOf(name: string): Meaning | undefined {
  // In a nested file "data" is a wrapper, not Italian.
  const words = wordsOf(name.replace(/^data\.(?=\w)/, ""));
  const language = LANGUAGES.find((each) => each === words.at(-1));
  const translated = language && words.length > 1 ? meaningOfWords(words.slice(0, -1)) : undefined;
  if (translated) return { ...translated, language };
  return meaningOfWords(words) ?? (language && { role: "text", rank: 4, exact: false, language });
}

/** How many roles a row names: two make it a sure header. A sentence that happens to hold "year" counts half. */
export function headerStrength(cells: readonly string[]): number {
  const roles = new Map<Role, number>();
  for (const cell of cells) {
    const meaning = /\d{3}/.test(cell) ? undefined : meaningOf(cell);
    const worth = meaning?.exact || wordsOf(cell).length <= 2 ? 1 : 0.5;
    if (meaning) roles.set(meaning.role, Math.max(worth, roles.get(meaning.role) ?? 0));
  }
  return [...roles.values()].reduce((sum, worth) => sum + worth, 0);
}

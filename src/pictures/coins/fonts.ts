import { GlobalFonts } from "@napi-rs/canvas";
import type { Coin } from "../../decks/coin.ts";
import { subsetsOf } from "../shapes/fontsource.ts";

/** A Fontsource package, and the weight in its files' names. */
type Typeface = readonly [name: string, weight: string];

const SERIF: Typeface = ["@fontsource-variable/noto-serif", "wght"];
const SANS: Typeface = ["@fontsource/noto-sans", "700"];
const LETTERINGS: Record<NonNullable<Coin["lettering"]>, Typeface> = {
  plain: SANS,
  medieval: ["@fontsource/uncial-antiqua", "400"],
  kufic: ["@fontsource/reem-kufi", "400"],
};
const SCRIPTS: readonly (readonly [RegExp, Typeface])[] = [
  [/\p{sc=Han}/u, ["@fontsource-variable/noto-serif-tc", "wght"]],
  [/\p{sc=Arabic}/u, ["@fontsource/noto-naskh-arabic", "700"]],
  [/\p{sc=Devanagari}/u, SANS],
  [/\p{sc=Hebrew}/u, ["@fontsource/noto-sans-hebrew", "700"]],
  [/\p{sc=Phoenician}/u, ["@fontsource/noto-sans-phoenician", "400"]],
  [/\p{sc=Brahmi}/u, ["@fontsource/noto-sans-brahmi", "400"]],
  [/\p{sc=Ethiopic}/u, ["@fontsource/abyssinica-sil", "400"]],
];

const loaded = new Set<string>();

/** The bundled file from which a character is drawn. */
export function fontFileFor(character: string, lettering: Coin["lettering"]): { family: string; path: string } {
  const script = SCRIPTS.find(([pattern]) => pattern.test(character))?.[1];
  for (const typeface of [lettering && LETTERINGS[lettering], script, SERIF]) {
    if (!typeface) continue;
    const [name, weight] = typeface;
    const subset = subsetsOf(name).findLast(({ covers }) => covers.test(character));
    if (subset) return { family: `${subset.family}-${weight}`, path: subset.file(weight) };
  }
  throw new Error(`No font has the character "${character}"`);
}

/** Only the subsets that a coin needs are ever loaded. */
function familyFor(character: string, lettering: Coin["lettering"]): string {
  const { family, path } = fontFileFor(character, lettering);
  if (!loaded.has(family)) GlobalFonts.registerFromPath(path, family);
  loaded.add(family);
  return family;
}

/** A canvas font that names only bundled families, so that a coin looks the same on every machine. */
export function coinFont(text: string, size: number, lettering: Coin["lettering"]): string {
  const families = new Set([...text].map((character) => `"${familyFor(character, lettering)}"`));
  return `${size.toFixed(1)}px ${[...families].join(", ")}`;
}

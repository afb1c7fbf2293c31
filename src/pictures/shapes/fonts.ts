import { GlobalFonts } from "@napi-rs/canvas";
import { type Subset, subsetsOf } from "./fontsource.ts";

export type Weight = 500 | 700;

const named = (font: string, wanted: RegExp): Subset[] => subsetsOf(font).filter(({ name }) => wanted.test(name));

const SUBSETS = [
  ...named("@fontsource/noto-sans", /^latin$/),
  ...named("@fontsource/noto-sans", /^(?!latin$)/),
  ...named("@fontsource/noto-sans-hebrew", /hebrew/),
  ...named("@fontsource/noto-naskh-arabic", /arabic/),
  ...named("@fontsource/noto-serif-thai", /thai/),
  ...named("@fontsource-variable/noto-serif-tc", /\d/),
];
const registered = new Set<string>();

/** The Chinese subsets claim the range of emoji, and have none. */
export const hasFontFor = (sign: string): boolean =>
  !/\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}/u.test(sign) &&
  SUBSETS.some(({ covers }) => covers.test(sign));

/** The CSS font for a text. A subset is loaded when first needed; other scripts fall to the machine's fonts. */
export function fontFor(text: string, size: number, weight: Weight): string {
  const signs = [" ", ...(text.match(/[^ -ÿ]/gu) ?? [])];
  const needed = new Set(signs.flatMap((sign) => SUBSETS.find(({ covers }) => covers.test(sign)) ?? []));
  const families = Array.from(needed, ({ family, file }) => {
    const name = `card-${family}-${weight}`;
    if (!registered.has(name)) GlobalFonts.registerFromPath(file(String(weight)), name, { weight: String(weight) });
    registered.add(name);
    return `"${name}"`;
  });
  return `${weight} ${size}px ${families.join(", ")}`;
}

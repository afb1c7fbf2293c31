import { createRequire } from "node:module";

/** Fontsource cuts a font into files, each for some ranges of characters. */
export interface Subset {
  /** Such as "latin". */
  readonly name: string;
  readonly family: string;
  readonly covers: RegExp;
  file(weight: string): string;
}

const require = createRequire(import.meta.url);
const known = new Map<string, Subset[]>();

function read(font: string): Subset[] {
  const ranges: Record<string, string> = require(`${font}/unicode.json`);
  const isVariable = font.startsWith("@fontsource-variable");
  return Object.entries(ranges).map(([name, range]) => {
    const family = `${font.split("/")[1]}-${name.replace(/[[\]]/g, "")}`;
    return {
      name,
      family,
      covers: new RegExp(`[${range.replace(/(?:U\+)?([0-9A-F]+),?/gi, "\\u{$1}")}]`, "u"),
      file: (weight) => require.resolve(`${font}/files/${family}-${isVariable ? "wght" : weight}-normal.woff2`),
    };
  });
}

/** `font` is the package's name. */
export function subsetsOf(font: string): Subset[] {
  const subsets = known.get(font) ?? read(font);
  known.set(font, subsets);
  return subsets;
}

import type { Span } from "../../engine/dates.ts";
import { formatDate } from "../../locales/dates.ts";
import type { Args, Translator } from "../../locales/translator.ts";
import { MAX_CARDS, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MEGABYTE } from "./limits.ts";

export interface Problem {
  /** The line of the file, or the row of the sheet, counted from 1. It is 0 for the file as a whole. */
  readonly line: number;
  /** An error costs its row, or the whole file. After a warning the card stays. */
  readonly severity: "error" | "warning";
  readonly key: `import-${string}`;
  readonly args: Args;
  /** How a doubtful date was read; the message prints it in its own language. */
  readonly span?: Span;
}

export const error = (line: number, name: string, args: Args = {}): Problem => ({
  line,
  severity: "error",
  key: `import-${name}`,
  args,
});

export const warning = (line: number, name: string, args: Args = {}): Problem => ({
  ...error(line, name, args),
  severity: "warning",
});

/** Ends the import of a file of which nothing can be used. */
export class UnusableFile extends Error {
  readonly problem: Problem;

  constructor(name: string, args: Args = {}, line = 0) {
    super(name);
    this.problem = error(line, name, args);
  }
}

export const tooLarge = (): UnusableFile => new UnusableFile("too-large", { limit: MAX_FILE_BYTES / MEGABYTE });
export const swells = (): UnusableFile => new UnusableFile("swells", { limit: MAX_UNPACKED_BYTES / MEGABYTE });
export const tooManyCards = (): UnusableFile => new UnusableFile("too-many-cards", { limit: MAX_CARDS });
export const tooComplex = (): UnusableFile => new UnusableFile("too-complex");

const QUOTED_LENGTH = 60;

/** A piece of the user's file, short enough for a message. */
export function excerpt(text: string): string {
  const letters = [
    ...text
      .slice(0, QUOTED_LENGTH * 4)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
  ];
  return letters.length > QUOTED_LENGTH ? `${letters.slice(0, QUOTED_LENGTH - 1).join("")}…` : letters.join("");
}

/** The cause and its fix, without the line. It quotes the user's text unescaped. */
export const problemText = (t: Translator, { key, args, span }: Problem): string =>
  t(key, span ? { ...args, date: formatDate(t, span) } : args);

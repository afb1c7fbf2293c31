import { eraNamed, plainDate } from "../dates/words.ts";
import { wordsOf } from "../headers/meaning.ts";
import { type Column, share } from "./column.ts";

const YES = /^(true|yes|ja|oui|s[iì]|x|1)$/i;
const NO = /^(false|no|nein|non|0)$/i;

/** A header in the date reader's words, without those that only say that it is a date. */
const plainName = ({ name }: Column): string =>
  plainDate(wordsOf(name).join(" ")).replace(/^(?:date|datum|data|start|age|alter|eta|time|is)(?: |$)/, "");

/** "bc" or "ad", for a cell of an era column; under a header such as "BC?" it may also say yes or no. */
export function eraIn(cell: string, column: Column): string | undefined {
  if (!YES.test(cell) && !NO.test(cell)) return eraNamed(cell);
  const asked = plainName(column);
  if (asked !== "bc" && asked !== "ad") return undefined;
  return YES.test(cell) === (asked === "bc") ? "bc" : "ad";
}

export function holdsEras(column: Column): boolean {
  const role = column.meaning?.role;
  // "Start era" and "End era" are named like dates.
  if (role && !["era", "date", "end"].includes(role)) return false;
  return share(column, (cell) => eraIn(cell, column) !== undefined) > (role === "era" ? 0 : 0.8);
}

/** A header such as "Year (BC)", "Century" or "Millions of years ago" completes the numbers below it. */
export function unitOf(column: Column): string | undefined {
  // "back" is the date reader's word for "ago", but here a flashcard's side.
  if (/back/i.test(column.name)) return undefined;
  if (plainDate(`1 ${column.name}`) === "1 century") return "century";
  const words = plainName(column);
  return /^(?:back )?(?:thousand|million|billion)?(?: ?(?:bc|back))?$/.test(words) && words ? words : undefined;
}

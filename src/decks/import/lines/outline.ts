import { looksLikeDate, readDate } from "../dates/read-date.ts";
import type { Line, Row } from "../grid.ts";
import { splitLine, withoutBullet } from "./split-line.ts";

const DAY_FIRST = /^(.{4,25}?) ?(?::| [-–—]) (.+)$/;

const isOnlyDate = (text: string): boolean => looksLikeDate(withoutBullet(text));
const isHeading = (text: string): boolean => /\d/.test(text) && isOnlyDate(text);

export const hasBulletsBelowDate = (lines: readonly string[]): boolean =>
  lines.slice(0, 5).some((line, at) => /^[-*•] /.test(lines[at + 1] ?? "") && isOnlyDate(line));

export const hasDaysBelowYear = ([year = "", line = ""]: readonly string[]): boolean =>
  /^\d{4}$/.test(year) && cellsOf(line, year)[1]?.endsWith(` ${year}`) === true;

/** Without bullets a date could as well close the lines above it, so one must come first and none last. */
export function hasLinesBelowDates(lines: readonly string[]): boolean {
  const top = lines.slice(0, 40);
  const [first = "", second = ""] = top;
  const opens = isHeading(first) || (isHeading(second) && /^#|:$/.test(second));
  if (!opens || isHeading(lines.at(-1) ?? "")) return false;
  const dated = top.filter((line) => !isHeading(line) && /\d{3}/.test(splitLine(line)?.date ?? ""));
  return top.filter(isHeading).length > Math.max(1, dated.length);
}

/** Below "1914", the line "28 June: Sarajevo" brings its day. */
function cellsOf(text: string, heading: string): string[] {
  const split = splitLine(text);
  if (split?.hasSeparator && /\d{3}|BC/.test(split.date)) return [split.text, split.date];
  const [, day, rest] = DAY_FIRST.exec(text) ?? [];
  const date = `${day} ${heading}`;
  return rest && heading && readDate(date).span?.fromDay && !readDate(heading).span?.fromDay
    ? [rest, date]
    : [text, heading];
}

/** A date alone on its line, such as "1914" or "## 1914:", heads the events below it. */
export function underHeadings(lines: readonly Line[]): Row[] {
  const levelOf = (text: string): number => /^#+(?= )/.exec(text)?.[0].length ?? Number.POSITIVE_INFINITY;
  let [heading, level] = ["", 0];
  return lines.flatMap(({ line, text: written }, at) => {
    const text = withoutBullet(written);
    if (looksLikeDate(text)) {
      [heading, level] = [text.replace(/:$/, ""), Math.min(levelOf(written), 6)];
      // A date with no event below it stays a row, so that it is reported.
      const next = lines[at + 1];
      return !next || isOnlyDate(next.text) ? [{ line, cells: ["", text] }] : [];
    }
    // "## Further reading" ends the year above it.
    if (levelOf(written) <= level) heading = "";
    return [{ line, cells: cellsOf(text, heading) }];
  });
}

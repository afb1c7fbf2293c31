import { perLanguage } from "../../locales/per-language.ts";
import type { Translator } from "../../locales/translator.ts";

/** Most text has nothing to escape, and finding that out is far cheaper than replacing. */
const PLAIN = /^\p{L}(?: ?[\p{L}\d,'’()])*$/u;

/**
 * Users' text as typed. discord.js's own escaping leaves mentions, timestamps, subtext, addresses and later links alone.
 */
export const escaped = (text: string): string =>
  PLAIN.test(text)
    ? text
    : text
        .replace(/[^\S\u00a0\u202f]+/g, " ")
        .trim()
        .replace(/[\\*_~`|[\]<>@]|:(?=\S)|^[#+-]|\.(?<=(?:^\d+|discord(?:app)?)\.)/gi, "\\$&");

/** At most this many UTF-16 units, which no way of counting characters exceeds. */
export function clip(text: string, longest: number): string {
  if (text.length <= longest) return text;
  return `${text
    .slice(0, Math.max(0, longest - 1))
    .replace(/[\ud800-\udbff]$|\\+$/, "")
    .trimEnd()}…`;
}

/** Ends after a whole word, unless that would waste more than a third of the room. */
export function clipAtWord(text: string, longest: number): string {
  const space = text.length > longest ? text.lastIndexOf(" ", longest - 1) : -1;
  return space >= (longest * 2) / 3 ? `${text.slice(0, space).replace(/[\s,;:]+$/, "")}…` : clip(text, longest);
}

export const bold = (text: string): string => `**${escaped(text) || "\u200b"}**`;
export const small = (markdown: string): string => `-# ${markdown}`;
export const mention = (user: string): string => `<@${user}>`;

/** Discord shows it in each reader's own zone and language. */
export const timestamp = (at: number, style: "R" | "f" | "t"): string => `<t:${Math.floor(at / 1000)}:${style}>`;

const listFormat = perLanguage((language) => new Intl.ListFormat(language));

export const listOf = (t: Translator, items: readonly string[]): string => listFormat(t.language).format(items);

export const lines = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join("\n");

/** Text that says as much as fits in the room that it is given. */
export type Elastic = (room: number) => string;

/** The first wording that fits, or the last one cut short. */
export const firstThatFits =
  (...wordings: readonly (string | Elastic)[]): Elastic =>
  (room) => {
    let text = "";
    for (const wording of wordings) {
      text = typeof wording === "string" ? wording : wording(room);
      if (text.length <= room) break;
    }
    return clip(text, room);
  };

/** Each part gets an equal share, and what the short ones leave goes to the long ones. */
export function shareRoom(parts: readonly Elastic[], room: number): string[] {
  const texts = parts.map((part) => part(room));
  const shortestFirst = [...texts.entries()].sort(([, a], [, b]) => a.length - b.length);
  let left = room;
  for (const [rank, [index, text]] of shortestFirst.entries()) {
    const share = Math.floor(left / (parts.length - rank));
    const fitted = text.length <= share ? text : clip(parts[index]?.(share) ?? "", share);
    texts[index] = fitted;
    left -= fitted.length;
  }
  return texts;
}

/** The lines round one of them, with `more` standing for those left out at either end. */
export const windowOf =
  (all: readonly string[], centre: number, more: (count: number) => string): Elastic =>
  (room) => {
    const shown = (from: number, to: number): string =>
      lines(from > 0 && more(from), ...all.slice(from, to), to < all.length && more(all.length - to));
    let [from, to] = [0, all.length];
    // The lines' own length spares joining them while they are sure not to fit.
    let length = all.reduce((sum, line) => sum + line.length, 0);
    while (to - from > 1 && (length > room || shown(from, to).length > room)) {
      const dropsFirst = centre - from > to - 1 - centre;
      length -= all[dropsFirst ? from : to - 1]?.length ?? 0;
      if (dropsFirst) from++;
      else to--;
    }
    return clip(shown(from, to), room);
  };

export interface Page<T> {
  readonly items: readonly T[];
  /** The place of the first item among all. */
  readonly offset: number;
  readonly number: number;
  readonly count: number;
}

/** Cuts pages so that no item is ever shortened. A page number out of range gives the nearest page. */
export function pageOf<T>(
  items: readonly T[],
  wanted: number,
  limits: { items: number; room: number },
  size: (item: T) => number,
): Page<T> {
  const starts = [0];
  let used = 0;
  for (const [index, item] of items.entries()) {
    const onPage = index - (starts.at(-1) ?? 0);
    used += size(item) + 1;
    if (onPage === 0 || (onPage < limits.items && used <= limits.room)) continue;
    starts.push(index);
    used = size(item) + 1;
  }
  const number = Math.min(Math.max(wanted || 0, 0), starts.length - 1);
  const offset = starts[number] ?? 0;
  return { items: items.slice(offset, starts[number + 1]), offset, number, count: starts.length };
}

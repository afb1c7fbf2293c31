import { perLanguage } from "../../locales/per-language.ts";
import type { Translator } from "../../locales/translator.ts";
import { firstSigns } from "../../signs.ts";

/** Most text has nothing to escape, and finding that out is far cheaper than replacing. */
const PLAIN = /^\p{L}(?: ?[\p{L}\d,'’()])*$/u;

/** Scripts that run from right to left, and the marks that set or override a direction. */
const TURNS_DIRECTION =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** Keeps a text's direction from reordering the words round it. Its own isolation marks go, since they could end ours. */
const isolated = (text: string): string =>
  TURNS_DIRECTION.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069` : text;

/**
 * Users' text as typed. discord.js's own escaping leaves mentions, timestamps, subtext, addresses and later links alone.
 */
export const escaped = (text: string): string =>
  isolated(
    PLAIN.test(text)
      ? text
      : text
          .replace(/[^\S\u00a0\u202f]+/g, " ")
          .trim()
          .replace(/[\\*_~`|[\]<>@]|:(?=\S)|^[#+-]|\.(?<=(?:^\d+|discord(?:app)?)\.)/gi, "\\$&"),
  );

/** At most this many UTF-16 units, which no way of counting characters exceeds. It never cuts inside an emoji. */
export function clip(text: string, longest: number): string {
  if (text.length <= longest) return text;
  // An isolated text that is cut must still be closed, which takes one more unit.
  const room = longest - (text.includes("\u2068") ? 2 : 1);
  const kept = firstSigns(text, room).replace(/\\+$/, "").trimEnd();
  return kept.lastIndexOf("\u2068") > kept.lastIndexOf("\u2069") ? `${kept}\u2069…` : `${kept}…`;
}

/** Ends after a whole word, unless that would waste more than a third of the room. */
export function clipAtWord(text: string, longest: number): string {
  const space = text.length > longest ? text.lastIndexOf(" ", longest - 1) : -1;
  return space >= (longest * 2) / 3 ? `${text.slice(0, space).replace(/[\s,;:]+$/, "")}…` : clip(text, longest);
}

export const bold = (text: string): string => `**${escaped(text) || "\u200b"}**`;
export const small = (markdown: string): string => `-# ${markdown}`;
export const mention = (user: string): string => `<@${user}>`;
export const roleMention = (role: string): string => `<@&${role}>`;

/** Discord shows it in each reader's own zone and language. */
export const timestamp = (at: number, style: "R" | "f" | "F" | "t"): string => `<t:${Math.floor(at / 1000)}:${style}>`;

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

/** The lines round one of them, as many as `fits` allows, with `more` standing for those left out at either end. */
export function linesRound(
  all: readonly string[],
  centre: number,
  more: (count: number) => string,
  fits: (text: string) => boolean,
): string {
  const shown = (from: number, to: number): string =>
    lines(from > 0 && more(from), ...all.slice(from, to), to < all.length && more(all.length - to));
  if (fits(lines(...all))) return lines(...all);
  let [from, to] = [centre, centre + 1];
  while (to - from < all.length) {
    const growsUp = to >= all.length || (from > 0 && centre - from <= to - 1 - centre);
    const [nextFrom, nextTo] = growsUp ? [from - 1, to] : [from, to + 1];
    if (!fits(shown(nextFrom, nextTo))) break;
    [from, to] = [nextFrom, nextTo];
  }
  return shown(from, to);
}

export const windowOf =
  (all: readonly string[], centre: number, more: (count: number) => string): Elastic =>
  (room) =>
    clip(
      linesRound(all, centre, more, (text) => text.length <= room),
      room,
    );

export const inParts = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, part) => items.slice(part * size, (part + 1) * size));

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

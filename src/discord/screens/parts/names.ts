import type { Translator } from "../../../locales/translator.ts";
import { bold, clip, listOf } from "../../messages/text.ts";
import type { ScreenContext } from "../screen-context.ts";

export const LONGEST_NAME = 20;
/** A longer list would crowd a phone's screen. */
export const MOST_NAMED = 5;

export const shortName = ({ t }: ScreenContext, name: string): string => bold(clip(name, LONGEST_NAME) || t("someone"));

/** The first few of these names, which are markdown, and how many more there are of `count` in all. */
export function someNames({ t }: ScreenContext, names: readonly string[], count = names.length): string {
  const shown = names.slice(0, MOST_NAMED);
  const more = count - shown.length;
  return listOf(t, more > 0 ? [...shown, t(shown.length > 0 ? "more-people" : "some-people", { count: more })] : shown);
}

export const MEDALS = ["🥇", "🥈", "🥉"];

/** One line of a ranking by points. Nobody gets a medal for none. */
export const podiumLine = (
  t: Translator,
  { rank, name, score }: { rank: number; name: string; score: number },
): string =>
  `${(score > 0 && MEDALS[rank - 1]) || "▫️"} ${t("quiz-leader", { rank, name: bold(name || t("someone")), points: score })}`;

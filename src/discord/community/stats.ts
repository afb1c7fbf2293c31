import type { Best } from "../../community/standings/bests.ts";
import type { LeaderboardRank } from "../../community/standings/leaderboards.ts";
import type { PlayerRecord } from "../../community/standings/record-schema.ts";
import { ERAS, type Tally } from "../../community/standings/tally.ts";
import type { Named } from "../../decks/names.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Message } from "../messages/message.ts";
import { bold, escaped, lines, small } from "../messages/text.ts";
import { choiceText } from "../screens/parts/choice.ts";
import { ACCENT } from "./accent.ts";
import { scoreText } from "./leaderboard.ts";

export interface Stats {
  readonly name: string;
  readonly record: PlayerRecord | undefined;
  readonly streak: number;
  /** In the order to show them, each with the person's place of all time. */
  readonly games: readonly {
    readonly name: string;
    readonly isRated: boolean;
    readonly place: LeaderboardRank | undefined;
    /** For a game that has these in place of winners. */
    readonly bests?: readonly Best[];
  }[];
  readonly decks: readonly Named[];
  readonly categoryNames: ReadonlyMap<string, string>;
}

/** Each theme counts as a category, so only those played most are shown. */
const SHOWN_CATEGORIES = 12;
const SHOWN_BESTS = 5;

type Count = Tally["challenges"];

const share = (t: Translator, [right, all]: Count): string =>
  t("stats-share", { percent: (right / all).toLocaleString(t.language, { style: "percent" }), right, all });

function shares(t: Translator, title: string, counts: readonly (readonly [string, Count | undefined])[]): string {
  const rows = counts.flatMap(([name, count]) => (count ? t("stats-row", { name, share: share(t, count) }) : []));
  return rows.length > 0 ? lines(`**${t(title)}**`, ...rows) : "";
}

export function statsMessage(t: Translator, { name, record, streak, games, decks, categoryNames }: Stats): Message {
  const title = `### ${t("stats-title", { name: escaped(name) })}`;
  if (!record)
    return {
      accent: ACCENT,
      blocks: [lines(title, streak > 0 ? t("stats-streak", { days: streak }) : t("stats-none"))],
    };
  const { categories, eras, challenges, bestRun, guesses } = record.tally;
  const placed = Object.values(eras).reduce<Count>((sum, count) => [sum[0] + count[0], sum[1] + count[1]], [0, 0]);
  const gameLines = games.flatMap(({ name: game, isRated, place, bests }) => {
    const { played, won } = record.games[game] ?? { played: 0, won: 0 };
    if (played === 0) return [];
    if (bests)
      return lines(
        t("stats-row", { name: bold(t(`${game}-name`)), share: t("stats-played", { played }) }),
        ...bests
          .slice(0, SHOWN_BESTS)
          .map(({ score, choice }) => small(t("stats-best", { score, cards: choiceText(t, choice, decks) }))),
      );
    const standing = place && t("stats-place", { rank: place.rank, score: scoreText(t, isRated, place.score) });
    return lines(
      t("stats-row", { name: bold(t(`${game}-name`)), share: t("stats-games", { played, won }) }),
      standing && small(standing),
    );
  });
  // A category that no pack has any longer goes by its id.
  const named = Object.entries(categories)
    .sort(([, a], [, b]) => b[1] - a[1])
    .slice(0, SHOWN_CATEGORIES)
    .map(([id, count]) => [id === "own" ? t("stats-own-decks") : escaped(categoryNames.get(id) ?? id), count] as const)
    .sort(([, a], [, b]) => b[0] / b[1] - a[0] / a[1]);
  return {
    accent: ACCENT,
    blocks: [
      lines(title, ...gameLines),
      lines(
        placed[1] > 0 && t("stats-placements", { share: share(t, placed) }),
        bestRun > 0 && t("stats-best-run", { cards: bestRun }),
        challenges[1] > 0 && t("stats-challenges", { won: challenges[0], all: challenges[1] }),
        guesses && t("stats-guesses", { share: share(t, guesses) }),
        t("stats-streak", { days: streak }),
      ),
      shares(t, "stats-by-category", named),
      shares(
        t,
        "stats-by-era",
        Object.keys(ERAS).map((era) => [t(`stats-era-${era}`), eras[era]]),
      ),
      gameLines.length === 0 && small(t("stats-when")),
    ],
  };
}

import type { Best } from "../../community/standings/bests.ts";
import type { LeaderboardRank } from "../../community/standings/leaderboards.ts";
import type { PlayerRecord } from "../../community/standings/record-schema.ts";
import { addCounts, type Count, ERAS, NO_DEEDS, type Tally } from "../../community/standings/tally.ts";
import type { Named } from "../../decks/names.ts";
import type { Translator } from "../../locales/translator.ts";
import { customId } from "../custom-id.ts";
import type { Message } from "../messages/message.ts";
import { bold, escaped, lines, small } from "../messages/text.ts";
import { choiceText } from "../screens/parts/choice.ts";
import { ACCENT } from "./accent.ts";
import { OWN_PAGE, scoreText } from "./leaderboard.ts";

interface GameStats {
  readonly name: string;
  readonly isRated: boolean;
  /** On the leaderboard of all time. */
  readonly rank: LeaderboardRank | undefined;
  /** For a game that has best scores in place of winners, such as Streak. */
  readonly bests?: readonly Best[];
}

interface Stats {
  readonly name: string;
  readonly record: PlayerRecord | undefined;
  readonly streak: number;
  /** In the order to show them. */
  readonly games: readonly GameStats[];
  readonly decks: readonly Named[];
  /** The bundled categories, by their ids. */
  readonly categoryNames: ReadonlyMap<string, string>;
  /** In a private chat most people have no commands, so a button must lead to the leaderboard. */
  readonly isPrivateChat: boolean;
}

/** Each theme counts as a category, so only those played most are shown. */
const SHOWN_CATEGORIES = 5;
const SHOWN_BESTS = 5;

type Row = readonly [name: string, count: Count | undefined];

const shareText = (t: Translator, [right, all]: Count): string =>
  t("stats-share", { percent: (right / all).toLocaleString(t.language, { style: "percent" }), right, all });

function sharesText(t: Translator, title: string, rows: readonly Row[]): string | false {
  const texts = rows.flatMap(([name, count]) => (count ? t("stats-row", { name, value: shareText(t, count) }) : []));
  return texts.length > 0 && lines(bold(title), ...texts.map(small));
}

function gameText(t: Translator, { record, decks }: Stats, { name, isRated, rank, bests }: GameStats): string[] {
  const { played = 0, won = 0 } = record?.games[name] ?? {};
  if (played === 0) return [];
  const value = bests ? t("stats-played", { played }) : t("stats-games", { played, won });
  return [
    t("stats-row", { name: bold(t(`${name}-name`)), value }),
    ...(rank ? [small(t("stats-rank", { rank: rank.rank, score: scoreText(t, isRated, rank.score) }))] : []),
    ...(bests ?? [])
      .slice(0, SHOWN_BESTS)
      .map(({ score, choice }) => small(t("stats-best", { score, cards: choiceText(t, choice, decks) }))),
  ];
}

/** The best first. Categories that share a name are one row, and so are those without one, such as a game's "Other". */
function categoryRows(t: Translator, { categories }: Tally, names: Stats["categoryNames"]): Row[] {
  const byName = new Map<string, Count>();
  for (const [id, count] of Object.entries(categories)) {
    const name = id === "own" ? t("stats-own-decks") : escaped(names.get(id) ?? t("category-other"));
    byName.set(name, addCounts(byName.get(name), count));
  }
  return [...byName]
    .sort(([, [, a]], [, [, b]]) => b - a)
    .slice(0, SHOWN_CATEGORIES)
    .sort(([, a], [, b]) => b[0] / b[1] - a[0] / a[1]);
}

export function statsMessage(t: Translator, stats: Stats): Message {
  const { name, record, streak, games, categoryNames, isPrivateChat } = stats;
  const tally = record?.tally ?? NO_DEEDS;
  const { eras, challenges, bestRun, guesses } = tally;
  const placed = Object.values(eras).reduce(addCounts, [0, 0]);
  const gameLines = games.flatMap((game) => gameText(t, stats, game));
  const eraRows = Object.keys(ERAS).map((era): Row => [t(`stats-era-${era}`), eras[era]]);
  const ranked = isPrivateChat && games.find(({ rank }) => rank);
  return {
    accent: ACCENT,
    blocks: [
      lines(`### ${t("stats-title", { name: escaped(name) })}`, ...gameLines),
      gameLines.length === 0 && t("stats-none"),
      lines(
        placed[1] > 0 && t("stats-placements", { share: shareText(t, placed) }),
        bestRun > 0 && t("stats-best-run", { cards: bestRun }),
        challenges[1] > 0 && t("stats-challenges", { won: challenges[0], all: challenges[1] }),
        guesses && t("stats-guesses", { share: shareText(t, guesses) }),
        streak > 0 && t("stats-streak", { days: streak }),
      ),
      sharesText(t, t("stats-by-category"), categoryRows(t, tally, categoryNames)),
      sharesText(t, t("stats-by-era"), eraRows),
      ranked && {
        buttons: [{ label: t("button-leaderboard"), id: customId("leaderboard", ranked.name, "all", OWN_PAGE, 0) }],
      },
    ],
  };
}

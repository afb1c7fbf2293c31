import { DateTime } from "luxon";
import type { LeaderboardPage, OpenedLeaderboard } from "../../community/standings/leaderboards.ts";
import { ALL_TIME, type Leaderboard } from "../../community/standings/ready-scores.ts";
import type { Translator } from "../../locales/translator.ts";
import { customId } from "../custom-id.ts";
import type { Block, Button, Message } from "../messages/message.ts";
import { bold, escaped, lines, small } from "../messages/text.ts";
import type { Game } from "../screens/screens.ts";

/** In a custom id a span may also be one month, such as "2030-01". */
export const SPANS = ["month", "all"] as const;

/** In a custom id, the page that the reader is on. */
export const OWN_PAGE = -2;

export const scoreText = (t: Translator, isRated: boolean, score: number): string =>
  t(isRated ? "leaderboard-rating" : "leaderboard-points", { score });

export const monthName = (t: Translator, month: string): string =>
  DateTime.fromISO(month, { locale: t.language }).toFormat("LLLL y");

const periodName = (t: Translator, period: string): string =>
  period === ALL_TIME ? t("leaderboard-span-all") : monthName(t, period);

export function rowsText(t: Translator, { rows }: LeaderboardPage, asker?: string): string {
  const row = ({ rank, score, user, name }: LeaderboardPage["rows"][number]): string =>
    t("leaderboard-row", { rank, name: (user === asker ? bold : escaped)(name || t("someone")), score });
  return lines(...rows.map(row)) || t("leaderboard-empty");
}

export const ownRankText = (t: Translator, { page, own }: OpenedLeaderboard, isRated: boolean): Block =>
  own
    ? t("leaderboard-own", { rank: own.rank, people: page.people, score: scoreText(t, isRated, own.score) })
    : page.people > 0 && t("leaderboard-not-on");

/** `idOf` is also given each button's own number, since two may lead to one page. */
export function pagerBlocks(
  t: Translator,
  { page, own }: OpenedLeaderboard,
  idOf: (page: number, button: number) => string,
): Block[] {
  const { number, count } = page;
  const buttons: (Button | false | undefined)[] = [
    { label: t("leaderboard-previous"), id: idOf(number - 1, 1), disabled: number === 0 },
    { label: t("leaderboard-next"), id: idOf(number + 1, 2), disabled: number === count - 1 },
    own && !own.isOnPage && { label: t("leaderboard-my-place"), id: idOf(OWN_PAGE, 3) },
  ];
  return count > 1 ? [small(t("leaderboard-page", { page: number + 1, pages: count })), { buttons }] : [];
}

const headed = (t: Translator, board: Leaderboard, page: LeaderboardPage, asker?: string): string =>
  lines(`### ${t(`${board.game}-name`)} · ${periodName(t, board.period)}`, rowsText(t, page, asker));

const aboutText = (t: Translator, { rules }: Game): string =>
  small(t(rules.playedBy === "sides" ? "leaderboard-about-ratings" : "leaderboard-about-points"));

interface Shown {
  readonly games: readonly Game[];
  readonly game: Game;
  readonly board: Leaderboard;
  readonly opened: OpenedLeaderboard;
  readonly asker: string;
  /** The months to offer, latest first. */
  readonly months: readonly string[];
}

export function leaderboardMessage(t: Translator, { games, game, board, opened, asker, months }: Shown): Message {
  const { period } = board;
  const periods = [ALL_TIME, ...months].map((value) => ({
    label: periodName(t, value),
    value,
    chosen: value === period,
  }));
  const others = games.map(({ rules: { name } }) => ({
    label: t(`${name}-name`),
    value: name,
    chosen: name === board.game,
  }));
  return {
    accent: game.screens.accent,
    blocks: [
      headed(t, board, opened.page, asker),
      ownRankText(t, opened, game.rules.playedBy === "sides"),
      aboutText(t, game),
      ...pagerBlocks(t, opened, (page, button) => customId("leaderboard", board.game, period, page, button)),
      {
        menu: {
          id: customId("leaderboard-period", board.game),
          placeholder: t("cmd-leaderboard-period"),
          options: periods,
        },
      },
      { menu: { id: customId("leaderboard-game", period), placeholder: t("cmd-leaderboard-game"), options: others } },
      {
        buttons: [
          opened.page.people > 0 && {
            label: t("leaderboard-post"),
            id: customId("leaderboard-post", board.game, period),
          },
        ],
      },
    ],
  };
}

/** For all to see, and so with nobody's own rank. */
export const publicLeaderboard = (t: Translator, game: Game, board: Leaderboard, page: LeaderboardPage): Message => ({
  accent: game.screens.accent,
  blocks: [
    headed(t, board, page),
    aboutText(t, game),
    {
      buttons: [
        { label: t("leaderboard-my-place"), id: customId("leaderboard", board.game, board.period, OWN_PAGE, 0) },
      ],
    },
  ],
});

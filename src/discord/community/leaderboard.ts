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

/** In place of a page number in a custom id: whichever page has the rank of the person who taps. */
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
  return lines(...rows.map(row));
}

export const ownRankText = (t: Translator, { page, own }: OpenedLeaderboard, isRated: boolean): Block =>
  own
    ? t("leaderboard-own", { rank: own.rank, people: page.people, score: scoreText(t, isRated, own.score) })
    : page.people > 0 && t("leaderboard-not-on");

/** Two buttons may lead to one page, and Discord takes no id twice, so `idOf` is also given the button's own number. */
export function pagerButtons(
  t: Translator,
  { page: { number, count }, own }: OpenedLeaderboard,
  idOf: (page: number, button: number) => string,
): (Button | false)[] {
  return [
    number > 0 && { label: t("leaderboard-previous"), id: idOf(number - 1, 1) },
    number < count - 1 && { label: t("leaderboard-next"), id: idOf(number + 1, 2) },
    !!own && !own.isOnPage && { label: t("leaderboard-my-rank"), id: idOf(OWN_PAGE, 3) },
  ];
}

const titledRows = (t: Translator, leaderboard: Leaderboard, page: LeaderboardPage, asker?: string): string =>
  lines(
    `### ${t(`${leaderboard.game}-name`)} · ${periodName(t, leaderboard.period)}`,
    rowsText(t, page, asker) || t("leaderboard-empty"),
  );

const aboutText = (t: Translator, { rules }: Game): string =>
  small(t(rules.playedBy === "sides" ? "leaderboard-about-ratings" : "leaderboard-about-points"));

interface LeaderboardView {
  readonly games: readonly Game[];
  readonly game: Game;
  readonly leaderboard: Leaderboard;
  readonly opened: OpenedLeaderboard;
  readonly asker: string;
  /** The months to offer, latest first. */
  readonly months: readonly string[];
  /** A season is running. It has standings of its own, for which people also look here. */
  readonly hasSeason: boolean;
}

export function leaderboardMessage(t: Translator, view: LeaderboardView): Message {
  const { games, game, leaderboard, opened, asker, months, hasSeason } = view;
  const { period } = leaderboard;
  const periods = [ALL_TIME, ...months].map((value) => ({
    label: periodName(t, value),
    value,
    chosen: value === period,
  }));
  const gameOptions = games.map(({ rules: { name } }) => ({
    label: t(`${name}-name`),
    value: name,
    chosen: name === leaderboard.game,
  }));
  return {
    accent: game.screens.accent,
    blocks: [
      titledRows(t, leaderboard, opened.page, asker),
      ownRankText(t, opened, game.rules.playedBy === "sides"),
      aboutText(t, game),
      {
        buttons: [
          ...pagerButtons(t, opened, (page, button) => customId("leaderboard", leaderboard.game, period, page, button)),
          opened.page.people > 0 && {
            label: t("leaderboard-post"),
            id: customId("leaderboard-post", leaderboard.game, period),
          },
          hasSeason && { label: t("season-button-running"), id: customId("season", "standings") },
        ],
      },
      {
        menu: {
          id: customId("leaderboard-period", leaderboard.game),
          placeholder: t("cmd-leaderboard-period"),
          options: periods,
        },
      },
      {
        menu: {
          id: customId("leaderboard-game", period),
          placeholder: t("cmd-leaderboard-game"),
          options: gameOptions,
        },
      },
    ],
  };
}

/** For all to see, and so with nobody's own rank. */
export const publicLeaderboard = (
  t: Translator,
  game: Game,
  leaderboard: Leaderboard,
  page: LeaderboardPage,
): Message => ({
  accent: game.screens.accent,
  blocks: [
    titledRows(t, leaderboard, page),
    aboutText(t, game),
    {
      buttons: [
        {
          label: t("leaderboard-my-rank"),
          id: customId("leaderboard", leaderboard.game, leaderboard.period, OWN_PAGE, 0),
        },
      ],
    },
  ],
});

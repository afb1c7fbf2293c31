import { DateTime } from "luxon";
import type { LeaderboardPage, LeaderboardRank } from "../../community/standings/leaderboards.ts";
import { ALL_TIME, type Leaderboard } from "../../community/standings/ready-scores.ts";
import type { Translator } from "../../locales/translator.ts";
import { customId } from "../custom-id.ts";
import type { Button, Message } from "../messages/message.ts";
import { bold, escaped, lines, small } from "../messages/text.ts";
import type { Game } from "../screens/screens.ts";

export const SPANS = ["month", "all"] as const;
export type Span = (typeof SPANS)[number];

export const scoreText = (t: Translator, isRated: boolean, score: number): string =>
  t(isRated ? "leaderboard-rating" : "leaderboard-points", { score });

interface DeliveryState {
  readonly games: readonly Game[];
  readonly game: Game;
  readonly board: Leaderboard;
  readonly page: LeaderboardPage;
  readonly asker: string;
  readonly own: (LeaderboardRank & { readonly page: number }) | undefined;
}

export function leaderboardMessage(t: Translator, { games, game, board, page, asker, own }: DeliveryState): Message {
  const isRated = game.rules.playedBy === "sides";
  const span: Span = board.period === ALL_TIME ? "all" : "month";
  const period =
    span === "all"
      ? t("leaderboard-span-all")
      : DateTime.fromISO(board.period, { locale: t.language }).toFormat("LLLL y");
  const rows = page.rows.map(({ rank, score, user, name }) => {
    const shown = name || t("someone");
    return t("leaderboard-row", { rank, name: user === asker ? bold(shown) : escaped(shown), score });
  });
  // The last part only keeps two buttons to one page apart.
  const button = (label: string, to: Span, number: number, disabled = false): Button => ({
    label: t(`leaderboard-${label}`),
    id: customId("leaderboard", board.game, to, number, label),
    disabled,
  });
  const other = span === "all" ? "month" : "all";
  return {
    accent: game.screens.accent,
    blocks: [
      lines(`### ${t(`${board.game}-name`)} · ${period}`, ...rows, rows.length === 0 && t("leaderboard-empty")),
      own
        ? t("leaderboard-own", { rank: own.rank, people: page.people, score: scoreText(t, isRated, own.score) })
        : rows.length > 0 && t("leaderboard-not-on"),
      lines(
        page.count > 1 && small(t("leaderboard-page", { page: page.number + 1, pages: page.count })),
        small(t(isRated ? "leaderboard-about-ratings" : "leaderboard-about-points")),
      ),
      page.count > 1 && {
        buttons: [
          button("previous", span, page.number - 1, page.number === 0),
          button("next", span, page.number + 1, page.number === page.count - 1),
          own && own.page !== page.number && button("my-place", span, own.page),
        ],
      },
      { buttons: [button(`span-${other}`, other, 0)] },
      {
        menu: {
          id: customId("leaderboard-game", span),
          placeholder: t("cmd-leaderboard-game"),
          options: games.map(({ rules: { name } }) => ({
            label: t(`${name}-name`),
            value: name,
            chosen: name === board.game,
          })),
        },
      },
    ],
  };
}

import { championsOf, endedCount, endedSeason, endedSeasons, titlesOf } from "../../community/seasons/history.ts";
import { loadSeasons, type Season, standingsOf } from "../../community/seasons/seasons.ts";
import { type LeaderboardPage, leaderboardPage, openLeaderboard } from "../../community/standings/leaderboards.ts";
import { refuse } from "../../engine/rules.ts";
import type { Translator } from "../../locales/translator.ts";
import type { Store } from "../../store/store.ts";
import type { Context } from "../command.ts";
import { isCurator } from "../community/curators.ts";
import { OWN_PAGE, ownRankText, pagerButtons, rowsText } from "../community/leaderboard.ts";
import { postForAll } from "../community/post-for-all.ts";
import { customId } from "../custom-id.ts";
import type { Message } from "../messages/message.ts";
import { bold, escaped, lines, listOf, small } from "../messages/text.ts";
import { pageButtons } from "../screens/parts/cards.ts";
import { endedText, SEASON_ACCENT, scoringText, seasonName, stakesText } from "./texts.ts";

const SEASONS_A_PAGE = 8;
const MOST_CHAMPIONS_NAMED = 3;
const MOST_TITLE_HOLDERS = 5;

/** The season of this number, or else the running one, or else the latest. */
export async function findSeason(store: Store, home: string, number?: number): Promise<Season | undefined> {
  const { running, closing } = (await loadSeasons(store, home)).value;
  const open = [...closing, ...(running ? [running] : [])];
  if (number !== undefined) return open.find((each) => each.number === number) ?? endedSeason(store, home, number);
  return open.at(-1) ?? (await endedSeasons(store, home, 0, 1))[0];
}

function standingsText(t: Translator, season: Season, page: LeaderboardPage, now: number, asker?: string): string {
  const { until = Infinity } = season;
  return lines(
    `### 🏆 ${escaped(seasonName(t, season))}`,
    small(until <= now ? endedText(t, until, season) : stakesText(t, season)),
    rowsText(t, page, asker) || t("season-no-points"),
  );
}

/** For all to see, and so with nobody's own rank. */
export const publicStandings = (
  t: Translator,
  season: Season,
  page: LeaderboardPage,
  now: number,
  note?: string,
): Message => ({
  accent: SEASON_ACCENT,
  blocks: [
    standingsText(t, season, page, now),
    lines(scoringText(t, season), note && small(note)),
    { buttons: [{ label: t("leaderboard-my-rank"), id: customId("season", "standings", season.number, OWN_PAGE) }] },
  ],
});

export async function showStandings(context: Context, home: string, number?: number, wanted = 0): Promise<void> {
  const { store, actor, reply, t } = context;
  const season = await findSeason(store, home, number);
  if (!season) return reply.refuse(refuse("no-season"));
  const [opened, mayKeep, ended] = await Promise.all([
    openLeaderboard(store, standingsOf(home, season), actor.user, wanted === OWN_PAGE ? "own" : wanted),
    isCurator(context),
    endedCount(store, home),
  ]);
  const isRunning = (season.until ?? Infinity) > store.now();
  return reply.show({
    accent: SEASON_ACCENT,
    blocks: [
      standingsText(t, season, opened.page, store.now(), actor.user),
      ownRankText(t, opened, false),
      scoringText(t, season),
      {
        buttons: pagerButtons(t, opened, (page, button) =>
          customId("season", "standings", season.number, page, button),
        ),
      },
      {
        buttons: [
          opened.page.people > 0 && { label: t("leaderboard-post"), id: customId("season", "post", season.number) },
          ended > 0 && { label: t("season-button-history"), id: customId("season", "history", 0) },
          mayKeep && isRunning && { label: t("season-button-live"), id: customId("season", "live") },
        ],
      },
    ],
  });
}

export async function postStandings(context: Context, home: string, number?: number): Promise<void> {
  const { store, reply, t } = context;
  const season = await findSeason(store, home, number);
  if (!season) return reply.refuse(refuse("no-season"));
  const page = await leaderboardPage(store, standingsOf(home, season), 0);
  return postForAll(context, publicStandings(t, season, page, store.now()));
}

/** The hall of fame: who has won most, and each season's champions. */
export async function showHistory({ store, reply, t }: Context, home: string, wanted = 0): Promise<void> {
  const count = Math.ceil((await endedCount(store, home)) / SEASONS_A_PAGE);
  if (count === 0) return reply.say(t("season-no-history"));
  const number = Math.min(Math.max(wanted, 0), count - 1);
  const [seasons, titles] = await Promise.all([
    endedSeasons(store, home, number * SEASONS_A_PAGE, SEASONS_A_PAGE),
    leaderboardPage(store, titlesOf(home), 0),
  ]);
  const rows = seasons.map(async (season) => {
    const champions = await championsOf(store, home, season);
    const names = champions.slice(0, MOST_CHAMPIONS_NAMED).map(({ name }) => bold(name || t("someone")));
    if (champions.length > names.length) names.push(t("more-people", { count: champions.length - names.length }));
    const who = season.winningScore === undefined ? "–" : listOf(t, names) || t("someone");
    return `${escaped(seasonName(t, season))} · 🏆 ${who}`;
  });
  const most = titles.rows
    .slice(0, MOST_TITLE_HOLDERS)
    .map(({ name, score }) => `${bold(name || t("someone"))} ×${score}`);
  const options = seasons.map((season) => ({ label: seasonName(t, season), value: String(season.number) }));
  return reply.show({
    accent: SEASON_ACCENT,
    blocks: [
      lines(`### ${t("season-button-history")}`, most.length > 0 && t("season-titles", { titles: most.join(" · ") })),
      lines(...(await Promise.all(rows))),
      { menu: { id: customId("season", "standings"), placeholder: t("season-open"), options } },
      { buttons: pageButtons(t, { number, count }, (page) => customId("season", "history", page)) },
    ],
  });
}

import type { Champion, EndedSeason } from "../../community/seasons/history.ts";
import type { Season } from "../../community/seasons/seasons.ts";
import type { LeaderboardPage } from "../../community/standings/leaderboards.ts";
import type { Translator } from "../../locales/translator.ts";
import { customId } from "../custom-id.ts";
import type { Message } from "../messages/message.ts";
import { bold, escaped, firstThatFits, lines, listOf, mention, roleMention } from "../messages/text.ts";
import { podiumLine } from "../screens/parts/names.ts";
import type { RoleTrouble } from "./roles.ts";
import { endText, type Installation, roleTroubleText, seasonName } from "./texts.ts";

const STEPS = 3;
const MOST_LISTED = 6;

interface Podium {
  readonly season: EndedSeason;
  readonly champions: readonly Champion[];
  readonly page: LeaderboardPage;
  readonly trouble?: RoleTrouble;
  /** The monthly season that follows it. */
  readonly next?: Season;
}

/** Only a podium has this button, so it can be found by it. */
export const finalStandingsId = ({ number }: Pick<Season, "number">): string => customId("season", "final", number);

/** It is one plain message, so that no crash can leave half of it. */
export function podiumMessage(
  t: Translator,
  installation: Installation,
  { season, champions, page, trouble, next }: Podium,
): Message {
  const name = seasonName(t, season);
  const pings = champions.map(({ user }) => user);
  const rows = page.rows.filter(({ rank }) => rank <= STEPS).slice(0, MOST_LISTED);
  // A champion may have erased their data since the season was archived.
  const winners = pings.length > 0 ? pings.map(mention) : [t("someone")];
  const alert =
    season.winningScore === undefined
      ? t("season-over-empty", { season: bold(name) })
      : t("season-won", { season: bold(name), champions: listOf(t, winners), count: winners.length });
  const { role } = season;
  const steps = rows.slice(0, STEPS).map(({ rank, name: who, score }) => ({
    rank,
    name: who,
    points: t("leaderboard-points", { score }),
  }));
  const roleText =
    role &&
    pings.length > 0 &&
    (trouble
      ? `⚠️ ${roleTroubleText(t, installation, role, trouble)}`
      : t("season-role-given", { role: roleMention(role) }));
  const text = lines(
    ...rows.map((row) => podiumLine(t, row)),
    roleText,
    next && `${t("season-next", { season: escaped(seasonName(t, next)) })} ${endText(t, next)}`,
  );
  return {
    alert,
    pings,
    mayBePlain: true,
    blocks: [
      alert,
      // It is fitted to the room that is left, which keeps the message plain however long the names are.
      firstThatFits(text),
      steps.length > 0 && {
        drawing: { kind: "podium", title: name, steps },
        alt: t("season-podium-alt", { season: name }),
      },
      {
        buttons: [
          { label: t("season-button-final"), id: finalStandingsId(season) },
          { label: t("season-button-history"), id: customId("season", "history", 0) },
          !!trouble &&
            trouble !== "gone" && { label: t("season-button-role"), id: customId("season", "role", season.number) },
        ],
      },
    ],
  };
}

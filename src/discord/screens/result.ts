import { at } from "../../engine/cards.ts";
import { holderOf } from "../../tables/awards.ts";
import { peopleAt } from "../../tables/table.ts";
import { customId, refArg } from "../custom-id.ts";
import type { Block, Message } from "../messages/message.ts";
import { bold, lines, mention, small } from "../messages/text.ts";
import { latestNews } from "./board.ts";
import { linesThatFit } from "./parts/cards.ts";
import { eveningsGuessers, guessersAward } from "./parts/guesses.ts";
import { ownSettingsButton } from "./parts/in-place-of-commands.ts";
import { MOST_NAMED, someNames } from "./parts/names.ts";
import { titleLine } from "./parts/status.ts";
import { type ScreenContext, teamName } from "./screen-context.ts";
import type { Screens } from "./screens.ts";

export function endingText(screen: ScreenContext): string {
  const { t, tableView } = screen;
  const winners = tableView.outcome?.winners ?? [];
  if (winners.length === 0) return `### ${t(`ending-${tableView.ending}`)}`;
  return lines(
    `## ${t("ending-winner", {
      names: someNames(
        screen,
        winners.map((seat) => screen.name(seat)),
      ),
      count: winners.length,
    })}`,
    tableView.outcome?.byDefault && t("ending-by-default"),
  );
}

function holderName(screen: ScreenContext, stored: number): string {
  const holder = holderOf(stored);
  if ("seat" in holder) return screen.name(holder.seat);
  const { team } = at(screen.tableView.people, holder.person);
  return bold(team === undefined ? screen.personName(holder.person) : teamName(screen.t, team));
}

function awardsText(screen: ScreenContext): Block {
  const { t, tableView } = screen;
  const awards = Object.entries(tableView.awards ?? {}).map(([kind, [score = 0, ...holders]]) => {
    // Someone who left and came back may have earned it in two seats.
    const names = someNames(screen, [...new Set(holders.map((holder) => holderName(screen, holder)))]);
    // Where less is better, as with the narrowest gap, the score is stored as a negative number.
    return t(`${tableView.game}-award-${kind}`, { names, count: Math.abs(score) });
  });
  return linesThatFit([...awards, ...guessersAward(screen)]);
}

/** From the evening's second game on. It lists those who are in this game, so a team's win counts for each member. */
function eveningText(screen: ScreenContext): Block {
  const { t, tableView } = screen;
  const { evening = [], people, sides, id } = tableView;
  if (evening.length < 2 || evening.at(-1)?.table !== id) return undefined;
  const scores = [
    ...peopleAt(tableView).map((person) => ({
      name: bold(screen.personName(person)),
      wins: people[person]?.wins ?? 0,
    })),
    ...sides.flatMap(({ computer, wins = 0 }, seat) => (computer ? { name: screen.name(seat), wins } : [])),
  ].sort((a, b) => b.wins - a.wins);
  const score = scores.map(({ name, wins }) => `${name}\u00a0${wins}`).join(" · ");
  const wins = t(tableView.slow ? "evening-slow" : "evening-live", { games: evening.length, score });
  return linesThatFit([wins, ...eveningsGuessers(screen)]);
}

export function resultMessage(screens: Screens, screen: ScreenContext): Message {
  const { t, tableView } = screen;
  const winners = tableView.outcome?.winners.slice(0, MOST_NAMED).flatMap((seat) => screen.usersAt(seat)) ?? [];
  const mentions = winners.length > 0 && `🏆\u00a0${winners.map(mention).join(" ")}`;
  const footer = [titleLine(screens, screen), tableView.ranked && t("ending-ranked"), mentions];
  const latest = { news: latestNews(screens, screen), status: (screens.ending ?? endingText)(screen) };
  return {
    accent: screens.accent,
    blocks: [
      ...screens.result(screen, latest),
      awardsText(screen),
      eveningText(screen),
      small(footer.filter(Boolean).join(" · ")),
      tableView.sides.length > 0 && {
        buttons: [
          { label: t("button-rematch"), id: screen.tableId("rematch"), style: "primary" },
          ...(screens.otherGames ?? []).map((game) => ({
            label: t("button-other-game", { game: t(`${game}-name`) }),
            id: customId("other-game", refArg(tableView), game),
          })),
          ownSettingsButton(screen),
        ],
      },
    ],
  };
}

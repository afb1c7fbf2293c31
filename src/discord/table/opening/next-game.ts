import { z } from "zod";
import { asChosen, isSameChoice } from "../../../community/decks/choice.ts";
import { refuse } from "../../../engine/rules.ts";
import { gameNamed } from "../../../tables/games.ts";
import { tableAddress } from "../../../tables/keys.ts";
import { choiceOf, type Lobby, type Person, type Table } from "../../../tables/table.ts";
import { type Context, component } from "../../command.ts";
import { refArgSchema } from "../../custom-id.ts";
import type { Game } from "../../screens/screens.ts";
import { withTable } from "../at-table.ts";
import { defaultClock, type GameRequest } from "./game-options.ts";
import { openGame } from "./open-game.ts";

/* The buttons under a result, which open a lobby with the same people: for a rematch, or for another game. */

/** When a game has too few seats for everyone. The most people that a table takes then just fill the most teams. */
const TEAM_SIZE = 3;

/** Those who stayed to the end. Whoever asks comes first, as the host. Nobody, if they did not play. */
function peopleAgain({ people }: Table, asker: string): Person[] {
  const stayed = people
    .filter((person) => !person.left && person.user)
    .map(({ user, name, language, team, preference }): Person => ({ user, name, language, team, preference }));
  const host = stayed.find(({ user }) => user === asker);
  const others = stayed.filter((person) => person !== host).map((person) => ({ ...person, unasked: true }));
  return host ? [host, ...others] : [];
}

/** A person is named by their place in the roster, and the next game has a new roster. */
function starterAmong(people: readonly Person[], table: Table): Lobby["first"] {
  const { first } = table.lobby;
  if (first?.kind !== "person") return first;
  const index = people.findIndex(({ user }) => user === table.people[first.index]?.user);
  return index < 0 ? undefined : { kind: "person", index };
}

/** The same people, teams and starter, and as many of the computers as there are seats for. */
function openWithSamePeople(context: Context, table: Table, request: GameRequest): Promise<void> {
  const people = peopleAgain(table, context.actor.user);
  if (people.length === 0) return context.reply.refuse(refuse("rematch-players-only"));
  const seats = gameNamed(context.games, request.game).rules.sides?.max ?? 0;
  const needsTeams = (table.lobby.teams || people.length) > seats;
  const teams = needsTeams ? Math.ceil(people.length / TEAM_SIZE) : table.lobby.teams;
  for (const [index, person] of people.entries()) {
    if (needsTeams) person.team = index % teams;
    // A starting category means nothing in another game.
    if (request.game !== table.game) person.preference = undefined;
  }
  const computers = table.lobby.computers.slice(0, seats - (teams || people.length));
  const lobby = { teams, computers, first: starterAmong(people, table) };
  return openGame(context, request, { people, lobby, copiedFrom: tableAddress(table) });
}

/** With the same settings, and the decks as they are now. */
export function rematch(context: Context, table: Table): Promise<void> {
  const { game, options, clock, language, pictures } = table;
  const request = { game, options, clock, language, pictures, ...asChosen(choiceOf(table)) };
  return openWithSamePeople(context, table, request);
}

/** Cards and a clock that people chose are kept. Those that were only the last game's defaults give way to the next's. */
function requestFor(game: string, table: Table, last: Game): GameRequest {
  const choice = asChosen(choiceOf(table));
  const { difficulty } = choice;
  const hadDefaultDecks = isSameChoice(choice, { decks: [...last.defaultDecks], difficulty });
  const clock = table.clock === defaultClock(last, table.home) ? undefined : table.clock;
  const { language, pictures } = table;
  return { game, options: {}, clock, language, pictures, ...(hadDefaultDecks ? { difficulty } : choice) };
}

export const otherGameButton = component({
  args: z.tuple([refArgSchema, z.string()]),
  run: (context, [ref, game]) =>
    withTable(context, ref, ({ table }) => {
      const last = gameNamed(context.games, table.game);
      return last.screens.otherGames?.includes(game)
        ? openWithSamePeople(context, table, requestFor(game, table, last))
        : context.reply.refuse(refuse("not-now"));
    }),
});

import { randomUUID } from "node:crypto";
import { seeded, shuffled } from "../../engine/chance.ts";
import type { Strength } from "../../engine/estimates.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import type { Action, LoadedTable } from "../loaded-table.ts";
import { type Actor, type Lobby, type Person, peopleAt, personOf } from "../table.ts";

/** A side to be: one person, a team or a computer. */
export interface Entrant {
  readonly people: readonly number[];
  readonly team?: number;
  readonly computer?: Strength;
  readonly computerNumber?: number;
  readonly isFirst: boolean;
}

export const MOST_TEAMS = 8;

export function entrantsOf(table: { readonly people: readonly Person[]; readonly lobby: Lobby }): Entrant[] {
  const { teams, computers, first } = table.lobby;
  const seated = peopleAt(table);
  const groups: Omit<Entrant, "isFirst">[] =
    teams === 0
      ? seated.map((person) => ({ people: [person] }))
      : Array.from({ length: teams }, (_, team) => ({
          team,
          people: seated.filter((person) => table.people[person]?.team === team),
        }));
  return [
    ...groups
      .filter(({ people }) => people.length > 0)
      .map((group) => ({ ...group, isFirst: first?.kind === "person" && group.people.includes(first.index) })),
    ...computers.map((computer, index) => ({
      people: [],
      computer,
      computerNumber: index + 1,
      isFirst: first?.kind === "computer" && first.index === index,
    })),
  ];
}

export function hostOnly({ table }: LoadedTable, actor: Actor): Refusal | undefined {
  if (actor.mayManage || personOf(table, actor.user) === table.host) return undefined;
  // A quiz goes on after its host has erased their data.
  const host = table.people[table.host]?.name;
  return host ? refuse("host-only", { host }) : refuse("no-host");
}

const lobbyOnly = ({ table }: LoadedTable): Refusal | undefined =>
  table.stage === "lobby" ? undefined : refuse("started");

export const hostOnlyInLobby = (loaded: LoadedTable, actor: Actor): Refusal | undefined =>
  lobbyOnly(loaded) ?? hostOnly(loaded, actor);

/** Refuses if this number of `teams` and `more` further sides would not fit. Empty teams count, since anyone may pick one. */
export function refuseIfOverfull(
  { table, rules }: Pick<LoadedTable, "table" | "rules">,
  teams: number,
  more: number,
): Refusal | undefined {
  const max = rules.sides?.max ?? 0;
  const sides = (teams || peopleAt(table).length) + table.lobby.computers.length + more;
  return sides > max ? refuse("table-full", { max }) : undefined;
}

/** An action in the lobby that each person takes for themselves. */
const byEachPerson =
  (change: (person: Person, loaded: LoadedTable) => Refusal | undefined): Action =>
  (loaded, actor) => {
    const person = personOf(loaded.table, actor.user);
    return lobbyOnly(loaded) ?? (person === undefined ? refuse("not-playing") : change(loaded.person(person), loaded));
  };

/** An action in the lobby that only the host may take. */
const byHost =
  (change: (lobby: Lobby, loaded: LoadedTable) => Refusal | undefined): Action =>
  (loaded, actor) =>
    hostOnlyInLobby(loaded, actor) ?? change(loaded.table.lobby, loaded);

export const pickTeam = (team: number): Action =>
  byEachPerson((person, { table }) => {
    if (team < 0 || team >= table.lobby.teams) return refuse("no-such-team");
    // C2: the team's starting category stays as it is.
    const member = table.people.find((other) => other.team === team && !other.left);
    if (member) person.preference = member.preference;
    person.team = team;
    return undefined;
  });

/** C2: picks the starting card's category, for the whole team if there is one. A negative number leaves it to chance. */
export const pickPreference = (preference: number): Action =>
  byEachPerson((person, { table }) => {
    const team = table.people.filter(
      (other) => other === person || (table.lobby.teams > 0 && other.team === person.team),
    );
    for (const member of team) member.preference = preference < 0 ? undefined : preference;
    return undefined;
  });

export const addComputer: Action = byHost((lobby, loaded) => {
  const refusal = refuseIfOverfull(loaded, lobby.teams, 1);
  if (!refusal) lobby.computers.push("medium");
  return refusal;
});

/** Without a strength the computer is removed. */
export const setComputer = (index: number, strength: Strength | undefined): Action =>
  byHost((lobby) => {
    if (!lobby.computers[index]) return refuse("no-such-computer");
    if (strength) lobby.computers[index] = strength;
    else lobby.computers.splice(index, 1);
    if (!strength && lobby.first?.kind === "computer") lobby.first = undefined;
    return undefined;
  });

/** Deals everyone into teams at random; anyone may then pick another. 0 ends team play. */
export const dealTeams = (teams: number): Action =>
  byHost((lobby, loaded) => {
    if (teams < 0 || teams === 1 || teams > MOST_TEAMS) return refuse("no-such-team");
    const refusal = refuseIfOverfull(loaded, teams, 0);
    if (refusal) return refusal;
    lobby.teams = teams;
    for (const [nth, person] of shuffled(seeded(randomUUID()), peopleAt(loaded.table)).entries()) {
      loaded.person(person).team = teams === 0 ? undefined : nth % teams;
    }
    return undefined;
  });

/** C2 and A1: the host names who starts, or leaves it to chance. */
export const sayWhoStarts = (first: Lobby["first"]): Action =>
  byHost((lobby) => {
    lobby.first = first;
    return undefined;
  });

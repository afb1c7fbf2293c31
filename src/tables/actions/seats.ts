import { at } from "../../engine/cards.ts";
import { type Refusal, refuse, seatToAct } from "../../engine/rules.ts";
import { passAwardsToPerson } from "../awards.ts";
import { resetTimer } from "../clocks/timer.ts";
import { runningGameEntry, tidyIndexes } from "../games-index.ts";
import type { Action, LoadedTable } from "../loaded-table.ts";
import { newsCount, type Person, peopleAt, personOf, seatOf } from "../table.ts";
import { end } from "./ending.ts";
import { mostVoteToEnd } from "./hosting.ts";
import { hostOnly, refuseIfOverfull } from "./lobby.ts";

/** As many as one select menu holds, beside "at random". */
const MOST_PEOPLE = 24;
/** The roster also keeps those who have left. */
const LONGEST_ROSTER = 60;

/** The team with the fewest people, among those that a newcomer can still join. */
function smallestTeam({ table }: LoadedTable): Pick<Person, "team" | "seat"> | undefined {
  const seated = peopleAt(table).map((person) => at(table.people, person));
  const teams =
    table.stage === "lobby"
      ? Array.from({ length: table.lobby.teams }, (_, team) => ({ team, seat: undefined }))
      : seated.filter(({ team }) => team !== undefined).map(({ team, seat }) => ({ team, seat }));
  const size = ({ team }: Pick<Person, "team">): number => seated.filter((person) => person.team === team).length;
  return teams.sort((a, b) => size(a) - size(b))[0];
}

/** T6: a new seat at a game that has begun. It gives the seat to the person, unless the rules refuse. */
function takeNewSeat(loaded: LoadedTable, person: Person, leftWith: number | undefined): Refusal | undefined {
  const { sides } = loaded.table;
  const refusal = loaded.step(leftWith === undefined ? ["join"] : ["join", leftWith]);
  if (!refusal) person.seat = sides.push({ team: person.team, strikes: [] }) - 1;
  return refusal;
}

/** T6: someone who comes back knows their team's cards, so they join no other. If it has no people, it starts anew. */
function formerTeam({ table }: LoadedTable, { team }: Person): Pick<Person, "team" | "seat"> {
  const member = team === undefined ? undefined : table.people.find((other) => !other.left && other.team === team);
  return { team, seat: member?.seat };
}

/** Joins the lobby, or as a latecomer (T6) the game that has begun. */
export const join: Action = async (loaded, { user, name, language }) => {
  const { table, rules } = loaded;
  if (rules.playedBy === "crowd") return refuse("no-seats");
  const seated = table.people[personOf(table, user) ?? -1];
  // For someone whom a rematch has seated, Join says that they are there.
  if (seated) return seated.unasked ? undefined : refuse("already-playing");
  if (table.people.some((person) => person.user === user && person.left === "kicked")) return refuse("kicked");
  if (peopleAt(table).length >= MOST_PEOPLE || table.people.length >= LONGEST_ROSTER)
    return refuse("crowded", { max: MOST_PEOPLE });
  const former = table.people.findLast((other) => other.user === user && other.seat !== undefined);
  const team = former ? formerTeam(loaded, former) : smallestTeam(loaded);
  const person: Person = { user, name, language, ...team, newsFrom: newsCount(table) };
  let refusal: Refusal | undefined;
  if (table.stage === "lobby" && !team) refusal = refuseIfOverfull(loaded, 0, 1);
  if (table.stage === "playing" && person.seat === undefined) refusal = takeNewSeat(loaded, person, former?.leftWith);
  if (refusal) return refusal;
  await tidyIndexes(loaded.store, user);
  loaded.indexWrites.push(runningGameEntry(user, table, loaded.now));
  // Someone who left the lobby gets their old entry back, so that joining and leaving does not fill the roster.
  const before = table.people.findIndex((other) => other.user === user && other.seat === undefined);
  const index = before < 0 ? table.people.length : before;
  table.people[index] = person;
  if (table.stage === "playing") loaded.addNews({ kind: "joined", person: index, seat: person.seat });
  return undefined;
};

function handToComputer(loaded: LoadedTable, seat: number, person: number): void {
  const { table } = loaded;
  table.awards &&= passAwardsToPerson(table.awards, seat, person);
  const computerNumber = 1 + table.sides.filter((side) => side.computer).length;
  table.sides[seat] = { computer: "medium", computerNumber, strikes: [] };
  loaded.addNews({ kind: "handedOver", seat });
  if (loaded.seating?.presence[seat] === "away") loaded.step(["back", seat]);
  if (loaded.isComputersTurn && seatToAct(loaded.decision) === seat) resetTimer(loaded);
}

/**
 * T6: whoever comes back gets no fewer cards than they left with. The number is renewed for all who have left this seat,
 * or a team could shed cards by coming back as the member who left when its hand was small.
 */
function noteHandLeft({ table, rules }: LoadedTable, seat: number | undefined): void {
  const cards = seat === undefined ? undefined : rules.sides?.hand?.(table.state, seat).length;
  // Someone who is being erased has no id by now, and nothing more is kept of them.
  for (const person of table.people) if (person.user && person.left && person.seat === seat) person.leftWith = cards;
}

/** T5: takes a person out of the game. Their seat goes, or passes to a computer, only with its last member. */
export async function unseat(
  loaded: LoadedTable,
  index: number,
  how: "left" | "kicked",
  toComputer: boolean,
): Promise<void> {
  const { table } = loaded;
  const person = loaded.person(index);
  person.left = how;
  noteHandLeft(loaded, person.seat);
  // If the game must now wait, it waits its full time, even when nobody clicked to leave.
  loaded.markActive();
  const staying = peopleAt(table);
  if (table.stage === "playing") loaded.addNews({ kind: how, person: index });
  if (staying.length === 0) return end(loaded, "deserted");
  if (table.host === index) {
    table.host = staying.find((other) => other > index) ?? at(staying, 0);
    if (table.stage === "playing") loaded.addNews({ kind: "newHost", person: table.host });
    // The votes were about the host who has gone.
    for (const voter of table.people) delete voter.votesToEnd;
  }
  if (how === "left" && mostVoteToEnd(table)) return end(loaded, "ended");
  if (person.seat === undefined || peopleAt(table, person.seat).length > 0) return;
  if (toComputer) handToComputer(loaded, person.seat, index);
  else loaded.step(["leave", person.seat]);
}

export const leave =
  (toComputer: boolean): Action =>
  async (loaded, { user }) => {
    if (loaded.rules.playedBy === "crowd") return refuse("no-seats");
    const person = personOf(loaded.table, user);
    if (person === undefined) return refuse("not-playing");
    await unseat(loaded, person, "left", toComputer);
    return undefined;
  };

export const kick =
  (user: string, toComputer: boolean): Action =>
  async (loaded, actor) => {
    if (loaded.rules.playedBy === "crowd") return refuse("no-seats");
    const notHost = hostOnly(loaded, actor);
    if (notHost) return notHost;
    const person = personOf(loaded.table, user);
    if (person === undefined) return refuse("not-at-table");
    await unseat(loaded, person, "kicked", toComputer);
    return undefined;
  };

/** For a button, which names people by their index in the roster. */
export const kickAt =
  (person: number, toComputer: boolean): Action =>
  (loaded, actor) => {
    const user = loaded.table.people[person]?.user;
    return user ? kick(user, toComputer)(loaded, actor) : refuse("not-at-table");
  };

/** T4: a side that is away is passed over until it comes back. */
export const setAway =
  (away: boolean): Action =>
  (loaded, { user }): Refusal | undefined => {
    const { table } = loaded;
    if (loaded.rules.playedBy === "crowd") return refuse("no-seats");
    if (table.stage === "lobby") return refuse("not-started");
    const seat = seatOf(table, user);
    if (seat === undefined) return refuse("not-playing");
    if ((loaded.seating?.presence[seat] === "away") === away) return refuse(away ? "already-away" : "not-away");
    if (away && peopleAt(table, seat).length > 1) return refuse("teammates-present");
    at(table.sides, seat).strikes = [];
    loaded.addNews({ kind: away ? "away" : "back", seat });
    return loaded.step([away ? "stepOut" : "back", seat]);
  };

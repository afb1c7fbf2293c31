import { refuse } from "../../engine/rules.ts";
import type { Action, LoadedTable } from "../loaded-table.ts";
import { type Actor, peopleAt, personOf, type Table } from "../table.ts";
import { end } from "./ending.ts";
import { hostOnly } from "./lobby.ts";

export const pause: Action = (loaded, actor) => {
  const { table } = loaded;
  if (table.stage === "lobby") return refuse("not-started");
  const refusal = table.paused ? refuse("paused") : hostOnly(loaded, actor);
  if (refusal) return refusal;
  table.paused = true;
  loaded.addNews({ kind: "paused" });
  return undefined;
};

/** Any player may resume, so that a host who has gone cannot hold the game. It also retries a lost channel. */
export const resume: Action = (loaded, actor) => {
  const { table } = loaded;
  if (!actor.mayManage && personOf(table, actor.user) === undefined)
    return loaded.rules.playedBy === "sides" ? refuse("not-playing") : hostOnly(loaded, actor);
  if (!table.paused && !loaded.delivered.failure) return refuse("not-paused");
  table.paused = false;
  table.reposts++;
  loaded.addNews({ kind: "resumed" });
  return undefined;
};

/** Whether more than half of the players have voted to end the game. `voter` is counted as if they had. */
export function mostVoteToEnd(table: Table, voter?: number): boolean {
  const playing = peopleAt(table);
  return playing.filter((person) => person === voter || table.people[person]?.votesToEnd).length * 2 > playing.length;
}

/** A crowd has no votes, since nobody can say how many it is. */
const voterOf = ({ table, rules }: LoadedTable, { user }: Actor): number | undefined =>
  rules.sides && personOf(table, user);

/** Whether `endGame` would end it, and not only count a vote or refuse. */
export function wouldEnd(loaded: LoadedTable, actor: Actor): boolean {
  const voter = voterOf(loaded, actor);
  return !hostOnly(loaded, actor) || (voter !== undefined && mostVoteToEnd(loaded.table, voter));
}

/** The host ends the game at once. Anyone else who plays casts a vote, which stands until the host next acts. */
export const endGame: Action = async (loaded, actor) => {
  const { table } = loaded;
  const refusal = hostOnly(loaded, actor);
  if (refusal) {
    const voter = voterOf(loaded, actor);
    if (voter === undefined) return refusal;
    loaded.person(voter).votesToEnd = true;
    if (!mostVoteToEnd(table)) return undefined;
  }
  await end(loaded, "ended");
  return undefined;
};

/**
 * Moves the board to the end of the chat. In a private chat this same interaction may just have posted one. That one
 * stays, or its mention and news would be lost.
 */
export const repostBoard: Action = ({ table, delivered: { followUps }, interaction }) => {
  if (!followUps?.count || followUps.interaction !== interaction) table.reposts++;
  return undefined;
};

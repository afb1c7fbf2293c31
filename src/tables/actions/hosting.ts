import { refuse } from "../../engine/rules.ts";
import type { Action } from "../loaded-table.ts";
import { peopleAt, personOf, type Table } from "../table.ts";
import { end } from "./ending.ts";
import { hostOnly } from "./lobby.ts";

export const pause: Action = (sitting, actor) => {
  const { table } = sitting;
  if (table.stage === "lobby") return refuse("not-started");
  const refusal = table.paused ? refuse("paused") : hostOnly(sitting, actor);
  if (refusal) return refusal;
  table.paused = true;
  sitting.announce({ kind: "paused" });
  return undefined;
};

/** Any player may resume, so that a host who has gone cannot hold the game. It also retries a lost channel. */
export const resume: Action = (sitting, actor) => {
  const { table } = sitting;
  if (!actor.mayManage && personOf(table, actor.user) === undefined)
    return sitting.rules.sides ? refuse("not-playing") : hostOnly(sitting, actor);
  if (!table.paused && !table.shown.failure) return refuse("not-paused");
  table.paused = false;
  table.reposts++;
  sitting.announce({ kind: "resumed" });
  return undefined;
};

export function mostVoteToEnd(table: Table): boolean {
  const playing = peopleAt(table);
  return playing.filter((person) => table.people[person]?.votesToEnd).length * 2 > playing.length;
}

/** The host ends the game at once. Anyone else who plays casts a vote, which stands until the host next acts. */
export const endGame: Action = async (sitting, actor) => {
  const { table } = sitting;
  const refusal = hostOnly(sitting, actor);
  if (refusal) {
    const voter = personOf(table, actor.user);
    if (voter === undefined) return refusal;
    sitting.person(voter).votesToEnd = true;
    if (!mostVoteToEnd(table)) return undefined;
  }
  await end(sitting, "ended");
  return undefined;
};

export const repostBoard: Action = ({ table }) => {
  table.reposts++;
  return undefined;
};

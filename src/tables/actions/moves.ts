import { at } from "../../engine/cards.ts";
import { seeded } from "../../engine/chance.ts";
import { estimator } from "../../engine/estimates.ts";
import { type AnyMove, allChooseAtOnce, type Refusal, refuse, seatsToAct, seatToAct } from "../../engine/rules.ts";
import { endMoment, isTurning } from "../clocks/moment.ts";
import { otherGameEntry } from "../games-index.ts";
import type { Action, LoadedTable } from "../loaded-table.ts";
import { type Actor, newsCount, personOf, seatOf } from "../table.ts";

const STRIKES_TO_BE_AWAY = 2;

/** In a game that anyone may play, whoever makes a move enters the roster with it. */
function playAsAnyone(loaded: LoadedTable, { user, name }: Actor, move: AnyMove): Refusal | undefined {
  const { table } = loaded;
  const known = personOf(table, user);
  const index = known ?? table.people.push({ user, name }) - 1;
  const refusal = loaded.step(["play", index, ...move], index);
  if (known !== undefined) return refusal;
  if (refusal) table.people.pop();
  else loaded.indexWrites.push(otherGameEntry(user, table, loaded.now));
  return refusal;
}

/** A move answers the prompt that its button was made for, and is never applied to a later one. */
export const play =
  (prompt: number, move: AnyMove) =>
  (loaded: LoadedTable, actor: Actor): Refusal | undefined => {
    const { table, rules, decision } = loaded;
    const index = personOf(table, actor.user);
    const person = table.people[index ?? -1];
    if (!decision) return refuse("not-started");
    if (rules.anyone) return prompt === decision.prompt ? playAsAnyone(loaded, actor, move) : refuse("placed-already");
    if (person?.seat === undefined) return refuse("not-playing");
    const isOutOfTurn = rules.sides?.isOutOfTurn?.(move);
    if (!isOutOfTurn) {
      if (table.paused) return refuse("paused");
      if (loaded.seating?.presence[person.seat] === "away") return refuse("away");
      if (loaded.lacksPlayers) return refuse("waiting");
      if (prompt !== decision.prompt) return refuse("stale");
    }
    const watched = table.moment;
    const refusal = loaded.step(["play", person.seat, ...move], index);
    if (refusal) return refusal;
    // Whoever moves has seen enough of the last reveal.
    if (!isOutOfTurn && table.moment === watched) endMoment(table);
    at(table.sides, person.seat).strikes = [];
    Object.assign(person, { name: actor.name, language: actor.language });
    if (!isOutOfTurn) person.newsFrom = newsCount(table);
    return undefined;
  };

/** Ends the wait after a reveal. That is up to whoever plays next, or to any player if that is no person. */
export const goOn =
  (news: number): Action =>
  (loaded, { user }) => {
    const { table, decision } = loaded;
    const seat = seatOf(table, user);
    if (seat === undefined) return refuse("not-playing");
    if (table.moment?.news !== news || isTurning(table.moment)) return undefined;
    if (!seatsToAct(decision).includes(seat) && !loaded.isComputersTurn && !loaded.lacksPlayers)
      return refuse("not-next");
    endMoment(table);
    return undefined;
  };

/** Says whether a computer has that seat, and has moved. */
function tryComputerMove(loaded: LoadedTable, seat: number): boolean {
  const { table, rules, pool } = loaded;
  const strength = at(table.sides, seat).computer;
  if (!strength || rules.playedBy === "crowd") return false;
  const estimate = estimator(pool, strength, `${table.salt} ${seat}`);
  const move = rules.sides.computer(
    rules.view(table.state, seat, pool),
    estimate,
    strength,
    seeded(`${table.salt} ${loaded.decision?.prompt}`),
  );
  return loaded.step(["play", seat, ...move]) === undefined;
}

/** Where all choose at once, computers do so as soon as a card is shown, and nobody waits for them. */
export function letComputersChoose(loaded: LoadedTable): void {
  if (!allChooseAtOnce(loaded.rules)) return;
  loaded.interaction = undefined;
  for (const seat of seatsToAct(loaded.decision)) tryComputerMove(loaded, seat);
}

/** T4: a side that keeps timing out is marked as away. Timeouts on one `occasion`, such as a round, make one strike. */
function addStrike(loaded: LoadedTable, seat: number, occasion: number): void {
  const side = at(loaded.table.sides, seat);
  side.strikes = [...new Set([...side.strikes, occasion])];
  if (side.strikes.length < STRIKES_TO_BE_AWAY || !loaded.decision) return;
  // The game may now have to wait for players, and the time for that counts from here.
  loaded.markActive();
  loaded.addNews({ kind: "struckOut", seat });
  loaded.step(["away", seat]);
}

/** T2: when the time is up, makes the computer's move, or else takes the timeout step and gives any strikes. */
export async function expire(loaded: LoadedTable): Promise<void> {
  const { decision } = loaded;
  const seat = seatToAct(decision);
  if (seat !== undefined && tryComputerMove(loaded, seat)) return;
  loaded.step((await loaded.game.expire?.(loaded)) ?? ["timeout"]);
  if (decision?.strike !== undefined) for (const late of seatsToAct(decision)) addStrike(loaded, late, decision.strike);
}

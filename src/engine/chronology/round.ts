import { at, type CardIndex } from "../cards.ts";
import { oneOf } from "../chance.ts";
import { boundsOf, fits, gapsOf, sameBounds } from "../dates.ts";
import { isPresent, nextSide, presentSides, type Seat, sidesAfter } from "../seating.ts";
import { outcomeByLength, timelineDates } from "./common.ts";
import { dateOf, type Face, type GameDraft, openPiles, type Phase, readerOf } from "./state.ts";

type GoingRound = Extract<Phase, { kind: "goingRound" }>;

export function ask(game: GameDraft, phase: Phase): void {
  game.phase = phase;
  game.prompt++;
}

export function finish(game: GameDraft, byDefault = false): void {
  game.atRisk = [];
  ask(game, { kind: "over", outcome: outcomeByLength(game, byDefault) });
}

export function takeCard(game: GameDraft, pile: number): CardIndex {
  const cards = at(game.piles, pile);
  return at(cards.splice(-1), 0);
}

export const draw = (game: GameDraft, pile: number, face: Face): void =>
  ask(game, { kind: "placing", face, card: takeCard(game, pile) });

/** C4: the die names a pile, or who picks one. */
export function roll(game: GameDraft): void {
  const piles = openPiles(game);
  const face = piles.length === 1 ? at(piles, 0) : oneOf(game.chance, [...piles, "white", "black"] as const);
  if (typeof face === "number") draw(game, face, piles.length === 1 ? "none" : "colour");
  else if (face === "white") ask(game, { kind: "picking", face, seat: game.roundOf });
  else if (!game.slow) ask(game, { kind: "picking", face, seat: readerOf(game) });
  // T3: nobody waits for the reader.
  else draw(game, piles.find((pile) => pile === game.blackPiles[readerOf(game)]) ?? oneOf(game.chance, piles), face);
}

/** C12: the game ends when every pile is empty. */
function endIfOutOfCards(game: GameDraft): boolean {
  if (openPiles(game).length > 0) return false;
  game.events.push({ kind: "lastCard" });
  finish(game);
  return true;
}

/** C10: the round passes to the next side. */
export function endRound(game: GameDraft): void {
  if (endIfOutOfCards(game)) return;
  game.round++;
  game.roundOf = nextSide(game, game.roundOf);
  roll(game);
}

/** C6: the cards at risk are safe, and the round ends. */
export function secure(game: GameDraft): void {
  if (game.atRisk.length > 0) game.events.push({ kind: "secured", seat: game.roundOf, count: game.atRisk.length });
  game.atRisk = [];
  endRound(game);
}

function discard(game: GameDraft, card: CardIndex): void {
  game.discards.push(card);
  game.events.push({ kind: "discarded", revealed: [card] });
  endRound(game);
}

/** C8: the next side that may answer gets the card, unless all have passed (T2) or a slow game's lap is over. */
export function passOn(game: GameDraft, phase: GoingRound): void {
  const reader = readerOf(game);
  const mayAnswer = [...sidesAfter(game, phase.seat), phase.seat].filter(
    (seat) => isPresent(game, seat) && seat !== reader,
  );
  const seat = at(mayAnswer, 0);
  const allPassed = mayAnswer.every((side) => phase.passed.includes(side));
  // Counted by places in the ring, since the side that first missed may have gone away.
  const lap = [game.roundOf, ...sidesAfter(game, game.roundOf)];
  const lapIsOver = lap.indexOf(seat) <= lap.indexOf(phase.seat);
  if (allPassed || (game.slow && lapIsOver)) discard(game, phase.card);
  else ask(game, { ...phase, seat });
}

/**
 * C8: a miss closes to the side every gap with the same bounds as the one that it tried. `triedOn` is its timeline at
 * that time, which the miss may since have shortened.
 */
function gapsClosedByMiss(
  game: GameDraft,
  seat: Seat,
  triedOn: readonly CardIndex[],
  gap: number,
): GoingRound["tried"] {
  const dates = timelineDates(game.pool, at(game.timelines, seat));
  if (game.version === 1) return dates.length === triedOn.length ? [[seat, gap]] : [];
  const tried = boundsOf(timelineDates(game.pool, triedOn), gap);
  return gapsOf(dates)
    .filter((other) => sameBounds(boundsOf(dates, other), tried))
    .map((other) => [seat, other]);
}

/** C7: the cards at risk are lost. The missed one goes round (C8), or with two sides is discarded (C9). */
export function miss(game: GameDraft, card: CardIndex, gap?: number): void {
  const seat = game.roundOf;
  const timeline = at(game.timelines, seat);
  const lost = game.atRisk;
  const lostAt = lost.length > 0 ? lost.map((other) => timeline.indexOf(other)) : undefined;
  game.events.push({ kind: "missed", seat, hidden: card, revealed: [...timeline], gap, lost: lost.length, lostAt });
  game.timelines[seat] = timeline.filter((other) => !lost.includes(other));
  game.discards.push(...lost);
  game.atRisk = [];
  const tried = gap === undefined ? [] : gapsClosedByMiss(game, seat, timeline, gap);
  if (presentSides(game).length < 3) discard(game, card);
  else passOn(game, { kind: "goingRound", card, seat, tried, passed: [] });
}

/** C5: says whether the card is right in that gap, and if so puts it there. */
function addIfRight(game: GameDraft, seat: Seat, card: CardIndex, gap: number): boolean {
  const timeline = at(game.timelines, seat);
  if (!fits(timelineDates(game.pool, timeline), gap, dateOf(game.pool, card))) return false;
  timeline.splice(gap, 0, card);
  return true;
}

/** C11: cards at risk count towards the target too. */
const hasWon = (game: GameDraft, seat: Seat): boolean => at(game.timelines, seat).length >= game.target;

export function placeOwn(game: GameDraft, card: CardIndex, gap: number): void {
  const seat = game.roundOf;
  if (!addIfRight(game, seat, card, gap)) {
    miss(game, card, gap);
    return;
  }
  game.atRisk.push(card);
  game.events.push({ kind: "placed", seat, revealed: [card], run: game.atRisk.length });
  if (hasWon(game, seat)) finish(game);
  else if (!endIfOutOfCards(game)) ask(game, { kind: "goOnOrSecure", card });
}

export function placePassed(game: GameDraft, phase: GoingRound, gap: number): void {
  const { seat, card } = phase;
  if (!addIfRight(game, seat, card, gap)) {
    const timeline = [...at(game.timelines, seat)];
    game.events.push({ kind: "missed", seat, hidden: card, revealed: timeline, gap, lost: 0 });
    passOn(game, { ...phase, tried: [...phase.tried, ...gapsClosedByMiss(game, seat, timeline, gap)], passed: [] });
    return;
  }
  game.events.push({ kind: "placed", seat, revealed: [card], run: 0 });
  if (hasWon(game, seat)) finish(game);
  else endRound(game);
}

import { at } from "../cards.ts";
import { type Chance, fraction } from "../chance.ts";
import { best, type Estimate, type Estimator, likelihood, type Strength } from "../estimates.ts";
import { nextSide } from "../seating.ts";
import { type Move, PRESETS } from "./state.ts";
import type { View } from "./view.ts";

/** Players place cards with some knowledge, so a pair that looks like a toss-up is more often right than wrong. */
const TRUST = 4;
/** How often the next side is expected to challenge a broken row, and a sound one. */
const CAUGHT = 0.7;
const WRONGLY_DOUBTED = 0.15;
/** Moves are valued in cards shed. This is the worth of the game itself. */
const WIN = 8;
/** Odds this good count as sure. Of its sure placements it makes the least sure, to keep easy cards for a crowded row. */
const SURE = 0.95;
/** A bluff should be wrong, yet look as if it might be right. */
const BLUFF_ODDS = 0.25;
/** Random noise in its decision to challenge, so that players cannot predict it. */
const WHIM = 0.5;

/** The chance that two neighbours are in order. */
function pairOdds(earlier: Estimate, later: Estimate, trust: number): number {
  // Errors are shares of an age, so the two spreads meet in their geometric mean.
  const odds = likelihood((later.year - earlier.year) / Math.sqrt(2 * earlier.spread * later.spread));
  return (odds * trust) / (odds * trust + 1 - odds);
}

const rowOdds = (row: readonly Estimate[]): number =>
  row.slice(1).reduce((odds, later, index) => odds * pairOdds(at(row, index), later, TRUST), 1);

function gapOdds(row: readonly Estimate[], gap: number, card: Estimate): number {
  const [earlier, later] = [row[gap - 1], row[gap]];
  return (earlier ? pairOdds(earlier, card, 1) : 1) * (later ? pairOdds(card, later, 1) : 1);
}

/** What a card drawn by this rival is worth: less at a full table, more when the rival is nearly out. */
function worthOfPenalty(view: View, seat: number): number {
  const rivals = view.sides.filter((side) => side.presence === "present").length - 1;
  return at(view.sides, seat).cards <= 2 ? 1 : 1 / Math.sqrt(Math.max(rivals, 1));
}

function worthOfPlacing(view: View, next: number, inOrder: number): number {
  const { placerDraws, challengerDraws } = PRESETS[view.options.preset];
  if (view.hand.length === 1) return inOrder * WIN + (1 - inOrder) * (1 - placerDraws);
  return (
    1 + inOrder * WRONGLY_DOUBTED * challengerDraws * worthOfPenalty(view, next) - (1 - inOrder) * CAUGHT * placerDraws
  );
}

function worthOfChallenging(view: View, placer: number, inOrder: number): number {
  const { placerDraws, challengerDraws } = PRESETS[view.options.preset];
  return (1 - inOrder) * placerDraws * worthOfPenalty(view, placer) - inOrder * challengerDraws;
}

export function computer(view: View, estimate: Estimator, strength: Strength, chance: Chance): Move {
  const hand = view.hand.map(estimate);
  if (view.phase === "oneCardOpening") {
    const order = [...hand.keys()].sort((a, b) => at(hand, a).year - at(hand, b).year);
    return ["lay", at(order, 0), at(order, 1), at(order, 2)];
  }
  const row = view.row.map(estimate);
  const sound = rowOdds(row);
  const placements = hand.flatMap((date, card) =>
    view.openGaps.map((gap) => ({ card, gap, odds: gapOdds(row, gap, date) })),
  );
  const safe = best(placements, ({ odds }) => Math.min(odds, SURE) - odds / 100).item;
  const next = nextSide({ ring: [...view.ring], presence: view.sides.map((side) => side.presence) }, view.toAct);
  if (view.mayChallenge && view.lastPlacer) {
    const placing = worthOfPlacing(view, next, sound * safe.odds) + WHIM * (fraction(chance) - 0.5);
    if (worthOfChallenging(view, view.lastPlacer.seat, sound) > placing) return ["challenge"];
  }
  // A sound row would let the next side go out with its last card.
  const spoils = strength !== "easy" && hand.length > 1 && at(view.sides, next).cards === 1 && sound > 0.5;
  const { card, gap } = spoils ? best(placements, ({ odds }) => -Math.abs(odds - BLUFF_ODDS)).item : safe;
  return ["place", card, gap];
}

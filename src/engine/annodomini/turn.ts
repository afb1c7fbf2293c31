import { at, type CardIndex, datesOf } from "../cards.ts";
import { shuffled } from "../chance.ts";
import { findBreak } from "../dates.ts";
import { outcomeOf } from "../rules.ts";
import { nextSide, type Seat, sidesAfter } from "../seating.ts";
import { type Event, type GameDraft, handOf, type Phase, PRESETS } from "./state.ts";

/** A7: only an opening may take the last two cards. */
export const RESERVE = 2;

/** T2: the penalty for a timeout. */
export const TIMEOUT_DRAWS = 2;

export const cardsToDraw = ({ pile, discards }: Pick<GameDraft, "pile" | "discards">): number =>
  pile.length + discards.length;

function ask(game: GameDraft, seat: Seat, phase: Phase): void {
  game.toAct = seat;
  game.phase = phase;
  game.prompt++;
}

export function finish(game: GameDraft, byDefault = false): void {
  const scores = game.hands.map((hand, seat) => (game.presence[seat] === "gone" ? -Infinity : -hand.length));
  ask(game, game.toAct, { kind: "over", outcome: outcomeOf(scores, byDefault) });
}

/** A7: an empty pile is made anew from the discards. */
export function takeCards(game: GameDraft, count: number): CardIndex[] {
  return Array.from({ length: count }, () => {
    if (game.pile.length === 0) {
      game.pile = shuffled(game.chance, game.discards.splice(0));
      game.events.push({ kind: "reshuffled" });
    }
    return at(game.pile.splice(-1), 0);
  });
}

export function drawPenalty(game: GameDraft, seat: Seat, penalty: number): void {
  const count = Math.max(0, Math.min(penalty, cardsToDraw(game) - RESERVE));
  at(game.hands, seat).push(...takeCards(game, count));
  game.events.push({ kind: "drew", seat, count });
}

export function discardRow(game: GameDraft): void {
  game.discards.push(...game.row.splice(0));
  game.placements &&= [];
  game.lastPlacer = null;
}

/** While nobody has placed a card, the turn is an opening (A3, A6), and a card already laid stays (T2). */
export function giveTurn(game: GameDraft, seat: Seat): void {
  if (game.lastPlacer === null && at(game.hands, seat).length === 1) {
    if (cardsToDraw(game) < 2) discardRow(game);
    ask(game, seat, { kind: "oneCardOpening", drawn: takeCards(game, 2) });
    return;
  }
  if (game.row.length === 0 && PRESETS[game.options.preset].opensFromPile) game.row = takeCards(game, 1);
  ask(game, seat, { kind: "placing" });
}

/** T4: the first turn that a side misses after stepping out counts as a timeout. */
export function missTurn(game: GameDraft, seat: Seat): void {
  if (!game.steppedOut?.includes(seat)) return;
  game.steppedOut = game.steppedOut.filter((other) => other !== seat);
  game.events.push({ kind: "missedTurn", seat });
  drawPenalty(game, seat, TIMEOUT_DRAWS);
}

/** Gives the turn to the next side after this one, passing over those that are away. */
export function passTurn(game: GameDraft, from: Seat): void {
  const next = nextSide(game, from);
  const others = sidesAfter(game, from);
  for (const seat of others.slice(0, Math.max(0, others.indexOf(next)))) missTurn(game, seat);
  giveTurn(game, next);
}

/** Reveals and discards the cards, and says whether they were in order. */
function revealAndJudge(
  game: GameDraft,
  cause: Extract<Event, { kind: "revealed" }>["cause"],
  cards: CardIndex[],
  placer: Seat,
): boolean {
  const broken = findBreak(datesOf(game.pool, cards));
  // An opening with one card lays its three apart from the row.
  const placements = cause === "oneCardOpening" ? undefined : game.placements;
  game.events.push({ kind: "revealed", cause, seat: game.toAct, placer, revealed: cards, placements, broken });
  game.discards.push(...cards);
  game.placements &&= [];
  game.lastPlacer = null;
  return broken === undefined;
}

/** A5 and A6: a side's last card wins only if the cards are in order. */
function goOut(game: GameDraft, cause: "lastCard" | "oneCardOpening", cards: CardIndex[]): void {
  const seat = game.toAct;
  const inOrder = revealAndJudge(game, cause, cards, seat);
  if (inOrder) {
    finish(game);
    return;
  }
  drawPenalty(game, seat, PRESETS[game.options.preset].placerDraws);
  passTurn(game, seat);
}

/** A2: the card is not checked, unless it was the last in the hand. */
export function place(game: GameDraft, handPlace: number, gap: number): void {
  const seat = game.toAct;
  const hand = at(game.hands, seat);
  const card = at(hand.splice(handPlace, 1), 0);
  game.row.splice(gap, 0, card);
  game.placements &&= [...game.placements, [seat, gap]];
  game.lastPlacer = { seat, gap };
  game.events.push({ kind: "placed", seat, hidden: card, gap });
  if (hand.length === 0) goOut(game, "lastCard", game.row.splice(0));
  else passTurn(game, seat);
}

/** A4: the row is revealed, and whoever was wrong draws. */
export function challenge(game: GameDraft, placer: Seat): void {
  const challenger = game.toAct;
  const preset = PRESETS[game.options.preset];
  const inOrder = revealAndJudge(game, "challenge", game.row.splice(0), placer);
  if (inOrder) drawPenalty(game, challenger, preset.challengerDraws);
  else drawPenalty(game, placer, preset.placerDraws);
  if (!inOrder && preset.winningChallengerOpens) giveTurn(game, challenger);
  else passTurn(game, challenger);
}

/** A6: a one-card opener lays three cards, which must be in order. */
export function lay(game: GameDraft, order: readonly number[]): void {
  const three = handOf(game, game.toAct);
  game.hands[game.toAct] = [];
  goOut(
    game,
    "oneCardOpening",
    order.map((handPlace) => at(three, handPlace)),
  );
}

import { at } from "../cards.ts";
import { isPresent, presentSides, remainingSides, type Seat, setPresence } from "../seating.ts";
import type { GameDraft } from "./state.ts";
import { discardRow, drawPenalty, finish, giveTurn, missTurn, passTurn, TIMEOUT_DRAWS } from "./turn.ts";

/** A one-card opening that is not played returns its two cards to the top of the pile. */
function abandonOpening(game: GameDraft): void {
  if (game.phase.kind === "oneCardOpening") game.pile.push(...game.phase.drawn);
  game.phase = { kind: "placing" };
}

/** T2: the side draws a penalty, and the turn passes. */
export function timeOut(game: GameDraft, kind: "timedOut" | "missedTurn" = "timedOut"): void {
  game.events.push({ kind, seat: game.toAct });
  abandonOpening(game);
  drawPenalty(game, game.toAct, TIMEOUT_DRAWS);
  passTurn(game, game.toAct);
}

/** T4: the side to act loses its turn if it is away. With fewer than two sides present, the game waits instead. */
export function passTurnIfAway(game: GameDraft): void {
  if (isPresent(game, game.toAct) || presentSides(game).length < 2) return;
  abandonOpening(game);
  missTurn(game, game.toAct);
  passTurn(game, game.toAct);
}

function forgetStepOut(game: GameDraft, side: Seat): void {
  game.steppedOut &&= game.steppedOut.filter((other) => other !== side);
}

/** T4: a side that is away keeps its hand. */
export function setAway(game: GameDraft, side: Seat, away: boolean): void {
  if (!away) forgetStepOut(game, side);
  if (setPresence(game, side, away ? "away" : "present")) passTurnIfAway(game);
}

/** T4: stepping out in one's own turn counts as a timeout. Otherwise the first turn that the side misses does. */
export function stepOut(game: GameDraft, side: Seat): void {
  if (!isPresent(game, side)) return;
  if (side === game.toAct && presentSides(game).length >= 2) timeOut(game, "missedTurn");
  else game.steppedOut = [...(game.steppedOut ?? []), side];
  setAway(game, side, true);
}

/** T5: the side's hand is discarded, and so is the row if the side placed its last card. */
export function leave(game: GameDraft, side: Seat): void {
  if (!setPresence(game, side, "gone")) return;
  forgetStepOut(game, side);
  game.discards.push(...at(game.hands, side).splice(0));
  if (remainingSides(game).length < 2) {
    abandonOpening(game);
    finish(game, true);
    return;
  }
  const placedLast = game.lastPlacer?.seat === side;
  if (placedLast) {
    discardRow(game);
    game.events.push({ kind: "rowWithdrawn" });
  }
  if (side === game.toAct) {
    abandonOpening(game);
    passTurn(game, side);
  } else if (placedLast) giveTurn(game, game.toAct);
}

import { at } from "../cards.ts";
import { oneOf } from "../chance.ts";
import { isPresent, presentSides, remainingSides, type Seat, setPresence } from "../seating.ts";
import { ask, draw, endRound, finish, miss, passOn, secure } from "./round.ts";
import { type GameDraft, openPiles, readerOf, sideToAct } from "./state.ts";

/** T2: a pile is picked at random, a card is missed or passed on, and a run is secured. */
export function timeOut(game: GameDraft, steppedOut?: true): void {
  const { phase } = game;
  if (phase.kind === "over") return;
  game.events.push({ kind: "timedOut", seat: sideToAct(game), during: phase.kind, steppedOut });
  if (phase.kind === "picking") draw(game, oneOf(game.chance, openPiles(game)), phase.face);
  else if (phase.kind === "placing") miss(game, phase.card);
  else if (phase.kind === "goOnOrSecure") secure(game);
  else passOn(game, { ...phase, passed: [...phase.passed, phase.seat] });
}

/** T5: the card in play leaves the game unseen. */
function withdrawCard(game: GameDraft): void {
  if (game.phase.kind !== "placing" && game.phase.kind !== "goingRound") return;
  game.discards.push(game.phase.card);
  game.events.push({ kind: "withdrawn", hidden: game.phase.card });
}

/** After the seating has changed, hands the decision to whoever it now belongs to. */
export function reassignDecision(game: GameDraft): void {
  const { phase } = game;
  const present = presentSides(game).length;
  if (phase.kind === "goingRound" && present < 3) {
    withdrawCard(game);
    endRound(game);
  } else if (phase.kind === "goingRound") {
    if (!isPresent(game, phase.seat) || phase.seat === readerOf(game)) passOn(game, phase);
  } else if (phase.kind !== "over" && present >= 2 && !isPresent(game, game.roundOf)) {
    // Going away is no escape from a hard card: it is a miss, as a timeout would be.
    if (phase.kind === "placing") miss(game, phase.card);
    else secure(game);
  } else if (phase.kind === "picking" && phase.face === "black" && phase.seat !== readerOf(game)) {
    ask(game, { ...phase, seat: readerOf(game) });
  }
}

/** T4: a side that is away keeps its timeline. */
export function setAway(game: GameDraft, side: Seat, away: boolean): void {
  if (setPresence(game, side, away ? "away" : "present")) reassignDecision(game);
}

/** T4: stepping out in one's own turn first counts as a timeout, unless the game is waiting for players. */
export function stepOut(game: GameDraft, side: Seat): void {
  if (side === sideToAct(game) && presentSides(game).length >= 2) timeOut(game, true);
  if (game.phase.kind !== "over") setAway(game, side, true);
}

/** T5: the side's timeline is discarded, and the last side left wins. */
export function leave(game: GameDraft, side: Seat): void {
  if (!setPresence(game, side, "gone")) return;
  game.discards.push(...at(game.timelines, side).splice(0));
  if (remainingSides(game).length < 2) {
    withdrawCard(game);
    finish(game, true);
  } else if (side === game.roundOf) {
    game.atRisk = [];
    withdrawCard(game);
    endRound(game);
  } else reassignDecision(game);
}

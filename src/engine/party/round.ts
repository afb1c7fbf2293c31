import { at, type CardIndex } from "../cards.ts";
import { below } from "../chance.ts";
import { cardsLeft, outcomeByLength, timelineDates } from "../chronology/common.ts";
import { dateOf } from "../chronology/state.ts";
import { fits } from "../dates.ts";
import { isPresent, presentSides, remainingSides, type Seat } from "../seating.ts";
import { type GameDraft, stillToChoose, type Verdict } from "./state.ts";

/** Each pile comes up as often as it has cards, as if they had all been shuffled together. */
function takeCard(game: GameDraft): CardIndex {
  let place = below(game.chance, cardsLeft(game));
  for (const pile of game.piles) {
    if (place < pile.length) return at(pile.splice(-1), 0);
    place -= pile.length;
  }
  throw new RangeError("No card is left");
}

/** C2: starts a side's timeline with a card from its preferred pile, or else with any. */
export function dealStartingCard(game: GameDraft, preference?: number | null): void {
  game.timelines.push([game.piles[preference ?? -1]?.pop() ?? takeCard(game)]);
  game.atRisk.push([]);
  game.choices.push(null);
}

/** P2: shows the next card to all. */
export function ask(game: GameDraft): void {
  game.phase = { kind: "choosing", card: takeCard(game) };
  game.prompt++;
}

export function finish(game: GameDraft, byDefault = false): void {
  game.atRisk = game.atRisk.map(() => []);
  game.phase = { kind: "over", outcome: outcomeByLength(game, byDefault) };
}

/** P3: what the card does to one side. */
function judge(game: GameDraft, seat: Seat, card: CardIndex): Verdict {
  const choice = game.choices[seat];
  const timeline = at(game.timelines, seat);
  const atRisk = at(game.atRisk, seat);
  if (choice?.[0] !== "place") return [seat, choice ? "secured" : "noChoice", atRisk.splice(0).length];
  if (fits(timelineDates(game.pool, timeline), choice[1], dateOf(game.pool, card))) {
    timeline.splice(choice[1], 0, card);
    return [seat, "right", atRisk.push(card)];
  }
  game.timelines[seat] = timeline.filter((other) => !atRisk.includes(other));
  return [seat, "wrong", atRisk.splice(0).length];
}

/** P3: reveals the card in play, and then asks the next or ends the game. */
export function close(game: GameDraft): void {
  if (game.phase.kind === "over") return;
  const { card } = game.phase;
  const verdicts = remainingSides(game)
    .map((seat) => judge(game, seat, card))
    // A side that is away is passed over, so it is named only when something happens to it.
    .filter(([seat, kind, cards]) => kind !== "noChoice" || cards > 0 || isPresent(game, seat));
  game.choices = game.choices.map(() => null);
  game.last = { card, verdicts };
  game.events.push({ kind: "revealed", revealed: [card], verdicts });
  if (game.timelines.some((timeline) => timeline.length >= game.target)) finish(game);
  else if (cardsLeft(game) > 0) ask(game);
  else {
    game.events.push({ kind: "lastCard" });
    finish(game);
  }
}

/** P2: the card closes when every present side has chosen. With fewer than two present, the game waits (T4). */
export function closeIfAllChose(game: GameDraft): void {
  if (presentSides(game).length >= 2 && stillToChoose(game).length === 0) close(game);
}

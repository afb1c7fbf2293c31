import { at, type Revealed } from "../cards.ts";
import { type Chance, fraction } from "../chance.ts";
import { boundsOf, endInYears, gapsOf, startInYears } from "../dates.ts";
import { best, type Estimate, type Estimator, likelihood, type Strength } from "../estimates.ts";
import type { Move } from "./state.ts";
import type { View } from "./view.ts";

/** The chance of placing a card right that a computer assumes before it has seen any. */
const CONFIDENCE: Record<Strength, number> = { easy: 0.55, medium: 0.7, hard: 0.85 };
/** Random noise in its decisions, so that players cannot predict them. */
export const WHIM = 0.1;

/** The chance that a card with this estimate fits each gap. */
export function gapOdds(timeline: readonly Revealed[], { year, spread }: Estimate): (gap: number) => number {
  const dates = timeline.map((card) => card.date);
  const upTo = (limit: number): number => likelihood((limit - year) / spread);
  return (gap) => {
    const { after, before } = boundsOf(dates, gap);
    return (before ? upTo(endInYears(before)) : 1) - (after ? upTo(startInYears(after)) : 0);
  };
}

/** How likely the side whose round it is would place its next card right, judging by these revealed `samples`. */
function outlook(view: View, samples: readonly Revealed[], estimate: Estimator, strength: Strength): number {
  const { timeline } = at(view.sides, view.roundOf);
  const odds = samples.map((sample) => {
    const others = timeline.filter((card) => card !== sample);
    return best(gapsOf(others), gapOdds(others, estimate({ text: sample.text, category: sample.category }))).score;
  });
  return odds.reduce((sum, one) => sum + one, CONFIDENCE[strength]) / (odds.length + 1);
}

const onTable = (view: View): Revealed[] => view.sides.flatMap((side) => side.timeline);

/** The easiest pile for its own timeline, and as the reader the hardest for the rival's. */
function pickPile(view: View, estimate: Estimator, strength: Strength, chance: Chance): number {
  const open = [...view.piles.keys()].filter((pile) => at(view.piles, pile).size > 0);
  const wish = view.toAct === view.roundOf ? 1 : -1;
  return best(open, (pile) => {
    const samples = onTable(view).filter((card) => card.category.id === at(view.piles, pile).category.id);
    return wish * outlook(view, samples, estimate, strength) + WHIM * fraction(chance);
  }).item;
}

/** One more card pays when its chance exceeds stake / (stake + prize). */
function goesOn(view: View, estimate: Estimator, strength: Strength, chance: Chance): boolean {
  const { timeline } = at(view.sides, view.toAct);
  const rivals = view.sides.filter((side) => side.seat !== view.toAct && side.presence === "present");
  const rivalNeeds = view.target - Math.max(0, ...rivals.map((side) => side.timeline.length));
  // A missed card that goes round is a gift to a rival.
  const stake = timeline.filter((card) => card.atRisk).length + (rivals.length > 1 ? 1 / rivals.length : 0);
  // Secured cards are worth little when there may be no next round to use them in.
  const prize = 1 + (rivalNeeds <= 2 ? 4 / rivalNeeds : 0);
  return outlook(view, onTable(view), estimate, strength) + WHIM * (fraction(chance) - 0.5) > stake / (stake + prize);
}

export function computer(view: View, estimate: Estimator, strength: Strength, chance: Chance): Move {
  const { phase } = view;
  if (phase.kind === "picking") return ["pick", pickPile(view, estimate, strength, chance)];
  if (phase.kind === "placing" || phase.kind === "goingRound") {
    const { timeline } = at(view.sides, view.toAct);
    const open = gapsOf(timeline).filter((gap) => phase.kind === "placing" || !phase.closedGaps.includes(gap));
    return ["place", best(open, gapOdds(timeline, estimate(phase.card))).item];
  }
  return goesOn(view, estimate, strength, chance) ? ["go-on"] : ["secure"];
}

import { at } from "../cards.ts";
import { type Chance, fraction } from "../chance.ts";
import { gapOdds, WHIM } from "../chronology/computer.ts";
import { gapsOf } from "../dates.ts";
import { best, type Estimator, type Strength } from "../estimates.ts";
import type { Move } from "./state.ts";
import type { View } from "./view.ts";

/** It places a card when its chance exceeds stake / (stake + 1), and always when anyone could win with it. */
export function computer(
  { viewer, card, sides, target }: View,
  estimate: Estimator,
  _: Strength,
  chance: Chance,
): Move {
  if (viewer === "spectator" || !card) throw new RangeError("There is nothing to choose");
  const { timeline } = at(sides, viewer);
  const { item: gap, score: odds } = best(gapsOf(timeline), gapOdds(timeline, estimate(card)));
  const stake = timeline.filter(({ atRisk }) => atRisk).length;
  const mayBeLast = sides.some((side) => side.presence === "present" && side.timeline.length + 1 >= target);
  const pays = odds + WHIM * (fraction(chance) - 0.5) > stake / (stake + 1);
  return stake === 0 || mayBeLast || pays ? ["place", gap] : ["secure"];
}

import { at, type Card, type Front, type Pool, type Words } from "./cards.ts";
import { fraction, seeded } from "./chance.ts";
import { endInYears, startInYears } from "./dates.ts";

export const STRENGTHS = ["easy", "medium", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** A computer's idea of a date: a year, and the standard deviation of its error. */
export interface Estimate {
  readonly year: number;
  readonly spread: number;
}

/** All that a computer knows of a hidden card's date. */
export type Estimator = (card: Front) => Estimate;

/** The error as a share of the event's age. */
const BLUR: Record<Strength, number> = { easy: 0.55, medium: 0.25, hard: 0.09 };

interface Ages {
  readonly cards: ReadonlyMap<Words, Card>;
  readonly horizon: number;
}

const agesByPool = new WeakMap<Pool, Ages>();

const middle = ({ date }: Card): number => (startInYears(date) + endInYears(date)) / 2;

/**
 * An estimate's error grows with the event's age. Counted from today, every card of a deck on 1914 would be a blur, so
 * ages count from a horizon instead. It lies past the latest card by the time that the latest quarter of the cards spans.
 */
function agesIn(pool: Pool): Ages {
  const years = pool.map(middle).sort((a, b) => b - a);
  const margin = Math.max(at(years, 0) - at(years, Math.floor(years.length / 4)), 0.1);
  return { cards: new Map(pool.map((card) => [card.text, card])), horizon: at(years, 0) + margin };
}

/** The same `salt` gives the same estimate of a card, so that a computer does not learn by asking twice. */
export function estimator(pool: Pool, strength: Strength, salt: string): Estimator {
  const { cards, horizon } = agesByPool.get(pool) ?? agesIn(pool);
  agesByPool.set(pool, { cards, horizon });
  const made = new Map<Card, Estimate>();
  const blurred = (card: Card): Estimate => {
    const chance = seeded(`${salt} ${card.id}`);
    const normal = Math.sqrt(-2 * Math.log(1 - fraction(chance))) * Math.cos(2 * Math.PI * fraction(chance));
    const age = (horizon - middle(card)) * Math.exp(normal * BLUR[strength]);
    return { year: horizon - age, spread: age * BLUR[strength] };
  };
  return ({ text }) => {
    const card = cards.get(text);
    if (!card) throw new RangeError("The card is not in this game");
    const estimate = made.get(card) ?? blurred(card);
    made.set(card, estimate);
    return estimate;
  };
}

/** The chance that a normal error stays below this many standard deviations, by the logistic approximation. */
export const likelihood = (deviations: number): number => 1 / (1 + Math.exp(-1.702 * deviations));

/** The item with the highest score, and that score. */
export const best = <T>(items: readonly T[], score: (item: T) => number): { item: T; score: number } =>
  items.map((item) => ({ item, score: score(item) })).reduce((a, b) => (b.score > a.score ? b : a));

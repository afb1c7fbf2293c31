import { type DeckCard, DIFFICULTIES, type Difficulty } from "../../decks/deck.ts";

interface WithCard {
  readonly card: DeckCard;
}

/** Nine cards have two easy and two hard ones. At that rate the library has enough of each for a year of dailies. */
const SHARE_OF_EACH_END = 2 / 9;

const difficultyOf = ({ card }: WithCard): Difficulty => card.difficulty ?? "medium";

/** `count` cards, with each difficulty's share taken from the front. Where one has too few, any others make up for it. */
export function mixedByDifficulty<T extends WithCard>(cards: readonly T[], count: number): T[] {
  const ends = Math.round(count * SHARE_OF_EACH_END);
  const shares = { easy: ends, medium: count - 2 * ends, hard: ends };
  const mixed = DIFFICULTIES.flatMap((level) =>
    cards.filter((card) => difficultyOf(card) === level).slice(0, shares[level]),
  );
  return [...new Set([...mixed, ...cards])].slice(0, count);
}

/**
 * The middle card, which only starts the timeline, and then the others from easy to hard. Stored games hold indexes in
 * this order, so it must be the same in every release.
 */
export function inRisingOrder<T extends WithCard>(cards: readonly T[]): T[] {
  const rising = DIFFICULTIES.flatMap((level) => cards.filter((card) => difficultyOf(card) === level));
  return [...rising.splice(rising.length >> 1, 1), ...rising];
}

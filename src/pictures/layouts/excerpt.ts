import type { DrawnCard } from "../drawing.ts";

/** The cards' indexes, those nearest to a marked card first. With none marked, the cards' own order. */
export function byInterest(cards: readonly DrawnCard[]): number[] {
  const indexes = cards.map((_, index) => index);
  const marked = (mark: DrawnCard["mark"]): number[] => indexes.filter((index) => cards[index]?.mark === mark);
  const centres = [marked("broken"), marked("latest")].find((found) => found.length > 0) ?? [0];
  const distance = (index: number): number =>
    cards[index]?.mark === "latest" ? 0.5 : Math.min(...centres.map((centre) => Math.abs(centre - index)));
  return indexes.sort((a, b) => distance(a) - distance(b));
}

import { ordinal, rate, rating } from "openskill";
import { z } from "zod";

/** Ranked play in one period: a rating in a game with sides, and points in one without. */
export const standingSchema = z.object({
  played: z.int(),
  won: z.int(),
  rating: z.object({ mu: z.number(), sigma: z.number() }).optional(),
  points: z.number().optional(),
});
export type Standing = z.infer<typeof standingSchema>;

export const NO_STANDING: Standing = { played: 0, won: 0 };

const FIRST_SCORE = 1000;
const SCORE_SCALE = 20;

/** A rating is openskill's cautious estimate, which starts at 0, in whole numbers that start at 1000. */
export const scoreOf = ({ rating, points = 0 }: Standing): number =>
  rating ? Math.round(FIRST_SCORE + SCORE_SCALE * ordinal(rating)) : points;

export const hasScore = (standing: Standing): boolean => (standing.rating ?? standing.points) !== undefined;

/** Moves a standing's rating or points so that it has this score. */
export function withScore(standing: Standing, score: number, isRated: boolean): Standing {
  if (!isRated) return { ...standing, points: score };
  const { mu, sigma } = standing.rating ?? rating();
  const missing = score - scoreOf({ ...standing, rating: { mu, sigma } });
  return { ...standing, rating: { mu: mu + missing / SCORE_SCALE, sigma } };
}

/** Someone's standing before a game, and whether they won it. */
export interface Entrant {
  readonly standing: Standing;
  readonly won?: boolean | undefined;
}

export const oneMore = ({ standing, won = false }: Entrant): Standing => ({
  played: standing.played + 1,
  won: standing.won + Number(won),
});

export const afterQuiz = (entrant: Entrant, points: number): Standing => ({
  ...oneMore(entrant),
  points: (entrant.standing.points ?? 0) + points,
});

/** The standings after a game with sides, side by side as they were given. */
export function afterGame(sides: readonly { place: number; people: readonly Entrant[] }[]): Standing[][] {
  const before = sides.map(({ people }) => people.map(({ standing }) => standing.rating ?? rating()));
  const after = rate(before, { rank: sides.map(({ place }) => place) });
  return sides.map(({ people }, side) =>
    people.map((entrant, index) => ({ ...oneMore(entrant), rating: after[side]?.[index] })),
  );
}

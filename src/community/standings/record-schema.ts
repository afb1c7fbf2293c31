import { z } from "zod";
import { standingSchema } from "./standing.ts";
import { tallySchema } from "./tally.ts";

const gameRecordSchema = z.object({
  played: z.int(),
  won: z.int(),
  /** The `order` of their latest result. Sums from before results were stored have none. */
  order: z.number().optional(),
  /** By period: all time, and the latest two months in which they played. */
  standings: z.record(z.string(), standingSchema).default({}),
});
export type GameRecord = z.infer<typeof gameRecordSchema>;

export const NEVER_PLAYED: GameRecord = { played: 0, won: 0, standings: {} };

/** The sums of one person's results in one home. It has their name, so that a leaderboard asks Discord for none. */
export const recordSchema = z.object({
  name: z.string(),
  games: z.record(z.string(), gameRecordSchema),
  tally: tallySchema,
});
export type PlayerRecord = z.infer<typeof recordSchema>;

/** All time, which sorts last, and two months: a result may be recorded just after its month has ended. */
export const keptPeriods = (periods: readonly string[]): string[] => [...new Set(periods)].sort().slice(-3);

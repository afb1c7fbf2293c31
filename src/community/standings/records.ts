import { z } from "zod";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { tallySchema } from "./tally.ts";

/** Ranked play in one period: a rating in a game with sides, and points in one without. */
const standingSchema = z.object({
  played: z.int(),
  won: z.int(),
  rating: z.object({ mu: z.number(), sigma: z.number() }).optional(),
  points: z.number().optional(),
});
export type Standing = z.infer<typeof standingSchema>;

const gameRecordSchema = z.object({
  played: z.int(),
  won: z.int(),
  /** By period: all time, and the latest two months in which they played. */
  standings: z.record(z.string(), standingSchema).default({}),
});

/** One person's results in one server. It has their name, so that a leaderboard asks Discord for none. */
const recordSchema = z.object({
  name: z.string(),
  games: z.record(z.string(), gameRecordSchema),
  tally: tallySchema,
});
export type PlayerRecord = z.infer<typeof recordSchema>;

export const recordDocuments = new DocumentKind(1, recordSchema, { whenDamaged: { fallbacks: { name: "", played: 0, won: 0 } } });
export const recordAddress = (home: string, user: string): Address => ofHome(home, `record:${user}`);

export const recordOf = (store: Store, home: string, user: string): Promise<PlayerRecord | undefined> =>
  recordDocuments.get(store, recordAddress(home, user));

import { z } from "zod";
import { logDamage } from "../../store/damage.ts";
import { type Address, DocumentKind, FromNewerRelease, ofHome, Unreadable } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";

/** One person's part in one game. It names nobody: the results of one game share its `table`. */
const resultSchema = z.object({
  table: z.string(),
  game: z.string(),
  at: z.number(),
  /** Games that end together may be recorded in either order. This rises with each of a person's results in a game. */
  order: z.number(),
  ranked: z.boolean(),
  /** The month whose leaderboard it went on, by the time zone that the home then had. */
  month: z.string().optional(),
  /** How the table ended, or "default" for a game that was won because the others had gone. */
  ending: z.string(),
  /** Each deck's id and origin. */
  decks: z.array(z.tuple([z.string(), z.string()])),
  /** The rules were not the default ones. */
  variant: z.boolean().optional(),
  /** The day whose puzzle it was. */
  daily: z.string().optional(),
  /** From 1. Ties share one. */
  place: z.int(),
  won: z.boolean().optional(),
  left: z.boolean().optional(),
  hosted: z.boolean().optional(),
  /** In a game with sides: the place and size of each side that had people, and which of them was theirs. */
  sides: z.array(z.tuple([z.int(), z.int()])).optional(),
  side: z.int().optional(),
  /** In a quiz: their points, and how many people took part. */
  points: z.number().optional(),
  players: z.int().optional(),
});
export type Result = z.infer<typeof resultSchema>;

const results = new DocumentKind(1, resultSchema);

/** From `from` up to, and not including, `to`. */
export interface Period {
  readonly from: number;
  readonly to: number;
}
export const EVER: Period = { from: -Infinity, to: Infinity };

/** A sorted set of a person's results by their time. */
const resultsAddress = (home: string, user: string): Address => ofHome(home, `results:${user}`);

/** A sorted set of the people who have results in a game, by the `order` of their latest. */
const playersAddress = (home: string, game: string): Address => ofHome(home, `players:${game}`);

/** Neither write needs a check, so a crowd does not conflict over the set that it shares. */
export function storeResult(home: string, user: string, result: Result): Write[] {
  const { key, body } = results.put(resultsAddress(home, user), result);
  return [
    { op: "add", key, member: body, score: result.at },
    { op: "add", key: playersAddress(home, result.game).key, member: user, score: result.order },
  ];
}

/** The oldest first. One that cannot be read is left where it is, and does not count. */
export async function resultsOf(store: Store, home: string, user: string, { from, to } = EVER): Promise<Result[]> {
  const { partition, key } = resultsAddress(home, user);
  const stored = await store.range(partition, key, { min: from, max: to });
  return stored
    .filter(({ score }) => score < to)
    .flatMap(({ member }) => {
      try {
        return results.parse(member);
      } catch (error) {
        if (error instanceof Unreadable) logDamage(store, key, member, "A stored result cannot be read");
        else if (!(error instanceof FromNewerRelease)) throw error;
        return [];
      }
    });
}

/** Everyone who may have a result from this time on: an `order` is never less than its result's time. */
export async function playersSince(store: Store, home: string, game: string, from: number): Promise<string[]> {
  const { partition, key } = playersAddress(home, game);
  return (await store.range(partition, key, { min: from })).map(({ member }) => member);
}

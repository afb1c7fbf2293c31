import { setImmediate } from "node:timers/promises";
import { DateTime } from "luxon";
import type { Store } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import { ALL_TIME } from "./ready-scores.ts";
import { afterGame, afterQuiz, type Entrant, NO_STANDING, type Standing } from "./standing.ts";
import { EVER, type Period, playersSince, type Result, resultsOf } from "./stored-results.ts";

const READ_AT_ONCE = 100;

/** Which results make up a set of standings. */
export interface Selection extends Period {
  /** Without it, the ranked ones count. */
  readonly counts?: (result: Result) => boolean;
}

/** A result is in the month that its home's time zone gave it, and no zone is a whole day away from UTC. */
export function selectionOf(period: string): Selection {
  if (period === ALL_TIME) return EVER;
  const first = DateTime.fromISO(period, { zone: "UTC" });
  return {
    from: first.toMillis() - DAY,
    to: first.plus({ months: 1 }).toMillis() + DAY,
    counts: ({ month }) => month === period,
  };
}

type Part = Result & { readonly user: string };
type Standings = Map<string, Standing>;

function replayQuiz(standings: Standings, { user, won, points = 0 }: Part): void {
  standings.set(user, afterQuiz({ standing: standings.get(user) ?? NO_STANDING, won }, points));
}

/** Someone who was erased has no results, so a newcomer stands in for them, and a win over them stays a win. */
function replayGame(standings: Standings, parts: readonly Part[]): void {
  const sides = (parts[0]?.sides ?? []).map(([place, size], index) => {
    const known = parts.filter(({ side }) => side === index);
    const people = Array.from({ length: size }, (_, seat): Entrant => {
      const part = known[seat];
      return { standing: (part && standings.get(part.user)) ?? NO_STANDING, won: part?.won };
    });
    return { place, people, known };
  });
  const after = afterGame(sides);
  for (const [index, { known }] of sides.entries())
    for (const [seat, { user }] of known.entries()) standings.set(user, after[index]?.[seat] ?? NO_STANDING);
}

function replay(parts: readonly Part[]): Standings {
  const standings: Standings = new Map();
  const games = new Map<string, Part[]>();
  for (const part of parts.toSorted((a, b) => a.order - b.order)) {
    if (part.sides) games.set(part.table, [...(games.get(part.table) ?? []), part]);
    else replayQuiz(standings, part);
  }
  for (const game of games.values()) replayGame(standings, game);
  return standings;
}

/**
 * Everyone's standing in a game over any period, from their results alone. It reads the results of all who have played
 * since the period began. Points do not depend on anyone else's results, so for them `users` may name fewer people.
 */
export async function workOutStandings(
  store: Store,
  { home, game }: { readonly home: string; readonly game: string },
  { from, to, counts = ({ ranked }) => ranked }: Selection,
  users?: readonly string[],
): Promise<Standings> {
  const players = users ?? (await playersSince(store, home, game, from));
  const partsOf = async (user: string): Promise<Part[]> =>
    (await resultsOf(store, home, user, { from, to }))
      .filter((result) => result.game === game && counts(result))
      .map((result) => ({ ...result, user }));
  const parts: Part[][] = [];
  for (let first = 0; first < players.length; first += READ_AT_ONCE) {
    parts.push(...(await Promise.all(players.slice(first, first + READ_AT_ONCE).map(partsOf))));
    // The embedded store never waits, so the reading must make way for clicks by itself.
    await setImmediate();
  }
  return replay(parts.flat());
}

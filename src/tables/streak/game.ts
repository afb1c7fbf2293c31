import { type Best, bestsAddress, bestsAt, bestWith, recordIfBest } from "../../community/standings/bests.ts";
import { recordQuiz } from "../../community/standings/results.ts";
import { streak } from "../../engine/streak/rules.ts";
import { type Options, type State, scoreOf } from "../../engine/streak/state.ts";
import { type Address, ofHome } from "../../store/documents.ts";
import { addRecording } from "../actions/ending.ts";
import type { LoadedTable, TableGame } from "../loaded-table.ts";
import { choiceOf, decksOfResult } from "../table.ts";

/** S2 and S3: in one home, each person and each channel has at most one running Streak. */
export const streakClaim = (home: string, of: { readonly user: string } | { readonly channel: string }): Address =>
  ofHome(home, "user" in of ? `streak-game:${of.user}` : `streak-game:channel:${of.channel}`);

/** Where the score to beat is kept: the player's own, or the server's. Nowhere, once a lone player has been erased. */
function bestsOf({ table }: LoadedTable): Address | undefined {
  if ((table.options as Options).mode === "together") return bestsAddress(table.home, streak.name);
  const user = table.people[table.host]?.user;
  return user ? bestsAddress(table.home, streak.name, user) : undefined;
}

/** None, once a lone player has been erased: their claim went with them. */
function claimOf({ table }: LoadedTable): Address | undefined {
  const { home, channel, options, people, host } = table;
  if ((options as Options).mode === "together") return channel ? streakClaim(home, { channel }) : undefined;
  const user = people[host]?.user;
  return user ? streakClaim(home, { user }) : undefined;
}

async function scoreToBeat(loaded: LoadedTable): Promise<Best | undefined> {
  const address = bestsOf(loaded);
  return address && bestWith(await bestsAt(loaded.store, address), choiceOf(loaded.table));
}

/** A game that is ended early counts with the score that it had. It is on no leaderboard, where mere practice would win. */
async function finish(loaded: LoadedTable): Promise<void> {
  const { store, table, now } = loaded;
  const { home, id, game, ending = "played" } = table;
  const points = scoreOf(table.state as State);
  const placers = table.people.flatMap(({ user, name, tally }) => (user && tally ? { user, name, tally } : []));
  const occasion = { home, table: id, game, at: now, ranked: false, ending, decks: decksOfResult(table) };
  const address = bestsOf(loaded);
  const recordings = await Promise.all([
    ...placers.map((person) =>
      recordQuiz(store, { ...occasion, ...person, place: 1, points, players: placers.length }),
    ),
    ...(address ? [recordIfBest(store, address, { choice: choiceOf(table), score: points, table: id })] : []),
  ]);
  for (const recording of recordings) addRecording(loaded, recording);
  const claim = claimOf(loaded);
  if (claim) loaded.writes.push({ op: "delete", key: claim.key });
}

export const streakTable: TableGame = { rules: streak, crowd: scoreToBeat, finish };

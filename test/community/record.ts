import { recordQuiz, recordResult } from "../../src/community/standings/results.ts";
import { NO_DEEDS } from "../../src/community/standings/tally.ts";
import { partitionOf, type Store } from "../../src/store/store.ts";

export const HOME = "1";
export const JANUARY = Date.UTC(2030, 0, 15);

let tables = 0;
const occasion = () => ({ home: HOME, table: `t${tables++}`, at: JANUARY, ranked: true, ending: "played", decks: [] });
const person = (user: string) => ({ user, name: `Name ${user}`, tally: NO_DEEDS });
const settle = (store: Store, { checks, writes }) => store.commit(partitionOf(HOME), checks, writes);

/** Records a game of Chronology. Without `places`, the sides finish in their order. */
export async function recordGame(store: Store, teams: string[][], { places = [], ...changes } = {}) {
  const sides = teams.map((team, index) => {
    const place = places[index] ?? index + 1;
    return { place, people: team.map((user) => ({ ...person(user), won: place === 1 })) };
  });
  await settle(store, await recordResult(store, { ...occasion(), game: "chronology", sides, ...changes }));
}

export async function recordPoints(store: Store, user: string, points: number, changes = {}) {
  const result = { ...occasion(), ...person(user), game: "quiz", place: 2, players: 2, points, ...changes };
  await settle(store, await recordQuiz(store, result));
}

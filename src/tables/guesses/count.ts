import type { AnyEvent } from "../../engine/rules.ts";
import type { Scored } from "../../store/store.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { type Guessers, personOf, type Table } from "../table.ts";
import { guesserName } from "./best.ts";
import { GUESSES_LIFE, guessesAddress, guessesAt, guessScoresAddress, wasRight, withGuess } from "./stored.ts";

/** As many as a phone shows in a line or two. */
const MOST_NAMED = 4;

/** The game's own players are named first. */
async function guessersOf(loaded: LoadedTable, guesses: readonly Scored[]): Promise<Guessers> {
  const isPlayer = (user: string): number => Number(personOf(loaded.table, user) !== undefined);
  const users = guesses.map(({ member }) => member).sort((a, b) => isPlayer(b) - isPlayer(a));
  const named = users.slice(0, MOST_NAMED).map(async (user) => ({ user, name: await guesserName(loaded, user) }));
  return { count: users.length, named: await Promise.all(named) };
}

/** The reveals that have been neither shown nor counted: each one's place in the news, and its number. */
function uncounted({ table, delivered, rules }: LoadedTable): { place: number; number: number }[] {
  const endings = table.news.flatMap(({ game, guesses }, place) => {
    const ending = game ? rules.sides?.guessing?.ending(game as AnyEvent) : undefined;
    return ending ? { place, isDue: ending === "revealed" && !guesses } : [];
  });
  const first = (table.guessed ?? 0) - endings.length + 1;
  return endings.flatMap(({ place, isDue }, nth) =>
    isDue && table.firstNews + place >= delivered.newsTo ? { place, number: first + nth } : [],
  );
}

/**
 * Adds who knew to the news of each fresh reveal, and scores their guesses. A guess is refused once the revealing move
 * has been committed, so this misses none, and that move did not have to read any. Says whether there were some.
 */
export async function countGuesses(loaded: LoadedTable): Promise<boolean> {
  const { store, table, writes } = loaded;
  const { partition, key } = guessScoresAddress(table);
  let hasCounted = false;
  for (const { place, number } of uncounted(loaded)) {
    const guesses = await store.range(partition, guessesAddress(table).key, guessesAt(number));
    if (guesses.length === 0) continue;
    const [before, right, wrong] = await Promise.all([
      store.range(partition, key),
      guessersOf(
        loaded,
        guesses.filter(({ score }) => wasRight(score)),
      ),
      guessersOf(
        loaded,
        guesses.filter(({ score }) => !wasRight(score)),
      ),
    ]);
    // The set holds one guess for each person, so nobody is scored for two reveals here.
    const scores = new Map(before.map(({ member, score }) => [member, score]));
    for (const { member, score } of guesses)
      writes.push({
        op: "add",
        key,
        member,
        score: withGuess(scores.get(member) ?? 0, wasRight(score)),
        ttl: GUESSES_LIFE,
      });
    table.news[place] = { ...table.news[place], guesses: { right, wrong } };
    hasCounted = true;
  }
  return hasCounted;
}

/** For an erasure: they still count, but have no name. Says whether the news had them. */
export function unnameGuesser(table: Table, user: string): boolean {
  const without = ({ count, named }: Guessers): Guessers => ({
    count,
    named: named.filter((one) => one.user !== user),
  });
  let wasNamed = false;
  for (const [place, news] of table.news.entries()) {
    const { right, wrong } = news.guesses ?? {};
    if (!right || !wrong || ![...right.named, ...wrong.named].some((one) => one.user === user)) continue;
    table.news[place] = { ...news, guesses: { right: without(right), wrong: without(wrong) } };
    wasNamed = true;
  }
  return wasNamed;
}

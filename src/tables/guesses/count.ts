import type { AnyEvent } from "../../engine/rules.ts";
import type { Scored } from "../../store/store.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { type Guessers, personOf, type Table } from "../table.ts";
import { guesserName } from "./best.ts";
import { GUESSES_LIFE, guessesAddress, guessesAt, guessScoresAddress, wasRight, withGuess } from "./stored.ts";

/** As many as a phone shows in a line or two. */
const MOST_NAMED = 4;

/** Those who guessed right, or wrong. The game's own players are named first. */
async function guessersOf(loaded: LoadedTable, guesses: readonly Scored[], areRight: boolean): Promise<Guessers> {
  const isPlayer = (user: string): number => Number(personOf(loaded.table, user) !== undefined);
  const users = guesses
    .filter(({ score }) => wasRight(score) === areRight)
    .map(({ member }) => member)
    .sort((a, b) => isPlayer(b) - isPlayer(a));
  const named = users.slice(0, MOST_NAMED).map(async (user) => ({ user, name: await guesserName(loaded, user) }));
  return { count: users.length, named: await Promise.all(named) };
}

/** The reveals that have been neither shown nor counted: each one's index in the news, and its card's or row's number. */
function uncounted({ table, delivered, rules }: LoadedTable): { index: number; number: number }[] {
  const endings = table.news.flatMap(({ game, guesses }, index) => {
    const ending = game ? rules.sides?.guessing?.ending(game as AnyEvent) : undefined;
    return ending ? { index, isDue: ending === "revealed" && !guesses } : [];
  });
  const first = (table.guessed ?? 0) - endings.length + 1;
  return endings.flatMap(({ index, isDue }, nth) =>
    isDue && table.firstNews + index >= delivered.newsTo ? { index, number: first + nth } : [],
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
  for (const { index, number } of uncounted(loaded)) {
    const guesses = await store.range(partition, guessesAddress(table).key, guessesAt(number));
    if (guesses.length === 0) continue;
    const [before, right, wrong] = await Promise.all([
      store.range(partition, key),
      guessersOf(loaded, guesses, true),
      guessersOf(loaded, guesses, false),
    ]);
    // `before` lacks this commit's own writes. That is safe: only a person's latest guess is kept, so each is scored once.
    const scores = new Map(before.map(({ member, score }) => [member, score]));
    for (const { member, score } of guesses)
      writes.push({
        op: "add",
        key,
        member,
        score: withGuess(scores.get(member) ?? 0, wasRight(score)),
        ttl: GUESSES_LIFE,
      });
    table.news[index] = { ...table.news[index], guesses: { right, wrong } };
    hasCounted = true;
  }
  return hasCounted;
}

/** Takes an erased person's name out of the news, where their guess still counts. Says whether it was there. */
export function unnameGuesser(table: Table, user: string): boolean {
  const without = ({ count, named }: Guessers): Guessers => ({
    count,
    named: named.filter((one) => one.user !== user),
  });
  let wasNamed = false;
  for (const [index, news] of table.news.entries()) {
    const { right, wrong } = news.guesses ?? {};
    if (!right || !wrong || ![...right.named, ...wrong.named].some((one) => one.user === user)) continue;
    table.news[index] = { ...news, guesses: { right: without(right), wrong: without(wrong) } };
    wasNamed = true;
  }
  return wasNamed;
}

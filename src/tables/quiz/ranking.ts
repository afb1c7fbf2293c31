import { layOut, pointsOf, ranked } from "../../engine/quiz/state.ts";
import type { Check, Range } from "../../store/store.ts";
import { type Sheet, sheetAddress, sheets } from "../answers/sheets.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { quizOf, scoresAddress } from "./sheets.ts";

export interface QuizRank {
  readonly member: string;
  readonly rank: number;
  readonly score: number;
}

export interface OwnQuizRank extends Omit<QuizRank, "member"> {
  readonly players: number;
}

/** The best first. */
export async function ranking(
  { store, table }: LoadedTable,
  { limit }: Pick<Range, "limit"> = {},
): Promise<QuizRank[]> {
  const { partition, key } = scoresAddress(table);
  return ranked(await store.range(partition, key, { reverse: true, limit }));
}

export type NamedRank = Omit<QuizRank, "member"> & { readonly name: string };

export const withNames = (loaded: LoadedTable, ranks: readonly QuizRank[]): Promise<NamedRank[]> =>
  Promise.all(
    ranks.map(async ({ member, rank, score }) => ({ rank, score, name: (await sheetOf(loaded, member))?.name ?? "" })),
  );

/** How many people have as many points as the last of these leaders, and are not among them. Nobody, without points. */
export async function tiedBeyond({ store, table }: LoadedTable, leaders: readonly QuizRank[]): Promise<number> {
  const { partition, key } = scoresAddress(table);
  const min = leaders.at(-1)?.score;
  return min ? (await store.count(partition, key, { min })) - leaders.length : 0;
}

export function playerCount({ store, table }: LoadedTable): Promise<number> {
  const { partition, key } = scoresAddress(table);
  return store.count(partition, key);
}

/** Q2: ties share a rank. Nothing for someone who has no counted answer. */
export async function quizRankOf(loaded: LoadedTable, user: string): Promise<OwnQuizRank | undefined> {
  const { store, table } = loaded;
  const { partition, key } = scoresAddress(table);
  const score = await store.score(partition, key, user);
  if (score === undefined) return undefined;
  const [better, players] = await Promise.all([store.count(partition, key, { min: score + 1 }), playerCount(loaded)]);
  return { score, rank: better + 1, players };
}

export const sheetOf = ({ store, table }: LoadedTable, user: string): Promise<Sheet | undefined> =>
  sheets.get(store, sheetAddress(table, user));

const READ_AT_ONCE = 200;

/** These people's sheets, in their order. Clicks share the connection to the store, so a crowd is not read in one burst. */
export async function* sheetsOf(
  { store, table }: LoadedTable,
  people: readonly QuizRank[],
): AsyncGenerator<QuizRank & { sheet: Sheet | undefined; check: Check }> {
  for (let first = 0; first < people.length; first += READ_AT_ONCE) {
    const reading = people.slice(first, first + READ_AT_ONCE).map(async (person) => {
      const { value: sheet, check } = await sheets.load(store, sheetAddress(table, person.member));
      return { ...person, sheet, check };
    });
    yield* await Promise.all(reading);
  }
}

/** Marks sheets by the cards that have been revealed to all. Gives the points for each, or nothing if it was not answered. */
export function sheetMarker(loaded: LoadedTable): (sheet: Sheet | undefined) => (number | undefined)[] {
  const { state } = quizOf(loaded);
  const { right } = layOut(state, state.placed, loaded.pool);
  return (sheet) =>
    pointsOf(sheet?.answers ?? [], right).map((points, card) =>
      typeof sheet?.answers[card] === "number" ? points : undefined,
    );
}

import type { Options, State } from "../../engine/quiz/state.ts";
import { type Address, ofHome } from "../../store/documents.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { TableRef } from "../table.ts";

/** A sorted set of people by their points. */
export const scoresAddress = ({ home, id }: TableRef): Address => ofHome(home, `quiz:${id}:scores`);

/** A sorted set of people by the gap that they have chosen for the live card, until it is counted. */
export const votesAddress = ({ home, id }: TableRef): Address => ofHome(home, `quiz:${id}:votes`);

/** The quiz's id in the name of one of a server's entries, if that entry holds votes. */
export const quizOfVotes = (name: string): string | undefined => /^quiz:(\w+):votes$/.exec(name)?.[1];

/** Loading has parsed both by the quiz's own schemas. */
export const quizOf = ({ table }: LoadedTable): { options: Options; state: State } => ({
  options: table.options as Options,
  state: table.state as State,
});

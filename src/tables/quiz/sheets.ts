import { z } from "zod";
import type { Options, State } from "../../engine/quiz/state.ts";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import { DAY } from "../../time.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { TableRef } from "../table.ts";

/** One person's answers in one quiz. They are kept outside the table, so that a crowd does not fight over it. */
const sheetSchema = z.object({
  name: z.string(),
  /** The gap chosen for each card. */
  answers: z.array(z.int().nullable()),
  /** The latest that was applied, so that a repeated or overtaken click cannot undo a later one. */
  interaction: z.string(),
  /** It has gone into the person's statistics. */
  recorded: z.boolean().optional(),
  /** Q5: the result has been posted. */
  shared: z.boolean().optional(),
});
export type Sheet = z.infer<typeof sheetSchema>;

/** The longest quiz, and the time for which a finished one is kept. */
const LONGEST_SHEET_LIFE = 45 * DAY;

export const sheets = new DocumentKind(1, sheetSchema, {
  whenDamaged: {
    // A mark that is damaged was there, so it counts as set and nothing is recorded or posted twice.
    fallbacks: { name: "", answers: [], "answers[]": null, interaction: "0", recorded: true, shared: true },
    life: LONGEST_SHEET_LIFE,
  },
});

export const sheetAddress = ({ home, id }: TableRef, user: string): Address => ofHome(home, `quiz:${id}:sheet:${user}`);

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

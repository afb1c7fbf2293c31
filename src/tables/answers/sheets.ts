import { z } from "zod";
import type { Refusal } from "../../engine/rules.ts";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import type { Write } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import type { Actor, TableRef } from "../table.ts";

/** One person's secret answers in one game. They are kept outside the table, so that a crowd does not fight over it. */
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

export interface Answer {
  readonly actor: Actor;
  readonly interaction: string;
  /** The card that the button was made for, from 1. */
  readonly number: number;
  readonly gap: number;
}

/** What a game adds to the keeping of secret answers. */
export interface SecretAnswers<Loaded> {
  /** `sheet` has the person's earlier answers. */
  refusal(loaded: Loaded, answer: Answer, sheet: Sheet | undefined): Refusal | undefined;
  /** What to commit with the sheet, such as a vote to be counted. */
  writes(loaded: Loaded, answer: Answer, sheet: Sheet): Promise<Write[]>;
  /** How long a sheet is kept, in milliseconds. */
  life(loaded: Loaded): number;
}

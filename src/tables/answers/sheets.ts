import { z } from "zod";
import type { AnyMove, Refusal } from "../../engine/rules.ts";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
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
  /** Their result has been posted. */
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

/** The key says `quiz` in every game, since stored keys cannot change. */
export const sheetAddress = ({ home, id }: TableRef, user: string): Address => ofHome(home, `quiz:${id}:sheet:${user}`);

export interface Answer {
  readonly actor: Actor;
  readonly interaction: string;
  /** What the button was made for: a quiz's card, from 1, or any other game's prompt. */
  readonly number: number;
  readonly gap: number;
  /** In a game with sides, the move that the button stands for. */
  readonly move?: AnyMove;
}

/** What a game adds to the keeping of secret answers. */
export interface SecretAnswers<Loaded> {
  /** These answers cannot change the game, so none of its moves is made to wait for them. */
  readonly isAside?: boolean;
  /** The present card's number on a sheet, from 1, where that is not the answer's own number. */
  cardNumber?(loaded: Loaded): number | undefined;
  /** `sheet` has the person's earlier answers. */
  refusal?(loaded: Loaded, answer: Answer, sheet: Sheet | undefined): Refusal | undefined;
  /** Gives what to commit with the sheet, such as a vote to be counted. It may also take a step of the game. */
  take(loaded: Loaded, answer: Answer, sheet: Sheet): Promise<Write[] | Refusal> | Write[] | Refusal;
  /** How long a sheet is kept, in milliseconds. */
  life(loaded: Loaded): number;
}

/** Sets or clears a sheet's `shared`, and says whether that changed it. Of two clicks at once, only one does. */
export async function markShared(store: Store, address: Address, shared: boolean, life: number): Promise<boolean> {
  const { value: sheet = { name: "", answers: [], interaction: "0" }, check } = await sheets.load(store, address);
  if ((sheet.shared ?? false) === shared) return false;
  return store.commit(address.partition, [check], [sheets.put(check, { ...sheet, shared }, life)]);
}

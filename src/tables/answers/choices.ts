import { refuse } from "../../engine/rules.ts";
import { DAY } from "../../time.ts";
import { play } from "../actions/moves.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { SecretAnswers } from "./sheets.ts";

/**
 * The answers of a game whose sides all choose at once. Each is a move, so the table knows whom it still waits for.
 * Only one that closes its card is news for the channel.
 */
export const secretChoices: SecretAnswers<LoadedTable> = {
  refusal({ table, decision }, { number }) {
    if (table.stage === "over") return refuse("over");
    return number === decision?.prompt ? undefined : refuse("stale");
  },
  take(loaded, { actor, interaction, number, move }) {
    loaded.interaction = interaction;
    const refusal = move ? play(number, move)(loaded, actor) : refuse("not-now");
    if (refusal) return refusal;
    loaded.markActionOf(actor);
    if (loaded.decision?.prompt !== number) loaded.table.revision++;
    return [];
  },
  // The sheet only keeps a repeated or overtaken click from undoing a later one.
  life: () => DAY,
};

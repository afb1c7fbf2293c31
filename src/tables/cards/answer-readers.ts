import { noteAnswerReader } from "../../community/decks/answer-readers.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { Actor } from "../table.ts";

/** A season gives no points for a server's own deck to someone who could read its answers while they played. */
export async function noteIfAnswerReader({ store, table }: LoadedTable, actor: Actor): Promise<void> {
  if (table.decks.some(({ origin }) => origin === "server") && (await actor.looksAfterDecks?.()))
    await noteAnswerReader(store, table.home, actor.user);
}

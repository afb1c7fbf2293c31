import { noteAnswerReader } from "../../community/decks/answer-readers.ts";
import { ownDecks } from "../../community/decks/stored-decks.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { Actor } from "../table.ts";

/**
 * A season gives no points for a server's own deck to someone who could read its answers while they played, so this notes
 * such a person when they act. It does so in any lobby too: the lobby may still change to such a deck, and a team's
 * member may never click again.
 */
export async function noteIfAnswerReader({ store, table }: LoadedTable, actor: Actor): Promise<void> {
  const hasOwnDeck = table.decks.some(({ origin }) => origin === "server");
  if (!(hasOwnDeck || table.stage === "lobby") || !(await actor.isCurator?.())) return;
  if (hasOwnDeck || (await ownDecks(store, table.home)).length > 0)
    await noteAnswerReader(store, table.home, actor.user);
}

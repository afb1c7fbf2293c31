import { noteAnswerReader } from "../../community/decks/answer-readers.ts";
import { findOwnDeck, type OwnDeck } from "../../community/decks/editing/change-deck.ts";
import { serverSettings } from "../../community/settings/server-settings.ts";
import { at } from "../../engine/cards.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import type { CommandContext, Context } from "../command.ts";
import { mayCurate } from "../community/curators.ts";
import { roleMention } from "../messages/text.ts";
import { sayNeedsServer } from "../table/opening/channel-checks.ts";

/** Runs for those who may change this server's decks. Buttons ask too, since a role can be taken away. */
export async function asCurator(context: Context, run: (server: string) => Promise<void>): Promise<void> {
  const { interaction, server, store, reply, t } = context;
  if (!server) return sayNeedsServer(context);
  const settings = await serverSettings(store, server);
  if (!mayCurate(interaction, settings))
    return reply.say(
      settings.role ? t("deck-needs-role", { role: roleMention(settings.role) }) : t("deck-needs-manager"),
    );
  await noteAnswerReader(store, server, context.actor.user);
  return run(server);
}

/** D4: the shared decks' answers are shown to nobody. */
export async function chosenOwnDeck(
  { interaction, store, library }: CommandContext,
  server: string,
): Promise<OwnDeck | Refusal> {
  const found = await library.find(server, [interaction.options.getString("deck", true).trim()]);
  if (isRefusal(found)) return found;
  const { id } = at(found, 0);
  return (await findOwnDeck(store, server, (deck) => deck.id === id)) ?? refuse("not-own-deck", { deck: id });
}

import { serverSettings } from "../../community/settings/server-settings.ts";
import { refuse } from "../../engine/rules.ts";
import type { Context } from "../command.ts";
import { mayCurate } from "../community/curators.ts";

/** Runs for those who may change this server's decks. Buttons ask too, since a role can be taken away. */
export async function asCurator(context: Context, run: (server: string) => Promise<void>): Promise<void> {
  const { interaction, store, reply, t } = context;
  if (!interaction.guildId) return reply.refuse(refuse("decks-in-servers"));
  const settings = await serverSettings(store, interaction.guildId);
  if (mayCurate(interaction, settings)) return run(interaction.guildId);
  return reply.say(settings.role ? t("deck-needs-role", { role: `<@&${settings.role}>` }) : t("deck-needs-manager"));
}

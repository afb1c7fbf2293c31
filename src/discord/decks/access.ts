import { noteAnswerReader } from "../../community/decks/answer-readers.ts";
import { serverSettings } from "../../community/settings/server-settings.ts";
import type { Context } from "../command.ts";
import { mayCurate } from "../community/curators.ts";
import { sayNeedsServer } from "../table/channel-checks.ts";

/** Runs for those who may change this server's decks. Buttons ask too, since a role can be taken away. */
export async function asCurator(context: Context, run: (server: string) => Promise<void>): Promise<void> {
  const { interaction, server, store, reply, t } = context;
  if (!server) return sayNeedsServer(context);
  const settings = await serverSettings(store, server);
  if (!mayCurate(interaction, settings))
    return reply.say(settings.role ? t("deck-needs-role", { role: `<@&${settings.role}>` }) : t("deck-needs-manager"));
  await noteAnswerReader(store, server, context.actor.user);
  return run(server);
}

import { type BaseInteraction, PermissionFlagsBits } from "discord.js";
import { z } from "zod";
import { type ServerSettings, serverSettings } from "../../community/settings/server-settings.ts";
import type { Store } from "../../store/store.ts";

const cachedMember = z.object({ _roles: z.array(z.string()) });

type Asker = Pick<BaseInteraction, "guildId" | "member" | "memberPermissions">;

/** Whether someone may change the server's decks and run its quizzes: with Manage Server, or the role that it names. */
export function mayCurate({ guildId, member, memberPermissions }: Asker, { role }: ServerSettings): boolean {
  if (!member) return false;
  if (memberPermissions?.has(PermissionFlagsBits.ManageGuild)) return true;
  // The role @everyone has the server's id, and no member lists it.
  if (role === guildId) return true;
  // discord.js's public list leaves out every role that it has not cached.
  const held = Array.isArray(member.roles) ? member.roles : cachedMember.parse(member)._roles;
  return role !== undefined && held.includes(role);
}

/** The same, where the settings are not at hand. A private chat has nobody who may. */
export async function isCurator(of: {
  store: Store;
  interaction: Asker;
  server: string | undefined;
}): Promise<boolean> {
  return !!of.server && mayCurate(of.interaction, await serverSettings(of.store, of.server));
}

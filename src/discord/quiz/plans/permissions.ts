import { PermissionFlagsBits } from "discord.js";
import { type Refusal, refuse } from "../../../engine/rules.ts";
import type { CommandContext, Context } from "../../command.ts";
import { inviteLinkOf, WANTED_PERMISSIONS } from "../../connection/client.ts";
import { small } from "../../messages/text.ts";
import { lacking } from "../../table/channel-checks.ts";

/** The role that the option `ping` names. The bot lends nobody a right to ping that they lack themselves. */
export function readPing(context: CommandContext, server: string): string | Refusal | undefined {
  const { options, memberPermissions } = context.interaction;
  const role = options.getRole("ping");
  // The role @everyone has the server's id, and its own setting does not count.
  if (!role || (role.mentionable && role.id !== server)) return role?.id;
  if (!memberPermissions?.has(PermissionFlagsBits.MentionEveryone))
    return refuse("ping-not-yours", { role: role.name });
  return lacking(context, ["MentionEveryone"]).length > 0 ? refuse("ping-not-mine", { role: role.name }) : role.id;
}

export const mayCreateEvents = (context: Context): boolean => lacking(context, ["CreateEvents"]).length === 0;

/** The usual invite does not ask for Create Events. A new one replaces the bot's permissions, so it asks for them all. */
export function eventsHint({ interaction, t }: Context, server: string): string {
  const link = new URL(inviteLinkOf(interaction.applicationId, server));
  link.searchParams.set("permissions", String(WANTED_PERMISSIONS.bitfield | PermissionFlagsBits.CreateEvents));
  return small(t("plan-events-hint", { link: link.href }));
}

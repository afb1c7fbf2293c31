import { PermissionFlagsBits, type PermissionsString } from "discord.js";
import { type Refusal, refuse } from "../../../engine/rules.ts";
import type { CommandContext, Context } from "../../command.ts";
import { inviteLinkOf } from "../../connection/client.ts";
import { small } from "../../messages/text.ts";
import { lacking } from "../../table/opening/channel-checks.ts";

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

/** An event belongs to the server, so what this channel allows or denies the bot does not count. */
const hasInServer = ({ interaction }: Context, permission: PermissionsString): boolean =>
  (interaction.guild?.members.me?.permissions ?? interaction.appPermissions).has(permission);

export const mayCreateEvents = (context: Context): boolean => hasInServer(context, "CreateEvents");

/**
 * A link that grants Create Events, which the usual invite does not ask for. A new invite replaces the bot's permissions,
 * so it asks again for Manage Roles if the bot has that, for a season's champion.
 */
export function eventsHint(context: Context, server: string): string {
  const kept = hasInServer(context, "ManageRoles") ? (["ManageRoles"] as const) : [];
  const link = inviteLinkOf(context.interaction.applicationId, server, "CreateEvents", ...kept);
  return small(context.t("plan-events-hint", { link }));
}

import { ChannelType, PermissionFlagsBits } from "discord.js";
import type { ServerSettings } from "../../../community/settings/server-settings.ts";
import type { Context } from "../../command.ts";
import { inviteLinkOf } from "../../connection/client.ts";
import { listOf } from "../../messages/text.ts";

type Permission = keyof typeof PermissionFlagsBits;

const isInThread = ({ interaction }: Context): boolean => interaction.channel?.isThread() ?? false;

/** The kind of public thread that this channel takes. A thread takes none, nor does a voice channel's chat. */
export function threadTypeHere({ interaction }: Context): ChannelType | undefined {
  const type = interaction.channel?.type ?? ChannelType.GuildText;
  if (type === ChannelType.GuildAnnouncement) return ChannelType.AnnouncementThread;
  return type === ChannelType.GuildText ? ChannelType.PublicThread : undefined;
}

export const lacking = ({ interaction }: Context, wanted: readonly Permission[]): Permission[] =>
  wanted.filter((permission) => !interaction.appPermissions.has(PermissionFlagsBits[permission]));

export const permissionNames = ({ t }: Context, permissions: readonly Permission[]): string =>
  listOf(
    t,
    permissions.map((permission) => `**${t(`permission-${permission}`)}**`),
  );

/** "Add App" can give a server the commands without the bot, which can then answer but not post. */
export function notAddedText({ interaction, server, servers, t }: Context): string | undefined {
  return server && !servers.has(server)
    ? t("open-not-added", { link: inviteLinkOf(interaction.applicationId, server) })
    : undefined;
}

/** The answer in a private chat to what only a server has. */
export const sayNeedsServer = ({ interaction: { applicationId, guildId }, reply, t }: Context): Promise<void> =>
  reply.say(t("chat-needs-server", { link: inviteLinkOf(applicationId, guildId ?? undefined) }));

/** Why no game can start in this channel. A missing permission is named now, not in mid-game. */
export function channelProblem(context: Context, { channels }: ServerSettings): string | undefined {
  const { interaction, server, t } = context;
  if (!server) return undefined;
  const notAdded = notAddedText(context);
  if (notAdded) return notAdded;
  const parent = interaction.channel?.isThread() ? interaction.channel.parentId : undefined;
  if (channels.length > 0 && !channels.some((channel) => channel === interaction.channelId || channel === parent)) {
    return t("open-wrong-channel", { channels: channels.map((channel) => `<#${channel}>`).join(", ") });
  }
  const missing = lacking(context, ["ViewChannel", isInThread(context) ? "SendMessagesInThreads" : "SendMessages"]);
  return missing.length > 0
    ? t("open-missing-permissions", { permissions: permissionNames(context, missing) })
    : undefined;
}

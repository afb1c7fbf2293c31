import { apiError } from "./errors.ts";
import type { Channel, Guild } from "./model.ts";

const BITS = {
  Administrator: 3n,
  KickMembers: 1n,
  ManageChannels: 4n,
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  ManageMessages: 13n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  Connect: 20n,
  ManageRoles: 28n,
  UseApplicationCommands: 31n,
  ManageEvents: 33n,
  ManageThreads: 34n,
  CreatePublicThreads: 35n,
  CreatePrivateThreads: 36n,
  SendMessagesInThreads: 38n,
  CreateEvents: 44n,
  UseExternalApps: 50n,
} as const;

export type Permission = keyof typeof BITS;

export function bits(names: readonly Permission[] = []): bigint {
  return names.reduce((sum, name) => sum | (1n << BITS[name]), 0n);
}

const ALL = (1n << 53n) - 1n;
/** These are all that an app has in a DM, and in a server they are lost with the right to post. */
const PARTS_OF_A_POST = bits(["EmbedLinks", "AttachFiles", "MentionEveryone"]);

export const EVERYONE = bits([
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "Connect",
  "UseApplicationCommands",
  "CreatePublicThreads",
  "SendMessagesInThreads",
  "UseExternalApps",
]);

export function guildPermissions(guild: Guild, userId: string): bigint {
  const roles = guild.members.get(userId);
  if (!roles) return 0n;
  if (userId === guild.ownerId) return ALL;
  const sum = [guild.id, ...roles].reduce((all, id) => all | (guild.roles.get(id)?.permissions ?? 0n), 0n);
  return sum & bits(["Administrator"]) ? ALL : sum;
}

/** Roles first, then the overwrites for @everyone, for roles and for the member. */
export function channelPermissions(channel: Channel, userId: string): bigint {
  const { guild } = channel;
  if (!guild) return PARTS_OF_A_POST;
  const roles = guild.members.get(userId);
  let sum = guildPermissions(guild, userId);
  if (!roles || sum === ALL) return sum;
  const { overwrites } = channel.parent ?? channel;
  for (const layer of [[guild.id], roles, [userId]]) {
    for (const id of layer) sum &= ~(overwrites.get(id)?.deny ?? 0n);
    for (const id of layer) sum |= overwrites.get(id)?.allow ?? 0n;
  }
  if (!(sum & bits([permissionToPost(channel)]))) sum &= ~PARTS_OF_A_POST;
  return sum & bits(["ViewChannel"]) ? sum : 0n;
}

export const permissionToPost = ({ thread }: Channel): Permission =>
  thread ? "SendMessagesInThreads" : "SendMessages";

export function may(channel: Channel, userId: string, permission: Permission): boolean {
  if (!channel.guild) return channel.people?.some(({ id }) => id === userId) ?? true;
  const held = channelPermissions(channel, userId);
  // Discord's permission bits say nothing of a private thread's members.
  if (channel.invited?.has(userId) === false && !(held & bits(["ManageThreads"]))) return false;
  return (held & bits([permission])) !== 0n;
}

export function demand(channel: Channel, userId: string, permission: Permission): void {
  if (!may(channel, userId, permission)) {
    throw apiError(permission === "ViewChannel" || permission === "Connect" ? 50001 : 50013);
  }
}

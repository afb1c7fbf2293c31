// The model in the shapes that Discord sends.
import { contextOf, isUserInstallOnly } from "./installs.ts";
import type { Attachment, Channel, Guild, Interaction, Message, Role, User } from "./model.ts";
import { FILE_LIMIT } from "./model.ts";
import { channelPermissions } from "./permissions.ts";
import { flatten, mediaOf, type TopLevelComponent } from "./schemas/components.ts";
import type { World } from "./world.ts";

const LONG_AGO = "2020-01-01T00:00:00.000Z";
const NOBODY = "100000000000000000";

export function wireUser(world: World, user: User): object {
  const { id, name } = user;
  const kind = user === world.bot ? { bot: true, global_name: null } : { global_name: name };
  return { id, username: name, discriminator: "0", avatar: null, ...kind };
}

export function wireMember(world: World, guild: Guild, user: User): object {
  return {
    user: wireUser(world, user),
    roles: guild.members.get(user.id) ?? [],
    nick: null,
    joined_at: LONG_AGO,
    deaf: false,
    mute: false,
    flags: 0,
  };
}

export function wireRole({ id, name, permissions, position = 0, managed = false, mentionable = false }: Role): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  const plain = { color: 0, colors, hoist: false, managed, mentionable, flags: 0 };
  return { id, name, permissions: String(permissions), position, ...plain };
}

export function wireChannel(world: World, channel: Channel): object {
  const { id, type, name, guild, recipient, people, thread } = channel;
  if (recipient) return { id, type, flags: 0, recipients: [wireUser(world, recipient)] };
  if (people) return { id, type, flags: 0, recipients: people.map((user) => wireUser(world, user)) };
  const common = { id, type, name, flags: 0, guild_id: guild?.id };
  if (thread) {
    const thread_metadata = {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: LONG_AGO,
    };
    return { ...common, parent_id: channel.parent?.id, owner_id: world.bot.id, thread_metadata };
  }
  const permission_overwrites = [...channel.overwrites].map(([target, { allow, deny }]) => ({
    id: target,
    type: guild?.roles.has(target) ? 0 : 1,
    allow: String(allow),
    deny: String(deny),
  }));
  return { ...common, parent_id: null, position: 0, nsfw: false, permission_overwrites };
}

export function wireGuild(guild: Guild): object {
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: guild.ownerId ?? NOBODY,
    preferred_locale: guild.locale,
    roles: [...guild.roles.values()].map(wireRole),
    emojis: [],
    stickers: [],
    features: [],
  };
}

export function wireGuildCreate(world: World, guild: Guild): object {
  const channels = [...guild.channels];
  const wire = (channel: Channel): object => wireChannel(world, channel);
  return {
    ...(world.sparse ? { id: guild.id, name: guild.name } : wireGuild(guild)),
    joined_at: LONG_AGO,
    unavailable: false,
    member_count: guild.members.size,
    members: [wireMember(world, guild, world.bot)],
    channels: channels.filter(({ thread }) => !thread).map(wire),
    threads: channels.filter(({ thread }) => thread && !thread.archived).map(wire),
  };
}

export function wireAttachment(file: Attachment): object {
  const { id, url, description, title, name: filename, contentType: content_type } = file;
  return { id, filename, title, description, content_type, size: file.data.length, url, proxy_url: url };
}

/** Numbers the components and turns `attachment://` names into addresses. */
export function wireComponents({ components, attachments }: Message): TopLevelComponent[] {
  const copy = structuredClone(components);
  const all = flatten(copy);
  const taken = new Set(all.map(({ id }) => id));
  let next = 1;
  for (const component of all) {
    while (taken.has(next)) next++;
    component.id ||= next++;
    for (const media of mediaOf(component)) {
      const file = attachments.findLast(({ name }) => media.url === `attachment://${name}`);
      if (!file) continue;
      const { url, id: attachment_id, contentType: content_type } = file;
      Object.assign(media, { url, proxy_url: url, attachment_id, content_type });
      if (component.type === 13) {
        Object.assign(component, { name: file.name, size: file.data.length });
      }
    }
  }
  return copy;
}

export function wireMessage(world: World, message: Message): object {
  const { origin, editedAt } = message;
  const users = (ids: string[]): object[] =>
    ids.flatMap((id) => world.users.get(id) ?? []).map((user) => wireUser(world, user));
  return {
    id: message.id,
    channel_id: message.channelId,
    type: origin?.command ? 20 : 0,
    author: wireUser(world, world.bot),
    content: message.content,
    embeds: message.embeds,
    components: wireComponents(message),
    attachments: message.attachments.map(wireAttachment),
    flags: message.flags,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
    mentions: users(message.mentioned),
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    ...(origin && {
      webhook_id: world.bot.id,
      application_id: world.bot.id,
      interaction_metadata: {
        id: origin.id,
        type: origin.type,
        user: users([origin.userId])[0],
        authorizing_integration_owners: origin.owners ?? {},
      },
    }),
  };
}

export function wireInteraction(world: World, interaction: Interaction): object {
  const { id, token, type, data, user, channel, message, owners } = interaction;
  const { guild } = channel;
  const permissions = String(channelPermissions(channel, user.id));
  const place = guild
    ? { guild_id: guild.id, member: { ...wireMember(world, guild, user), permissions } }
    : { user: wireUser(world, user) };
  const least = {
    id,
    token,
    type,
    data,
    ...place,
    application_id: world.bot.id,
    channel_id: channel.id,
    message: message && wireMessage(world, message),
    entitlements: [],
    authorizing_integration_owners: owners,
  };
  if (world.sparse) return { ...least, channel: message && { id: channel.id, type: channel.type } };
  return {
    ...least,
    ...(guild && { guild: { id: guild.id, locale: guild.locale, features: [] }, guild_locale: guild.locale }),
    version: 1,
    channel: wireChannel(world, channel),
    locale: user.locale,
    context: contextOf(channel),
    app_permissions: isUserInstallOnly(owners) ? permissions : String(channelPermissions(channel, world.bot.id)),
    attachment_size_limit: FILE_LIMIT,
  };
}

import { removeMessage } from "../messages.ts";
import type { Channel, Guild, Interaction, Message, Role, User } from "../model.ts";
import { ChannelType } from "../model.ts";
import { bits, EVERYONE, may, type Permission } from "../permissions.ts";
import { commandList } from "../schemas/commands.ts";
import { wireChannel, wireGuildCreate, wireMember, wireRole } from "../wire.ts";
import type { World } from "../world.ts";

export interface NewUser {
  id?: string;
  name?: string;
  locale?: string;
  /** Every server that exists, by default. */
  guilds?: Guild[];
  /** Held in each of those servers, on top of what everyone may do. */
  permissions?: Permission[];
  roles?: Role[];
  dmsClosed?: boolean;
  hasInstalled?: boolean;
}

/** What a server's people and Discord itself do to the bot's surroundings. */
export interface Setup {
  addGuild(options?: {
    id?: string;
    name?: string;
    locale?: string;
    shard?: [number, number];
    commandsOnly?: boolean;
    /** It has neither the bot nor its commands. */
    withoutApp?: boolean;
  }): Guild;
  addChannel(
    guild: Guild,
    options?: { id?: string; name?: string; kind?: "text" | "voice" | "announcement" | "forum" },
  ): Channel;
  /** A group DM, or with two people and no name a DM between them. */
  addChat(people: User[], options?: { id?: string; name?: string }): Channel;
  /** With `invited` it is a private thread, which the bot is in only if it is listed. */
  addThread(parent: Channel, options?: { name?: string; invited?: User[] }): Channel;
  addRole(
    guild: Guild,
    options?: { name?: string; permissions?: Permission[]; position?: number; managed?: boolean },
  ): Role;
  /** Replaces the bot's roles. Discord tells a bot of its own, whatever its intents. */
  setBotsRoles(guild: Guild, roles: Role[]): void;
  addUser(options?: NewUser): User;
  /** Replaces the channel's overwrite for the bot, or for `target`; a server means @everyone. */
  setPermissions(
    channel: Channel,
    overwrite: { allow?: Permission[]; deny?: Permission[] },
    target?: User | Role | Guild,
  ): void;
  setThread(channel: Channel, state: { archived?: boolean; locked?: boolean }): void;
  deleteMessage(message: Message): void;
  deleteChannel(channel: Channel): void;
  /** Ends an interaction's token early, so that a long run need not keep it for 15 minutes. */
  forget(interaction: Interaction): void;
  removeBot(guild: Guild): void;
  startOutage(guild: Guild): void;
  /** Ends an outage, or invites the bot again. */
  restoreGuild(guild: Guild): void;
  /** Registers a command that is not the bot's own. Turning on Activities makes one of type 4. */
  addCommand(command: object): void;
  /** From now on servers come without roles, and interactions without locales, permissions or a whole channel. */
  makeSparse(): void;
}

export function setup(world: World): Setup {
  function announce(channel: Channel, change: "CREATE" | "UPDATE" | "DELETE"): Channel {
    const event = `${channel.thread ? "THREAD" : "CHANNEL"}_${change}`;
    const isHidden = channel.invited && !may(channel, world.bot.id, "ViewChannel");
    if (!isHidden) world.announce(event, wireChannel(world, channel), channel.guild);
    return channel;
  }

  const self: Setup = {
    addGuild({
      name = "Test server",
      locale = "en-US",
      shard,
      id = world.nextId(shard),
      commandsOnly,
      withoutApp,
    } = {}) {
      const guild: Guild = {
        id,
        name,
        locale,
        roles: new Map([[id, { id, name: "@everyone", permissions: EVERYONE }]]),
        members: new Map(commandsOnly || withoutApp ? [] : [[world.bot.id, []]]),
        hasCommandsOnly: commandsOnly,
        channels: new Set(),
        unavailable: false,
      };
      world.guilds.set(id, guild);
      world.announce("GUILD_CREATE", wireGuildCreate(world, guild), guild);
      return guild;
    },
    addChannel(guild, { id, name = `channel-${guild.channels.size + 1}`, kind = "text" } = {}) {
      return announce(world.createChannel({ type: ChannelType[kind], name, guild }, id), "CREATE");
    },
    addChat(people, { id, name } = {}) {
      const type = people.length === 2 && !name ? ChannelType.dm : ChannelType.groupDm;
      return world.createChannel({ type, name: name ?? people.map((user) => user.name).join(", "), people }, id);
    },
    addThread(parent, { name = "Thread", invited } = {}) {
      const thread = { archived: false, locked: false, autoArchiveMinutes: 4320 };
      const type = parent.type === ChannelType.announcement ? ChannelType.announcementThread : ChannelType.publicThread;
      const privacy = invited && { type: ChannelType.privateThread, invited: new Set(invited.map(({ id }) => id)) };
      return announce(world.createChannel({ type, name, guild: parent.guild, parent, thread, ...privacy }), "CREATE");
    },
    addRole(guild, { name = "Role", permissions, position = 1, managed } = {}) {
      const role = { id: world.nextId(), name, permissions: bits(permissions), position, managed };
      guild.roles.set(role.id, role);
      world.announce("GUILD_ROLE_CREATE", { guild_id: guild.id, role: wireRole(role) }, guild);
      return role;
    },
    setBotsRoles(guild, roles) {
      guild.members.set(
        world.bot.id,
        roles.map(({ id }) => id),
      );
      world.announce("GUILD_MEMBER_UPDATE", { guild_id: guild.id, ...wireMember(world, guild, world.bot) }, guild);
    },
    addUser({ guilds, permissions, roles = [], ...person } = {}) {
      const { name = `Player ${world.users.size + 1}`, locale = "en-US", dmsClosed = false, hasInstalled } = person;
      const user = { id: person.id ?? world.nextId(), name, locale, dmsClosed, hasInstalled };
      world.users.set(user.id, user);
      for (const guild of guilds ?? world.guilds.values()) {
        const own = permissions ? [self.addRole(guild, { name: "Manager", permissions })] : [];
        const held = [...roles, ...own].map(({ id }) => id).filter((id) => guild.roles.has(id));
        guild.members.set(user.id, held);
      }
      world.changed();
      return user;
    },
    setPermissions(channel, { allow, deny }, target = world.bot) {
      const owner = channel.parent ?? channel;
      owner.overwrites.set(target.id, { allow: bits(allow), deny: bits(deny) });
      announce(owner, "UPDATE");
    },
    setThread(channel, state) {
      if (!channel.thread) throw new Error(`#${channel.name} is not a thread`);
      Object.assign(channel.thread, state);
      announce(channel, "UPDATE");
    },
    deleteMessage({ id, channelId }) {
      const channel = world.channels.get(channelId);
      if (channel) removeMessage(world, channel, id);
    },
    deleteChannel(channel) {
      for (const other of channel.guild?.channels ?? []) {
        if (other.parent === channel) self.deleteChannel(other);
      }
      for (const id of channel.messages.keys()) removeMessage(world, channel, id);
      world.channels.delete(channel.id);
      channel.guild?.channels.delete(channel);
      announce(channel, "DELETE");
    },
    forget({ token }) {
      world.interactions.delete(token);
    },
    removeBot(guild) {
      world.announce("GUILD_DELETE", { id: guild.id }, guild);
      guild.members.delete(world.bot.id);
    },
    startOutage(guild) {
      world.announce("GUILD_DELETE", { id: guild.id, unavailable: true }, guild);
      guild.unavailable = true;
    },
    addCommand(command) {
      const added = commandList
        .parse(JSON.parse(JSON.stringify([command])))
        .map((one) => ({ ...one, id: world.nextId(), version: world.nextId() }));
      world.commands.set("global", [...(world.commands.get("global") ?? []), ...added]);
    },
    makeSparse() {
      world.sparse = true;
    },
    restoreGuild(guild) {
      guild.unavailable = false;
      guild.hasCommandsOnly = false;
      if (!guild.members.has(world.bot.id)) guild.members.set(world.bot.id, []);
      world.announce("GUILD_CREATE", wireGuildCreate(world, guild), guild);
    },
  };
  return self;
}

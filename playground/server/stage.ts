import { type Channel, type Guild, NotPossible, type StandIn, type User } from "../stand-in/index.ts";

/** The playground's one server and one group DM, and the people who are in both. */
export interface Stage {
  readonly discord: StandIn;
  readonly guild: Guild;
  readonly group: Channel;
  readonly players: User[];
}

export function seedStage(discord: StandIn): Stage {
  const guild = discord.addGuild({ name: "Playground" });
  for (const name of ["general", "games", "quiz"]) discord.addChannel(guild, { name });
  const historians = discord.addRole(guild, { name: "Historians" });
  historians.mentionable = true;
  // As if it had been invited with Manage Roles, so that a season can hand this one out.
  const own = discord.addRole(guild, { name: "Whenabouts", permissions: ["ManageRoles"], position: 2, managed: true });
  guild.members.set(discord.bot.id, [own.id]);
  const players = [
    discord.addUser({
      name: "Ada",
      permissions: ["ManageGuild", "ManageChannels", "ManageThreads"],
      hasInstalled: true,
    }),
    discord.addUser({ name: "Ben", roles: [historians] }),
    discord.addUser({ name: "Cleo" }),
    discord.addUser({ name: "Dieter", locale: "de" }),
  ];
  guild.ownerId = players[0]?.id;
  return { discord, guild, group: discord.addChat(players, { name: "Group DM" }), players };
}

export function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new NotPossible(`That ${what} is no longer there.`);
  return value;
}

/** Each channel followed by its threads, then the group DM and the player's direct messages. */
export function channelsOf({ discord, guild, group }: Stage, player: User): Channel[] {
  const all = [...guild.channels];
  const withThreads = (channel: Channel): Channel[] => [channel, ...all.filter(({ parent }) => parent === channel)];
  return [...all.filter(({ parent }) => !parent).flatMap(withThreads), group, discord.dm(player)];
}

import { isSecret } from "../../src/store/documents.ts";
import { allPartitions } from "../../src/store/store.ts";
import { begin } from "../support/seated.ts";
import { startWorld, type WorldOptions } from "../support/world.ts";

/** Three friends who share no server with the bot. Only Ada has installed it. */
export async function friends(options: WorldOptions = {}) {
  const world = await startWorld({ userInstall: true, ...options });
  const { discord } = world;
  const people = ["Ada", "Ben", "Cleo"].map((name) =>
    discord.addUser({ name, guilds: [], hasInstalled: name === "Ada" }),
  );
  const [ada, ben, cleo] = people;
  const group = discord.addChat(people, { name: "Friends" });
  return {
    ...{ world, discord, people, ada, ben, cleo, group },
    board: () => world.board(group),
    loaded: () => world.loaded(group),
    /** Who was rung by each message in the group. */
    pings: () =>
      discord.notifications
        .filter(({ message }) => message.channelId === group.id)
        .flatMap(({ to }) => people.filter(({ id }) => to.includes(id)).map(({ name }) => name)),
  };
}

/** A game in their group DM in which Ada starts, and the seats follow in order. */
export async function playing(game: string, options = {}, { seats = 3, ...more } = {}) {
  const scene = await friends(more);
  await begin(scene.world, game, scene.people.slice(0, seats), options, scene.group);
  return scene;
}

/** The same three in a channel of a server that has neither the bot nor its commands. */
export function serverWithoutBot({ discord, people }) {
  const guild = discord.addGuild({ withoutApp: true });
  for (const { id } of people) guild.members.set(id, []);
  return discord.addChannel(guild);
}

export async function storedSecrets({ store }) {
  const found = [];
  for (const partition of allPartitions)
    for await (const entry of store.entries(partition)) if (isSecret(entry.key)) found.push(entry);
  return found;
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { restore } from "../../src/store/backups/backup.ts";
import { labelsOf, startWorld, type WorldOptions } from "../support/world.ts";

export const sceneIn = (folder: string) => JSON.parse(readFileSync(join(folder, "scene.json"), "utf8"));

/** Today's bot, started on a release's store. Its old messages can be clicked, though the stand-in no longer has them. */
export async function reopen(folder: string, options: WorldOptions = {}) {
  const scene = sceneIn(folder);
  const world = await startWorld({ ...options, start: scene.now, userInstall: !!scene.group });
  await world.stop();
  await restore(world.store, join(folder, "store.backup"), true);
  const { discord } = world;
  const guild = discord.addGuild({ id: scene.guild });
  const channels = Object.fromEntries(
    scene.channels.map((channel) => [channel.name, discord.addChannel(guild, channel)]),
  );
  const people = scene.people.map((person, index) =>
    discord.addUser({ ...person, hasInstalled: !!scene.group, permissions: index ? [] : ["ManageGuild"] }),
  );
  if (scene.group) channels.group = discord.addChat(people, { id: scene.group, name: "group" });
  await world.restart(60_000);
  const posted = (channel, label: RegExp) =>
    scene.messages.findLast(
      (message) => message.channelId === channel.id && labelsOf(message).some((each) => label.test(each)),
    );
  return { world, channels, people, posted, ada: people[0] };
}

import { expect } from "vitest";
import { manager } from "../support/decks.ts";
import { labelsOf, type World } from "../support/world.ts";
import { quizWorld } from "./play.ts";

/** The first after the world's start, in UTC. */
export const FRIDAY = Date.UTC(2030, 0, 18, 20);

export function allowEvents({ discord, guild }: World) {
  discord.setBotsRoles(guild, [discord.addRole(guild, { permissions: ["CreateEvents"] })]);
}

export const announcementsIn = (world: World, channel = world.channel) =>
  world.discord.messages(channel).filter((message) => labelsOf(message).includes("Remind me"));

/** A server with a manager, and a role that anyone may mention, which Fan holds. */
export async function planningWorld({ mayCreateEvents = true } = {}) {
  const world = await quizWorld();
  const { discord, guild, channel } = world;
  if (mayCreateEvents) allowEvents(world);
  const tess = manager(world);
  const role = Object.assign(discord.addRole(guild, { name: "Quizzers" }), { mentionable: true });
  const fan = discord.addUser({ name: "Fan", roles: [role] });
  async function run(command: string, options = {}, where = channel) {
    const answer = await world.command(tess, where, command, options);
    await world.runDue();
    return answer;
  }
  return {
    ...{ world, tess, role, fan, run },
    plan: (options = {}, where = channel) => run("quiz schedule", { when: "Friday 20:00", ...options }, where),
    announcement: () => announcementsIn(world)[0] ?? expect.fail("Nothing is announced"),
    events: () => discord.scheduledEvents(guild),
    until: (time: number) => world.advance(time - world.now()),
    /** Everyone who has been notified, once for each time. */
    called: () => discord.notifications.flatMap(({ to }) => to),
  };
}

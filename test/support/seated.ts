import { expect } from "vitest";
import { tableAddress } from "../../src/tables/keys.ts";
import { move, openLobby, placement, startWith, toPlacing } from "./play.ts";
import {
  type Channel,
  labelsOf,
  type Message,
  markdownOf,
  startWorld,
  type User,
  type World,
  type WorldOptions,
} from "./world.ts";

/** A world with a game under way in which Ada starts and Ben follows. Cleo looks on unless there are three `seats`. */
export async function seated(
  game: string,
  options = {},
  { seats = 2, ...more }: WorldOptions & { seats?: number } = {},
) {
  const world = await startWorld(more);
  const [ada, ben, cleo] = world.people("Ada", "Ben", "Cleo");
  const people = [ada, ben, cleo].slice(0, seats);
  await begin(world, game, people, options);
  const { discord, channel, store } = world;
  return { world, discord, channel, store, ada, ben, cleo, people };
}

/** The first of the people hosts and starts. */
export async function begin(world: World, game: string, people: User[], options = {}, channel = world.channel) {
  const host = await openLobby(world, game, people, options, channel);
  await startWith(world, host, host, channel);
}

/** A wrong placement for the side whose round it is. A card that ties has none, so it is placed and another is drawn. */
export async function toMiss(world: World, people: User[]) {
  for (;;) {
    await toPlacing(world, people);
    const wrong = await placement(world, false).catch(() => undefined);
    if (wrong) return wrong;
    await move(world, people, await placement(world));
    await move(world, people, ["go-on"]);
  }
}

/** The deadline that a message shows, in whole seconds as Discord takes it. */
export function deadlineOn(message: Message) {
  const seconds = /<t:(\d+):R>/.exec(markdownOf(message))?.[1];
  return seconds === undefined ? undefined : Number(seconds) * 1000;
}

export const boardsIn = ({ discord, channel }: World) =>
  discord.messages(channel).filter((message) => labelsOf(message).includes("More"));

export const stepsOf = async (world: World, channel?: Channel) => (await world.loaded(channel))?.table.steps;

/** Asserts that the clock runs out after exactly so long: not a moment sooner, and then once. */
export async function expectTimeoutIn(world: World, duration: number, channel?: Channel) {
  const steps = await stepsOf(world, channel);
  await world.advance(duration - 1);
  expect(await stepsOf(world, channel)).toBe(steps);
  await world.advance(1);
  expect((await world.loaded(channel))?.table.log.at(-1)).toBe("- timeout");
  expect(await stepsOf(world, channel)).toBe(steps + 1);
}

/** Every message from now on that makes a phone ring, as it was posted, even if it is edited or deleted later. */
export function watchAlerts({ discord, channel }: World, people: User[], where = channel) {
  const SILENT = 4096;
  const channels = [where, ...people.map((person) => discord.dm(person))];
  const seen = new Set(channels.flatMap((each) => discord.messages(each).map(({ id }) => id)));
  const alerts: { to: string; at: number; byDm: boolean; message: Message; whole: Message }[] = [];
  discord.onChange(() => {
    // A message that is posted as one line is completed by its first edit.
    for (const alert of alerts)
      if (alert.whole.components.length === 0) alert.whole = discord.current(alert.message) ?? alert.whole;
    for (const each of channels) {
      for (const message of discord.messages(each).filter(({ id }) => !seen.has(id))) {
        seen.add(message.id);
        if (message.flags & SILENT || message.visibleTo) continue;
        const told = each.recipient ? [each.recipient] : people.filter(({ id }) => message.pinged.includes(id));
        alerts.push(
          ...told.map(({ name }) => ({
            to: name,
            at: message.createdAt,
            byDm: !!each.recipient,
            message,
            whole: message,
          })),
        );
      }
    }
  });
  return alerts;
}

/** Overwrites the stored game of a channel, and gives its address and the new body. */
export async function tamper(world: World, change: (body: string) => string, channel?: Channel) {
  const { table } = (await world.loaded(channel)) ?? expect.fail("There is no game");
  const { partition, key } = tableAddress(table);
  const body = change((await world.store.get(partition, key)).body);
  await world.store.commit(partition, [], [{ op: "put", key, body }]);
  return { partition, key, body };
}

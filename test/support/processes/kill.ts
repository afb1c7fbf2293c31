import { expect } from "vitest";
import { NO_LIMITS, textOf } from "../../../playground/stand-in/index.ts";
import { PATIENT } from "../harness/patience.ts";
import { perfectMove, playOn, startGame } from "../play.ts";
import { until } from "../until.ts";
import { liveChannel, lookInto, SHOWING, standIn } from "./live.ts";
import { type Settings, startProcess } from "./process.ts";

export async function survivesKill(settings: Settings) {
  const discord = await standIn({ ...NO_LIMITS, ...PATIENT });
  const guild = discord.addGuild();
  const [channel, otherChannel] = [discord.addChannel(guild), discord.addChannel(guild)];
  const people = ["Ada", "Ben"].map((name) => discord.addUser({ name }));
  const bot = await startProcess(discord, settings);
  const store = await lookInto({ redisUrl: settings.REDIS_URL, dataDir: bot.dataDir });
  const [game, other] = [liveChannel(discord, store, channel), liveChannel(discord, store, otherChannel)];
  for (const { world } of [game, other]) await startGame(world, "chronology", people, { target: 5, clock: "none" });
  await playOn(game.world, people, { moves: 1 });
  const before = await game.loggedClicks();
  const oldButton = await other.nextClick(people);

  // The move is committed, and the process dies before Discord has heard of it.
  const click = await game.nextClick(people);
  const fault = discord.faults.add({ match: SHOWING, until: new Promise(() => {}), times: 100 });
  const cutOff = await discord.click(...click);
  await until("the move is being shown", () => fault.hits > 0);
  await bot.kill();
  fault.remove();
  await bot.restart();
  const made = await other.world.click(...oldButton);
  expect(await other.loggedClicks()).toEqual([made.id]);
  expect(await game.loggedClicks()).toEqual([...before, cutOff.id]);

  // Neither the gateway's repeat nor the player's second try makes it again.
  await discord.repeat(cutOff);
  const again = await discord.click(...click);
  await discord.waitFor(() => again.replies.some(textOf), 60_000);
  expect(await game.loggedClicks()).toEqual([...before, cutOff.id]);

  await playOn(game.world, people, { choose: perfectMove });
  expect(game.results()).toHaveLength(1);
  expect(bot.errors()).toEqual([]);
  expect(discord.refusals).toEqual([]);
  // The second start found its commands registered.
  expect(discord.requests.filter(({ method }) => method === "PUT")).toHaveLength(1);
}

import { Status } from "discord.js";
import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { erase } from "../community/support.ts";
import { move, openLobby, placement, startWith } from "../support/play.ts";
import { expectTimeoutIn, seated } from "../support/seated.ts";
import { startWorld, type World } from "../support/world.ts";

/** Due work goes on, as it does in the process of another shard, but no click can arrive until the restart. */
async function loseGatewayFor(world: World, duration: number) {
  for (const shard of world.bot.client.ws.shards.values()) shard.status = Status.Connecting;
  await world.advance(duration);
  await world.restart();
}

async function expectEndIn(world: World, duration: number) {
  await world.advance(duration - 1);
  expect(await world.loaded()).toBeDefined();
  await world.advance(1);
  expect(await world.loaded()).toBeUndefined();
}

async function againstComputer() {
  const world = await startWorld();
  const [ada] = world.people("Ada");
  await openLobby(world, "annodomini", [ada]);
  await world.click(ada, world.board(), "Add computer");
  await startWith(world, ada, ada);
  await move(world, [ada], await placement(world));
  return { world, ada };
}

test("T7: while its shard is down a computer moves, and no person runs out of time", async () => {
  const { world } = await againstComputer();
  await loseGatewayFor(world, 5 * MINUTE);
  const { table } = await world.loaded();
  expect(table.log).not.toContain("- timeout");
  expect(table.steps).toBeGreaterThan(1);
  await expectTimeoutIn(world, 90 * SECOND);
});

test("T4, T7: a game that waits at a computer's turn is not closed as idle while its shard is down", async () => {
  const { world, ada } = await againstComputer();
  await world.command(ada, world.channel, "game away");
  await loseGatewayFor(world, 16 * MINUTE);
  await expectEndIn(world, 15 * MINUTE);
});

test("T4, T7: downtime lengthens the idle time in which it fell, and not the next", async () => {
  const world = await startWorld();
  const [ada, ben] = world.people("Ada", "Ben");
  await openLobby(world, "chronology", [ada]);
  await world.restart(HOUR);
  await world.click(ben, world.board(), "Join");
  await expectEndIn(world, 15 * MINUTE);
});

test("T4: a game that must wait because a player was erased waits its full time", async () => {
  const { world, channel, ben, cleo } = await seated("annodomini", { clock: "50m" }, { seats: 3 });
  await world.command(cleo, channel, "game away");
  await world.advance(20 * MINUTE);
  await erase(world, ben);
  await expectEndIn(world, 15 * MINUTE);
});

import { expect, it } from "vitest";
import { peopleOn } from "../../src/community/standings/leaderboards.ts";
import { ALL_TIME } from "../../src/community/standings/ready-scores.ts";
import { resultsOf } from "../../src/community/standings/stored-results.ts";
import { addDeck, plainCards } from "../games/table.ts";
import { lastReply } from "../support/decks.ts";
import { startWorld } from "../support/world.ts";
import { place } from "./play.ts";

it("stores a Streak's result as unranked, and enters nobody on a leaderboard", async () => {
  const world = await startWorld();
  addDeck(world, plainCards());
  const [ada] = world.people("Ada");
  const screen = lastReply(await world.command(ada, world.channel, "streak", { decks: "plain" }));
  for (const isRight of [true, false, false, false]) await place(world, ada, screen, isRight);
  const home = world.guild.id;
  expect(await resultsOf(world.store, home, ada.id)).toMatchObject([{ game: "streak", points: 1, ranked: false }]);
  expect(await peopleOn(world.store, { home, game: "streak", period: ALL_TIME })).toBe(0);
});

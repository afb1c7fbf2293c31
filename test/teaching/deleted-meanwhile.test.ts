import { expect, it } from "vitest";
import { countDays } from "../../src/community/decks/editing/change-deck.ts";
import { lesson, remove, shelve } from "../support/decks.ts";
import { classroom } from "./classroom.ts";

it("refuses a change that was under way when its deck was deleted and another took the name", async () => {
  const { world, theo, own } = await classroom();
  const { shelved: deleted } = await own();
  await remove(world, theo, "lesson");
  await shelve(world, lesson(5));
  const successor = await own();
  expect(await countDays(world.store, world.guild.id, deleted, true)).toMatchObject({ reason: "deck-gone" });
  expect(await own()).toEqual(successor);
});

import { expect, it } from "vitest";
import { DAY } from "../../../src/time.ts";
import { openLobby, perfectMove, playOn, startWith } from "../../support/play.ts";
import { startWorld } from "../../support/world.ts";
import { addDeck, plainCards, tableOf } from "../table.ts";

it("keeps the score of slow games through a break of up to a week", async () => {
  const world = await startWorld();
  addDeck(world, plainCards());
  const people = world.people("Ada", "Ben");
  /** Ada starts and knows every date. Gives her wins so far. */
  async function winAfter(wait: number) {
    world.skip(wait);
    const ada = await openLobby(world, "chronology", people, { decks: "plain", target: 3, clock: "24h" });
    await startWith(world, ada, ada);
    const ref = await tableOf(world);
    await playOn(world, people, { choose: perfectMove });
    return (await world.bot.services.tables.load(ref)).table.people[0].wins;
  }
  expect([await winAfter(0), await winAfter(6 * DAY), await winAfter(7 * DAY + 1)]).toEqual([1, 2, 1]);
});

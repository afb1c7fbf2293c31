import { expect, test } from "vitest";
import { seenLately } from "../../src/community/decks/seen-cards.ts";
import { idOf, idOfText, withIdsOf } from "../../src/decks/card-ids.ts";
import { bundledPack, PACK_IDS } from "../../src/decks/packs.ts";
import { eventsIn } from "../../src/decks/pool.ts";
import { shelve } from "../support/decks.ts";
import { startWorld } from "../support/world.ts";

const cards = (...pairs) => pairs.map(([text, year]) => ({ text, from: year, to: year }));

test("every card of the library has an id of its own", () => {
  const ids = PACK_IDS.flatMap((id) => bundledPack(id).cards.map((card) => card.id));
  expect(new Set(ids.filter((id) => /^\S+\/\S+$/.test(id))).size).toBe(ids.length);
});

test("an uploaded card keeps its id when its text or its date is corrected", async () => {
  const world = await startWorld();
  const idsAfter = async (data) => {
    await shelve(world, { name: "Mine.csv", data: `event,year\n${data}` });
    const [deck] = await world.bot.services.library.find(world.guild.id, ["mine"]);
    return deck.cards.map(idOf);
  };
  const before = await idsAfter("Batle of Hastings,1066\nMagna Carta,1251\nAgincourt,1415");
  const after = await idsAfter("Battle of Hastings,1066\nMagna Carta,1215\nBosworth,1485");
  expect(after.slice(0, 2)).toEqual(before.slice(0, 2));
  expect(before).not.toContain(after[2]);
  expect(await idsAfter("The Battle of Hastings,1066\nMagna Carta,1215\nBosworth,1485")).toEqual(after);
});

test("no id is guessed when several cards of one date have changed", () => {
  const before = cards(["One", 1900], ["Two", 1900]);
  const after = withIdsOf(before, cards(["Three", 1900], ["Four", 1900]));
  expect(after.map(idOf).filter((id) => before.map(idOf).includes(id))).toEqual([]);
});

test("a text that comes back beside its own correction is another card", () => {
  const corrected = withIdsOf(cards(["Old", 1900]), cards(["New", 1900]));
  const [kept, back] = withIdsOf(corrected, cards(["New", 1900], ["Old", 1950])).map(idOf);
  expect(kept).toBe(idOfText("Old"));
  expect(back).not.toBe(kept);
});

test("a pack's card that was remembered by its text still counts as seen", async () => {
  const events = eventsIn([bundledPack("coins")]);
  const body = JSON.stringify({ format: 1, keys: `${idOfText(events[3].card.text)} ${events[5].card.id}` });
  const store = { get: async () => ({ version: 1, body }) };
  expect([...(await seenLately(store, "1", events))]).toEqual([events[3], events[5]]);
});

import "../../support/harness/setup.ts";
import { expect, it, vi } from "vitest";
import { QUOTA } from "../../../src/community/decks/own-decks.ts";
import { ownPhoto } from "../../../src/community/decks/photos.ts";
import { ownDecks } from "../../../src/community/decks/stored-decks.ts";
import { photosOf } from "../../../src/decks/deck.ts";
import { MEGABYTE } from "../../../src/decks/import/limits.ts";
import * as random from "../../../src/engine/chance.ts";
import { ofHome, splitHomeKey } from "../../../src/store/documents.ts";
import { Dealer } from "../../../src/tables/cards/dealer.ts";
import { DAY, HOUR, MINUTE } from "../../../src/time.ts";
import { preview, remove, save, stored } from "../../support/decks.ts";
import { endGame, openLobby, startGame } from "../../support/play.ts";
import { labelsOf, textOf } from "../../support/world.ts";
import { classroom } from "../../teaching/classroom.ts";
import { album, noise } from "../../year/albums.ts";

/** Games and standings, which are no part of the quota, and the short lists beside the decks. Any other kind counts. */
const OUTSIDE =
  /^(table|delivered|log|channel|seen|counted|evening|record|results|players|answer-readers|card-results|shelf|album|uses|deck-used|room-made)(:|$)/;

async function school() {
  const scene = await classroom(0);
  const { world, tess, ask } = scene;
  const list = async () => textOf(await ask(tess, "deck list"));
  const said = async () => Number(/([\d.]+) of [\d.]+ MB/.exec(await list())[1]);
  async function real() {
    const documents = (await stored(world)).filter(
      (each) => each.document && !OUTSIDE.test(splitHomeKey(each.key).name),
    );
    const bytes = documents.reduce((sum, { document }) => sum + Buffer.byteLength(document.body), 0);
    return Math.ceil((bytes / MEGABYTE) * 10) / 10;
  }
  const photoCount = async () => (await stored(world, "photo:")).length;
  const missingPhotos = async (cards) => {
    const found = await Promise.all(photosOf({ cards }).map((hash) => ownPhoto(world.store, world.guild.id, hash)));
    return found.filter((photo) => !photo).length;
  };
  return { ...scene, list, said, real, photoCount, missingPhotos };
}

function shrinkQuota(megabytes) {
  vi.spyOn(QUOTA, "megabytes", "get").mockReturnValue(megabytes);
  vi.spyOn(QUOTA, "megabytesToCorrect", "get").mockReturnValue(1.5 * megabytes);
}

it("pitfall: photos are replaced again and again, and only those that Undo needs stay, for a day", async () => {
  const { world, tess, list, said, real, photoCount } = await school();
  await save(world, tess, album("Club"));
  for (let first = 10; first <= 50; first += 10) await save(world, tess, album("Club", { first }), "Replace it");
  expect([await real(), await photoCount()]).toEqual([await said(), 16]);
  expect(await list()).toMatch(/Of that, 0\.\d MB is kept for previews, Undo and recent games/);
  await world.advance(DAY);
  expect(await photoCount()).toBe(8);
  expect(await list()).not.toContain("Of that");
  await remove(world, tess, "club");
  expect([await photoCount(), await said()]).toEqual([0, 0]);
});

it("frees a deleted deck's photos once its game has ended, and its cards once that game is gone", async () => {
  const { world, tess, ben, said, photoCount } = await school();
  await save(world, tess, album("Club"));
  await startGame(world, "chronology", [tess, ben], { decks: "club", target: 3, clock: "none" });
  const { table } = await world.loaded();
  await remove(world, tess, "club");
  await world.advance(20 * DAY);
  expect([await said(), await photoCount()]).toEqual([0.3, 8]);
  await endGame(world, tess);
  await world.advance(10 * MINUTE);
  expect([await said(), await photoCount()]).toEqual([0.1, 0]);
  await world.restart(30 * DAY - HOUR);
  await said();
  expect((await world.bot.services.tables.load(table)).pool).toHaveLength(12);
  await world.advance(2 * DAY);
  expect([await said(), await stored(world, "version:"), await stored(world, "deck-uses")]).toEqual([0, [], []]);
});

it("keeps nothing for each game of a deck that is never changed", async () => {
  const { world, tess, ben } = await classroom(12);
  for (let game = 0; game < 3; game++) {
    await openLobby(world, "chronology", [tess, ben], { decks: "lesson" });
    await endGame(world, tess);
  }
  expect((await stored(world, "deck-uses"))[0].members).toHaveLength(1);
});

it("tells a full server how to make room, and lets it play, correct and undo meanwhile", async () => {
  const { world, tess, ben, press, submit, formOf, editor, own } = await school();
  await save(world, tess, album("Lesson"));
  await save(world, tess, album("Club", { first: 10 }));
  shrinkQuota(0.5);
  const another = album("Trip", { first: 20, photos: 4 });
  expect(textOf(await preview(world, tess, another))).toMatch(/would make it 0\.\d MB. Delete one with .*deck delete/);
  const refused = await submit(await formOf(tess), { photo: [noise(99)] });
  expect([textOf(refused), labelsOf(refused)]).toEqual([
    expect.stringContaining("can take 0.5 MB"),
    expect.arrayContaining(["Back to the form"]),
  ]);
  await startGame(world, "chronology", [tess, ben], { decks: "lesson", target: 3 });
  await submit(await formOf(tess), { text: "Corrected" });
  expect((await own()).deck.cards[0].text).toBe("Corrected");

  shrinkQuota(0.1);
  expect(textOf(await submit(await formOf(tess), { text: "Again" }))).toContain("can take 0.1 MB");
  await press(tess, await editor(), "Undo");
  expect((await own()).deck.cards[0].text).toBe("Outing A");

  shrinkQuota(0.5);
  await remove(world, tess, "club");
  expect(textOf(await save(world, tess, another))).toContain("Saved Trip");
});

it("lets a preview take the room of earlier ones of its deck, and of no other", async () => {
  const { world, tess } = await school();
  shrinkQuota(0.6);
  const other = await preview(world, tess, album("Trip"));
  for (let again = 0; again < 3; again++) expect(labelsOf(await preview(world, tess, album("Club")))).toContain("Save");
  expect(await stored(world, "upload:")).toHaveLength(2);
  await world.click(tess, other, "Save");
  expect(textOf(world.discord.current(other))).toContain("Saved Trip");
});

it("keeps only the latest 50 forms that could not be saved", async () => {
  const { world, tess, submit, formOf } = await classroom();
  let screen = await submit(await formOf(tess), { date: "soon" });
  for (let again = 0; again < 52; again++) {
    world.skip(MINUTE);
    screen = await submit(await world.click(tess, screen, "Back to the form"), {});
  }
  expect(await stored(world, "card-draft:")).toHaveLength(50);
});

it("counts what an earlier release stored, and leaves its games their cards and photos", async () => {
  const { world, tess, ben, said, real, photoCount } = await school();
  await save(world, tess, album("Club"));
  await startGame(world, "chronology", [tess, ben], { decks: "club", target: 3, clock: "none" });
  await save(world, tess, album("Club", { first: 10 }), "Replace it");
  await world.advance(2 * DAY);
  const { partition } = ofHome(world.guild.id, "");
  const lists = ["sizes", "deck-uses", "deck-used"].map((name) => ({ op: "delete", ...ofHome(world.guild.id, name) }));
  await world.store.commit(partition, [], lists);
  expect([await said(), await photoCount()]).toEqual([await real(), 16]);
  await remove(world, tess, "club");
  await world.restart();
  expect([(await world.loaded()).pool.length, await photoCount()]).toEqual([12, 8]);
});

it("says what is really stored after any changes, and keeps what is needed", async () => {
  const scene = await school();
  const { world, tess, ben, press, submit, editor, own, said, real, missingPhotos } = scene;
  const chance = random.seeded("a");
  const below = (limit) => random.below(chance, limit);
  const oneOf = (items) => items[below(items.length)];
  const games = [];
  const file = (name) =>
    album(name, { first: 2 * below(8), photos: below(5), cards: 200, note: "So it was. ".repeat(25) });
  const pressIfThere = (screen, label) => labelsOf(screen).includes(label) && press(tess, screen, label);
  const card = (deck) => editor(tess, { deck });
  const form = async (deck, values) => submit(await world.click(tess, await card(deck), "Add a card"), values);
  const added = (deck) => form(deck, { text: `New ${below(1e6)}`, date: "1950", photo: [noise(below(30))] });
  async function upload(name) {
    const shown = await preview(world, tess, file(name));
    await world.click(tess, shown, oneOf(labelsOf(shown)));
  }
  const changes = {
    upload,
    replace: (deck) => save(world, tess, file(deck), "Replace it"),
    abandon: (deck) => preview(world, tess, file(deck)),
    add: added,
    removePhoto: async (deck) => pressIfThere(await added(deck), "Remove photo"),
    removeCard: async (deck) => pressIfThere(await added(deck), "Remove card"),
    fail: (deck) => form(deck, { text: "Undated", date: "soon", photo: [noise(40)] }),
    undo: async (deck) => pressIfThere(await card(deck), "Undo"),
    delete: (deck) => remove(world, tess, deck),
    async play(deck) {
      const channel = world.discord.addChannel(world.guild);
      await oneOf([openLobby, startGame])(world, "chronology", [tess, ben], { decks: deck, clock: "none" }, channel);
      games.push({ channel, ref: (await world.loaded(channel)).table });
    },
    async end() {
      const { channel } = oneOf(games) ?? {};
      if (channel && (await world.loaded(channel))) await endGame(world, tess, channel);
    },
    wait: () => world.advance(oneOf([HOUR, DAY, 12 * DAY])),
  };
  const kinds = Object.keys(changes);
  const sizes = new Set();
  for (let step = 0; step < 50; step++) {
    const deck = oneOf(["club", "trip"]);
    const kind = (await own(deck)) ? oneOf(kinds) : "upload";
    await changes[kind](deck);
    await world.advance(15 * MINUTE);
    const [size, title] = [await said(), `step ${step}: ${kind}`];
    sizes.add(size);
    expect(size, title).toBe(await real());
    for (const { id } of await ownDecks(world.store, world.guild.id))
      expect(await missingPhotos((await own(id)).deck.cards), title).toBe(0);
    for (const { document } of await stored(world, "undo:"))
      expect(await missingPhotos(JSON.parse(document.body).cards), title).toBe(0);
    for (const { ref } of games) {
      const { table } = (await world.bot.services.tables.load(ref)) ?? {};
      // A new dealer remembers nothing, and reads the game's version.
      const cards = table && (await new Dealer(world.store).cardsOf(table));
      if (table && table.stage !== "over") expect(await missingPhotos(cards.pool), title).toBe(0);
    }
  }
  expect([sizes.size > 4, games.length > 0]).toEqual([true, true]);
});

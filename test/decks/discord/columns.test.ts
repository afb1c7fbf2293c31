import { expect, it, vi } from "vitest";
import { ownDecks } from "../../../src/community/decks/stored-decks.ts";
import { changeServerSettings } from "../../../src/community/settings/server-settings.ts";
import { importDeck } from "../../../src/decks/import/import-deck.ts";
import * as isolated from "../../../src/decks/import/isolated.ts";
import { ofHome } from "../../../src/store/documents.ts";
import { HOUR } from "../../../src/time.ts";
import { manager, preview, stored } from "../../support/decks.ts";
import { answerTo, labelsOf, selectsOf, startWorld, textOf } from "../../support/world.ts";

const LIGHTHOUSES = {
  name: "Lights.csv",
  data: [
    "Coast,Tower,Lit,Closed,Keeper,Description",
    "Devon,Eddystone,16.10.1759,1877,Smeaton,It stands on a reef.",
    "Angus,Bell Rock,1811,1988,Stevenson,M*A*S*H @everyone",
    "Gironde,Cordouan,1611,2012,de Foix,It has a chapel.",
  ].join("\n"),
};
const ROLES = ["front", "date", "note"];

async function previewed(file = LIGHTHOUSES) {
  const world = await startWorld();
  const tess = manager(world);
  const first = await preview(world, tess, file);
  const shown = () => world.discord.current(first);
  function pick(role, name, message = shown()) {
    const { custom_id, options } = selectsOf(message)[ROLES.indexOf(role)];
    const { value } = options.find(({ label }) => label.includes(`: ${name}`));
    return world.select(tess, message, [value], { menu: custom_id });
  }
  const chosen = () => selectsOf(shown()).map(({ options }) => options.find((option) => option.default)?.label);
  const savedCards = async () => (await world.bot.services.library.find(world.guild.id, ["lights"]))[0].cards;
  return { world, tess, shown, pick, chosen, savedCards };
}

it("shows finished cards and their three columns, and says when others are as likely", async () => {
  const { shown, chosen } = await previewed();
  expect(chosen()).toEqual([
    "Front: Coast · Devon",
    "Date: Lit · 16.10.1759",
    "Note: Description · It stands on a reef.",
  ]);
  expect(textOf(shown())).toContain('16 October 1759 Devon\nfrom "16.10.1759" · It stands on a reef.');
  expect(textOf(shown())).toContain("1811 Angus\nM*A*S*H @everyone");
  expect(textOf(shown())).toContain('"Coast" and "Tower" could both be the front');
  expect(textOf(shown())).toContain('"Lit" and "Closed" could both be the date');
});

it("saves the cards of the columns that were chosen, also across a restart", async () => {
  const { world, tess, shown, pick, savedCards } = await previewed();
  await pick("front", "Tower");
  await world.restart();
  await pick("date", "Closed");
  await pick("note", "Keeper");
  expect(textOf(shown())).toMatch(/1877 Eddystone\nSmeaton[\s\S]*no problems/);
  await world.click(tess, shown(), "Save");
  expect((await savedCards())[0]).toMatchObject({ text: "Eddystone", from: 1877, note: "Smeaton" });
  expect(await stored(world, "upload:")).toEqual([]);
});

it("does without a note, and takes a column from the role that it had", async () => {
  const { pick, chosen } = await previewed();
  await pick("note", "Tower");
  await pick("front", "Tower");
  expect(chosen()[2]).toContain("Description");
  await pick("note", "none");
  expect(chosen()).toEqual(["Front: Tower · Eddystone", "Date: Lit · 16.10.1759", "Note: none"]);
});

it("keeps the menus when a choice gives no cards, and saves nothing then", async () => {
  const { world, tess, shown, pick } = await previewed();
  const before = structuredClone(shown());
  await pick("date", "Keeper");
  expect([textOf(shown()), labelsOf(shown())]).toEqual([expect.stringContaining('"Smeaton" is not a date'), []]);
  expect(answerTo(await world.click(tess, before, "Save"))).toContain("has changed");
  await pick("date", "Lit");
  await world.click(tess, shown(), "Save");
  expect(await ownDecks(world.store, world.guild.id)).toMatchObject([{ cards: 3 }]);
});

it("offers the menus for a file in which no date was found", async () => {
  const { shown, pick, chosen } = await previewed({ name: "a.csv", data: "Title,Number\nMoon,1969\nWall,1989" });
  expect([textOf(shown()), chosen()[1]]).toEqual([expect.stringContaining("No column holds dates"), undefined]);
  await pick("date", "Number");
  expect(textOf(shown())).toContain("1969 Moon");
});

it("lets the later of two choices win, however long the first takes", async () => {
  const { world, tess, shown, pick, savedCards } = await previewed();
  const before = structuredClone(shown());
  const menu = selectsOf(before)[0].custom_id;
  let release: (value?: unknown) => void;
  vi.mocked(isolated.importDeckIsolated).mockImplementationOnce(async (file) => {
    await new Promise((resolve) => {
      release = resolve;
    });
    return importDeck(file);
  });
  const slow = pick("front", "Keeper");
  await vi.waitFor(() => expect(release).toBeDefined());
  expect([textOf(shown()), labelsOf(shown())]).toEqual(["Reading the file again…", []]);
  await world.discord.select(tess, before, ["1"], { menu });
  release();
  await slow;
  expect(textOf(shown())).toContain("Eddystone");
  await world.click(tess, shown(), "Save");
  expect((await savedCards())[0].text).toBe("Eddystone");
});

it("refuses a choice past the limit, and after the hour", async () => {
  const { world, shown, pick } = await previewed();
  for (let change = 0; change < 20; change++) await pick("front", change % 2 ? "Tower" : "Keeper");
  expect(answerTo(await pick("front", "Coast"))).toContain("can be changed 20 times");
  expect(labelsOf(shown())).toContain("Save");
  await world.advance(HOUR + 1);
  expect(answerTo(await pick("front", "Coast"))).toContain("has lapsed");
});

it("refuses a choice from someone who has lost the role", async () => {
  const world = await startWorld();
  const role = world.discord.addRole(world.guild);
  const ben = world.discord.addUser({ roles: [role] });
  await changeServerSettings(world.store, world.guild.id, { role: role.id });
  const shown = await preview(world, ben, LIGHTHOUSES);
  world.guild.members.set(ben.id, []);
  expect(answerTo(await world.select(ben, shown, ["1"]))).toContain("Manage Server");
});

it("offers the columns in use even in a table too wide for a menu", async () => {
  const fillers = Array.from({ length: 40 }, (_, at) => `x${at}`);
  const { chosen } = await previewed({ name: "a.csv", data: `${fillers},Event,Year\n${fillers},Moon,1969` });
  expect(chosen()).toEqual(["Front: Event · Moon", "Date: Year · 1969", "Note: none"]);
});

it("saves an upload that is held in the first format", async () => {
  const { world, tess, shown, savedCards } = await previewed();
  const { partition, key } = ofHome(world.guild.id, `upload:${selectsOf(shown())[0].custom_id.split(":")[1]}`);
  const { body, version } = await world.store.get(partition, key);
  const { source, ...older } = { ...JSON.parse(body), format: 1 };
  const write = { op: "put", key, body: JSON.stringify(older), version: version + 1 };
  await world.store.commit(partition, [], [write]);
  await world.click(tess, shown(), "Save");
  expect(await savedCards()).toHaveLength(3);
});

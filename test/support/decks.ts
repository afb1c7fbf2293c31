import { expect } from "vitest";
import { nameDeck } from "../../src/community/decks/own-decks.ts";
import { holdUpload, saveUpload } from "../../src/community/decks/uploads.ts";
import { importDeck } from "../../src/decks/import/import-deck.ts";
import { ofHome } from "../../src/store/documents.ts";
import type { User, World } from "./world.ts";

/** "A", "B", … "BA": names without digits, so that any number in a message is a date or a count. */
export const letters = (number: number) =>
  [...number.toString(26)].map((digit) => String.fromCharCode(65 + Number.parseInt(digit, 26))).join("");

export const csv = (header: string, count: number, row: (at: number) => string) =>
  [header, ...Array.from({ length: count }, (_, at) => row(at))].join("\n");

/** Events a year apart. */
export const lesson = (count = 40, { name = "Lesson.csv", word = "Event", from = 1801 } = {}) => ({
  name,
  data: csv("event,year", count, (at) => `${word} ${letters(at)},${from + at}`),
});

export const manager = (world: World, options = {}) =>
  world.discord.addUser({ name: "Tess", permissions: ["ManageGuild"], ...options });

export const lastReply = ({ replies }) => replies.at(-1) ?? expect.fail("No answer");

export async function preview(world: World, person: User, file, options = {}) {
  return lastReply(await world.command(person, world.channel, "deck upload", { file, ...options }));
}

/** Uploads and saves, and gives the message that says so. */
export async function save(world: World, person: User, file, button = "Save") {
  const shown = await preview(world, person, file);
  await world.click(person, shown, button);
  return world.discord.current(shown);
}

/** As `save`, but without Discord. */
export async function shelve(world: World, { name, data }, guild = world.guild.id, naming = {}) {
  const imported = await importDeck({ name, data: Buffer.from(data) });
  const named = nameDeck(world.bot.services.library.catalogue, name.replace(/\.\w+$/, ""));
  await holdUpload(world.store, guild, "shelved", { ...named, ...naming, ...imported });
  expect(await saveUpload(world.store, guild, "shelved", { byDay: false, place: "replace" })).toHaveProperty("saved");
}

export async function remove(world: World, person: User, deck: string) {
  const question = lastReply(await world.command(person, world.channel, "deck delete", { deck }));
  await world.click(person, question, "Delete the deck");
}

/** The server's documents whose keys go on so. */
export async function stored(world: World, prefix = "") {
  const { partition, key } = ofHome(world.guild.id, prefix);
  const found = [];
  for await (const entry of world.store.entries(partition, key)) found.push(entry);
  return found;
}

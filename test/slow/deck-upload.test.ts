import { execFile } from "node:child_process";
import { randomFillSync } from "node:crypto";
import { promisify } from "node:util";
import { createCanvas } from "@napi-rs/canvas";
import { expect, it } from "vitest";
import { zip } from "../decks/import/files.ts";
import { csv, lastReply, letters, manager, preview, remove } from "../support/decks.ts";
import { startGame } from "../support/play.ts";
import { buttonsOf, filesOf, startWorld, textOf } from "../support/world.ts";

/** Noise, which stays large when it is encoded anew. */
function photo() {
  const canvas = createCanvas(190, 190);
  const context = canvas.getContext("2d");
  const pixels = context.createImageData(190, 190);
  randomFillSync(pixels.data);
  for (let alpha = 3; alpha < pixels.data.length; alpha += 4) pixels.data[alpha] = 255;
  context.putImageData(pixels, 0, 0);
  return canvas.toBuffer("image/jpeg", 80);
}

/** As large as a deck may be, with a warning on every card. */
function fullDeck() {
  const row = (at) => {
    const year = 1001 + (at % 1000);
    return `Event ${letters(at)} of ${year} ${"text ".repeat(34)},${year},${"note ".repeat(78)},${at < 300 ? `${at}.jpg` : ""}`;
  };
  const photos = Array.from({ length: 300 }, (_, at) => [`${at}.jpg`, photo()]);
  const sheet = csv("event,year,note,picture", 5000, row);
  return { name: "Full.zip", data: zip({ "full.csv": sheet, ...Object.fromEntries(photos) }) };
}

it("answers another game's clicks in time while a full deck is uploaded, saved, exported and deleted", async () => {
  const world = await startWorld({ importerProcess: true });
  const [tess, [ada, ben], file] = [manager(world), world.people("Ada", "Ben"), fullDeck()];
  const channel = world.discord.addChannel(world.discord.addGuild());
  for (const { id } of [ada, ben]) channel.guild.members.set(id, []);
  await startGame(world, "annodomini", [ada, ben], {}, channel);
  const hand = buttonsOf(world.board(channel)).find(({ custom_id }) => custom_id.startsWith("look:")).custom_id;
  let isDone = false;
  const work = (async () => {
    const shown = await preview(world, tess, file);
    expect(textOf(shown)).toContain("5,000 cards, 300 photos");
    await world.click(tess, shown, "Save");
    const [exported] = filesOf(lastReply(await world.command(tess, world.channel, "deck export", { deck: "full" })));
    expect(exported.data.length).toBeGreaterThan(5e6);
    await remove(world, tess, "full");
  })().finally(() => {
    isDone = true;
  });
  const waits = [];
  // A pause between two clicks counts too, since a click could have come in it.
  for (let last = performance.now(); !isDone; last = performance.now()) {
    const click = await world.discord.click(ada, world.board(channel), hand);
    await world.discord.waitFor(() => click.replies.length > 0);
    await new Promise((resolve) => setTimeout(resolve, 20));
    waits.push(performance.now() - last);
  }
  await work;
  console.log(`${waits.length} clicks, the slowest answered in ${Math.round(Math.max(...waits))} ms`);
  expect([waits.length > 10, Math.max(...waits) < 3000, world.discord.unanswered]).toEqual([true, true, []]);
});

it("writes a whole export into a pipe whose reader is slow", async () => {
  const line = `"${process.execPath}" bin/whenabouts.js deck export chronology --json | (read first; sleep 1; echo $first; cat)`;
  const { stdout } = await promisify(execFile)("sh", ["-c", line]);
  expect(JSON.parse(stdout).cards).toHaveLength(600);
});

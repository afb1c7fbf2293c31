import { expect, test, vi } from "vitest";
import * as downloads from "../../src/discord/decks/download.ts";
import { FILE_QUEUE, FileQueue } from "../../src/discord/limits/file-queue.ts";
import { MINUTE } from "../../src/time.ts";
import { lastReply, lesson, manager, preview, shelve } from "../support/decks.ts";
import { deadlineOn } from "../support/seated.ts";
import { until } from "../support/until.ts";
import { answerTo, filesOf, labelsOf, selectsOf, startWorld, textOf } from "../support/world.ts";

const busy = (retryAt: number) => ({ reason: "files-waiting", details: { retryAt } });

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** Holds every download until the gate is opened, and lists the files that were asked for. */
function holdDownloads() {
  const { download } = downloads;
  const [{ open, opened }, asked] = [gate(), []];
  vi.spyOn(downloads, "download").mockImplementation(async (file) => {
    asked.push(file.name);
    await opened;
    return download(file);
  });
  return { open, asked };
}

test("of forty files from one server five wait unfetched, and another server's goes second", async () => {
  const world = await startWorld();
  const { discord, channel } = world;
  const elsewhere = discord.addChannel(discord.addGuild());
  const [tess, theo] = [manager(world), manager(world, { name: "Theo" })];
  const { open, asked } = holdDownloads();
  const upload = (person, where, name) => discord.command(person, where, "deck upload", { file: lesson(10, { name }) });
  const flood = Array.from({ length: 40 }, () => upload(tess, channel, "Flood.csv"));
  const refused = () => discord.messages(channel, tess).filter((message) => textOf(message).includes("Too many files"));
  await until("the rest are refused", () => refused().length === 35);
  const other = await upload(theo, elsewhere, "Other.csv");
  expect([asked, deadlineOn(refused()[0])]).toEqual([["Flood.csv"], world.now() + MINUTE]);
  open();
  await Promise.all(flood);
  await world.bot.idle();
  expect(asked).toEqual(["Flood.csv", "Other.csv", ...Array(4).fill("Flood.csv")]);
  expect(answerTo(other)).toContain("Preview: Other");
  // Those that were refused did not count towards the day's 40.
  expect(textOf(await preview(world, tess, lesson()))).toContain("Preview");
});

test("an export and a change of column wait in the same queue, and a refused change leaves the preview", async () => {
  const world = await startWorld();
  const tess = manager(world);
  await shelve(world, lesson());
  const shown = await preview(world, tess, { name: "Two.csv", data: "event,year,other\nOne,1801,1901\nTwo,1802,1902" });
  const { open, opened } = gate();
  const { files } = world.bot.services;
  const held = Array.from({ length: FILE_QUEUE.perServer }, () => files.run(world.guild.id, () => opened));
  const exported = () => world.command(tess, world.channel, "deck export", { deck: "lesson" });
  expect(answerTo(await exported())).toContain("Too many files");
  const [menu] = selectsOf(shown);
  const other = menu.options.find((option) => !option.default);
  expect(answerTo(await world.select(tess, shown, [other.value], menu.custom_id))).toContain("Too many files");
  expect(labelsOf(world.discord.current(shown))).toContain("Save");
  open();
  await Promise.all(held);
  expect(filesOf(lastReply(await exported()))).toHaveLength(1);
});

test("servers take turns one job at a time, also after a job has thrown or the queue was empty", async () => {
  const queue = new FileQueue(() => 0);
  const log = [];
  const job = (name: string) =>
    queue.run(name[0], async () => {
      log.push(name);
      await new Promise(setImmediate);
      log.push(name);
      return name === "a2" ? Promise.reject(new Error("broken")) : name;
    });
  const results = await Promise.allSettled(["a1", "a2", "a3", "b1", "b2", "c1"].map(job));
  await job("c2");
  await job("c3");
  expect(log).toEqual(["a1", "b1", "c1", "a2", "b2", "a3", "c2", "c3"].flatMap((name) => [name, name]));
  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual(["a1", "broken", "a3", "b1", "b2", "c1"]);
});

test("only so many servers wait, and none for longer than its answer can still be sent", async () => {
  let now = 0;
  const queue = new FileQueue(() => now);
  const { open, opened } = gate();
  const work = vi.fn(() => opened);
  const waiting = Array.from({ length: FILE_QUEUE.servers }, (_, server) => queue.run(`${server}`, work));
  expect(await queue.run("one more", work)).toEqual(busy(MINUTE));
  now = FILE_QUEUE.longestWait + 1;
  open();
  expect((await Promise.all(waiting)).at(-1)).toEqual(busy(now + MINUTE));
  expect(work).toHaveBeenCalledOnce();
});

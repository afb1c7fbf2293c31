import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, it, onTestFinished } from "vitest";
import { DAY } from "../../../src/time.ts";
import { csv, lesson, letters, manager, preview, remove, save, shelve, stored } from "../../support/decks.ts";
import { move, perfectMove, placement, playOn, startGame, toPlacing } from "../../support/play.ts";
import { answerTo, filesOf, labelsOf, startWorld, textOf } from "../../support/world.ts";
import { zip } from "../import/files.ts";

async function classroom(options) {
  const world = await startWorld(options);
  const tess = manager(world);
  return { world, tess, people: [tess, ...world.people("Ben")] };
}

/** Magenta photos, a colour that nothing else is drawn in, each in a file named after its year. */
function album() {
  const photos = Array.from({ length: 8 }, (_, at) => {
    const canvas = createCanvas(200 + at, 200);
    Object.assign(canvas.getContext("2d"), { fillStyle: "#f0f" }).fillRect(0, 0, 300, 300);
    return [`outing-${1871 + at}.png`, canvas.toBuffer("image/png")];
  });
  const sheet = csv(
    "id,event,year,picture",
    8,
    (at) => `e${1871 + at},Outing ${letters(at)},${1871 + at},${photos[at][0]}`,
  );
  return { name: "Club.zip", data: zip({ "club.csv": sheet, ...Object.fromEntries(photos) }) };
}

async function magentaPixels(message) {
  const image = await loadImage(filesOf(message)[0].data);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return data.filter((red, at) => at % 4 === 0 && red > 220 && data[at + 1] < 40 && data[at + 2] > 220).length;
}

it("pitfall: a deck is corrected or deleted during a game, which goes on unchanged; the next has the fix", async () => {
  const { world, tess, people } = await classroom();
  await shelve(world, lesson(12));
  await startGame(world, "chronology", people, { decks: "lesson", target: 3 });
  const { pool } = await world.loaded();
  const fix = await preview(world, tess, lesson(12, { name: "LESSON.csv", word: "Fixed", from: 1901 }));
  expect(textOf(fix)).toContain("This server has Lesson already (12 cards)");
  await world.click(tess, fix, "Replace it");
  const next = world.discord.addChannel(world.guild);
  await startGame(world, "chronology", people, { decks: "lesson", target: 3 }, next);
  await remove(world, tess, "lesson");
  await world.restart();
  expect((await world.loaded()).pool).toEqual(pool);
  for (const channel of [world.channel, next]) await playOn(world, people, { channel, choose: perfectMove });
  const words = (channel) => [...new Set(world.chat(channel).match(/Event|Fixed/g))];
  expect([words(world.channel), words(next), await world.loaded()]).toEqual([["Event"], ["Fixed"], undefined]);
});

it("pitfall: a card and its picture file have the year in their names, and the photo is shown without it", async () => {
  const { world, tess, people } = await classroom({ pictures: true });
  expect(textOf(await save(world, tess, album()))).toContain("(8 cards)");
  const before = world.discord.requests.length;
  await startGame(world, "chronology", people, { decks: "club", target: 3 });
  await toPlacing(world, people);
  const { pool, table } = await world.loaded();
  const hidden = pool[table.state.phase.card];
  const sent = JSON.stringify(
    world.discord.requests.slice(before).map(({ body, files }) => [body, files?.map(({ name }) => name)]),
  );
  expect(sent).toContain(hidden.text.original);
  expect(sent).not.toMatch(new RegExp(`(?<!\\d)${hidden.date.from}(?!\\d)|outing-`));
  expect(await magentaPixels(world.board())).toBeGreaterThan(2000);
});

it("keeps a deleted deck's photos while a game plays it, and then lets them expire", async () => {
  const { world, tess, people } = await classroom();
  const lives = async () => (await stored(world, "photo:")).map(({ ttl }) => ttl && Math.round(ttl / DAY));
  await shelve(world, album());
  await shelve(world, { ...album(), name: "Copy.zip" });
  await startGame(world, "chronology", people, { decks: "club", target: 3, clock: "none" });
  await remove(world, tess, "club");
  await world.restart();
  await world.loaded();
  expect(await lives()).toEqual(Array(8).fill(undefined));
  await shelve(world, lesson(8, { name: "Copy.csv" }));
  expect(await lives()).toEqual(Array(8).fill(90));
  await world.advance(5 * DAY);
  await playOn(world, people, { choose: perfectMove });
  expect(await lives()).toEqual(Array(8).fill(90));
  await world.advance(200 * DAY);
  expect(await lives()).toEqual([]);
});

it("pitfall: two packs with the same event are mixed, and it is in play once", async () => {
  const { world, people } = await classroom();
  const [crime] = await world.bot.services.library.find(undefined, ["crime"]);
  const copies = crime.cards.slice(0, 5).map(({ text, from }) => ({ text: text.toUpperCase(), year: from }));
  await shelve(world, { name: "Mine.json", data: JSON.stringify([...copies, { text: "Our fête", year: 1999 }]) });
  await startGame(world, "chronology", people, { decks: "crime,mine" });
  const { pool } = await world.loaded();
  expect(pool.filter(({ deck }) => deck === "mine").map(({ text }) => text.original)).toEqual(["Our fête"]);
  expect(pool).toHaveLength(crime.cards.length + 1);
});

const july = { name: "July.csv", data: csv("event,date", 28, (at) => `Step ${letters(at)},${at + 1} July 1214`) };

it("D5: in Chronology the days of a by-day deck count, and without the mark its decade ties", async () => {
  const { world, tess, people } = await classroom();
  const shown = await preview(world, tess, july);
  expect(labelsOf(shown)).toEqual(["Save by day", "Save", "Cancel"]);
  await world.click(tess, shown, "Save by day");
  await startGame(world, "chronology", people, { decks: "july" });
  expect(textOf(world.board())).toMatch(/\d July 1214/);
  await move(world, people, await placement(world, false));
  expect((await world.loaded()).table.state.timelines.flat()).toHaveLength(2);
  await move(world, people, await placement(world, true));
  expect((await world.loaded()).table.state.timelines.flat()).toHaveLength(3);

  await shelve(world, july);
  const channel = world.discord.addChannel(world.guild);
  await startGame(world, "chronology", people, { decks: "july" }, channel);
  expect(textOf(world.board(channel))).toContain("1210s");
  await expect(placement(world, false, channel)).rejects.toThrow("no such gap");
});

it("D5: in Anno Domini a row whose days are out of order loses a challenge", async () => {
  const { world, tess, people } = await classroom();
  await world.click(tess, await save(world, tess, july, "Save by day"), "Play Anno Domini");
  await world.click(people[1], world.board(), "Join");
  await world.click(tess, world.board(), "Start");
  const [seat] = (await world.loaded()).decision.waitsFor;
  await move(world, people, await placement(world, false));
  await move(world, people, ["challenge"]);
  const { hands } = (await world.loaded()).table.state;
  expect(hands[seat]).toHaveLength(4 - 1 + 3);
  expect(world.chat()).toMatch(/\d July 1214/);
});

it("C1: plays a plain CSV from DECKS_DIR with twelve categories, and starts beside bad files", async () => {
  const decksDir = mkdtempSync(join(tmpdir(), "decks-"));
  onTestFinished(() => rmSync(decksDir, { recursive: true }));
  const row = (at) => `Event ${letters(at)},${1801 + at},Topic ${letters(at % 12)}`;
  writeFileSync(join(decksDir, "School.csv"), `${csv("event,year,category", 48, row)}\nNever,soon,Topic A`);
  writeFileSync(join(decksDir, "broken.xlsx"), "PK\x03\x04 cut short");
  writeFileSync(join(decksDir, "Coins.csv"), lesson(3).data);
  const { world, tess, people } = await classroom({ decksDir });
  expect(world.logs.join()).toMatch(/"file":"broken.xlsx".*not used as a deck/);
  expect(world.logs.join()).toMatch(/"file":"School.csv","line":50.*is not a date/);
  const list = answerTo(await world.command(tess, world.channel, "deck list"));
  expect(list.match(/\((school|coins|broken)\) · \d+/gi)).toEqual(["(Coins) · 3", "(School) · 48"]);
  await startGame(world, "chronology", people, { decks: "school", target: 4 });
  const { pool } = await world.loaded();
  expect(new Set(pool.map(({ category }) => category.colour)).size).toBe(8);
  expect(pool.filter(({ category }) => category.name.original === "Other")).toHaveLength(20);
  await playOn(world, people, { choose: perfectMove });
  expect(await world.loaded()).toBeUndefined();
});

it("plays a whole live quiz with an own deck", async () => {
  const { world, tess, people } = await classroom();
  await save(world, tess, lesson(12));
  await world.command(tess, world.channel, "quiz live", { decks: "lesson", order: "deck", cards: 3 });
  await world.advance(5000);
  for (const asked of [1, 2, 3]) {
    expect(textOf(world.board())).toContain(`Event ${letters(asked)}`);
    await world.click(tess, world.board(), `After ${1800 + asked}`);
    await world.click(people[1], world.board(), "Before 1801");
    await world.advance(40_000);
    expect(world.chat()).toContain(`${1801 + asked} · Event ${letters(asked)}`);
  }
  expect(textOf(world.board())).toContain("Tess wins");
  expect(answerTo(await world.click(tess, world.board(), "My rank"))).toContain("3 of 3 right");
});

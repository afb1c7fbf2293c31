import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { backUp, restore } from "../../src/store/backups/backup.ts";
import { DAY, HOUR, MINUTE } from "../../src/time.ts";
import { gapIn, keysWith } from "../community/support.ts";
import { lastReply } from "../support/decks.ts";
import { move, perfectMove, playOn, privately, startGame } from "../support/play.ts";
import { answerTo, filesOf, textOf } from "../support/world.ts";
import { friends, playing, serverWithoutBot, storedSecrets } from "./group.ts";

async function finished() {
  const scene = await playing("annodomini", { hand: 3 });
  await playOn(scene.world, scene.people, { channel: scene.group, choose: perfectMove });
  return scene;
}

/** Their name stands on cards too, so it is looked for as a whole field. */
const tracesOf = async (world, person) =>
  (
    await Promise.all(
      [person.id, `\\"${person.name}\\"`, world.discord.dm(person).id].map((text) => keysWith(world, text)),
    )
  ).flat();

const settingsOf = ({ world, group }, person) => privately(world, person, "My settings", group);

async function exported(world, person, settings) {
  const [file] = filesOf(lastReply(await world.click(person, settings, "Export my data")));
  return Buffer.from(file.data).toString();
}

async function erase(world, person, settings) {
  await world.click(person, settings, "Erase my data");
  await world.click(person, world.discord.current(settings), "Yes, erase everything");
}

async function playDaily(world, person) {
  const screen = lastReply(await world.command(person, world.discord.dm(person), "daily"));
  for (let now = screen; gapIn(now); now = world.discord.current(screen)) await world.click(person, now, gapIn(now));
  return textOf(world.discord.current(screen));
}

describe("a stored token", () => {
  test("goes within its own 15 minutes, whatever is clicked after it", async () => {
    const { world, ben, group, board } = await playing("annodomini");
    const more = await privately(world, ben, "More", group);
    const { token } = await world.click(ben, board(), "My hand");
    expect(await keysWith(world, token)).toHaveLength(2);
    await world.advance(10 * MINUTE);
    await world.click(ben, more, "I'm away");
    await world.advance(5 * MINUTE);
    expect([await keysWith(world, token), (await storedSecrets(world)).length]).toEqual([[], 1]);
  });

  test("is in no log, export or backup, and a restored game goes on at the next tap", async () => {
    const scene = await playing("annodomini");
    const { world, discord, people, ada, group, pings } = scene;
    const isPausedBoard = ({ method, body }) => method === "PATCH" && JSON.stringify(body).includes(":resume");
    discord.faults.add({ match: isPausedBoard, status: 500, times: 4 });
    await world.click(ada, await privately(world, ada, "More", group), "Pause");
    await world.click(ada, await privately(world, ada, "More", group), "Resume");
    const more = await privately(world, ada, "More", group);
    await world.click(ada, more, "My settings");
    const texts = [await exported(world, ada, discord.current(more)), ...world.logs].join();
    const tokens = discord.requests.flatMap(({ params }) => params.interaction_token ?? []);
    expect(texts).toContain("Internal Server Error");
    expect(tokens.filter((token) => texts.includes(token))).toEqual([]);

    const folder = mkdtempSync(join(tmpdir(), "whenabouts-backup-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await backUp(world.store, join(folder, "backup"));
    await world.stop();
    await restore(world.store, join(folder, "backup"), true);
    for (const token of tokens) expect(await keysWith(world, token)).toEqual([]);
    await world.restart();
    await move(world, people, await perfectMove(world, group), group);
    expect(pings().at(-1)).toBe("Ben");
  });
});

describe("someone with nothing installed", () => {
  test("sees their statistics and exports their games", async () => {
    const scene = await finished();
    const { world, ben, group } = scene;
    const data = JSON.parse(await exported(world, ben, await settingsOf(scene, ben)));
    expect(Object.values(data.servers[world.homeOf(group)])).toContainEqual(
      expect.objectContaining({ game: "annodomini", you: [expect.objectContaining({ name: "Ben" })] }),
    );
    expect(answerTo(await world.click(ben, await settingsOf(scene, ben), "My statistics"))).toMatch(/Anno Domini.*1/);
  });

  test("reaches the chat's leaderboard from their statistics", async () => {
    const scene = await playing("chronology");
    const { world, people, ben, group } = scene;
    await playOn(world, people, { channel: group, choose: perfectMove });
    const stats = lastReply(await world.click(ben, await settingsOf(scene, ben), "My statistics"));
    expect(answerTo(await world.click(ben, stats, "Leaderboard"))).toMatch(/Chronology · All time.*Your rank: 2 of 3/s);
  });

  test("is erased, from a running game too", async () => {
    const scene = await finished();
    const { world, ada, ben, board, loaded } = scene;
    const settings = await settingsOf(scene, ben);
    await world.click(ada, board(), "Rematch");
    await world.click(ada, board(), "Start");
    await erase(world, ben, settings);
    expect(await tracesOf(world, ben)).toEqual([]);
    expect((await loaded()).table.people.map(({ name }) => name)).toEqual(["Ada", "", "Cleo"]);
  });
});

describe("the daily in the bot's own DM", () => {
  test("Q5: follows the person's time zone, and keeps their streak", async () => {
    const { world, discord, ada } = await friends();
    await world.command(ada, discord.dm(ada), "me", { "time-zone": "Auckland" });
    expect(await playDaily(world, ada)).toMatch(/January 16.*one day/s);
    await world.advance(22 * HOUR);
    expect(await playDaily(world, ada)).toContain("January 16");
    await world.advance(HOUR);
    expect(await playDaily(world, ada)).toMatch(/January 17.*2 days/s);
    expect(answerTo(await world.command(ada, discord.dm(ada), "stats"))).toContain("2 days");
  });

  test("is erased whole, with all else that was played there", async () => {
    const { world, discord, ada } = await friends();
    const dm = discord.dm(ada);
    await playDaily(world, ada);
    await world.command(ada, dm, "streak");
    await startGame(world, "chronology", [ada], {}, dm);
    await erase(world, ada, lastReply(await world.command(ada, dm, "me")));
    await world.advance(2 * DAY);
    expect(await tracesOf(world, ada)).toEqual([]);
  });
});

test("erasure leaves no id of someone who used a command in their own DM, and never played there", async () => {
  const { world, discord, ada } = await friends();
  await world.command(ada, discord.dm(ada), "game board");
  await erase(world, ada, lastReply(await world.command(ada, discord.dm(ada), "me")));
  expect(await tracesOf(world, ada)).toEqual([]);
  expect(await keysWith(world, "uses:posts")).toHaveLength(1);
});

test("a chat's data goes 90 days after it was last played in, and no other chat's", async () => {
  const { world, discord, people, ada, ben, group, board } = await finished();
  const other = discord.addChat([ada, ben]);
  await world.advance(20 * DAY);
  await world.click(ben, board(), "Rematch");
  await world.advance(DAY);
  await startGame(world, "chronology", people.slice(0, 2), {}, other);
  await world.advance(89 * DAY - 1);
  expect(answerTo(await world.command(ada, group, "stats"))).toContain("Anno Domini");
  await world.advance(1);
  expect(await keysWith(world, group.id)).toEqual([]);
  expect(await keysWith(world, other.id)).not.toEqual([]);
});

test("one chat sees neither another's games nor a server's decks", async () => {
  const scene = await finished();
  const { world, discord, ada, ben, group } = scene;
  const { guild } = world.channel;
  guild.members.set(ada.id, [discord.addRole(guild, { permissions: ["ManageGuild"] }).id]);
  const data = Array.from({ length: 40 }, (_, card) => `Secret event ${"x".repeat(card + 1)},${1800 + card}`).join(
    "\n",
  );
  const upload = await world.command(ada, world.channel, "deck upload", { file: { name: "exam.csv", data } });
  await world.click(ada, lastReply(upload), "Save");
  expect(answerTo(await world.command(ada, world.channel, "deck list"))).toContain("exam");
  await world.command(ada, group, "chronology");
  discord.removeBot(guild);
  await expect.poll(() => world.bot.services.servers.has(guild.id)).toBe(false);
  for (const chat of [discord.addChat([ada, ben]), discord.dm(ada), serverWithoutBot(scene), world.channel]) {
    expect(answerTo(await world.command(ada, chat, "deck list"))).not.toContain("exam");
    expect(answerTo(await world.command(ada, chat, "streak", { decks: "exam" }))).toContain("no deck called");
    expect(answerTo(await world.command(ada, chat, "game board"))).toContain("no game");
    expect(answerTo(await world.command(ada, chat, "stats"))).toContain("No finished game");
    expect(answerTo(await world.command(ada, chat, "leaderboard"))).not.toContain("Ben");
  }
});

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { backUp } from "../../src/store/backups/backup.ts";
import { HOUR } from "../../src/time.ts";
import { lesson, preview, shelve } from "../support/decks.ts";
import { openLobby, perfectMove, playOn, privately, startGame } from "../support/play.ts";
import { buttonsOf, labelsOf, selectsOf, startWorld } from "../support/world.ts";
import { SECOND_CHANNELS, useSecondRelease } from "./second.ts";

const CHANNELS = ["finished", "lobby", "chronology", "annodomini", "live", "open"] as const;

/** The names by which people and their scripts call a command. */
export const surfaceOf = ({ name, type, required, options = [], choices = [] }, path = ""): string[] => [
  `${path}${name} (type ${type}${required ? ", required" : ""})`,
  ...choices.map(({ value }) => `${path}${name} = ${value}`),
  ...options.flatMap((option) => surfaceOf(option, `${path}${name} `)),
];

/** Uses every feature that stores something or posts a button, and writes down the store and the messages. */
export async function recordRelease(folder: string) {
  const world = await startWorld({ userInstall: true });
  const { discord, guild } = world;
  const ada = discord.addUser({ name: "Ada", hasInstalled: true, permissions: ["ManageGuild"] });
  const people = [ada, ...world.people("Ben", "Cleo")];
  const [finished, lobby, chronology, annodomini, live, open] = CHANNELS.map((name) =>
    discord.addChannel(guild, { name }),
  );

  await world.command(ada, lobby, "setup", { "time-zone": "Europe/Berlin", "daily-channel": open });
  await world.command(ada, lobby, "me", {
    "time-zone": "Pacific/Auckland",
    "quiet-hours": "14-16",
    notices: "mention",
  });
  await shelve(world, lesson(60));
  await preview(world, ada, lesson(12, { name: "Pending.csv" }));
  await world.command(ada, lobby, "deck info", { deck: "lesson" });

  await startGame(world, "chronology", people, {}, finished);
  await playOn(world, people, { channel: finished, choose: perfectMove });
  const recap = discord.messages(finished).find((message) => labelsOf(message).includes("Report a card"));
  const menu = (await world.click(ada, recap, "Report a card")).replies.at(-1);
  await world.submitModal(await world.select(ada, menu, ["0"]), { reason: "Too easy" });

  await openLobby(world, "chronology", people, { clock: "24h" }, lobby);
  await world.click(ada, world.board(lobby), "Add computer");
  await world.select(ada, await privately(world, ada, "Teams and order", lobby), ["2 teams"]);
  await world.command(ada, lobby, "annodomini");

  await startGame(world, "chronology", people, { clock: "24h", target: 20 }, chronology);
  await playOn(world, people, { channel: chronology, moves: 20, choose: perfectMove });
  await startGame(world, "annodomini", people, { decks: "lesson", hand: 3 }, annodomini);
  await playOn(world, people, { channel: annodomini, moves: 4, choose: perfectMove });
  await privately(world, ada, "More", annodomini);

  await world.command(ada, open, "quiz schedule", { when: "Friday 20:00", weekly: true });
  await world.command(ada, open, "quiz open", { cards: 3 });
  await world.click(ada, await privately(world, ada, "Play", open), /^Before/);
  await world.click(ada, (await world.command(ada, open, "daily")).replies.at(-1), /^Before/);
  const added = SECOND_CHANNELS.map((name) => discord.addChannel(guild, { name }));
  const group = discord.addChat(people, { name: "group" });
  await useSecondRelease(world, Object.fromEntries([lobby, group, ...added].map((each) => [each.name, each])), people);
  await world.command(ada, live, "quiz live", { cards: 3 });
  await world.advance(5000);
  await world.click(ada, world.board(live), /^Before/);
  for (const command of ["stats", "leaderboard", "rules", "quiz schedule"]) await world.command(ada, open, command);
  await world.runDue();
  await world.stop();

  const places = [world.channel, finished, lobby, chronology, annodomini, live, open, ...added];
  const messages = [...places, group]
    .flatMap((channel) => [...new Set(people.flatMap((person) => discord.messages(channel, person)))])
    .filter((message) => buttonsOf(message).length + selectsOf(message).length > 0)
    .map((message) => ({ ...message, attachments: [] }));
  const scene = {
    // Ids come from the clock, and those of the test that opens this must not meet the recorded ones.
    now: world.now() + HOUR,
    guild: guild.id,
    channels: places.map(({ id, name }) => ({ id, name })),
    group: group.id,
    people: people.map(({ id, name }) => ({ id, name })),
    commands: discord.commands().flatMap((command) => surfaceOf(command)),
    messages,
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "scene.json"), `${JSON.stringify(scene)}\n`);
  await backUp(world.store, join(folder, "store.backup"));
}

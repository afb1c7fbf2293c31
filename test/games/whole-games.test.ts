import { describe, expect, it } from "vitest";
import { running } from "../store/stores.ts";
import { MARKED, markedCard, markedDecksDir, watchLeaks } from "../support/leaks.ts";
import { move, openLobby, perfectMove, placement, playOn, startGame, startWith, toPlacing } from "../support/play.ts";
import { hasRedis } from "../support/processes/redis.ts";
import { labelsOf, startWorld, textOf } from "../support/world.ts";
import { NAMES } from "./table.ts";

/** A right card that is secured, a miss, and then no more mistakes. */
async function chronology(world, people, channel) {
  await startWith(
    world,
    await openLobby(world, "chronology", people, { decks: MARKED, target: 3 }, channel),
    people[0],
    channel,
  );
  await toPlacing(world, people, channel);
  await move(world, people, await placement(world, true, channel), channel);
  await move(world, people, ["secure"], channel);
  await toPlacing(world, people, channel);
  expect(await move(world, people, await placement(world, false, channel), channel)).toBe(people[1]);
  await playOn(world, people, { channel, choose: perfectMove });
  // C9: with two sides the round is Ada's again. C8: otherwise Cleo takes the missed card, and has the next round.
  return people[2] ?? people[0];
}

/** A bluff that is challenged, and then no more mistakes, played from the DMs. */
async function annodomini(world, people, channel, preset) {
  const options = { decks: MARKED, hand: 3, preset };
  await startWith(world, await openLobby(world, "annodomini", people, options, channel), people[0], channel);
  await move(world, people, await placement(world, true, channel), channel);
  await move(world, people, await placement(world, false, channel), channel);
  await move(world, people, ["challenge"], channel);
  expect(world.chat(channel)).toMatch(/The row is out of order[\s\S]*Ben draws/);
  // A reveal leaves the sources to this button.
  const reveal = world.discord.messages(channel).find((message) => labelsOf(message).includes("Read the notes"));
  await world.click(people[0], reveal, "Read the notes");
  await playOn(world, people, { channel, choose: perfectMove, byDm: true });
  return people[0];
}

const GAMES = [
  ...[2, 3, 8].map((sides) => ({ play: chronology, sides })),
  ...["classic", "short"].flatMap((preset) => [2, 10].map((sides) => ({ play: annodomini, sides, preset }))),
];

describe("whole games through the real client", () => {
  async function playAll(redisUrl?: string) {
    const world = await startWorld({ decksDir: markedDecksDir(), redisUrl });
    for (const { play, sides, preset } of GAMES) {
      const game = `${play.name} ${preset ?? ""} with ${sides}`;
      const channel = world.discord.addChannel(world.guild);
      const watch = watchLeaks(world);
      const winner = await play(world, world.people(...NAMES.slice(0, sides)), channel, preset);
      expect(textOf(world.board(channel)), game).toContain(`${winner.name} wins`);
      expect(labelsOf(world.board(channel)), game).toEqual(["Rematch", expect.stringMatching(/^Play /)]);
      expect(await world.loaded(channel), game).toBeUndefined();
      expect(watch.leaks(), game).toEqual([]);
      expect(watch.told().join(), game).toMatch(/(?=.*\d{4} in)(?=.*Secretnote)(?=.*Secretsource)/);
    }
    expect(world.discord.unanswered).toEqual([]);
    expect(world.logs.join()).not.toContain("Secret");
  }

  it("D4: reach a winner on the embedded store, and no hidden date, note or source goes out", () => playAll());

  it.runIf(hasRedis)("D4: reach a winner on Redis, and no hidden date, note or source goes out", async () =>
    playAll((await running()).url),
  );

  it("notices a year, note or source that goes out before its card is revealed", async () => {
    const world = await startWorld({ decksDir: markedDecksDir() });
    const people = world.people("Ada", "Ben");
    const watch = watchLeaks(world);
    await startGame(world, "chronology", people, { decks: MARKED });
    await toPlacing(world, people);
    const { year, note, source } = markedCard((await world.loaded()).table.state.phase.card);
    const blocks = [note, { buttons: [{ label: source, id: `card-${year}` }] }];
    const told = await world.bot.services.messenger.post({ channel: world.channel.id }, { blocks }, "leak");
    world.discord.deleteMessage(world.discord.messages(world.channel).find(({ id }) => id === told));
    await move(world, people, await placement(world));
    expect(
      watch
        .leaks()
        .map((leak) => leak.split(" ")[0])
        .sort(),
    ).toEqual([year, note, source]);
  });
});

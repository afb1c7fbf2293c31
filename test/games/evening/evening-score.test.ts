import { expect, it } from "vitest";
import { erasePerson } from "../../../src/privacy/erase.ts";
import { HOUR } from "../../../src/time.ts";
import { endGame, openLobby, perfectMove, playOn, startWith } from "../../support/play.ts";
import { textOf } from "../../support/world.ts";
import { gameOf } from "../table.ts";

const SHORT = { target: 3 };

/** Whoever starts knows every date, and so wins with a run of two. */
async function won(world, people) {
  await playOn(world, people, { choose: perfectMove });
  return textOf(world.board());
}

async function nextGame(world, people, winner, channel = world.channel) {
  await openLobby(world, "chronology", people, { decks: "plain", ...SHORT }, channel);
  await startWith(world, people[0], winner, channel);
  await playOn(world, people, { choose: perfectMove, channel });
  return textOf(world.board(channel));
}

it("ends a game with its awards, and keeps a score through rematches and the channel's next games", async () => {
  const { world, people } = await gameOf("chronology", 3, SHORT);
  const [ada, ben, cleo] = people;
  const first = await won(world, people);
  expect(first).toContain("Longest run: Ada, 2 cards");
  expect(first).not.toMatch(/tonight|Hardest fall/);
  await world.click(ben, world.board(), "Rematch");
  await world.click(ben, world.board(), "Start");
  expect(await won(world, people)).toContain("Wins tonight, after 2 games: Ada\u00a02 · Ben\u00a00 · Cleo\u00a00");
  expect(await nextGame(world, [ben, cleo], cleo)).toContain("after 3 games: Cleo\u00a01 · Ben\u00a00");
  await openLobby(world, "annodomini", people, { decks: "plain" });
  await startWith(world, ada, ada);
  await endGame(world, ada);
  expect(textOf(world.board())).not.toContain("tonight");
  expect(await nextGame(world, people, cleo)).toContain("after 4 games: Ada\u00a02 · Cleo\u00a02 · Ben\u00a00");
});

it("starts afresh in another channel and after six hours, and forgets the wins of someone who is erased", async () => {
  const { world, people } = await gameOf("chronology", 2, SHORT);
  const [ada, ben] = people;
  await won(world, people);
  expect(await nextGame(world, people, ada, world.discord.addChannel(world.guild))).not.toContain("tonight");
  await erasePerson(world.bot.services, ada.id);
  expect(await nextGame(world, people, ben)).toContain("after 2 games: Ben\u00a01 · Ada\u00a00");
  await world.advance(6 * HOUR + 1);
  expect(await nextGame(world, people, ben)).not.toContain("tonight");
});

import { expect, it } from "vitest";
import {
  openLobby,
  perfectMove,
  personToAct,
  placement,
  playMove,
  playOn,
  privately,
  startWith,
  toPlacing,
} from "../../support/play.ts";
import { dmOf, labelsOf, startWorld, textOf } from "../../support/world.ts";
import { NAMES } from "../table.ts";

it("runs an evening for eight friends: half on phones, one late, one leaving early, one reading only German", async () => {
  const world = await startWorld();
  const [ada, ben, cleo, dev, eva, late, early] = world.people(...NAMES.slice(0, 7));
  const dieter = world.discord.addUser({ name: "Dieter", locale: "de" });
  const everyone = [ada, dieter, ben, cleo, dev, eva, early, late];
  // On a phone, people stay in the channel.
  for (const person of [ben, cleo, dev, eva]) person.dmsClosed = true;
  const choose = perfectMove;

  await startWith(world, await openLobby(world, "chronology", everyone.slice(0, 7), { target: 4 }), dieter);
  await world.click(late, world.board(), "Join");
  expect(await toPlacing(world, everyone)).toBe(dieter);
  const { pool, table } = await world.loaded();
  const asked = pool[table.state.phase.card];
  const own = await privately(world, dieter, "My timeline");
  expect(textOf(world.board())).toContain(asked.text.original);
  expect(textOf(own)).toContain(asked.text.de);
  expect(textOf(own)).toContain(pool[table.state.timelines[1][0]].text.de);
  expect(labelsOf(own).join()).toMatch(/^Vor .*,Nach /);
  const revealed = await playMove(world, dieter, await placement(world), own);
  expect(textOf(revealed)).toContain(asked.note.de);
  await playMove(world, dieter, ["secure"], revealed);

  const played = [];
  while (!played.includes(late)) {
    played.push(await toPlacing(world, everyone));
    await playOn(world, everyone, { moves: 1, choose });
    await playMove(world, played.at(-1), ["secure"]);
  }
  expect(played).toEqual([ben, cleo, dev, eva, early, ada, late]);
  await playOn(world, everyone, { choose });
  expect(textOf(world.board())).toContain("Dieter wins");

  await startWith(world, await openLobby(world, "annodomini", everyone, { decks: "chronology", hand: 3 }), ada);
  await playOn(world, everyone, { moves: 1, choose });
  expect(await personToAct(world, everyone)).toBe(dieter);
  const running = await world.loaded();
  const { hands, row } = running.table.state;
  for (const card of [...hands[1], ...row]) expect(textOf(dmOf(world, dieter))).toContain(running.pool[card].text.de);
  expect(textOf(dmOf(world, dieter))).not.toMatch(/Your hand|your turn|The row|Pick a card/);
  await playOn(world, everyone, { moves: 1, choose, byDm: true });
  await world.command(early, world.channel, "game leave");
  await playOn(world, everyone, { choose });
  expect(textOf(world.board())).toContain("Ada wins");

  await world.click(ada, world.board(), "Rematch");
  expect(textOf(world.board()).match(/^- \w+/gm)).toEqual(
    everyone.flatMap((one) => (one === early ? [] : `- ${one.name}`)),
  );
  expect(world.discord.unanswered).toEqual([]);
});

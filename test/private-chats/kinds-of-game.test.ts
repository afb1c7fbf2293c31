import { expect, test } from "vitest";
import { dealTeams } from "../../src/tables/actions/lobby.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time.ts";
import {
  goodMove,
  move,
  openLobby,
  perfectMove,
  personToAct,
  playMove,
  startGame,
  startWith,
} from "../support/play.ts";
import { boardsIn, deadlineOn, expectTimeoutIn } from "../support/seated.ts";
import { labelsOf, textOf } from "../support/world.ts";
import { friends, playing } from "./group.ts";

test("a table full of computers plays a round of Chronology on one token", async () => {
  const { world, discord, ada, group, board, loaded, pings } = await friends();
  await openLobby(world, "chronology", [ada], {}, group);
  while (labelsOf(board()).includes("Add computer") && (await loaded()).table.lobby.computers.length < 7)
    await world.click(ada, board(), "Add computer");
  await startWith(world, ada, ada, group);
  while (await personToAct(world, [ada], group))
    await playMove(world, ada, await goodMove(world, group), undefined, group);
  const before = pings().length;
  await world.advance(HOUR);
  expect([pings().length, deadlineOn(board())]).toEqual([before + 1, expect.any(Number)]);
  expect(boardsIn({ discord, channel: group })).toEqual([board()]);
});

test("a party game's card that nobody answered in time ends at the next tap, which calls everyone", async () => {
  const { world, people, ben, group, board, pings } = await friends();
  await startGame(world, "chronology", people, { mode: "party" }, group);
  await world.advance(2 * DAY);
  await world.click(ben, board(), "My timeline");
  await world.advance(MINUTE);
  expect([pings().slice(3).sort(), deadlineOn(board()) > world.now()]).toEqual([["Ada", "Ben", "Cleo"], true]);
});

test("a team is called whole", async () => {
  const { world, people, ada, group, board, loaded, pings } = await friends();
  await openLobby(world, "annodomini", people, {}, group);
  const host = { user: ada.id, name: ada.name, mayManage: false };
  await world.bot.services.tables.act((await loaded()).table, host, "teams", dealTeams(2));
  await world.click(ada, board(), "Start");
  await move(world, people, await perfectMove(world, group), group);
  expect(pings().sort()).toEqual(["Ada", "Ben", "Cleo"]);
});

test("a latecomer joins days later by the board, and is called in their turn", async () => {
  const { world, people, cleo, group, board, pings } = await playing("annodomini", { clock: "7d" }, { seats: 2 });
  await world.advance(2 * DAY);
  await world.click(cleo, board(), "Join");
  for (const _ of [1, 2]) await move(world, people, await perfectMove(world, group), group);
  expect(pings().sort()).toEqual(["Ada", "Ben", "Cleo"]);
});

test("a board with a picture calls its player once", async () => {
  const { world, discord, people, group, board, pings } = await playing("annodomini", {}, { pictures: true });
  await move(world, people, await perfectMove(world, group), group);
  expect([pings(), boardsIn({ discord, channel: group })]).toEqual([["Ada", "Ben"], [board()]]);
});

test("a player whose board was deleted gets a new one, and the full time again", async () => {
  const { world, discord, group, board } = await playing("annodomini", { clock: "90s" });
  await world.advance(80 * SECOND);
  discord.deleteMessage(board());
  await world.advance(10 * SECOND);
  expect(textOf(board())).not.toContain("ran out");
  await expectTimeoutIn(world, 90 * SECOND, group);
});

import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { idEndingIn, move, openLobby, perfectMove, privately, startWith } from "../support/play.ts";
import { boardsIn, deadlineOn, expectTimeoutIn } from "../support/seated.ts";
import { answerTo, labelsOf, textOf } from "../support/world.ts";
import { friends, playing } from "./group.ts";

const timeoutsIn = ({ table }) => table.log.filter((line) => line.endsWith("timeout")).length;

describe("while the last token lives", () => {
  async function againstComputers(computers) {
    const scene = await friends();
    const { world, ada, group, board } = scene;
    await openLobby(world, "annodomini", [ada], {}, group);
    for (let added = 0; added < computers; added++) await world.click(ada, board(), "Add computer");
    await startWith(world, ada, ada, group);
    await move(world, [ada], await perfectMove(world, group), group);
    return scene;
  }

  test("nine computers move on one click's token, which then calls the next person", async () => {
    const { world, discord, group, board, pings } = await againstComputers(9);
    await world.advance(5 * MINUTE);
    expect(pings()).toEqual(["Ada", "Ada"]);
    expect(boardsIn({ discord, channel: group })).toEqual([board()]);
  });

  test.each([
    ["after a restart", (world) => world.restart(MINUTE)],
    ["beside another process", (world) => world.addProcess()],
  ])("computers move %s", async (_, change) => {
    const { world, pings } = await againstComputers(2);
    await change(world);
    await world.advance(MINUTE);
    expect(pings()).toEqual(["Ada", "Ada"]);
  });

  test("a computer whose token died in an outage moves after the next tap", async () => {
    const { world, ada, board, loaded, pings } = await againstComputers(1);
    await world.restart(HOUR);
    await world.advance(HOUR);
    expect((await loaded()).table.steps).toBe(1);
    await world.click(ada, board(), "More");
    await world.advance(MINUTE);
    expect(pings()).toEqual(["Ada", "Ada"]);
  });

  test("T1: a live clock warns on the board, ends on time and calls the next player", async () => {
    const { world, group, board, pings } = await playing("annodomini", { clock: "90s" });
    await world.advance(70 * SECOND);
    expect(textOf(board())).toContain("Not long now");
    await expectTimeoutIn(world, 20 * SECOND, group);
    expect([pings(), deadlineOn(board())]).toEqual([["Ada", "Ben"], world.now() + 90 * SECOND]);
  });

  test("T8: a player whom the token has no post left to call keeps their turn", async () => {
    const { world, ben, cleo, board, loaded, pings } = await playing("annodomini", { clock: "30s" });
    await world.advance(10 * MINUTE);
    expect([pings(), timeoutsIn(await loaded())]).toEqual([["Ada", "Ben", "Cleo", "Ada"], 4]);
    expect([textOf(board()), deadlineOn(board())]).toEqual([
      expect.stringContaining(`<@${ben.id}>\nTap any button`),
      undefined,
    ]);
    await world.click(cleo, board(), "More");
    expect([pings().at(-1), deadlineOn(board())]).toEqual(["Ben", world.now() + 30 * SECOND]);
  });
});

describe("once every token is dead", () => {
  test("T8: nothing is sent, and the next tap ends only the turn that was shown", async () => {
    const { world, discord, cleo, group, board, loaded, pings } = await playing("annodomini");
    expect(textOf(board())).toContain("Then any button");
    const sent = discord.requests.length;
    await world.advance(10 * DAY);
    expect([discord.requests.length, timeoutsIn(await loaded())]).toEqual([sent, 0]);
    await world.click(cleo, board(), "My hand");
    expect([pings(), timeoutsIn(await loaded())]).toEqual([["Ada", "Ben"], 1]);
    expect([textOf(board()), deadlineOn(board())]).toEqual([expect.stringMatching(/Ada.*time/i), world.now() + DAY]);
    expect(boardsIn({ discord, channel: group })).toEqual([board()]);
  });

  test.each([
    [DAY - 1, 0],
    [DAY, 1],
  ])("T2: a move after %i ms meets %i timeouts", async (wait, timeouts) => {
    const { world, ada, group, loaded } = await playing("annodomini");
    const hand = await privately(world, ada, "My hand", group);
    await world.click(ada, hand, idEndingIn(hand, ":card:0:0"));
    const gaps = world.discord.current(hand);
    await world.advance(wait);
    await world.click(ada, gaps, idEndingIn(gaps, ":place:0:0"));
    const after = await loaded();
    expect([timeoutsIn(after), after.table.state.row.length]).toEqual([timeouts, 2 - timeouts]);
  });

  test("T7: downtime is given back", async () => {
    const { world, ben, board, loaded } = await playing("annodomini");
    const began = world.now();
    await world.restart(5 * HOUR);
    await world.advance(20 * HOUR);
    await world.click(ben, board(), "My hand");
    expect([timeoutsIn(await loaded()), deadlineOn(board())]).toEqual([0, began + 29 * HOUR]);
  });

  test("a reveal whose old board cannot be edited is kept for the next recap", async () => {
    const { world, discord, people, ben, cleo, group, board } = await playing("annodomini");
    for (const _ of [1, 2]) await move(world, people, await perfectMove(world, group), group);
    const question = await privately(world, cleo, "Challenge", group);
    await world.advance(HOUR);
    await world.click(cleo, question, "Confirm challenge");
    expect(labelsOf(board())).toContain("Go on");
    await world.advance(MINUTE);
    expect(discord.messages(group).filter((message) => labelsOf(message).includes("Read the notes"))).toHaveLength(1);
    expect(answerTo(await world.click(ben, board(), "My hand"))).toContain("Your hand");
  });

  test("/game mine says that a game needs a tap, and leaving from there is shown at the next one", async () => {
    const { world, discord, ada, ben, group, board, pings } = await playing("annodomini");
    const mine = async () => (await world.command(ada, discord.dm(ada), "game mine")).replies.at(-1);
    expect(textOf(await mine())).toMatch(/Anno Domini.* Ada, Ben, and Cleo · Your turn/);
    await world.advance(2 * DAY);
    const list = await mine();
    expect(textOf(list)).toContain("Tap any of its buttons");
    await world.select(ada, list, "1. Anno Domini");
    await world.click(ada, discord.current(list), "Leave");
    await world.advance(5 * DAY);
    await world.click(ben, board(), "More");
    expect([pings(), deadlineOn(board())]).toEqual([["Ada", "Ben"], world.now() + DAY]);
    expect(world.chat(group)).toContain("Ada has left");
  });

  test("T4: an idle game ends unseen, and the next tap shows that", async () => {
    const { world, ben, board, loaded } = await playing("annodomini");
    await world.advance(30 * DAY);
    expect(await loaded()).toBeUndefined();
    await world.click(ben, board(), "My hand");
    expect(textOf(board())).toContain("nobody was playing");
  });

  test("a game that goes on after a pause calls its player again", async () => {
    const { world, ada, ben, group, board, pings } = await playing("annodomini");
    await world.advance(HOUR);
    await world.click(ada, await privately(world, ada, "More", group), "Pause");
    await world.advance(3 * DAY);
    await world.click(ben, board(), "Resume");
    expect([pings(), deadlineOn(board())]).toEqual([["Ada", "Ada"], world.now() + 23 * HOUR]);
  });
});

test("a board that Discord fails to take is posted when it recovers, and its clock starts then", async () => {
  const { world, discord, people, group, board, pings } = await playing("annodomini");
  const fault = discord.faults.add({
    match: ({ body }) => body?.content?.includes("your turn"),
    status: 500,
    times: 99,
  });
  await move(world, people, await perfectMove(world, group), group);
  fault.remove();
  expect(pings()).toEqual(["Ada"]);
  await world.advance(SECOND);
  expect([pings(), deadlineOn(board())]).toEqual([["Ada", "Ben"], world.now() + DAY]);
});

test("a crowd of onlookers spends no follow-ups", async () => {
  const { world, discord, cleo, board } = await playing("annodomini", {}, { seats: 2 });
  const followUps = () => discord.requests.filter(({ route }) => route.endsWith("{webhook_token}")).length;
  const before = followUps();
  await world.click(cleo, board(), "More");
  expect(followUps()).toBe(before);
});

import { expect, test } from "vitest";
import { idleChatJob } from "../../src/privacy/private-chats.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { holdRequest } from "../support/held.ts";
import { move, perfectMove, pressMove, privately } from "../support/play.ts";
import { deadlineOn, stepsOf, tamper } from "../support/seated.ts";
import { answerTo, labelsOf, textOf } from "../support/world.ts";
import { playing } from "./group.ts";

test("a tap on a board that was left behind edits the present one, and not itself", async () => {
  const { world, discord, ada, ben, group, board } = await playing("annodomini");
  const old = board();
  await world.advance(HOUR);
  await world.command(ada, group, "game board");
  const more = await privately(world, ada, "More", group);
  await world.click(ben, old, "My hand");
  await world.click(ada, more, "Pause");
  expect([labelsOf(board()).includes("Resume"), discord.current(old)]).toEqual([true, old]);
});

test("a tap that comes while a board is being sent still lends its token", async () => {
  const { world, discord, ada, ben, group, board } = await playing("annodomini", { clock: "20m" });
  await world.advance(5 * MINUTE);
  await world.click(ada, board(), "More");
  const { held: fault, release } = holdRequest(discord, "PATCH /webhooks");
  const warning = world.advance(10 * MINUTE);
  await expect.poll(() => fault.hits).toBe(1);
  await discord.click(ben, board(), "My hand");
  await expect
    .poll(async () => (await world.loaded(group)).delivered.tokenUntil)
    .toBeGreaterThan(world.now() + 5 * MINUTE);
  release();
  await warning;
  await world.bot.idle();
  await world.advance(5 * MINUTE + SECOND);
  expect(await stepsOf(world, group)).toBe(1);
});

test("a tap on a hand in a DM lends nothing to the chat's game", async () => {
  const { world, discord, ada, group } = await playing("annodomini");
  await world.advance(2 * DAY);
  await world.click(ada, discord.messages(discord.dm(ada)).at(-1), "Refresh");
  expect(await stepsOf(world, group)).toBe(0);
});

test("a reveal waits while nothing can be shown, even when the table has other work", async () => {
  const { world, people, cleo, group, loaded } = await playing("annodomini");
  for (const _ of [1, 2]) await move(world, people, await perfectMove(world, group), group);
  await pressMove(world, cleo, ["challenge"], undefined, group);
  await world.restart(HOUR);
  expect((await loaded()).table.moment).toBeDefined();
});

test("the job that deletes an idle chat spares one that has been played in since", async () => {
  const { world, group, loaded } = await playing("annodomini");
  await idleChatJob(world.store)({ kind: "idle-chat", home: world.homeOf(group), id: "all" });
  expect(await loaded()).toBeDefined();
});

test("a player can be replaced with a computer by buttons", async () => {
  const { world, discord, ada, group, loaded } = await playing("annodomini");
  const more = await privately(world, ada, "More", group);
  await world.select(ada, more, "Cleo");
  await world.click(ada, discord.current(more), "Replace with a computer");
  expect((await loaded()).table.sides[2].computer).toBe("medium");
});

test("a game that cannot be read frees its chat without a call to the channel", async () => {
  const { world, discord, ada, ben, group, board } = await playing("annodomini");
  await tamper(world, () => "damaged", group);
  expect(answerTo(await world.click(ben, board(), "My hand"))).not.toContain("Your hand");
  world.errors.length = 0;
  await world.command(ada, group, "chronology");
  expect([textOf(board()), deadlineOn(board())]).toEqual([expect.stringContaining("Ada (host)"), undefined]);
  expect(discord.requests.filter(({ params }) => params.channel_id === group.id)).toEqual([]);
});

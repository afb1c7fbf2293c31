import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { commands } from "../../commands/index.ts";
import { parseCustomId } from "../../src/discord/custom-id.ts";
import { replay } from "../../src/engine/steps.ts";
import { readLog } from "../../src/tables/storage/move-log.ts";
import { DAY } from "../../src/time.ts";
import { perfectMove, personToAct, playMove, playOn } from "../support/play.ts";
import { hasRedis, startRedis } from "../support/processes/redis.ts";
import { answerTo, buttonsOf, selectsOf } from "../support/world.ts";
import { recordRelease, surfaceOf } from "./record.ts";
import { reopen, sceneIn } from "./reopen.ts";
import { goOnWithSecondRelease } from "./second.ts";

const RELEASES = join(import.meta.dirname, "../fixtures/releases");
const handlers = Object.assign({}, ...commands.map(({ components }) => components));
/** A form is in no message, and the others turn the pages of lists that are short here. */
const NOT_RECORDED = ["deck-form", "deck-list", "deck-reports", "leaderboard"];

const controlsIn = (folder: string) =>
  sceneIn(folder).messages.flatMap((message) => [...buttonsOf(message), ...selectsOf(message)]);

async function playsOn(folder: string, options = {}) {
  const reopened = await reopen(folder, options);
  const { world, channels, people, posted, ada } = reopened;
  for (const [channel, button] of [
    [channels.chronology, /^My timeline$/],
    [channels.annodomini, /^My hand$/],
  ]) {
    const { rules, table, pool } = await world.loaded(channel);
    const { setup, entries } = await readLog(world.store, table);
    const replayed = [
      ...replay(
        rules,
        setup,
        entries.map(({ step }) => step),
        pool,
      ),
    ];
    expect(replayed.at(-1).state).toEqual(table.state);
    const person = await personToAct(world, people, channel);
    const old = posted(channel, button);
    const screen = rules.sides.hand
      ? (await world.click(person, old, button)).replies.findLast(({ visibleTo }) => visibleTo)
      : old;
    await playMove(world, person, await perfectMove(world, channel), screen, channel);
    expect((await world.loaded(channel)).table.steps).toBe(table.steps + 1);
    await playOn(world, people, { channel, choose: perfectMove });
    expect(world.chat(channel)).toContain("wins");
  }
  await world.click(ada, posted(channels.lobby, /^Start$/), "Start");
  expect(world.chat(channels.lobby)).toMatch(/Team A[\s\S]*Computer 1|Computer 1[\s\S]*Team A/);
  expect(answerTo(await world.click(ada, posted(channels.finished, /^Read the notes$/), "Read the notes"))).toContain(
    "Read more",
  );

  const answer = async (command: string) => answerTo(await world.command(ada, channels.open, command));
  expect(await answer("me")).toContain("Auckland");
  expect(await answer("setup")).toContain("Berlin");
  expect(await answer("deck list")).toContain("Lesson");
  expect(await answer("deck reports")).toContain("Too easy");
  expect(await answer("leaderboard")).toMatch(/Ada[\s\S]*Ben|Ben[\s\S]*Ada/);
  expect(await answer("daily")).toContain("2 of 8");
  expect(await answer("quiz schedule")).toMatch(/week/i);
  if (channels.party) await goOnWithSecondRelease(reopened);
  await world.advance(2 * DAY);
  for (const channel of [channels.live, channels.open]) expect(world.chat(channel)).toMatch(/Ada.*\d+ points?/);
}

describe.each(readdirSync(RELEASES))("what release %s left behind", (release) => {
  const folder = join(RELEASES, release);

  it("opens whole, and its games are played to the end from the buttons that it posted", () => playsOn(folder));

  it.runIf(hasRedis)("does the same on Redis", async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    await playsOn(folder, { redisUrl: redis.url });
  });

  it("has a handler for every custom id", () => {
    const controls = controlsIn(folder);
    const unknown = controls.filter(({ custom_id, options = [] }) => {
      const { handler, args } = parseCustomId(custom_id ?? "");
      return (
        custom_id &&
        !handlers[handler]?.args.safeParse([...args, ...options.slice(0, 1).map(({ value }) => value)]).success
      );
    });
    expect(controls.length).toBeGreaterThan(40);
    expect(unknown).toEqual([]);
  });

  it("has every command, option and choice still, and nothing more is required of them", () => {
    const before: string[] = sceneIn(folder).commands;
    const today = commands.flatMap(({ definition }) => surfaceOf({ type: 1, ...definition.toJSON() }));
    const parentOf = (line: string) => `${line.replace(/ \S+ \(.*/, "")} (`;
    const isNewlyRequired = (line: string) =>
      line.includes("required") && !before.includes(line) && before.some((old) => old.startsWith(parentOf(line)));
    expect(today).toEqual(expect.arrayContaining(before));
    expect(today.filter(isNewlyRequired)).toEqual([]);
  });
});

it("records today's store and buttons, in the folder that RECORD_RELEASE names if it is set", async () => {
  const scratch = mkdtempSync(join(tmpdir(), "whenabouts-release-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const folder = process.env.RECORD_RELEASE ? join(RELEASES, process.env.RECORD_RELEASE) : scratch;
  await recordRelease(folder);
  await playsOn(folder);
  const recorded = controlsIn(folder).map(({ custom_id = "" }) => parseCustomId(custom_id).handler);
  expect(Object.keys(handlers).filter((name) => !recorded.includes(name))).toEqual(NOT_RECORDED);
});

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { backUp, restore } from "../../src/store/backups/backup.ts";
import { openStore } from "../../src/store/open.ts";
import { MINUTE, SECOND } from "../../src/time.ts";
import { erase, exportOf, keysWith, tracesOf } from "../community/support.ts";
import { stateOf } from "../games/table.ts";
import { privately } from "../support/play.ts";
import { textOf } from "../support/world.ts";
import { partyOf } from "./play.ts";

describe("a private screen that keeps itself up to date", () => {
  it("gets the next card after a restart in the middle of one", async () => {
    const { world, people, screen, choose } = await partyOf(2);
    await choose(people[0]);
    await world.restart(20 * SECOND);
    await choose(people[1], false);
    expect(people.map((person) => /Right!|Wrong/.exec(textOf(screen(person)))?.[0])).toEqual(["Right!", "Wrong"]);
  });

  it("is left alone once its token has died, and the board's button opens a new one", async () => {
    const { world, people, screen, choose, open, round } = await partyOf(2, { clock: "30m" });
    const [ada, ben] = people;
    await choose(ada);
    const old = screen(ada);
    await world.advance(16 * MINUTE);
    await choose(ben);
    expect([screen(ada), textOf(screen(ben))]).toEqual([old, expect.stringContaining("Right!")]);
    await open(ada);
    await round(false, true);
    expect(textOf(screen(ada))).toContain("Wrong");
  });

  it("is replaced when it is opened again, and stays when More is opened", async () => {
    const { world, people, screen, open, round } = await partyOf(2);
    const first = screen(people[0]);
    await open(people[0]);
    await privately(world, people[0], "More");
    await round(true, true);
    expect([world.discord.current(first), textOf(screen(people[0]))]).toEqual([
      undefined,
      expect.stringContaining("Right!"),
    ]);
  });

  it("catches up when it is opened with the old card while the next is being sent", async () => {
    const { world, people, screen, choose } = await partyOf(2);
    const { discord } = world;
    const { tables, presenter } = world.bot.services;
    await choose(people[0]);
    const before = await world.loaded();
    const releases = [];
    const held = vi
      .spyOn(presenter, "editByToken")
      .mockReturnValueOnce(new Promise((resolve) => releases.push(resolve)));
    await discord.click(people[1], screen(people[1]), /^Before/);
    await vi.waitUntil(() => held.mock.calls.length > 0);
    vi.spyOn(tables, "load").mockResolvedValueOnce(before);
    const { id, replies } = await discord.click(people[0], world.board(), "My timeline");
    await vi.waitUntil(async () => (await world.loaded()).delivered.screens.kept[0].by === id);
    expect(textOf(discord.current(replies[0]))).toContain("Chosen");
    releases[0]();
    await world.bot.idle();
    expect(textOf(discord.current(replies[0]))).toContain("Right!");
  });

  it("is tried again after Discord has failed", async () => {
    const { world, people, screen, choose } = await partyOf(2);
    await choose(people[0]);
    const fault = world.discord.faults.add({ match: /^PATCH \/webhooks/, status: 500, times: Infinity });
    await choose(people[1]);
    expect(textOf(screen(people[0]))).not.toContain("Right!");
    fault.remove();
    await world.advance(4 * SECOND);
    for (const person of people) expect(textOf(screen(person))).toContain("Right!");
  });

  it("holds up nobody else's while it keeps failing", async () => {
    const { world, people, screen, choose } = await partyOf(3, { clock: "2m" });
    const { token } = await choose(people[2]);
    world.discord.faults.add({ match: ({ params }) => params.webhook_token === token, status: 500, times: Infinity });
    for (const person of people.slice(0, 2)) await choose(person);
    await choose(people[0], false);
    await world.advance(120 * SECOND);
    expect([textOf(screen(people[0])), textOf(screen(people[2]))]).toEqual([
      expect.stringContaining("Wrong"),
      expect.stringContaining("Chosen"),
    ]);
  });

  it("is not told that its reader has left once they have come back", async () => {
    const { world, people, open, round } = await partyOf(3);
    await world.command(people[2], world.channel, "game leave");
    await world.click(people[2], world.board(), "Join");
    await open(people[2]);
    const before = world.discord.requests.length;
    await round(true, true, true);
    expect(JSON.stringify(world.discord.requests.slice(before).map(({ body }) => body))).not.toContain("You have left");
  });

  it("has a token that is in no log, export or backup, and that expires", async () => {
    const { world, people, choose } = await partyOf(2, { clock: "30m" });
    const { token } = await choose(people[0]);
    expect(await keysWith(world, token)).toHaveLength(1);
    expect(world.logs.join() + (await exportOf(world, people[0]))).not.toContain(token);
    const dataDir = mkdtempSync(join(tmpdir(), "whenabouts-test-"));
    const store = await openStore({ dataDir });
    onTestFinished(() => store.close().then(() => rmSync(dataDir, { recursive: true })));
    await backUp(world.store, join(dataDir, "backup"));
    await restore(store, join(dataDir, "backup"), false);
    expect([await keysWith({ store }, token), (await keysWith({ store }, people[0].id)).length > 0]).toEqual([
      [],
      true,
    ]);
    await world.advance(15 * MINUTE);
    expect(await keysWith(world, token)).toEqual([]);
  });

  it("goes with an erasure, and the others play on", async () => {
    const { world, people, choose, round } = await partyOf(3);
    await choose(people[2]);
    await erase(world, people[2]);
    await round(true, true);
    expect([await tracesOf(world, people[2]), (await stateOf(world)).prompt]).toEqual([[], 2]);
  });
});

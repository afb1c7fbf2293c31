import { SlashCommandBuilder } from "discord.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { commands } from "../../commands/index.ts";
import { NO_LIMITS } from "../../playground/stand-in/index.ts";
import { startBot } from "../../src/bot.ts";
import { loginDelay } from "../../src/discord/connection/login.ts";
import { createLog } from "../../src/log.ts";
import { openStore } from "../../src/store/open.ts";
import { DAY, SECOND } from "../../src/time.ts";
import { standIn } from "../support/processes/live.ts";
import { scratchFolder } from "../support/processes/process.ts";
import { answerTo } from "../support/world.ts";

const ENTRY_POINT = { type: 4, name: "launch", description: "Launch an activity", handler: 2 };
const puts = ({ requests }) => requests.filter(({ method }) => method === "PUT");

async function starting(discord, stopping = undefined) {
  const store = await openStore({ dataDir: scratchFolder() });
  const logs = [];
  const log = createLog("info", { write: (line) => logs.push(JSON.parse(line).msg) });
  const started = startBot({ token: discord.token, apiUrl: discord.apiUrl, store, log, globalLimit: 50, stopping });
  onTestFinished(async () => {
    await (await started.catch(() => undefined))?.stop();
    await store.close();
  });
  return { started, logs };
}

describe("registration", () => {
  test("keeps the commands that are not ours, replaces ours that have changed, and is not repeated", async () => {
    const discord = await standIn();
    const others = [
      ENTRY_POINT,
      { type: 2, name: "stats" },
      { name: "ping", description: "Pong", description_localizations: { de: "Peng" } },
    ];
    for (const command of [...others, new SlashCommandBuilder().setName("me").setDescription("Old").toJSON()])
      discord.addCommand(command);
    const ids = discord.commands().map(({ id }) => id);
    const first = await (await starting(discord)).started;
    await first.stop();
    await (await starting(discord)).started;
    expect(discord.commands().slice(commands.length)).toMatchObject(
      others.map((other, index) => ({ ...other, id: ids[index] })),
    );
    expect(discord.commands().find(({ name }) => name === "me").description).not.toBe("Old");
    expect([puts(discord).length, discord.refusals]).toEqual([1, []]);
  });

  test.each(["PUT /applications", "GET /applications"])(
    "that fails at %s is logged and retried while the bot serves",
    async (match) => {
      const discord = await standIn();
      const channel = discord.addChannel(discord.addGuild());
      for (const command of [ENTRY_POINT, { name: "me", description: "Old" }]) discord.addCommand(command);
      const fault = discord.faults.add({ match, status: 404, times: Infinity });
      const timers = vi.spyOn(globalThis, "setTimeout");
      const { started, logs } = await starting(discord);
      await started;
      expect(logs).toEqual([expect.stringContaining("Cannot register the commands")]);
      expect(answerTo(await discord.command(discord.addUser(), channel, "me"))).toContain("Your settings");
      fault.remove();
      const [retry, , ...args] = timers.mock.calls.find(([, ms]) => ms === 2 * SECOND);
      retry(...args);
      await discord.waitFor(() => discord.commands().length === commands.length + 1);
      expect(discord.gateway.logins.remaining).toBe(999);
    },
  );
});

describe("logins", () => {
  test.each([1, 16, 100])("a bot of %i shards that is restarted in a loop never uses up the day's", (shards) => {
    let [remaining, time] = [1000, 0];
    for (;;) {
      time += 1000 + loginDelay({ total: 1000, remaining, reset_after: DAY - time }, shards);
      if (time >= DAY) break;
      remaining -= shards;
    }
    expect(remaining).toBeGreaterThanOrEqual(100);
    expect(loginDelay({ total: 1000, remaining: 500, reset_after: DAY }, shards)).toBe(0);
  });

  test("with few left, the bot says why it waits, spends none, and can still be stopped", async () => {
    const discord = await standIn();
    discord.gateway.logins.remaining = 100;
    const stopping = new AbortController();
    const { started, logs } = await starting(discord, stopping.signal);
    await expect
      .poll(() => logs, { timeout: 30_000 })
      .toEqual([expect.stringContaining("Only 100 of Discord's 1000 logins")]);
    stopping.abort();
    await expect(started).rejects.toThrow();
    expect(discord.gateway.logins.remaining).toBe(100);
  });
});

test("a connected shard answers, once, while another is not ready", async () => {
  // discord.js waits 15 seconds for a shard's missing server, so an answer that was held back would come too late.
  const discord = await standIn({ shards: 2, ...NO_LIMITS, ackWindowMs: 14 * SECOND });
  const channel = discord.addChannel(discord.addGuild({ shard: [0, 2] }));
  const awaited = discord.addGuild({ shard: [1, 2] });
  discord.startOutage(awaited);
  const ada = discord.addUser();
  for (const { definition } of commands) discord.addCommand(definition.toJSON());
  const { started } = await starting(discord);
  await discord.waitFor(() => discord.gateway.connectedShards().length === 2);
  const command = await discord.command(ada, channel, "chronology");
  discord.restoreGuild(awaited);
  await (await started).idle();
  expect([answerTo(command), discord.refusals]).toEqual([expect.stringContaining("Your lobby is open"), []]);
});

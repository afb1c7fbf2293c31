import { expect, test } from "vitest";
import { checkChannel } from "../../src/cli/doctor/channel.ts";
import { createLog } from "../../src/log.ts";
import { standIn } from "../support/processes/live.ts";

async function tried(prepare = (_discord, channel) => channel.id) {
  const discord = await standIn();
  const channel = discord.addChannel(discord.addGuild());
  const id = prepare(discord, channel) ?? channel.id;
  const findings = [];
  const config = { apiUrl: discord.apiUrl, globalLimit: 1000 };
  for await (const finding of checkChannel(config, discord.token, id, createLog("silent"))) findings.push(finding);
  return { discord, channel, findings };
}

test("every kind of message is posted, edited and deleted, and pings nobody", async () => {
  const { discord, channel, findings } = await tried();
  for (const { ok, message } of findings)
    expect([ok, message]).toEqual([true, expect.stringMatching(/: POST 200, (PATCH 200, )+DELETE 204\.$/)]);
  const kinds = [
    "lobby",
    "board with its ping",
    "private screen",
    "turn notice by DM",
    "warning",
    "Settings",
    "recap",
    "result",
  ];
  expect(findings.map(({ message }) => message.replace(/: POST.*/, ""))).toEqual(
    expect.arrayContaining([
      ...kinds.flatMap((kind) => [`Chronology: ${kind}`, `Party Chronology: ${kind}`, `Anno Domini: ${kind}`]),
      "Anno Domini: reveal",
      "Streak: board",
      "Streak: result",
      "Quiz: card",
      "Daily: announcement",
      "A file",
    ]),
  );
  expect(discord.requests.some(({ method, files }) => method === "PATCH" && files[0]?.name.startsWith("picture"))).toBe(
    true,
  );
  expect(
    discord.requests.filter(({ method, body }) => method === "POST" && /Rematch/.test(JSON.stringify(body))),
  ).toHaveLength(3);
  expect([discord.messages(channel), discord.refusals, discord.notifications.flatMap(({ to }) => to)]).toEqual([
    [],
    [],
    [],
  ]);
});

test("a refused edit is reported with Discord's code, its message is still deleted, and the rest is tried", async () => {
  const { discord, channel, findings } = await tried((discord) => {
    discord.faults.add({
      match: ({ method, body }) =>
        method === "PATCH" && /sample\.csv|is looking|Add computer/.test(JSON.stringify(body)),
      code: 200000,
      times: Infinity,
    });
  });
  expect(findings.filter(({ ok }) => !ok).map(({ message }) => message)).toEqual(
    ["Chronology: lobby", "Party Chronology: lobby", "Anno Domini: lobby", "A file"].map((kind) =>
      expect.stringMatching(`^${kind}: POST 200, PATCH 400, DELETE 204.*200000`),
    ),
  );
  expect(discord.messages(channel)).toEqual([]);
});

test.each([
  ["Copy Channel ID", () => "123456789012345678"],
  ["View Channel", (discord, channel) => discord.setPermissions(channel, { deny: ["ViewChannel"] })],
  ["Send Messages", (discord, channel) => discord.setPermissions(channel, { deny: ["SendMessages"] })],
])("a channel that takes nothing gives one line, which names %s", async (advice, prepare) => {
  expect((await tried(prepare)).findings).toMatchObject([{ ok: false, message: expect.stringContaining(advice) }]);
});

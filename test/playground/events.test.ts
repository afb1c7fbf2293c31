import { describe, expect, it } from "vitest";
import { scene } from "./scene.ts";

const START = Date.UTC(2030, 0, 15, 12);
const inHours = (hours: number) => new Date(START + hours * 3_600_000).toISOString();
const EVENT = {
  name: "Quiz",
  privacy_level: 2,
  entity_type: 3,
  entity_metadata: { location: "here" },
  scheduled_start_time: inHours(1),
  scheduled_end_time: inHours(2),
};

async function eventScene() {
  const clock = { now: START };
  const { discord, guild, call } = await scene({ now: () => clock.now });
  const path = `/guilds/${guild.id}/scheduled-events`;
  const allow = (...permissions) => guild.members.set(discord.bot.id, [discord.addRole(guild, { permissions }).id]);
  allow("CreateEvents");
  const create = (changes = {}) => call("POST", path, { ...EVENT, ...changes });
  return { clock, call, path, allow, create };
}

describe("scheduled events", () => {
  it("take Create Events to make, and that or Manage Events to delete", async () => {
    const { call, path, allow, create } = await eventScene();
    const { json } = await create();
    allow();
    expect((await call("DELETE", `${path}/${json.id}`)).code).toBe(50013);
    expect((await call("GET", path)).json).toEqual([json]);
    allow("ManageEvents");
    expect((await create()).code).toBe(50013);
    expect((await call("DELETE", `${path}/${json.id}`)).status).toBe(204);
    expect((await call("DELETE", `${path}/${json.id}`)).code).toBe(10070);
  });

  it.each([
    { name: "x".repeat(101) },
    { description: "" },
    { description: "x".repeat(1001) },
    { entity_metadata: undefined },
    { entity_metadata: { location: "x".repeat(101) } },
    { channel_id: "100000000000000000" },
    { privacy_level: 1 },
    { scheduled_start_time: inHours(0) },
    { scheduled_end_time: undefined },
    { scheduled_end_time: inHours(1) },
  ])("refuse a bad body (%#)", async (changes) => {
    expect((await (await eventScene()).create(changes)).code).toBe(50035);
  });

  it("begin and end by themselves, and at most 100 are open", async () => {
    const { clock, call, path, create } = await eventScene();
    for (let count = 0; count < 100; count++) await create();
    expect((await create()).code).toBe(30038);
    const statuses = [];
    for (const hours of [0, 1, 2]) {
      clock.now = Date.parse(inHours(hours));
      statuses.push((await call("GET", path)).json[0]?.status);
    }
    expect(statuses).toEqual([1, 2, undefined]);
  });
});

it("pings a role only if the message allows it, and the role is mentionable or the bot may mention everyone", async () => {
  const { discord, guild, channel, post } = await scene();
  const role = discord.addRole(guild);
  const holder = discord.addUser({ roles: [role] });
  async function pinged(roles = [role.id]) {
    await post({ content: `<@&${role.id}>`, allowed_mentions: { roles } });
    return discord.messages(channel).at(-1).pinged;
  }
  expect(await pinged()).toEqual([]);
  role.mentionable = true;
  expect([await pinged(), await pinged([])]).toEqual([[holder.id], []]);
  role.mentionable = false;
  discord.setPermissions(channel, { allow: ["MentionEveryone"] });
  expect(await pinged()).toEqual([holder.id]);
});

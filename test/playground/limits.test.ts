import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { scene, sceneWithClient, text, v2 } from "./scene.ts";

const AS_DISCORD = { limitSpeed: undefined };
const statusesOf = async (times, call) =>
  (await Promise.all(Array.from({ length: times }, (_, n) => call(n)))).map(({ status }) => status).sort();

test("a channel takes five posts and edits in five seconds, as its headers say", async () => {
  const { discord, guild, channel, call, post } = await scene(AS_DISCORD);
  const { json, headers } = await post({ content: "a" });
  expect(["limit", "remaining", "reset-after"].map((name) => headers.get(`x-ratelimit-${name}`))).toEqual([
    "5",
    "4",
    "5.000",
  ]);
  const edit = () => call("PATCH", `/channels/${channel.id}/messages/${json.id}`, { content: "b" });
  expect(await statusesOf(5, edit)).toEqual([200, 200, 200, 200, 429]);
  expect(discord.requests.filter(({ foretold }) => foretold)).toHaveLength(1);
  expect((await post({ content: "c" }, discord.addChannel(guild))).status).toBe(200);
});

test("a listener hears each request with its channel and what is left of its limit, also by a token", async () => {
  const heard = [];
  const onRequest = ({ status, remaining }, channel) => channel && heard.push([status, remaining, channel.id]);
  const commands = [{ name: "hi", description: "Hi" }];
  const { discord, channel, ada, call, post } = await sceneWithClient(commands, (hi) => hi.reply("a"), {
    ...AS_DISCORD,
    onRequest,
  });
  await post({ content: "a" });
  const interaction = await discord.command(ada, channel, "hi");
  await discord.waitFor(() => heard.length > 1);
  expect(heard).toEqual([
    [200, 4, channel.id],
    [204, undefined, channel.id],
  ]);
  discord.forget(interaction);
  expect((await call("POST", `/webhooks/${discord.bot.id}/${interaction.token}`, { content: "b" })).code).toBe(50027);
});

test("a message older than an hour takes three edits in six seconds, which no header foretells", async () => {
  let time = Date.now();
  const { discord, channel, call, post } = await scene({ ...AS_DISCORD, now: () => time });
  const { json } = await post({ content: "a" });
  time += 61 * 60_000;
  await statusesOf(4, () => call("PATCH", `/channels/${channel.id}/messages/${json.id}`, { content: "b" }));
  expect(discord.requests.filter(({ status }) => status === 429)).toMatchObject([{ code: 30046, foretold: false }]);
});

test("a channel's follow-ups share one limit, and callbacks have none", async () => {
  const commands = [{ name: "hi", description: "Hi" }];
  const { discord, channel, ada, call } = await sceneWithClient(
    commands,
    (hi) => hi.reply({ content: "a", flags: 64 }),
    AS_DISCORD,
  );
  const statuses = await statusesOf(31, async () => {
    const { token } = await discord.command(ada, channel, "hi");
    return call("POST", `/webhooks/${discord.bot.id}/${token}`, { content: "b", flags: 64 });
  });
  expect([statuses, discord.unanswered]).toEqual([[...Array(30).fill(200), 429], []]);
});

test("opening DMs is throttled after two dozen", async () => {
  const { discord, call } = await scene(AS_DISCORD);
  await statusesOf(25, () => call("POST", "/users/@me/channels", { recipient_id: discord.addUser().id }));
  expect(discord.requests.flatMap(({ code }) => code ?? [])).toEqual([40003]);
});

test("one shard may log in every five seconds, and each login is counted", async () => {
  const { discord, call } = await scene(AS_DISCORD);
  const identify = async (shard) => {
    const socket = new WebSocket(discord.gateway.url);
    await once(socket, "message");
    socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 0, shard: [shard, 2] } }));
    return JSON.parse(String((await once(socket, "message"))[0])).op;
  };
  expect([await identify(0), await identify(1)]).toEqual([0, 9]);
  expect((await call("GET", "/gateway/bot")).json.session_start_limit).toMatchObject({
    max_concurrency: 1,
    remaining: 998,
  });
});

test("commands cannot be replaced without the Entry Point", async () => {
  const { discord, register } = await scene();
  const entryPoint = { type: 4, name: "launch", description: "Launch", handler: 2 };
  discord.addCommand(entryPoint);
  expect([(await register([])).code, (await register([entryPoint])).status]).toEqual([50240, 200]);
});

test("a notification shows only plain content, and a silent message brings none", async () => {
  const { discord, ada, post } = await scene();
  for (const body of [v2(text(`<@${ada.id}>`)), { content: `<@${ada.id}> go` }, { content: "psst", flags: 4096 }])
    await post(body);
  expect(discord.notifications).toMatchObject([
    { to: [ada.id], text: "" },
    { to: [ada.id], text: `<@${ada.id}> go` },
  ]);
});

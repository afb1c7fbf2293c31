import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { button, row, scene, sceneWithClient, text, V2, v2 } from "./scene.ts";

const SUPPRESS_EMBEDS = 4;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));
const box = (...components) => ({ type: 17, components });
const menu = (count) => ({ type: 3, custom_id: "menu", options: times(count, (n) => ({ label: n, value: n })) });
const gallery = (url) => ({ type: 12, items: [{ media: { url } }] });
const withFiles = (body, count, size = 1) => {
  const form = new FormData();
  form.set("payload_json", JSON.stringify(body));
  times(count, (n) => form.set(`files[${n}]`, new Blob([Buffer.alloc(size)]), `${n}.png`));
  return form;
};

// Each row holds the body that is just allowed and its neighbour that is not.
const MESSAGES = [
  ["40 components, nested ones included", ...[39, 40].map((n) => v2(box(...times(n, text))))],
  ["4000 characters over all texts", ...[1, 2].map((n) => v2(text("x".repeat(3999)), box(text("x".repeat(n)))))],
  ["2000 characters of content", ...[2000, 2001].map((n) => ({ content: "x".repeat(n) }))],
  ["distinct custom ids", ...["b", "a"].map((id) => v2(row(button("a")), box(row(button(id)))))],
  ["custom ids of 100", ...[100, 101].map((n) => v2(row(button("a", { custom_id: "x".repeat(n) }))))],
  ["labels of 80", ...[80, 81].map((n) => v2(row(button("x".repeat(n)))))],
  ["five buttons in a row", ...[5, 6].map((n) => v2(row(...times(n, button))))],
  ["five rows without V2", ...[5, 6].map((n) => ({ components: times(n, (id) => row(button(id))) }))],
  ["25 options", v2(row(menu(25))), v2(row(menu(26)))],
  ["a select alone in its row", v2(row(menu(1))), v2(row(menu(1), button("a")))],
  ["no content with V2", v2(text("a")), { ...v2(text("a")), content: "a" }],
  ["no embeds with V2", { embeds: [{ title: "a" }] }, { ...v2(text("a")), embeds: [{ title: "a" }] }],
  ["no text display without V2", v2(text("a")), { components: [text("a")] }],
  ["no container in a container", v2(box(text("a"))), v2(box(box(text("a"))))],
  ["no blank text display", v2(text(".")), v2(text(" "))],
  ["attachment names that exist", ...["0", "1"].map((n) => withFiles(v2(gallery(`attachment://${n}.png`)), 1))],
  ["well-spelt fields", ...["disabled", "disable"].map((key) => v2(row(button("a", { [key]: true }))))],
  ["no private channel messages", { content: "a", flags: 4096 }, { content: "a", flags: 64 }],
  ["nonces of 25", ...[25, 26].map((n) => ({ content: "a", nonce: "x".repeat(n) }))],
  [
    "mentions by kind or by id",
    ...["roles", "users"].map((kind) => ({ content: "a", allowed_mentions: { parse: [kind], users: ["1"] } })),
  ],
  ["distinct mentions", ...["2", "1"].map((id) => ({ content: "a", allowed_mentions: { users: ["1", id] } }))],
  ["no empty message", { content: "a" }, { content: "" }, 50006],
  ["ten files", withFiles({}, 10), withFiles({}, 11), 30015],
  ["files of 10 MiB", withFiles({}, 1, 10 * 2 ** 20), withFiles({}, 1, 10 * 2 ** 20 + 1), 40005],
];

const option = (name, more = {}) => ({ name: `o${name}`, description: "d", type: 3, ...more });
const choices = (count) => times(count, (n) => ({ name: n.padEnd(100, "x"), value: n.padEnd(100, "x") }));
const COMMANDS = [
  ["lower-case names", { name: "zählen" }, { name: "Zählen" }],
  ["names without spaces", { name: "a-b" }, { name: "a b" }],
  ["descriptions of 100", ...[100, 101].map((n) => ({ description: "x".repeat(n) }))],
  ["known locales", ...["es-ES", "es"].map((locale) => ({ name_localizations: { [locale]: "jugar" } }))],
  ["valid translated names", ...["spiel", "Spiel"].map((de) => ({ name_localizations: { de } }))],
  [
    "distinct translated options",
    ...["oc", "oa"].map((de) => ({ options: [option("a"), option("b", { name_localizations: { de } })] })),
  ],
  ["25 options", ...[25, 26].map((n) => ({ options: times(n, option) }))],
  ["8000 characters", ...[1, 2].map((n) => ({ options: times(n, (id) => option(id, { choices: choices(25) })) }))],
  [
    "required options first",
    ...[true, false].map((required) => ({ options: [option("a", { required }), option("b", { required: true })] })),
  ],
  [
    "choices or autocomplete",
    ...[false, true].map((autocomplete) => ({ options: [option("a", { autocomplete, choices: choices(1) })] })),
  ],
  ["fields of the option's type", ...[3, 4].map((type) => ({ options: [option("a", { type, max_length: 5 })] }))],
  [
    "file types with their dot",
    ...[".csv", "csv"].map((type) => ({ options: [option("a", { type: 11, file_types: [type] })] })),
  ],
  ["well-spelt fields", { default_member_permissions: "32" }, { defaultMemberPermissions: "32" }],
];

describe("the stand-in", () => {
  it.each(MESSAGES.map(([rule, good, bad, code = 50035]) => [rule, good, bad, code]))(
    "holds messages to %s",
    async (_, good, bad, code) => {
      const { discord, channel, post } = await scene();
      expect((await post(good)).status).toBe(200);
      expect((await post(bad)).code).toBe(code);
      expect(discord.messages(channel)).toHaveLength(1);
      expect(discord.refusals.map((refusal) => refusal.code)).toEqual([code]);
    },
  );

  it.each(COMMANDS)("holds commands to %s", async (_, good, bad) => {
    const { register } = await scene();
    expect((await register([{ name: "play", description: "d", ...good }])).status).toBe(200);
    expect((await register([{ name: "play", description: "d", ...bad }])).code).toBe(50035);
  });

  it("judges an edit by the message that it leaves", async () => {
    const { channel, post, call } = await scene();
    const { json } = await post({ content: "Old", flags: SUPPRESS_EMBEDS });
    const edit = (body) => call("PATCH", `/channels/${channel.id}/messages/${json.id}`, body);
    expect((await edit(v2(text("New")))).code).toBe(50035);
    expect((await edit({ ...v2(text("New")), content: "" })).code).toBe(50035);
    expect((await edit({ ...v2(text("New")), content: null, nonce: "1" })).code).toBe(50035);
    expect((await edit({ ...v2(text("New")), content: null })).json.flags).toBe(V2);
    expect((await edit({ content: "Back", components: [], flags: 0 })).code).toBe(50035);
  });

  it("refuses what permissions, closed DMs and locked threads forbid, without blaming the bot", async () => {
    const { discord, channel, ada, post } = await scene();
    const hello = { content: "Hello" };
    const thread = discord.addThread(channel);
    discord.setThread(thread, { archived: true, locked: true });
    expect((await post(hello, thread)).code).toBe(160005);
    discord.setPermissions(channel, { deny: ["SendMessages"] });
    expect((await post(hello)).code).toBe(50013);
    discord.setPermissions(channel, { deny: ["ViewChannel"] });
    expect((await post(hello)).code).toBe(50001);
    ada.dmsClosed = true;
    expect((await post(hello, discord.dm(ada))).code).toBe(50007);
    expect((await post(hello, discord.dm(discord.addUser({ guilds: [] })))).code).toBe(50278);
    expect(discord.refusals).toEqual([]);
  });

  it("keeps a bot out of a private thread until it is invited or may manage threads", async () => {
    const { discord, channel, ada, post } = await scene();
    const threads = [[ada], [ada, discord.bot]].map((invited) => discord.addThread(channel, { invited }));
    const codes = () => Promise.all(threads.map(async (thread) => (await post({ content: "a" }, thread)).code));
    expect(await codes()).toEqual([50001, undefined]);
    discord.setPermissions(channel, { allow: ["ManageThreads"] });
    expect(await codes()).toEqual([undefined, undefined]);
  });

  it("takes files away with the right to post, history with Connect, and deleting with a closed thread", async () => {
    const { discord, guild, channel, post, call } = await scene();
    const [thread, voice] = [discord.addThread(channel), discord.addChannel(guild, { kind: "voice" })];
    const pathOfPost = async (to) => `/channels/${to.id}/messages/${(await post({ content: "a" }, to)).json.id}`;
    const [inChannel, inThread] = [await pathOfPost(channel), await pathOfPost(thread)];
    discord.setPermissions(channel, { deny: ["SendMessages"] });
    expect((await call("PATCH", inChannel, withFiles({}, 1))).code).toBe(50013);
    expect((await call("PATCH", inThread, withFiles({}, 1))).status).toBe(200);
    discord.setThread(thread, { archived: true, locked: true });
    expect((await call("DELETE", inThread)).code).toBe(50083);
    expect((await call("GET", `/channels/${voice.id}/messages`)).status).toBe(200);
    discord.setPermissions(voice, { deny: ["Connect"] });
    expect((await call("GET", `/channels/${voice.id}/messages`)).code).toBe(50001);
  });

  it("takes no follow-up once a deferred answer is deleted unedited, and no required input for 0 files", async () => {
    const waiting = [];
    const commands = [{ name: "play", description: "d" }];
    const { discord, channel, ada, call } = await sceneWithClient(commands, (one) => waiting.push(one));
    async function begin() {
      void discord.command(ada, channel, "play");
      const { id, token } = await vi.waitUntil(() => waiting.pop(), { timeout: 60_000, interval: 1 });
      const answer = (type, data) => call("POST", `/interactions/${id}/${token}/callback`, { type, data });
      return { answer, webhook: `/webhooks/${discord.bot.id}/${token}` };
    }
    for (const isEdited of [false, true]) {
      const { answer, webhook } = await begin();
      await answer(5);
      if (isEdited) await call("PATCH", `${webhook}/messages/@original`, { content: "a" });
      await call("DELETE", `${webhook}/messages/@original`);
      expect((await call("POST", webhook, { content: "a" })).code).toBe(isEdited ? undefined : 10008);
    }
    const { answer } = await begin();
    const upload = (required) => ({
      type: 18,
      label: "a",
      component: { type: 19, custom_id: "a", min_values: 0, required },
    });
    const form = (required) => answer(9, { custom_id: "a", title: "a", components: [upload(required)] });
    expect([(await form(undefined)).code, (await form(false)).status]).toEqual([50035, 204]);
  });

  it("refuses a wrong token, an unknown route and requests past the global limit", async () => {
    const { call } = await scene({ globalLimit: 1 });
    expect((await call("GET", "/users/@me", undefined, "wrong")).status).toBe(401);
    expect((await call("GET", "/nowhere")).status).toBe(404);
    const answers = await Promise.all(times(10, () => call("GET", "/users/@me")));
    expect(answers.find(({ status }) => status === 429).json).toMatchObject({ global: true });
  });

  it("also checks bodies against an API description", async () => {
    const folder = await mkdtemp(join(tmpdir(), "openapi-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const content = { "application/json": { schema: { $ref: "#/components/schemas/Short" } } };
    const description = {
      paths: { "/channels/{channel_id}/messages": { post: { requestBody: { content } } } },
      components: { schemas: { Short: { properties: { content: { maxLength: 3 } } } } },
    };
    await writeFile(join(folder, "api.json"), JSON.stringify(description));
    const { discord, post } = await scene({ openApi: join(folder, "api.json") });
    expect((await post({ content: "abc" })).status).toBe(200);
    expect((await post({ content: "abcd" })).code).toBe(50035);
    expect(discord.refusals[0].error).toContain("API description");
  });
});

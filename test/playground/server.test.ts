import { once } from "node:events";
import { get } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { startPlayground } from "../../playground/index.ts";
import { parseLine } from "../../playground/page/composer/line.js";
import { formatTime } from "../../playground/page/messages/time.js";
import { spansOf } from "../../playground/server/markdown.ts";
import { seedStage } from "../../playground/server/stage.ts";
import { scene } from "./scene.ts";

async function start() {
  const playground = await startPlayground({ port: 0 });
  onTestFinished(() => playground.close());
  const post = async (name, body) => {
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(`${playground.url}/api/${name}`, request)).json();
  };
  return { ...playground, post, port: Number(new URL(playground.url).port) };
}

describe("the playground's server", () => {
  it("answers only to its own names and its own page", async () => {
    const { url, port } = await start();
    const status = async (headers, path = "/") =>
      (await once(get(url, { headers, path }), "response"))[0].resume().statusCode;
    expect(url).toBe(`http://127.0.0.1:${port}`);
    expect(await status({ origin: url })).toBe(200);
    expect(await status({ host: `localhost:${port}` })).toBe(200);
    expect(await status({ host: `localhost.example:${port}` })).toBe(403);
    expect(await status({ origin: "https://site.example" })).toBe(403);
    expect(await status({ origin: "null" })).toBe(403);
    expect(await status({}, "/messages/time.js?again")).toBe(200);
    for (const path of ["/../index.ts", "/messages/../../index.ts", "/tsconfig.json"])
      expect(await status({}, path)).toBe(404);
  });

  it("says so when its port is taken", async () => {
    const { port } = await start();
    await expect(startPlayground({ port })).rejects.toThrow(`port ${port}: it is in use`);
  });

  it("seats a manager first and a German speaker, and names what is wrong with a request", async () => {
    const { post } = await start();
    const { players, playerId, channelId, online } = await post("view", { playerId: "from an earlier run" });
    expect(players.filter(({ manages }) => manages).map(({ id }) => id)).toEqual([playerId]);
    expect(players.map(({ locale }) => locale)).toContain("de");
    expect(online).toBe(false);
    expect((await post("add-player", { name: " " })).error).toContain("1 to 32 characters");
    expect((await post("add-player", { name: "Ada" })).error).toBe("Ada is here already.");
    expect((await post("command", { playerId, channelId, name: "x", values: {} })).error).toContain("no command /x");
  });
});

describe("markdown", () => {
  const styled = (style, ...spans) => ({ kind: "styled", style, spans });
  it.each([
    [
      "# A\n## B\n-# c\n-# d\ne",
      [styled("h3", "A"), styled("h4", "B"), styled("small", "c"), styled("small", "d"), "e"],
    ],
    ["**a**\n### B", [styled("strong", "a"), "\n", styled("h5", "B")]],
    ["**a** - b # c -# d", [styled("strong", "a"), " - b # c -# d"]],
    ["> a\n-# b", [styled("blockquote", "a\n"), styled("small", "b")]],
    ["a  \n## b", ["a  \n", styled("h4", "b")]],
    ["-# a\n\n## b", [styled("small", "a"), "\n", styled("h4", "b")]],
    ["a\n**# b**", ["a\n", styled("strong", "# b")]],
    ["**- a**", [styled("strong", "- a")]],
    ["a\n\nb", ["a\n\nb"]],
    ["\\*a\\* \\# \\<@123456789012345678> \\|\\|b\\|\\|", ["*a* # <@123456789012345678> ||b||"]],
    ["- a\n\\- b\n* c", ["• a\n- b\n• c"]],
    ["`*a*` 🎲 ~~b~~", [styled("code", "*a*"), " 🎲 ", styled("s", "b")]],
    ["> a\nb", [styled("blockquote", "a\n"), "b"]],
    ["[a](https://site.example)", [{ kind: "link", url: "https://site.example", spans: ["a"] }]],
    ["[a](<https://site.example/b_(c)>)", [{ kind: "link", url: "https://site.example/b_(c)", spans: ["a"] }]],
    ["[a](javascript:b)", ["[a](javascript:b)"]],
    ["<t:12>", [{ kind: "time", seconds: 12, format: "f" }]],
    ["<t:12:S>", [{ kind: "time", seconds: 12, format: "S" }]],
    ["</quiz live:123456789012345678>", [{ kind: "command", name: "quiz live" }]],
  ])("reads %j", async (source, spans) => {
    expect(spansOf(seedStage((await scene()).discord), source)).toEqual(spans);
  });

  it("counts down in the reader's language", () => {
    expect(formatTime(45, "R", "en-US", 0)).toBe("in 45 seconds");
    expect(formatTime(0, "R", "de", 7_200_000)).toBe("vor 2 Stunden");
  });
});

describe("a typed line", () => {
  const commands = [{ name: "me", options: [{ name: "zone" }, { name: "quiet" }] }];
  it("keeps colons and spaces inside a value, and sets apart what belongs to no option", () => {
    const { values, stray, last } = parseLine("/me now quiet: 22:00 to 07:00 zone:", commands);
    expect([Object.fromEntries(values), stray, last]).toEqual([{ quiet: "22:00 to 07:00", zone: "" }, "now", "zone"]);
    expect(parseLine("/mean", commands).command).toBeUndefined();
  });
});

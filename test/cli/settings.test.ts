import fs, { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../../src/config.ts";
import { createLog } from "../../src/log.ts";
import { ROOT } from "../support/processes/process.ts";

test.each([
  [{ PORT: "eighty" }, "PORT must be a whole number"],
  [{ LOG_LEVEL: "loud" }, "LOG_LEVEL must be"],
  [{ DECKS_DIR: join(ROOT, "package.json/decks") }, "DECKS_DIR must be a folder"],
  [{ DISCORD_API_URL: "example.org" }, "DISCORD_API_URL must be an address"],
  [{ DISCORD_TOKEN: "one\ntwo" }, "DISCORD_TOKEN has a line break"],
  [{ SHARD_IDS: "0" }, "SHARD_IDS needs SHARD_COUNT"],
  [{ SHARD_IDS: "0-2", SHARD_COUNT: "2" }, "each id must be below it"],
  [{ SHARD_IDS: "0,3-1", SHARD_COUNT: "4" }, "runs backwards"],
  [{ SHARD_IDS: "all", SHARD_COUNT: "4" }, "SHARD_IDS must be a list"],
])("the setting %j is refused by name", (settings, message) => {
  expect(() => readConfig(settings)).toThrow(message);
});

test(".env.example changes nothing as it is, and its examples are valid", () => {
  const example = readFileSync(join(ROOT, ".env.example"), "utf8");
  expect(readConfig(parseEnv(example))).toEqual(readConfig({}));
  const all = parseEnv(example.replace(/^#(?=[A-Z])/gm, ""));
  expect(readConfig({ ...all, DECKS_DIR: ROOT })).toMatchObject({ port: 3000, shards: { ids: [0], count: 2 } });
});

test("the log goes on once its disk has room again, however long it was full", () => {
  const log = createLog("info");
  const write = vi.spyOn(fs, "writeSync").mockImplementation(() => {
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  });
  onTestFinished(() => write.mockRestore());
  for (let line = 0; line < 2000; line++) log.info("x".repeat(1000));
  let written = "";
  write.mockImplementation((_, text) => {
    written += text;
    return Buffer.byteLength(text);
  });
  log.info("y".repeat(1000));
  log.info("z".repeat(1000));
  expect(JSON.parse(written.trim().split("\n").at(-1) || "{}").msg).toBe("z".repeat(1000));
});

test("a log hides tokens, passwords and requests, wherever they turn up", () => {
  const token = "bot-token-of-some-length";
  const lines: string[] = [];
  const log = createLog("info", { write: (line) => lines.push(line) }, token);
  const cause = new Error("PATCH /webhooks/123/secret-1/messages");
  const err = Object.assign(new Error(`Bot ${token}`, { cause }), { requestBody: "secret-2" });
  log.warn({ err, url: "redis://user:p@secret-3@host" }, "POST /interactions/1/secret-4/callback");
  expect(JSON.parse(lines.join())).toMatchObject({ err: { message: "Bot …" }, url: "redis://user:…@host" });
  expect(lines.join()).not.toMatch(/secret|bot-token/);
});

import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { filesOf, textOf } from "../../../playground/stand-in/index.ts";
import { liveChannel, lookInto, standIn } from "../../support/processes/live.ts";
import { launch, ROOT, scratchFolder, settingsFor } from "../../support/processes/process.ts";
import { freePort } from "../../support/processes/redis.ts";
import { until } from "../../support/until.ts";
import { dmOf } from "../../support/world.ts";

const run = async (cwd: string, file: string, ...args: string[]) =>
  (await promisify(execFile)(file, args, { cwd, maxBuffer: 1 << 26 })).stdout;

/** What a clone would hold if the work tree were committed. */
async function freshClone() {
  const clone = scratchFolder();
  const files = (await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  return clone;
}

async function installed(source: string) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package.json"), "{}");
  await run(cwd, "npm", "install", "--prefer-offline", "--no-audit", source);
  return { cwd, command: [join(cwd, "node_modules/.bin/whenabouts")] };
}

type Installation = Parameters<typeof launch>[2];

async function expectPlayground(installation: Installation) {
  const program = launch([], { PORT: "0" }, installation);
  const [url] = await program.printed(/http:\/\/127\.0\.0\.1:\d+/, 600_000);
  expect(await (await fetch(url)).text()).toContain("<html");
  expect((await fetch(`${url}/main.js`)).status).toBe(200);
  expect((await program.signal("SIGTERM")).code).toBe(0);
  await expect(fetch(url)).rejects.toThrow();
}

/** A German game of coins needs the packs, the locales, the fonts and the painter's thread. */
async function expectGame(installation: Installation, settings = {}) {
  const discord = await standIn();
  const channel = discord.addChannel(discord.addGuild({ locale: "de" }));
  const people = ["Ada", "Ben"].map((name) => discord.addUser({ name, locale: "de" }));
  const dataDir = scratchFolder();
  const program = launch([], { ...settingsFor(discord), ...settings, DATA_DIR: dataDir }, installation);
  await program.printed(/Whenabouts is running/);
  const { world } = liveChannel(discord, await lookInto({ dataDir }), channel);
  const [host, guest] = people;
  await world.command(host, channel, "annodomini", { decks: "coins" });
  await world.click(guest, world.board(), "Mitspielen");
  await world.click(host, world.board(), "Starten");
  const hand = dmOf({ discord }, host);
  expect(textOf(hand)).toMatch(/Karten|Reihe/);
  // A busy machine may send the first hands without their picture.
  const picture = await until("a hand comes with a picture", async () => {
    const { replies } = await discord.command(host, channel, "game hand");
    return filesOf(await discord.waitFor(() => replies.find(textOf), 60_000))[0];
  });
  expect(picture.data.length).toBeGreaterThan(2000);
  expect(program.output.stderr.match(/"level":[456]0(?!.*A picture took too long).*/g)).toBeNull();
  return program;
}

test("installed from npm pack, it runs the playground and the bot", async () => {
  const folder = scratchFolder();
  await run(ROOT, "npm", "pack", "--pack-destination", folder);
  const installation = await installed(join(folder, readdirSync(folder)[0]));
  await expectPlayground(installation);
  await expectGame(installation);
});

test("installed from a git URL, it runs the playground and the bot", async () => {
  const clone = await freshClone();
  await run(clone, "git", "init");
  await run(clone, "git", "add", ".");
  await run(clone, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-qm", "Test");
  const installation = await installed(`git+${pathToFileURL(clone)}`);
  await expectPlayground(installation);
  await expectGame(installation);
});

test("npm start on a fresh clone installs what it needs, and passes SIGTERM on", async () => {
  await expectPlayground({ cwd: await freshClone(), command: ["npm", "start"] });
});

test("the Dockerfile's copies, install and settings make a healthy bot", async () => {
  const stages = new Map<string, string>();
  const settings: Record<string, string> = {};
  const allowed = readFileSync(join(ROOT, ".dockerignore"), "utf8").split("\n");
  let cwd = "";
  let healthCheck: string[] = [];
  for (const line of readFileSync(join(ROOT, "Dockerfile"), "utf8").split("\n")) {
    const [instruction, ...words] = line.split(" ");
    if (instruction === "FROM") {
      cwd = scratchFolder();
      stages.set(`--from=${words[2]}`, cwd);
    } else if (instruction === "COPY") {
      const stage = stages.get(words[0]);
      const target = words.pop();
      for (const source of words.slice(stage ? 1 : 0)) {
        if (!stage) expect(allowed).toContain(`!${source}`);
        const from = stage ? source.replace("/app", stage) : join(ROOT, source);
        cpSync(from, join(cwd, target.endsWith("/") ? source : target), { recursive: true, verbatimSymlinks: true });
      }
    } else if (instruction === "RUN" && ["npm", "node"].includes(words[0])) await run(cwd, words[0], ...words.slice(1));
    else if (instruction === "ENV") Object.assign(settings, Object.fromEntries(words.map((word) => word.split("="))));
    else if (instruction === "HEALTHCHECK") healthCheck = JSON.parse(line.slice(line.indexOf("[")));
  }
  const compiled = readdirSync(join(cwd, ".compiled"));
  Object.assign(settings, { PORT: String(await freePort()), HEALTH_HOST: "127.0.0.1" });
  const program = await expectGame({ cwd, command: [join(cwd, "bin/whenabouts.js")] }, settings);
  // The image's user could not compile anything.
  expect(readdirSync(join(cwd, ".compiled"))).toEqual(compiled);
  const check = async () => (await launch([], settings, { cwd, command: healthCheck }).ended).code;
  expect(await check()).toBe(0);
  await program.signal("SIGTERM");
  expect(await check()).toBe(1);
});

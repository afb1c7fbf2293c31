import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { systemd } from "../../../src/cli/setup/systemd.ts";
import { running } from "../../store/stores.ts";
import { standIn } from "../../support/processes/live.ts";
import { launch, ROOT, scratchFolder, settingsFor, startProcess } from "../../support/processes/process.ts";
import { hasRedis } from "../../support/processes/redis.ts";

const runs = (program: string) => spawnSync(program, ["--version"]).status === 0;
const [hasScript, hasSystemd, hasPython] = ["script", "systemd-analyze", "python3"].map(runs);

const WHENABOUTS = `"${process.execPath}" "${join(ROOT, "bin/whenabouts.js")}"`;
const ODD_NAME = `Ada's "50%h" $HOME <&> bot `;

const inTerminal = (line: string, settings = {}, cwd = scratchFolder()) =>
  launch([], { ...settings, SHELL: "/bin/sh" }, { command: ["script", "-qec", line, "/dev/null"], cwd });

test("init takes a piped token, and changes nothing unless Discord accepts it", async () => {
  const discord = await standIn();
  const cwd = scratchFolder();
  const before = `DISCORD_API_URL=${discord.apiUrl}\nPORT=nonsense\n`;
  writeFileSync(join(cwd, ".env"), before);
  const init = (input: string, ...args: string[]) => {
    const program = launch(["init", ...args], { DISCORD_API_URL: discord.apiUrl }, { cwd });
    program.stdin.end(input);
    return program.ended;
  };
  const refusals = await Promise.all([init(""), init("hunter2 and more\n"), init("hunter2\n")]);
  expect(refusals).toEqual(
    ["No token was given", "That is not a token", "Discord refused"].map((why) => ({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(`^${why}(?!.*hunter2).* Nothing was changed.\n$`),
    })),
  );
  expect(readFileSync(join(cwd, ".env"), "utf8")).toBe(before);
  const { code, stdout, stderr } = await init(`Bot ${discord.token}\r\n`, "--json");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(JSON.parse(stdout).inviteLink).toMatch(/client_id=\d+&scope=bot/);
  expect(readFileSync(join(cwd, ".env"), "utf8")).toBe(`${before}DISCORD_TOKEN=${discord.token}\n`);
});

test.runIf(hasScript)("on a terminal init shows no token, and Ctrl-C leaves the terminal as it was", async () => {
  const discord = await standIn();
  async function type(keys: string) {
    const cwd = scratchFolder();
    const line = `stty -g; ${WHENABOUTS} init; echo "exit $?"; stty -g`;
    const terminal = inTerminal(line, { DISCORD_API_URL: discord.apiUrl }, cwd);
    await terminal.printed(/It will not show/);
    terminal.stdin.write(keys);
    const { stdout } = await terminal.ended;
    const lines = stdout.trim().split("\r\n");
    expect(lines.at(-1)).toBe(lines[0]);
    expect(stdout).not.toContain(discord.token);
    return { stdout, cwd };
  }
  const [saved, cancelled] = await Promise.all([type(`${discord.token}x\u007f\r`), type(`${discord.token}\u0003`)]);
  expect(saved.stdout).toMatch(/oauth2\/authorize[\s\S]*npm start[\s\S]*exit 0/);
  expect(readFileSync(join(saved.cwd, ".env"), "utf8")).toBe(`DISCORD_TOKEN=${discord.token}\n`);
  expect(statSync(join(saved.cwd, ".env")).mode & 0o777).toBe(0o600);
  expect(cancelled.stdout).toContain("exit 1");
  expect(readdirSync(cancelled.cwd)).toEqual([]);
});

function verified(unit: string) {
  const file = join(scratchFolder(), "whenabouts.service");
  writeFileSync(file, unit);
  const verify = (env = {}) =>
    spawnSync("systemd-analyze", ["verify", file], { encoding: "utf8", env: { ...process.env, ...env } });
  expect(verify()).toMatchObject({ status: 0, stdout: "", stderr: "" });
  // At this level it prints the unit as it has understood it.
  const { stdout } = verify({ SYSTEMD_LOG_LEVEL: "debug" });
  const values = (name: string) => [...stdout.matchAll(new RegExp(`^\\s*${name}: (.*)`, "gm"))].map(([, text]) => text);
  // The words are quoted as for a shell. Only when it runs them does systemd make one dollar sign of two.
  const commands = values("Command Line").map((line) => line.replaceAll("\\$\\$", "\\$"));
  return { values, commands };
}

test.runIf(hasSystemd && hasPython)("both service files start the bot from a folder with an odd name", async () => {
  const discord = await standIn();
  const cwd = join(scratchFolder(), ODD_NAME);
  for (const name of ["bin", "commands", "src", "scripts", "package.json", "package-lock.json", "tsconfig.json"])
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  for (const name of ["decks", "node_modules"]) symlinkSync(join(ROOT, name), join(cwd, name));
  writeFileSync(join(cwd, ".env"), `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}\n`);
  const command = [process.execPath, join(cwd, "bin/whenabouts.js")];
  const print = (format: string, settings = {}) =>
    launch(["service", "--format", format], settings, { command, cwd }).ended;
  async function expectBot(command: string[], cwd: string, environment: object) {
    const bot = launch([], { ...environment }, { command, cwd });
    await bot.printed(/Whenabouts is running/);
    expect((await bot.signal("SIGTERM")).code).toBe(0);
  }

  const unit = await print("systemd", { REDIS_URL: "redis://:hunter2@127.0.0.1" });
  expect(unit.stderr).toMatch(/systemctl enable[\s\S]*Warning: .* put these there: REDIS_URL\.\n/);
  const { values, commands } = verified(unit.stdout);
  expect([values("User"), values("RestartSec"), values("Restart")]).toEqual([
    [userInfo().username],
    ["30s"],
    ["always"],
  ]);
  expect(commands).toHaveLength(2);
  const environment = Object.fromEntries(values("Environment").map((pair) => pair.split("=")));
  await expectBot(["/bin/sh", "-c", commands.join(" && exec ")], values("WorkingDirectory")[0], environment);

  const plist = await print("launchd");
  const reader = "import json, plistlib, sys; print(json.dumps(plistlib.loads(sys.stdin.buffer.read())))";
  const job = JSON.parse(spawnSync("python3", ["-c", reader], { input: plist.stdout, encoding: "utf8" }).stdout);
  expect(job).toMatchObject({ UserName: userInfo().username, KeepAlive: true, RunAtLoad: true, ThrottleInterval: 30 });
  await expectBot(job.ProgramArguments, job.WorkingDirectory, job.EnvironmentVariables);
  for (const secret of [discord.token, "hunter2"]) expect(JSON.stringify([unit, plist])).not.toContain(secret);
});

test.runIf(hasSystemd).each([`${ODD_NAME}\\n`, "50% of it"])("systemd runs a Node in the folder %j", async (name) => {
  const folder = join(scratchFolder(), name);
  mkdirSync(folder);
  const node = join(folder, "node");
  symlinkSync(process.execPath, node);
  const { commands } = verified(systemd.fileFor({ node, program: "--version", folder, user: "root", environment: {} }));
  expect(spawnSync("/bin/sh", ["-c", commands[0]], { encoding: "utf8" }).stdout).toBe(`${process.version}\n`);
});

test("two processes write one backup, and the doctor tells of it and whether they run", async () => {
  const discord = await standIn();
  discord.addGuild();
  const folder = join(scratchFolder(), "backups");
  const shared = { DATA_DIR: scratchFolder(), BACKUP_DIR: folder, SHARD_COUNT: "2" };
  async function doctor(flags = [], more = {}) {
    const { code, stdout } = await launch(["doctor", "--json", ...flags], {
      ...settingsFor(discord),
      ...shared,
      ...more,
    }).ended;
    const { running, checks } = JSON.parse(stdout);
    return { code, running, ...Object.fromEntries(checks.map(({ check, message }) => [`${check}Says`, message])) };
  }
  expect(await doctor()).toMatchObject({ running: false, runningSays: expect.stringContaining("never") });
  const bots = await Promise.all(["0", "1"].map((id) => startProcess(discord, { ...shared, SHARD_IDS: id })));
  await Promise.any(bots.map((bot) => bot.current.printed(/backup is written/)));
  expect(await doctor(["--strict"])).toMatchObject({
    code: 0,
    running: true,
    backupSays: expect.stringContaining(folder),
  });
  expect(await doctor(["--strict"], { SHARD_COUNT: "3" })).toMatchObject({
    code: 1,
    running: false,
    runningSays: expect.stringMatching(/: 2\.$/),
  });
  await Promise.all([bots[0].stop(), bots[1].kill()]);
  expect(await doctor()).toMatchObject({ code: 0, running: false, runningSays: expect.stringMatching(/seconds? ago/) });
  expect(readdirSync(folder)).toHaveLength(1);
  expect(bots.flatMap((bot) => bot.errors())).toEqual([]);
});

test.runIf(hasRedis)(
  "with a full store, a backup still works and the doctor does not call the bot stopped",
  async () => {
    const redis = await running();
    const settings = { REDIS_URL: redis.url };
    await redis.call("CONFIG", "SET", "maxmemory", "1");
    const [backup, doctor] = await Promise.all([
      launch(["backup", "games.gz"], settings).ended,
      launch(["doctor"], settings).ended,
    ]);
    expect(backup).toMatchObject({ code: 0, stderr: "" });
    expect(doctor.stdout).toMatch(/^PROBLEM +store .*takes no writes[\s\S]*^WARNING +running +It is not known/m);
  },
);

test("the playground writes no backup", async () => {
  const folder = scratchFolder();
  const playground = launch([], { PORT: "0", BACKUP_DIR: join(folder, "backups") });
  const [url] = await playground.printed(/http:\/\/127\.0\.0\.1:\d+/);
  await fetch(url);
  await playground.signal("SIGTERM");
  expect(readdirSync(folder)).toEqual([]);
});

test.runIf(hasScript)("backup and restore show progress on a terminal, but not in a pipe or with --json", async () => {
  const lines = [
    `restore "${join(ROOT, "test/fixtures/releases/1/store.backup")}"`,
    "backup games.gz",
    "backup games.gz | cat",
    "backup games.gz --json",
  ];
  const { stdout } = await inTerminal(lines.map((line) => `${WHENABOUTS} ${line}`).join("; ")).ended;
  const [restored, saved, piped, json] = stdout.replaceAll("\r\u001b[K", "|").split("\r\n");
  expect(restored).toMatch(/^\|Checking the file: 0%.*\|Restoring: .*\|Restored \d+ keys/);
  expect(saved).toMatch(/^\|Saving: 0%.*\|Saved \d+ keys to games.gz.$/);
  expect(piped).toMatch(/^Saved \d+ keys to games.gz.$/);
  expect(JSON.parse(json).file).toBe("games.gz");
});

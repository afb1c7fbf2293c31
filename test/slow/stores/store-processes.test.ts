import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { entriesOf } from "../../store/contract.ts";
import { opened } from "../../store/stores.ts";
import { scratchFolder } from "../../support/processes/process.ts";

function start(name, dataDir) {
  const program = fileURLToPath(new URL(`../../store/${name}.ts`, import.meta.url));
  const child = spawn(process.execPath, ["--import", "tsx", program, dataDir], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const printed = [];
  const lines = createInterface(child.stdout).on("line", (line) => printed.push(Number(line)));
  const closed = once(child, "close");
  return {
    printed,
    accepted: () => printed.map((count) => `${child.pid}:${count}`),
    /** Waits for so many more lines, or for the end of the process, which `kill` reports. */
    prints(more) {
      const wanted = printed.length + more;
      return Promise.race([closed, new Promise((done) => lines.on("line", () => printed.length >= wanted && done()))]);
    },
    async kill() {
      child.kill("SIGKILL");
      expect(await closed).toEqual([null, "SIGKILL"]);
    },
  };
}

async function killedAfter(commits, dataDir, accepted) {
  const writer = start("writer", dataDir);
  await writer.prints(commits);
  await writer.kill();
  accepted.push(...writer.accepted());
}

async function expectWhole(store, accepted) {
  const [{ document }, { members }] = await entriesOf(store, [0]);
  expect(document.body).toBe(`${document.version} `.repeat(2000));
  expect(members.map(({ score }) => score)).toEqual(Array.from({ length: document.version }, (_, at) => at + 1));
  const logged = new Set(members.map(({ member }) => member));
  expect(accepted.filter((move) => !logged.has(move))).toEqual([]);
}

test.each([
  ["alone", false],
  ["while a third has it open", true],
])("two processes share the embedded store %s, and kill -9 loses and doubles nothing", async (_, watched) => {
  const dataDir = scratchFolder();
  const watcher = watched ? await opened({ dataDir }) : undefined;
  const accepted = [];
  for (let round = 0; round < 6; round++) {
    await Promise.all([20 + round * 7, 100].map((commits) => killedAfter(commits, dataDir, accepted)));
    const store = watcher ?? (await opened({ dataDir }));
    await expectWhole(store, accepted);
    if (!watcher) await store.close();
  }
});

test("opening the embedded store takes back nothing that another process commits meanwhile", async () => {
  const dataDir = scratchFolder();
  const writer = start("writer", dataDir);
  const opener = start("opener", dataDir);
  await Promise.all([writer.prints(1), opener.prints(1)]);
  await Promise.all([writer.prints(3000), opener.prints(1500)]);
  await Promise.all([writer.kill(), opener.kill()]);
  await expectWhole(await opened({ dataDir }), writer.accepted());
  expect(writer.printed.filter((count, at) => count !== at + 1)).toEqual([]);
  expect(opener.printed.filter((count, at) => count < opener.printed[at - 1])).toEqual([]);
});

test("a process can open the embedded store just as the last other one closes it", async () => {
  const dataDir = scratchFolder();
  const openers = [start("opener", dataDir), start("opener", dataDir)];
  await Promise.all(openers.map((opener) => opener.prints(1)));
  await Promise.all(openers.map((opener) => opener.prints(1000)));
  await Promise.all(openers.map((opener) => opener.kill()));
});

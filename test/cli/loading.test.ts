import { cpSync, mkdirSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { launch, ROOT, scratchFolder } from "../support/processes/process.ts";

const MAIN = `
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { z } from "zod";
import manifest from "../package.json" with { type: "json" };
const { word } = await import("./word.ts");
console.log(z.string().parse(word), manifest.name, readFileSync(new URL("./note.txt", import.meta.url), "utf8"));
new Worker(new URL("./pictures/start-worker.js", import.meta.url));
`;

/** The real launcher round a program of a few lines. */
function tinyPackage() {
  const root = scratchFolder();
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (const path of ["bin", "tsconfig.json", "src/pictures/start-worker.js"])
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"));
  write("package.json", '{ "name": "tiny", "type": "module" }');
  write("src/main.ts", MAIN);
  write("src/word.ts", 'export const word: string = "one";');
  write("src/note.txt", "note");
  write("src/pictures/worker.ts", 'console.log("worker" as string);');
  return {
    root,
    write,
    run: (...flags: string[]) =>
      launch([], {}, { command: [process.execPath, ...flags, join(root, "bin/whenabouts.js")] }).ended,
    folders: () => readdirSync(join(root, ".compiled")).map((name) => join(root, ".compiled", name)),
  };
}

const RAN = { code: 0, stdout: "one tiny note\nworker\n", stderr: "" };

test("processes that start at once share one compiled copy, which finds the files beside its source", async () => {
  const { run, folders } = tinyPackage();
  expect(await Promise.all([run(), run(), run()])).toEqual([RAN, RAN, RAN]);
  expect(folders()).toHaveLength(1);
});

test("a second start compiles nothing", async () => {
  const { run, folders } = tinyPackage();
  await run();
  writeFileSync(join(folders()[0], "src/word.js"), 'export const word = "kept";');
  expect((await run()).stdout).toContain("kept");
});

test("an edit that keeps a file's size and time is run, and the old copy goes", async () => {
  const { root, run, write, folders } = tinyPackage();
  utimesSync(join(root, "src/word.ts"), 1, 1);
  await run();
  utimesSync(folders()[0], 1, 1);
  write("src/word.ts", 'export const word: string = "two";');
  utimesSync(join(root, "src/word.ts"), 1, 1);
  expect((await run()).stdout).toContain("two");
  expect(folders()).toHaveLength(1);
});

test("where nothing can be written, the program and its worker run all the same", async () => {
  const { run, write } = tinyPackage();
  // Permissions do not stop root, but a file in the folder's place does.
  write(".compiled", "");
  expect(await run()).toEqual({ ...RAN, stderr: expect.stringContaining("The source was not compiled") });
});

test("with source maps on, a stack trace names the source's line", async () => {
  const { run, write } = tinyPackage();
  write("src/word.ts", 'interface Gone {\n  a: 1;\n}\n\n// Gone too.\nconsole.error(new Error("Here").stack);');
  expect((await run("--enable-source-maps")).stderr).toMatch(/Here\n.*[\\/]src[\\/]word\.ts:6:/);
});

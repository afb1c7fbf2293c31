import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { launch, ROOT, scratchFolder } from "../support/processes/process.ts";

const WANTED = {
  "": { version: "0.1.0" },
  "node_modules/a": { version: "2.0.0" },
  "node_modules/tool": { version: "1.0.0", dev: true },
  "node_modules/for-windows": { version: "1.0.0", optional: true },
};

test.skipIf(process.platform === "win32").each([
  [{ a: "2.0.0" }, [], ""],
  [{ a: "1.0.0" }, [], "ci --omit=dev"],
  [{}, [], "ci --omit=dev"],
  [{ a: "2.0.0" }, ["--dev"], "ci --include=dev"],
])("with %j installed and the flags %j, npm is told %j", async (versions, flags, told) => {
  const root = scratchFolder();
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  const packages = Object.entries(versions).map(([name, version]) => [`node_modules/${name}`, { version }]);
  for (const [path] of packages) write(`${path}/package.json`, "{}");
  write("node_modules/.package-lock.json", JSON.stringify({ packages: Object.fromEntries(packages) }));
  write("package-lock.json", JSON.stringify({ packages: WANTED }));
  write("path/npm", '#!/bin/sh\necho "npm was told $*"');
  const script = join(root, "scripts/install.mjs");
  cpSync(join(ROOT, "scripts/install-if-needed.js"), script);
  const { code, stderr } = await launch(flags, { PATH: join(root, "path") }, { command: [process.execPath, script] })
    .ended;
  expect({ code, told: /npm was told (.*)/.exec(stderr)?.[1] ?? "" }).toEqual({ code: 0, told });
});

import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { saveToken } from "../../src/cli/setup/env-file.ts";
import { scratchFolder } from "../support/processes/process.ts";

test.each([
  ["utf8", "PORT=1", "PORT=1\nDISCORD_TOKEN=new\n"],
  ["utf8", "# mine\nDISCORD_TOKEN=\nPORT=1\n", "# mine\nDISCORD_TOKEN=new\nPORT=1\n"],
  ["utf8", 'export DISCORD_TOKEN="old" # why\nA=é\n', "export DISCORD_TOKEN=new # why\nA=é\n"],
  [
    "utf8",
    "DISCORD_TOKEN=a\n#DISCORD_TOKEN=b\nDISCORD_TOKEN=c\n",
    "DISCORD_TOKEN=new\n#DISCORD_TOKEN=b\nDISCORD_TOKEN=new\n",
  ],
  ["utf8", 'A="one\nDISCORD_TOKEN=x\ntwo"\n', 'A="one\nDISCORD_TOKEN=x\ntwo"\nDISCORD_TOKEN=new\n'],
  ["utf8", "\uFEFFDISCORD_TOKEN=old\r\nA=1\r\n", "\uFEFFDISCORD_TOKEN=new\r\nA=1\r\n"],
  ["latin1", "# Zürich\n", "# Zürich\nDISCORD_TOKEN=new\n"],
  ["utf16le", "\uFEFFA=1\r\nB=2", "\uFEFFA=1\r\nB=2\r\nDISCORD_TOKEN=new\r\n"],
] as const)("saving the token changes nothing else in a %s file of %j", (encoding, before, after) => {
  const folder = scratchFolder();
  const file = join(folder, ".env");
  writeFileSync(file, before, { encoding, mode: 0o644 });
  saveToken(file, "new");
  expect(readFileSync(file)).toEqual(Buffer.from(after, encoding));
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual([".env"]);
});

test("a .env that is a link stays one", () => {
  const [link, target] = [join(scratchFolder(), ".env"), join(scratchFolder(), "settings")];
  writeFileSync(target, "A=1\n");
  symlinkSync(target, link);
  saveToken(link, "new");
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readFileSync(target, "utf8")).toBe("A=1\nDISCORD_TOKEN=new\n");
});

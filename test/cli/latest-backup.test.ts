import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { nameAt } from "../../src/cli/backups/folder.ts";
import { noteBackup } from "../../src/cli/backups/records.ts";
import { checkBackups } from "../../src/cli/doctor/backups.ts";
import { DAY, HOUR } from "../../src/time.ts";
import { opened } from "../store/stores.ts";
import { scratchFolder } from "../support/processes/process.ts";

it("doctor names the newer of the backup that the store has noted and the one that lies in the folder", async () => {
  let now = Date.UTC(2030, 0, 15);
  const store = await opened({ now: () => now });
  const folder = scratchFolder();
  const [byHand, daily] = [join(folder, "by-hand.gz"), join(folder, nameAt(now + 2 * DAY))];
  for (const file of [byHand, daily]) writeFileSync(file, "");
  const doctor = () => checkBackups(store, { folder, keep: 7 });
  await noteBackup(store, byHand);
  now += 2 * DAY + HOUR;
  expect(await doctor()).toEqual({ check: "backup", ok: true, message: expect.stringContaining(daily) });
  await noteBackup(store, byHand);
  expect(await doctor()).toEqual({ check: "backup", ok: true, message: expect.stringContaining(byHand) });
});

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { BackupSettings } from "../../config.ts";
import type { Store } from "../../store/store.ts";
import { DAY, HOUR } from "../../time.ts";
import { dailyBackupsIn, timeOf } from "../backups/folder.ts";
import { DAILY, dailyDocuments, type Latest, latestBackup } from "../backups/records.ts";
import { reasonOf } from "../terminal.ts";
import { ago, type Finding, warning } from "./finding.ts";

const OVERDUE_MS = DAY + 2 * HOUR;

/** A restored store knows of no backup, but the folder still does. */
async function latestIn(folder: string): Promise<Latest | undefined> {
  const [name] = existsSync(folder) ? await dailyBackupsIn(folder) : [];
  return name ? { file: resolve(folder, name), at: timeOf(name) } : undefined;
}

export async function checkBackups(store: Store, settings: BackupSettings | undefined): Promise<Finding> {
  const check = "backup";
  let inFolder: Latest | undefined;
  try {
    inFolder = settings && (await latestIn(settings.folder));
  } catch (error) {
    return { check, ok: false, message: `BACKUP_DIR cannot be read: ${reasonOf(error)}.` };
  }
  const noted = await latestBackup(store);
  const latest = inFolder && inFolder.at > (noted?.at ?? 0) ? inFolder : noted;
  const isHere = latest && existsSync(latest.file);
  const found = latest
    ? `The last was made ${ago(store.now() - latest.at)}: ${latest.file}${isHere ? "" : ", which is not there, or on another machine"}.`
    : "This store has no record of a backup.";
  const daily = settings && (await dailyDocuments.get(store, DAILY));
  if (daily?.state.kind === "failed")
    return { check, ok: false, message: `The daily backup failed: ${daily.state.reason}. Check BACKUP_DIR. ${found}` };
  if (isHere && store.now() - latest.at < OVERDUE_MS) return { check, ok: true, message: found };
  const advice = settings
    ? "The bot writes one each day while it runs. Restart it if BACKUP_DIR is new."
    : "For one each day, add BACKUP_DIR=backups to .env and restart the bot.";
  return warning(check, `${found} ${advice}`);
}

import { existsSync, readFileSync, statSync } from "node:fs";
import { isIP } from "node:net";
import { parseEnv } from "node:util";
import { z } from "zod";
import { messageOf } from "./errors.ts";

const whole = (min: number, max: number): z.ZodType<number> => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};

const address = z.url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" });

/** "0,1" or "0-3". */
const shardIds = z
  .string()
  .regex(/^\d{1,4}(-\d{1,4})?(\s*,\s*\d{1,4}(-\d{1,4})?)*$/, "must be a list such as 0,1 or a range such as 0-3")
  .refine(
    (list) => [...list.matchAll(/(\d+)-(\d+)/g)].every(([, from, to]) => Number(from) <= Number(to)),
    "has a range that runs backwards",
  )
  .transform((list) =>
    list.split(",").flatMap((part) => {
      const [from = 0, to = from] = part.split("-").map(Number);
      return Array.from({ length: to - from + 1 }, (_, index) => from + index);
    }),
  );

const environmentSchema = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .regex(/^[ -~]+$/, "has a line break or another character that no token has: copy it again")
      .transform((token) => token.replace(/^Bot\s+/i, ""))
      .optional(),
    DISCORD_API_URL: address.transform((url) => url.replace(/\/+$/, "")).optional(),
    REDIS_URL: z.string().optional(),
    DATA_DIR: z.string().default("data"),
    DECKS_DIR: z
      .string()
      .refine((path) => existsSync(path) && statSync(path).isDirectory(), "must be a folder that exists")
      .optional(),
    BACKUP_DIR: z.string().optional(),
    BACKUP_KEEP: whole(1, 1000).default(7),
    PORT: whole(0, 65_535).optional(),
    HEALTH_HOST: z.string().refine(isIP, "must be an IP address, such as 127.0.0.1").optional(),
    LOG_LEVEL: z
      .enum(
        ["fatal", "error", "warn", "info", "debug", "trace", "silent"],
        "must be fatal, error, warn, info, debug, trace or silent",
      )
      .default("info"),
    NODE_ENV: z.string().optional(),
    SHARD_IDS: shardIds.optional(),
    SHARD_COUNT: whole(1, 9999).optional(),
    DISCORD_GLOBAL_LIMIT: whole(1, 1_000_000).default(50),
    PRIVACY_URL: address.optional(),
  })
  .refine(({ SHARD_IDS, SHARD_COUNT = 0 }) => !SHARD_IDS || SHARD_IDS.every((id) => id < SHARD_COUNT), {
    path: ["SHARD_IDS"],
    when: ({ issues }) => issues.length === 0,
    error: "needs SHARD_COUNT, and each id must be below it",
  });

export const SETTINGS = Object.keys(environmentSchema.shape);

export interface BackupSettings {
  readonly folder: string;
  /** How many daily backups stay. */
  readonly keep: number;
}

export interface Config {
  readonly token?: string;
  readonly apiUrl?: string;
  readonly redisUrl?: string;
  readonly dataDir: string;
  readonly decksDir?: string;
  readonly backups?: BackupSettings;
  readonly port?: number;
  readonly healthHost?: string;
  readonly logLevel: string;
  readonly isProduction: boolean;
  readonly shards?: { readonly ids: readonly number[]; readonly count: number };
  readonly globalLimit: number;
  readonly privacyUrl?: string;
}

export const ENV_FILE = ".env";

type Settings = Readonly<Record<string, string | undefined>>;

/** Windows' editors and shells may write a byte order mark, or UTF-16. */
export const encodingOfEnvFile = (bytes: Buffer): "utf-16le" | "utf-8" => (bytes[0] === 0xff ? "utf-16le" : "utf-8");

export const parseEnvFile = (bytes: Buffer): Settings =>
  parseEnv(new TextDecoder(encodingOfEnvFile(bytes)).decode(bytes)) as Settings;

export function readEnvFile(file: string): Settings {
  try {
    return existsSync(file) ? parseEnvFile(readFileSync(file)) : {};
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

/** The environment wins over the file. */
export function loadEnvFile(file: string): void {
  for (const [name, value] of Object.entries(readEnvFile(file))) process.env[name] ||= value;
}

/** An empty setting counts as missing. The error is one line, and never repeats a value, which may be a secret. */
export function readConfig(environment: Settings): Config {
  const set = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = environmentSchema.safeParse(Object.fromEntries(set));
  if (!parsed.success)
    throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join(".")} ${message}.`).join(" "));
  const env = parsed.data;
  const count = env.SHARD_COUNT;
  return {
    token: env.DISCORD_TOKEN,
    apiUrl: env.DISCORD_API_URL,
    redisUrl: env.REDIS_URL,
    dataDir: env.DATA_DIR,
    decksDir: env.DECKS_DIR,
    backups: env.BACKUP_DIR ? { folder: env.BACKUP_DIR, keep: env.BACKUP_KEEP } : undefined,
    port: env.PORT,
    healthHost: env.HEALTH_HOST,
    logLevel: env.LOG_LEVEL,
    isProduction: env.NODE_ENV === "production",
    shards: count === undefined ? undefined : { ids: [...new Set(env.SHARD_IDS ?? Array(count).keys())], count },
    globalLimit: env.DISCORD_GLOBAL_LIMIT,
    privacyUrl: env.PRIVACY_URL,
  };
}

import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ApplicationCommandType, type REST, Routes } from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import { backOff, HOUR, SECOND } from "../../time.ts";
import type { Command } from "../command.ts";
import { reasonOf } from "./login.ts";

const RETRY = { first: 2 * SECOND, longest: HOUR };
const FIRST_ATTEMPT_PATIENCE = 20 * SECOND;

/** What we may set. Discord adds ids, versions and defaults to what it returns. */
const FIELDS = new Set([
  "name",
  "name_localizations",
  "description",
  "description_localizations",
  "type",
  "options",
  "choices",
  "value",
  "required",
  "autocomplete",
  "min_value",
  "max_value",
  "min_length",
  "max_length",
  "channel_types",
  "file_types",
  "contexts",
  "integration_types",
  "default_member_permissions",
  "nsfw",
]);

const isUnset = (value: unknown): boolean =>
  value === undefined || value === null || value === false || (Array.isArray(value) && value.length === 0);

/** Discord ignores a translation that repeats the default. */
function differing(translations: unknown, original: unknown): object | undefined {
  const entries = Object.entries(translations ?? {}).filter(([, text]) => text !== original);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function essence(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(essence);
  if (typeof value !== "object" || value === null) return value;
  const all = new Map<string, unknown>(Object.entries(value));
  const fields = [...all].map(([key, field]): [string, unknown] => {
    const translated = /^(.+)_localizations$/.exec(key)?.[1];
    return [key, translated ? differing(field, all.get(translated)) : essence(field)];
  });
  return Object.fromEntries(fields.filter(([key, field]) => FIELDS.has(key) && !isUnset(field)));
}

const registeredSchema = z.array(
  z.looseObject({ name: z.string(), type: z.int().default(ApplicationCommandType.ChatInput) }),
);
type Registered = z.infer<typeof registeredSchema>[number];

async function registered(rest: REST, application: string): Promise<Registered[]> {
  const query = new URLSearchParams({ with_localizations: "true" });
  return registeredSchema.parse(await rest.get(Routes.applicationCommands(application), { query }));
}

const hasAll = (present: readonly Registered[], commands: readonly Command[]): boolean =>
  commands.every(({ definition }) => {
    const wanted = essence({ ...definition.toJSON(), type: ApplicationCommandType.ChatInput });
    return present.some((other) => isDeepStrictEqual(essence(other), wanted));
  });

export const areRegistered = async (rest: REST, application: string, commands: readonly Command[]): Promise<boolean> =>
  hasAll(await registered(rest, application), commands);

/**
 * Only when they have changed: replacing a command makes everyone's Discord load it again. The call replaces all of the
 * app's commands, so those that are not ours, such as an Activity's Entry Point, are sent back as they are.
 */
async function register(rest: REST, application: string, commands: readonly Command[]): Promise<boolean> {
  const present = await registered(rest, application);
  if (hasAll(present, commands)) return false;
  const isOurs = ({ name, type }: Registered): boolean =>
    type === ApplicationCommandType.ChatInput && commands.some(({ definition }) => definition.name === name);
  const others = present.filter((other) => !isOurs(other)).map(({ application_id, version, ...settable }) => settable);
  const body = [...commands.map(({ definition }) => definition.toJSON()), ...others];
  await rest.put(Routes.applicationCommands(application), { body });
  return true;
}

/**
 * Tries until it works or `stopping` is aborted, since the commands of the last start still serve meanwhile. Resolves
 * after the first attempt, or sooner when Discord makes that wait.
 */
export function keepRegistering(
  rest: REST,
  application: string,
  commands: readonly Command[],
  log: Logger,
  stopping: AbortSignal,
): Promise<void> {
  async function attempt(number: number): Promise<void> {
    if (stopping.aborted) return;
    try {
      if (await register(rest, application, commands)) log.info("Registered the commands");
    } catch (err) {
      if (stopping.aborted) return;
      const retryMs = backOff(number, RETRY.first, RETRY.longest);
      log.warn({ err, retryMs }, `Cannot register the commands with Discord, and will try again: ${reasonOf(err)}`);
      setTimeout(attempt, retryMs, number + 1).unref();
    }
  }
  return Promise.race([attempt(1), pause(FIRST_ATTEMPT_PATIENCE, undefined, { ref: false })]);
}

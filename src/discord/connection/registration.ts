import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import { backOff, HOUR, SECOND } from "../../time.ts";
import type { Command } from "../command.ts";
import { type Application, allowsUserInstall, readApplication } from "./application.ts";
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

/** Where people may install the app, every command is offered everywhere. One that needs a server says so when used. */
const EVERYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
};

/** Discord refuses a command for a kind of installation that the application does not allow. */
const definitionsFor = (application: Application, commands: readonly Command[]): object[] =>
  commands.map(({ definition }) => ({ ...definition.toJSON(), ...(allowsUserInstall(application) && EVERYWHERE) }));

const hasAll = (present: readonly Registered[], definitions: readonly object[]): boolean =>
  definitions.every((definition) => {
    const wanted = essence({ ...definition, type: ApplicationCommandType.ChatInput });
    return present.some((other) => isDeepStrictEqual(essence(other), wanted));
  });

export const areRegistered = async (
  rest: REST,
  application: Application,
  commands: readonly Command[],
): Promise<boolean> => hasAll(await registered(rest, application.id), definitionsFor(application, commands));

/**
 * Only when they have changed: replacing a command makes everyone's Discord load it again. The call replaces all of the
 * app's commands, so those that are not ours, such as an Activity's Entry Point, are sent back as they are.
 */
async function register(rest: REST, application: Application, commands: readonly Command[]): Promise<boolean> {
  const present = await registered(rest, application.id);
  const definitions = definitionsFor(application, commands);
  if (hasAll(present, definitions)) return false;
  const isOurs = ({ name, type }: Registered): boolean =>
    type === ApplicationCommandType.ChatInput && commands.some(({ definition }) => definition.name === name);
  const others = present.filter((other) => !isOurs(other)).map(({ application_id, version, ...settable }) => settable);
  await rest.put(Routes.applicationCommands(application.id), { body: [...definitions, ...others] });
  return true;
}

/**
 * Tries until it works or `stopping` is aborted, since the commands of the last start still serve meanwhile. Resolves
 * after the first attempt, or sooner when Discord makes that wait, to the application if it has been read by then.
 */
export async function keepRegistering(
  rest: REST,
  commands: readonly Command[],
  log: Logger,
  stopping: AbortSignal,
): Promise<Application | undefined> {
  let application: Application | undefined;
  async function attempt(number: number): Promise<void> {
    if (stopping.aborted) return;
    try {
      application = await readApplication(rest);
      if (await register(rest, application, commands)) log.info("Registered the commands");
    } catch (err) {
      if (stopping.aborted) return;
      const retryMs = backOff(number, RETRY.first, RETRY.longest);
      log.warn({ err, retryMs }, `Cannot register the commands with Discord, and will try again: ${reasonOf(err)}`);
      setTimeout(attempt, retryMs, number + 1).unref();
    }
  }
  await Promise.race([attempt(1), pause(FIRST_ATTEMPT_PATIENCE, undefined, { ref: false })]);
  return application;
}

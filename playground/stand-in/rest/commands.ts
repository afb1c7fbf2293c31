import { apiError, invalidField, parseBody } from "../errors.ts";
import { allowsUserInstall, Install } from "../installs.ts";
import { CommandType, commandList, type RegisteredCommand } from "../schemas/commands.ts";
import type { World } from "../world.ts";
import type { Call, Handler, Routes } from "./route.ts";

function withoutEchoes(translations: object, original: unknown): object | null {
  const differing = Object.entries(translations).filter(([, text]) => text !== original);
  return differing.length > 0 ? Object.fromEntries(differing) : null;
}

/** Discord adds its defaults and leaves out what is empty or translates nothing, which trips a naive comparison. */
function wireCommand(world: World, command: RegisteredCommand, call: Call, full: boolean): object {
  const trimmed = JSON.stringify(command, function (this: Record<string, unknown>, key, given: unknown) {
    const field = /^(.+)_localizations$/.exec(key)?.[1];
    const value = field && given ? withoutEchoes(given, this[field]) : given;
    const isEmpty = value === null || (Array.isArray(value) && value.length === 0);
    const isDefault = key === "required" && value === false;
    return isEmpty || isDefault || (!full && field) ? undefined : value;
  });
  const guild_id = call.param("guild_id");
  return {
    application_id: world.bot.id,
    type: 1,
    default_member_permissions: null,
    nsfw: false,
    ...(guild_id ? { guild_id } : { dm_permission: true, contexts: null, integration_types: [0] }),
    ...(full && { name_localizations: null, description_localizations: null }),
    ...JSON.parse(trimmed),
  };
}

export function commandRoutes(world: World): Routes {
  const scopeOf = (call: Call): string => {
    if (call.param("application_id") !== world.bot.id) throw apiError(10002);
    const guildId = call.param("guild_id");
    if (guildId && !world.guilds.get(guildId)?.members.has(world.bot.id)) throw apiError(50001);
    return guildId || "global";
  };
  const list: Handler = (call) => {
    const full = call.query.get("with_localizations") === "true";
    return (world.commands.get(scopeOf(call)) ?? []).map((c) => wireCommand(world, c, call, full));
  };
  const replace: Handler = (call) => {
    const scope = scopeOf(call);
    const commands = parseBody(commandList, call.body).map((command) => ({
      ...command,
      id: world.commands.get(scope)?.find((c) => c.name === command.name)?.id ?? world.nextId(),
      version: world.nextId(),
    }));
    if (!allowsUserInstall(world) && commands.some((command) => command.integration_types?.includes(Install.user)))
      throw invalidField("integration_types", "The application does not support user installs");
    const hasEntryPoint = (all: RegisteredCommand[] = []): boolean =>
      all.some(({ type }) => type === CommandType.entryPoint);
    if (hasEntryPoint(world.commands.get(scope)) && !hasEntryPoint(commands)) throw apiError(50240);
    world.commands.set(scope, commands);
    return commands.map((command) => wireCommand(world, command, call, true));
  };
  return {
    "GET /applications/{application_id}/commands": list,
    "PUT /applications/{application_id}/commands": replace,
    "GET /applications/{application_id}/guilds/{guild_id}/commands": list,
    "PUT /applications/{application_id}/guilds/{guild_id}/commands": replace,
  };
}

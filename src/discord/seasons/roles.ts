import { RESTJSONErrorCodes as Code, PermissionsBitField, type REST, Routes } from "discord.js";
import { z } from "zod";
import { addHolder, holdersOf, removeHolder } from "../../community/seasons/role-holders.ts";
import { serverSettings } from "../../community/settings/server-settings.ts";
import type { Services } from "../command.ts";
import { codeOf, hasCode } from "../messages/rest-errors.ts";

const MODERATING = new PermissionsBitField([
  "Administrator",
  "BanMembers",
  "BypassSlowmode",
  "DeafenMembers",
  "KickMembers",
  "ManageChannels",
  "ManageEvents",
  "ManageGuild",
  "ManageGuildExpressions",
  "ManageMessages",
  "ManageNicknames",
  "ManageRoles",
  "ManageThreads",
  "ManageWebhooks",
  "ModerateMembers",
  "MoveMembers",
  "MuteMembers",
  "PinMessages",
  "ViewAuditLog",
  "ViewGuildInsights",
]);

const roleSchema = z.object({ id: z.string(), position: z.int(), permissions: z.string(), managed: z.boolean() });
type Role = z.infer<typeof roleSchema>;
const serverSchema = z.object({ id: z.string(), owner_id: z.string(), roles: z.array(roleSchema) });
type Server = z.infer<typeof serverSchema>;
const memberSchema = z.object({ roles: z.array(z.string()) });
const channelsSchema = z.array(
  z.object({ permission_overwrites: z.array(z.object({ id: z.string(), allow: z.string() })).nullish() }),
);

/** Why a role is not given. Each has the message `role-<trouble>`. */
export type RoleTrouble =
  "gone" | "not-givable" | "moderates" | "beyond-you" | "no-permission" | "beyond-me" | "refused";

/** Of two roles at one position, the older is the higher. */
const isAbove = (a: Role, b: Role): boolean =>
  a.position > b.position || (a.position === b.position && BigInt(a.id) < BigInt(b.id));

/**
 * Whether someone could give the role. An interaction's permissions include Manage Roles for anyone who may edit that one
 * channel's permissions, so this goes by the server's roles instead.
 */
async function mayGive(
  rest: REST,
  server: Server,
  user: string,
  role: Role,
): Promise<"may" | "noPermission" | "tooLow"> {
  if (user === server.owner_id) return "may";
  const { roles } = memberSchema.parse(await rest.get(Routes.guildMember(server.id, user)));
  const held = server.roles.filter(({ id }) => id === server.id || roles.includes(id));
  if (!new PermissionsBitField(held.map(({ permissions }) => BigInt(permissions))).has("ManageRoles"))
    return "noPermission";
  return held.some((own) => own.id !== server.id && isAbove(own, role)) ? "may" : "tooLow";
}

async function moderates({ store, messenger }: Services, server: Server, role: Role): Promise<boolean> {
  const channels = channelsSchema.parse(await messenger.rest.get(Routes.guildChannels(server.id)));
  const overwrites = channels.flatMap((channel) => channel.permission_overwrites ?? []);
  const granted = [role.permissions, ...overwrites.filter(({ id }) => id === role.id).map(({ allow }) => allow)];
  const runsQuizzes = (await serverSettings(store, server.id)).role === role.id;
  return runsQuizzes || granted.some((permissions) => (BigInt(permissions) & MODERATING.bitfield) !== 0n);
}

/** Why the bot would not give this role now, or on behalf of `manager`. It asks Discord, since roles may have changed. */
export async function troubleWithRole(
  services: Services,
  home: string,
  wanted: string,
  manager?: string,
): Promise<RoleTrouble | undefined> {
  const { rest } = services.messenger;
  const server = serverSchema.parse(await rest.get(Routes.guild(home)));
  const role = server.roles.find(({ id }) => id === wanted);
  if (!role) return "gone";
  if (role.managed || role.id === home) return "not-givable";
  if (await moderates(services, server, role)) return "moderates";
  if (manager && (await mayGive(rest, server, manager, role)) !== "may") return "beyond-you";
  const verdict = await mayGive(rest, server, services.servers.botId, role);
  return ({ may: undefined, noPermission: "no-permission", tooLow: "beyond-me" } as const)[verdict];
}

/** Someone who has left the server needs no role. */
function unlessGone(error: unknown): void {
  if (!hasCode(error, Code.UnknownMember, Code.UnknownUser)) throw error;
}

export async function takeRole(
  { store, messenger }: Services,
  home: string,
  role: string,
  user: string,
): Promise<void> {
  await messenger.rest.delete(Routes.guildMemberRole(home, user, role)).catch(unlessGone);
  await removeHolder(store, home, role, user);
}

/** Gives the role to the champions, and takes it from those who had it from the bot. It is safe to run again. */
export async function handOverRole(
  services: Services,
  home: string,
  role: string,
  champions: readonly string[],
  manager?: string,
): Promise<RoleTrouble | undefined> {
  const { store, messenger, log } = services;
  try {
    const trouble = await troubleWithRole(services, home, role, manager);
    if (trouble) return trouble;
    // A holder is noted first, so that a crash leaves nobody with a role that the bot has forgotten.
    for (const user of champions)
      if (await addHolder(store, home, role, user))
        await messenger.rest.put(Routes.guildMemberRole(home, user, role)).catch(unlessGone);
    for (const user of await holdersOf(store, home, role))
      if (!champions.includes(user)) await takeRole(services, home, role, user);
    return undefined;
  } catch (err) {
    if (codeOf(err) === undefined) throw err;
    log.warn({ err, server: home }, "Discord refused a season's role");
    return "refused";
  }
}

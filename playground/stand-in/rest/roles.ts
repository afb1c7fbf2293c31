import { apiError, found } from "../errors.ts";
import type { Guild, Role } from "../model.ts";
import { bits, guildPermissions } from "../permissions.ts";
import type { World } from "../world.ts";
import type { Call, Routes } from "./route.ts";

/** Roles at one position are sorted by id, the older above. */
const isBelow = (role: Role, other: Role | undefined): boolean =>
  !!other && ((role.position ?? 0) - (other.position ?? 0) || Number(BigInt(other.id) - BigInt(role.id))) < 0;

function mayGive(guild: Guild, userId: string, role: Role): boolean {
  const hasPermission = (guildPermissions(guild, userId) & bits(["ManageRoles"])) !== 0n;
  const held = guild.members.get(userId) ?? [];
  return hasPermission && !role.managed && held.some((id) => isBelow(role, guild.roles.get(id)));
}

/** Giving a member a role, and taking it. Doing either twice is no error. */
export function roleRoutes(world: World): Routes {
  function change(call: Call, isGiven: boolean): undefined {
    const guild = world.guilds.get(call.param("guild_id"));
    if (!guild?.members.has(world.bot.id)) throw apiError(10004);
    const role = found(call.param("role_id") === guild.id ? undefined : guild.roles.get(call.param("role_id")), 10011);
    const others = found(guild.members.get(call.param("user_id")), 10007).filter((id) => id !== role.id);
    if (!mayGive(guild, world.bot.id, role)) throw apiError(50013);
    guild.members.set(call.param("user_id"), isGiven ? [...others, role.id] : others);
    return undefined;
  }
  const route = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}";
  return { [`PUT ${route}`]: (call) => change(call, true), [`DELETE ${route}`]: (call) => change(call, false) };
}

import { contextOf, Install, ownersIn } from "../installs.ts";
import type { Channel, User } from "../model.ts";
import { channelPermissions, may } from "../permissions.ts";
import { type CommandOption, CommandType, isBranch, type RegisteredCommand } from "../schemas/commands.ts";
import type { World } from "../world.ts";
import { NotPossible, type OptionValue, type Scope, wireOptions } from "./options.ts";

/** A command that can be run: a bare one, or a subcommand with the branches that lead to it. */
export interface Runnable {
  name: string;
  command: RegisteredCommand;
  branches: CommandOption[];
  options: CommandOption[];
}

function leaves(command: RegisteredCommand, branches: CommandOption[] = []): Runnable[] {
  const options = (branches.at(-1) ?? command).options ?? [];
  if (options.some(isBranch)) return options.flatMap((o) => leaves(command, [...branches, o]));
  const name = [command, ...branches].map((part) => part.name).join(" ");
  return [{ name, command, branches, options }];
}

/** What Discord's command picker offers this person in this channel. */
export function runnables(world: World, user: User, channel: Channel): Runnable[] {
  const { guild } = channel;
  if (!may(channel, user.id, "UseApplicationCommands")) return [];
  const held = channelPermissions(channel, user.id);
  const installs = Object.keys(ownersIn(world, channel, user)).map(Number);
  const offered = (command: RegisteredCommand): boolean => {
    if ((command.type ?? CommandType.slash) !== CommandType.slash) return false;
    const contexts = command.contexts ?? (command.dm_permission === false ? [0] : [0, 1]);
    if (!contexts.includes(contextOf(channel))) return false;
    if (!(command.integration_types ?? [Install.server]).some((type) => installs.includes(type))) return false;
    if (!guild || !command.default_member_permissions) return true;
    const needed = BigInt(command.default_member_permissions);
    return needed ? (held & needed) === needed : may(channel, user.id, "Administrator");
  };
  return ["global", guild?.id ?? ""]
    .flatMap((scope) => world.commands.get(scope) ?? [])
    .filter(offered)
    .flatMap((command) => leaves(command));
}

export function commandData(
  scope: Scope,
  user: User,
  name: string,
  values: Record<string, OptionValue>,
  focused?: string,
): object {
  const { world, channel, resolved } = scope;
  if (channel.thread?.archived) throw new NotPossible("Commands fail in an archived thread.");
  const runnable = runnables(world, user, channel).find((candidate) => candidate.name === name);
  if (!runnable) throw new NotPossible(`There is no command /${name} for ${user.name} here.`);
  const options = runnable.branches.reduceRight(
    (inner, branch): object[] => [{ name: branch.name, type: branch.type, options: inner }],
    wireOptions(scope, runnable.options, values, focused),
  );
  return {
    id: runnable.command.id,
    name: runnable.command.name,
    type: 1,
    ...(options.length > 0 && { options }),
    ...(Object.keys(resolved).length > 0 && { resolved }),
  };
}

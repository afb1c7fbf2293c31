import type { Channel, Owners, User } from "./model.ts";
import { may, permissionToPost } from "./permissions.ts";
import type { World } from "./world.ts";

export const Install = { server: 0, user: 1 } as const;

/** The developer portal's Installation page with User Install ticked. */
export const WITH_USER_INSTALL = {
  integration_types_config: {
    [Install.server]: {},
    [Install.user]: { oauth2_install_params: { scopes: ["applications.commands"], permissions: "0" } },
  },
};

export const allowsUserInstall = ({ application }: World): boolean =>
  Object.hasOwn(application.integration_types_config ?? {}, Install.user);

/** 0 is a server, 1 the bot's own DM, and 2 a chat between people. */
export const contextOf = ({ guild, recipient }: Channel): number => (guild ? 0 : recipient ? 1 : 2);

/** The installations through which the app is in this channel, if `installer` is the one who brings it. */
export function ownersIn(world: World, { guild, recipient }: Channel, installer: User): Owners {
  const isInServer = guild && (guild.members.has(world.bot.id) || guild.hasCommandsOnly);
  return {
    ...(isInServer && { [Install.server]: guild.id }),
    ...(recipient && world.sharesGuild(recipient) && { [Install.server]: "0" }),
    ...(installer.hasInstalled && allowsUserInstall(world) && { [Install.user]: installer.id }),
  };
}

export const isUserInstallOnly = (owners: Owners): boolean => !!owners[Install.user] && !owners[Install.server];

/** An app that only a person has installed may do no more than whoever uses it. */
export const mayAnswerInPublic = (channel: Channel, user: User): boolean =>
  may(channel, user.id, "UseExternalApps") && may(channel, user.id, permissionToPost(channel));

/**
 * Where a game lives: a channel of a server that has the bot, or a private chat. That is anywhere else: a group DM, a DM
 * between two people, a channel of a server without the bot, or a person's own DM with it. The `home` owns the data, and
 * is the server or else the private chat itself.
 */
export interface Chat {
  readonly home: string;
  /** Missing for a game that is shown only in private answers, as the daily is. */
  readonly channel?: string;
}

/** `p<channel>`, `p<channel>s<server>` or `u<person>`. A server's home is its id. */
const PRIVATE_HOME = /^(?:p(?<channel>\d+)(?:s(?<server>\d+))?|u(?<owner>\d+))$/;

export const privateHome = (channel: string, server?: string | null): string =>
  `p${channel}${server ? `s${server}` : ""}`;

/** A person's own DM with the bot goes by the person, so that erasing them finds it. */
export const ownHome = (user: string): string => `u${user}`;

export const isPrivateChat = ({ home }: Pick<Chat, "home">): boolean => PRIVATE_HOME.test(home);

/** The person whose own DM with the bot this is. */
export const ownerOfHome = (home: string): string | undefined => PRIVATE_HOME.exec(home)?.groups?.owner;

/** The one channel of a private chat that is not a person's own DM. */
export const channelOfHome = (home: string): string | undefined => PRIVATE_HOME.exec(home)?.groups?.channel;

/** The server that a home lies in, whether or not it has the bot. */
export const serverAround = (home: string): string | undefined =>
  isPrivateChat({ home }) ? PRIVATE_HOME.exec(home)?.groups?.server : home;

/**
 * Where a game lives: a server's channel, or a private chat. Its `home` owns its data, and is the server or else the
 * private chat itself.
 */
export interface Chat {
  readonly home: string;
  /** Missing for a game that is shown only in private answers, as the daily is. */
  readonly channel?: string;
}

const PRIVATE = "p";

export const chatOf = (server: string | null | undefined, channel: string): Required<Chat> => ({
  home: server ?? PRIVATE + channel,
  channel,
});

/** Nothing for a private chat. */
export const serverOf = (home: string): string | undefined => (home.startsWith(PRIVATE) ? undefined : home);

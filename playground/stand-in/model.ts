import type { Modal, TopLevelComponent } from "./schemas/components.ts";
import type { Embed } from "./schemas/message.ts";

export const Flag = { ephemeral: 64, loading: 128, silent: 4096, componentsV2: 32768 } as const;
export const InteractionType = { command: 2, component: 3, autocomplete: 4, modal: 5 } as const;
export const ChannelType = {
  text: 0,
  dm: 1,
  voice: 2,
  groupDm: 3,
  announcement: 5,
  announcementThread: 10,
  publicThread: 11,
  privateThread: 12,
  forum: 15,
} as const;
export const ACK_WINDOW_MS = 3000;
export const FILE_LIMIT = 10 * 1024 * 1024;

export interface User {
  readonly id: string;
  name: string;
  locale: string;
  dmsClosed: boolean;
  /** The app is installed on their account. */
  hasInstalled?: boolean;
}

/** An interaction's `authorizing_integration_owners`: the server under 0, and the person under 1. */
export type Owners = Readonly<Partial<Record<0 | 1, string>>>;

export interface Role {
  readonly id: string;
  /** Anyone may ping it. Any other role takes Mention Everyone. */
  mentionable?: boolean;
  name: string;
  permissions: bigint;
  /** @everyone has 0. */
  position?: number;
  /** It belongs to a bot or an integration, and cannot be given. */
  managed?: boolean;
}

export interface Guild {
  readonly id: string;
  name: string;
  locale: string;
  /** The role whose id is the server's is @everyone. */
  readonly roles: Map<string, Role>;
  /** User id → role ids. The bot is in the server while it is listed here. */
  readonly members: Map<string, string[]>;
  readonly channels: Set<Channel>;
  unavailable: boolean;
  ownerId?: string;
  /** "Add App" can install the commands without the bot. */
  hasCommandsOnly?: boolean;
}

export interface Channel {
  readonly id: string;
  readonly type: number;
  name: string;
  readonly guild?: Guild;
  /** Set for the bot's own DM with this person. */
  readonly recipient?: User;
  /** Set for a group DM or a DM between two people, which the bot is never in. */
  readonly people?: User[];
  readonly parent?: Channel;
  readonly thread?: { archived: boolean; locked: boolean; autoArchiveMinutes: number };
  /** Set for a private thread: the ids of its members. Anyone else needs Manage Threads to see it. */
  readonly invited?: Set<string>;
  readonly overwrites: Map<string, { allow: bigint; deny: bigint }>;
  readonly messages: Map<string, Message>;
  /** Makes every interaction reply private, as slowmode or AutoMod can. */
  forcesEphemeral: boolean;
}

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
}

export interface Attachment extends Upload {
  readonly id: string;
  readonly url: string;
  readonly contentType: string;
  readonly description?: string;
  /** The name as it was uploaded, without its extension, where Discord had to change it. */
  readonly title?: string;
}

/** A snapshot: an edit stores a new object under the same id. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly content: string;
  readonly embeds: Embed[];
  readonly components: TopLevelComponent[];
  readonly attachments: Attachment[];
  readonly flags: number;
  /** The one user who sees an ephemeral message. */
  readonly visibleTo?: string;
  /** Ids of the users whom the message highlights now. */
  readonly mentioned: string[];
  /** Ids of the users who were notified when it was posted. */
  readonly pinged: string[];
  readonly createdAt: number;
  readonly editedAt?: number;
  readonly origin?: { id: string; type: number; userId: string; command?: string; owners?: Owners };
}

/** What a phone shows of a new message that is neither silent nor private. */
export interface Notification {
  readonly message: Message;
  /** Only `content` is shown, so it is empty for Components V2. */
  readonly text: string;
  /** The reader of a DM, or those who were pinged. Whoever follows all of a channel's messages is notified too. */
  readonly to: string[];
}

export interface Interaction {
  readonly id: string;
  readonly token: string;
  readonly type: number;
  readonly user: User;
  readonly channel: Channel;
  readonly data: object;
  readonly command?: string;
  /** The message that was clicked. */
  readonly message?: Message;
  readonly owners: Owners;
  readonly createdAt: number;
  followUps: number;
  /** Real milliseconds until the callback; undefined when none came in time. */
  ackMs?: number;
  callbackType?: number;
  /** The newest version of each message that was posted or edited with this token. */
  readonly replies: Message[];
  modal?: Modal;
  choices?: { name: string; value: string | number }[];
  originalId?: string;
  expired: boolean;
  /** A fault or a repeat touched it, so a late or second callback is not the bot's bug. */
  disturbed: boolean;
  readonly acknowledge: () => void;
}

export interface LoggedRequest {
  readonly method: string;
  /** The template, such as `/channels/{channel_id}/messages`. */
  readonly route: string;
  readonly path: string;
  readonly params: Record<string, string>;
  readonly at: number;
  /** Whether it counts against the global limit. */
  readonly counted: boolean;
  body: unknown;
  files: Upload[];
  /** 0 until it has been answered. */
  status: number;
  code?: number;
  /** Why it was refused, in one line. */
  error?: string;
  faulted: boolean;
  /** It got a 429 from a limit that the headers report. */
  foretold: boolean;
  /** How many more requests that limit allows for now, if there is one. */
  remaining?: number;
}

// What the server sends to the page.
import type { Modal, TopLevelComponent } from "../stand-in/schemas/components.ts";

export type Style = "strong" | "em" | "u" | "s" | "code" | "pre" | "blockquote" | "small" | "h3" | "h4" | "h5";

/** Parsed markdown. A string is always plain text. */
export type Span =
  | string
  | { kind: "styled"; style: Style; spans: Span[] }
  | { kind: "spoiler"; spans: Span[] }
  | { kind: "link"; url: string; spans: Span[] }
  | { kind: "mention"; text: string; channelId?: string }
  | { kind: "command"; name: string }
  | { kind: "time"; seconds: number; format: string };

export interface MessageView {
  id: string;
  createdAt: number;
  edited: boolean;
  isPrivate: boolean;
  loading: boolean;
  mentionsMe: boolean;
  usedCommand?: { player: string; name: string };
  /** Content, embeds and files of a classic message come as the components that look most like them. */
  components: TopLevelComponent[];
  /** By the id of their text display. */
  texts: Record<number, Span[]>;
}

export interface Choice {
  name: string;
  value: string;
}

export interface OptionView {
  name: string;
  /** In the player's language. Either name may be typed. */
  localName: string;
  description: string;
  required: boolean;
  input: "text" | "number" | "file" | "choice" | "autocomplete";
  choices: Choice[];
  fileTypes: string[];
}

export interface CommandView {
  name: string;
  /** In the player's language. Either name may be typed. */
  localName: string;
  description: string;
  options: OptionView[];
}

export interface PlayerView {
  id: string;
  name: string;
  locale: string;
  dmsClosed: boolean;
  manages: boolean;
  /** Unread direct messages and mentions. */
  alerts: number;
}

export interface ChannelView {
  id: string;
  name: string;
  kind: "channel" | "thread" | "group" | "dm";
  unread: number;
}

export interface View {
  playerId: string;
  channelId: string;
  online: boolean;
  players: PlayerView[];
  channels: ChannelView[];
  messages: MessageView[];
  commands: CommandView[];
  locales: string[];
  /** What the player's phone said last, by the id of its message. */
  notification?: { id: string; place: string; text: string };
  refusals: { count: number; newest: string[] };
}

export interface OpenModal {
  openerId: string;
  form: Modal;
  /** By the position of their text display. */
  texts: Record<number, Span[]>;
}

export interface Outcome {
  modal?: OpenModal;
  choices?: Choice[];
  playerId?: string;
}

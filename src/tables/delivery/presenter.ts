import { z } from "zod";
import { MINUTE } from "../../time.ts";
import type { TableView } from "../table-view.ts";
import type { Notice } from "./delivery-state.ts";

/** The messages that a table sends. */
export type MessageSpec =
  /** The users who are `asleep` are mentioned without a sound. */
  | { readonly kind: "board"; readonly ping: boolean; readonly asleep?: readonly string[] }
  /** What stays in the chat of a turn: the news from this number on. */
  | { readonly kind: "recap"; readonly from: number }
  | { readonly kind: "warning" }
  | { readonly kind: "hand"; readonly person: number; readonly textOnly?: boolean }
  /** A private screen in the channel that keeps itself up to date. */
  | { readonly kind: "screen"; readonly person: number; readonly textOnly?: boolean }
  | {
      readonly kind: "notice";
      readonly person: number;
      readonly notice: Notice["kind"];
      readonly byDm: boolean;
      readonly textOnly?: boolean;
    }
  /** A notice in the channel that says only whose turn it is. */
  | { readonly kind: "ping"; readonly person: number; readonly notice: Notice["kind"] }
  | { readonly kind: "lostChannel"; readonly cause: "access" | "blocked" };

/** Why Discord refused, in terms of what to do about it. An error that is no refusal, such as a timeout, has none. */
export type Obstacle =
  | "messageGone"
  | "cannotEdit"
  /** The channel is gone, or the bot lacks a permission there. */
  | "access"
  /** AutoMod stopped the message. */
  | "blocked"
  | "dmClosed"
  | "userGone"
  /** In a private chat: no token can post any more. */
  | "noToken"
  /** In a private chat: Discord showed a public post only to the person who clicked. */
  | "madePrivate"
  /** Our own message broke one of Discord's rules. */
  | "malformed"
  | "other";

export class Undeliverable extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle, options?: ErrorOptions) {
    super(`Discord refused a message: ${obstacle}`, options);
    this.obstacle = obstacle;
  }
}

export const obstacleOf = (error: unknown): Obstacle | undefined =>
  error instanceof Undeliverable ? error.obstacle : undefined;

/** An interaction's token, which is a secret. It edits the follow-up `message`, or else the interaction's own. */
export const tokenSchema = z.object({ application: z.string(), token: z.string(), message: z.string().optional() });
export type Token = Readonly<z.infer<typeof tokenSchema>>;

export interface FollowUp {
  readonly id: string;
  /** Why only its alert has gone out. An edit completes it; posting again would call people twice. */
  readonly unfinished?: unknown;
}

/** A token lasts 15 minutes from its interaction. One minute is a margin. */
export const TOKEN_LIFE = 14 * MINUTE;

/** All that tables know of Discord. */
export interface Presenter {
  /** Gives the message's id. The same `nonce` gives the same message for a few minutes. */
  post(tableView: TableView, spec: MessageSpec, channel: string, nonce: string): Promise<string>;
  edit(tableView: TableView, spec: MessageSpec, channel: string, message: string): Promise<void>;
  remove(tableView: TableView, channel: string, message: string): Promise<void>;
  /** Posts for all to see with an interaction's token. */
  followUp(tableView: TableView, spec: MessageSpec, token: Token): Promise<FollowUp>;
  editByToken(tableView: TableView, spec: MessageSpec, token: Token): Promise<void>;
  removeByToken(token: Token): Promise<void>;
  openDm(user: string): Promise<string>;
  /** Whether an edit that could be left out would hold up nothing else. */
  hasEditToSpare(channel: string): boolean;
  /** Says whether the whole bot has room for a request that could be left out, and counts it. */
  takeSpareRequest(): boolean;
  hasRecap(tableView: TableView, from: number): boolean;
  /** Tells a channel that its game could not be read. */
  postUnreadableNotice(home: string, channel: string, nonce: string): Promise<void>;
}

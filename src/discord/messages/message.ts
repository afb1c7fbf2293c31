import type { Drawing } from "../../pictures/drawing.ts";
import type { Elastic } from "./text.ts";

export type Button = { readonly label: string } & (
  | { readonly id: string; readonly style?: "primary" | "success" | "danger"; readonly disabled?: boolean }
  | { readonly url: string }
);

export interface Menu {
  readonly id: string;
  readonly placeholder: string;
  /** Any number of its options can be chosen together. */
  readonly takesSeveral?: boolean;
  readonly options: readonly { readonly label: string; readonly value: string; readonly chosen?: boolean }[];
}

export interface File {
  readonly name: string;
  readonly data: Uint8Array;
}

type Optional<T> = T | false | undefined;

/** Text is markdown, in which users' words must be `escaped`. Labels are plain text. Empty blocks are left out. */
export type Block = Optional<
  | string
  | Elastic
  | { readonly buttons: readonly Optional<Button>[] }
  | { readonly menu: Menu }
  /** A text with its button beside it. */
  | { readonly text: string; readonly button: Button }
  /** `instead` takes the picture's place when that cannot be sent. */
  | { readonly drawing: Drawing; readonly alt: string; readonly instead?: string | Elastic }
  | { readonly file: File }
>;

/** What screens produce. It pings only the users and the role that it lists. */
export interface Message {
  readonly blocks: readonly Block[];
  readonly accent?: number;
  readonly pings?: readonly string[];
  /** A role's id, or "everyone". */
  readonly pingedRole?: string;
  /** What a phone's notification says, which must be nothing private. Without it the message is posted silently. */
  readonly alert?: string;
  /** Nothing in it is private, so it may go as one plain message: the alert, the other text, the picture, the buttons. */
  readonly mayBePlain?: boolean;
}

/** A message that says no more than its alert. */
export const oneLine = (alert: string): Message => ({ alert, mayBePlain: true, blocks: [alert] });

export const isDrawing = (block: Block): block is Extract<Block, { drawing: Drawing }> =>
  typeof block === "object" && "drawing" in block;

export const withoutPicture = (blocks: readonly Block[]): Block[] =>
  blocks.map((block) => (isDrawing(block) ? block.instead : block));

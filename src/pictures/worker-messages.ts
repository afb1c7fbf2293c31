import type { Drawing, Painted } from "./drawing.ts";

export interface Rendered extends Painted {
  /** It lacks none of its coins and photos. */
  readonly isWhole: boolean;
}

/** `id` names the picture that a message is about. */
export type ToWorker =
  | { readonly kind: "cancel"; readonly id: number }
  | { readonly kind: "paint"; readonly id: number; readonly drawing: Drawing }
  | { readonly kind: "photo"; readonly id: number; readonly hash: string; readonly data: Uint8Array | undefined };

export type FromWorker =
  | { readonly kind: "ready" }
  | { readonly kind: "progressed" }
  | { readonly kind: "photo"; readonly id: number; readonly hash: string }
  | { readonly kind: "painted"; readonly id: number; readonly painted: Rendered }
  | { readonly kind: "cancelled"; readonly id: number }
  | { readonly kind: "failed"; readonly id: number; readonly error: unknown }
  | { readonly kind: "omitted"; readonly error: unknown };

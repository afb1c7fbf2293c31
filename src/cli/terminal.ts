import { getSystemErrorMap } from "node:util";
import { StoreUnavailable } from "../store/store.ts";

/** Names and cards are other people's text, and must not steer a terminal or forge a line. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]+/gu, " ").trim();

export const messageOf = (error: unknown): string => oneLine(error instanceof Error ? error.message : String(error));

/** Why a file or the store failed, to complete a sentence. */
export function reasonOf(error: unknown): string {
  if (error instanceof StoreUnavailable) return `the store is unavailable (${reasonOf(error.cause ?? error.message)})`;
  if (!(error instanceof Error)) return String(error);
  // Node's own message would name a temporary file.
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? error.message;
}

/** With `--json`, standard output holds one JSON value and nothing else. */
export function print(json: boolean, value: unknown, lines: readonly string[]): void {
  console.log(json ? JSON.stringify(value) : lines.join("\n"));
}

/** Gives the exit code. */
export function failed(message: string, json: boolean): number {
  console.error(message);
  if (json) console.log(JSON.stringify({ error: message }));
  return 1;
}

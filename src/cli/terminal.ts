import { getSystemErrorMap } from "node:util";
import { messageOf } from "../errors.ts";
import { StoreUnavailable } from "../store/store.ts";

/** Names and cards are other people's text, and must not steer a terminal or forge a line. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]+/gu, " ").trim();

/** Why a file or the store failed, to complete a sentence. */
export function reasonOf(error: unknown): string {
  if (error instanceof StoreUnavailable) return `the store is unavailable (${reasonOf(error.cause ?? error.message)})`;
  // Node's own message would name a temporary file.
  return getSystemErrorMap().get((error as NodeJS.ErrnoException | undefined)?.errno ?? 0)?.[1] ?? messageOf(error);
}

/** With `--json`, standard output holds one JSON value and nothing else. */
export function print(json: boolean, value: unknown, lines: readonly string[]): void {
  console.log(json ? JSON.stringify(value) : lines.join("\n"));
}

/** Reports a failure in one line, and gives the exit code. */
export function failed(why: string, json: boolean): number {
  const message = oneLine(why);
  console.error(message);
  if (json) console.log(JSON.stringify({ error: message }));
  return 1;
}

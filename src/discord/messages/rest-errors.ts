import { RESTJSONErrorCodes as Code, DiscordAPIError, HTTPError } from "discord.js";
import { errorCodeOf } from "../../errors.ts";

const NETWORK_FAULT = /^(UND_ERR_|ECONN|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH)/;

/** Why Discord refused a request. Nothing for any other failure, after which the same request may yet work. */
export function codeOf(error: unknown): number | undefined {
  if (!(error instanceof DiscordAPIError)) return undefined;
  if (typeof error.code === "number") return error.code;
  // A bad body that is sent with an interaction's token can get a 400 that has no code.
  return error.status === 400 ? Code.InvalidFormBodyOrContentType : undefined;
}

export const hasCode = (error: unknown, ...codes: readonly number[]): boolean => codes.includes(codeOf(error) ?? -1);

/** Discord or the way to it is failing, which is no fault of ours. */
export const isDiscordsTrouble = (error: unknown): boolean =>
  error instanceof HTTPError ||
  (error instanceof Error && error.name === "AbortError") ||
  NETWORK_FAULT.test(errorCodeOf(error) ?? "");

/** discord.js retries a reset connection, but not one that the other side closed. Either may have done its work. */
export function againIfCutOff<T>(call: () => Promise<T>): Promise<T> {
  return call().catch((error: unknown) => {
    if (errorCodeOf(error) === "UND_ERR_SOCKET") return call();
    throw error;
  });
}

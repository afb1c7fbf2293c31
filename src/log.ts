import { type DestinationStream, type Logger, pino } from "pino";
import { StoreUnavailable } from "./store/store.ts";

/** Interaction tokens travel in the paths of requests. */
const TOKEN_IN_PATH = /(\/(?:webhooks|interactions)\/\d+\/)[^/\s?"\\]+/g;
const PASSWORD_IN_URL = /(:\/\/[^\s:/@"]*:)[^\s"]+@/g;
/** A stand-in's token may be an ordinary word, and hiding that would garble the log. */
const SHORTEST_TOKEN = 16;

export function scrubbed(text: string, token = ""): string {
  const safe = text.replace(TOKEN_IN_PATH, "$1…").replace(PASSWORD_IN_URL, "$1…@");
  return token.length < SHORTEST_TOKEN ? safe : safe.replaceAll(token, "…");
}

/** Only these fields: a REST error also carries its address and body, and a Redis error its command's arguments. */
function errorFields(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return String(error);
  return {
    type: error.constructor.name,
    message: error.message,
    code: "code" in error ? error.code : undefined,
    stack: error.stack,
    cause: error.cause && depth < 3 ? errorFields(error.cause, depth + 1) : undefined,
  };
}

type Fields = { readonly err?: unknown } | undefined;

/** The log may lie on a disk that is full. Its lines then wait, up to a point, and the bot does not crash. */
function standardError(): DestinationStream {
  const stream = pino.destination({ dest: 2, sync: true, maxLength: 2 ** 20 });
  // Only a write makes it try the disk again, and once its buffer is full it drops every write but an empty one.
  return stream.on("error", () => {}).on("drop", () => stream.write(""));
}

/** Logs go to standard error, which leaves standard output to what a command prints. */
export const createLog = (level: string, destination: DestinationStream = standardError(), token = ""): Logger =>
  pino(
    {
      level,
      base: undefined,
      serializers: { err: errorFields },
      hooks: {
        streamWrite: (line) => scrubbed(line, token),
        // The store warns of an outage once a minute. Each click and job that meets it would warn again, so those are debug.
        logMethod(args, method, level) {
          const isRepeat = level === this.levels.values.warn && (args[0] as Fields)?.err instanceof StoreUnavailable;
          if (isRepeat) this.debug(...args);
          else method.apply(this, args);
        },
      },
    },
    destination,
  );

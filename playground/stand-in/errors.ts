import type { z } from "zod";

const ERRORS = {
  10002: [404, "Unknown Application"],
  10003: [404, "Unknown Channel"],
  10004: [404, "Unknown Guild"],
  10007: [404, "Unknown Member"],
  10008: [404, "Unknown Message"],
  10011: [404, "Unknown Role"],
  10013: [404, "Unknown User"],
  10015: [404, "Unknown Webhook"],
  10062: [404, "Unknown interaction"],
  10070: [404, "Unknown Guild Scheduled Event"],
  20009: [403, "Explicit content cannot be sent to the desired recipient(s)"],
  30015: [400, "Maximum number of attachments in a message reached (10)"],
  30034: [429, "Max number of daily application command creates has been reached (200)"],
  30038: [400, "Maximum number of uncompleted guild scheduled events reached (100)"],
  30046: [429, "Maximum number of edits to messages older than 1 hour reached."],
  40003: [400, "You are opening direct messages too fast."],
  40004: [403, "Send messages has been temporarily disabled"],
  40005: [413, "Request entity too large"],
  40060: [400, "Interaction has already been acknowledged."],
  40094: [400, "This interaction has hit the maximum number of follow up messages"],
  50001: [403, "Missing Access"],
  50006: [400, "Cannot send an empty message"],
  50007: [403, "Cannot send messages to this user"],
  50013: [403, "Missing Permissions"],
  50024: [400, "Cannot execute action on this channel type"],
  50027: [401, "Invalid Webhook Token"],
  50035: [400, "Invalid Form Body"],
  50045: [400, "File uploaded exceeds the maximum size"],
  50083: [400, "Thread is archived"],
  50109: [400, "The request body contains invalid JSON."],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation."],
  50278: [403, "Cannot send messages to this user due to having no mutual guilds"],
  160004: [400, "A thread has already been created for this message"],
  160005: [403, "Thread is locked"],
  160006: [400, "Maximum number of active threads reached"],
  200000: [400, "Message was blocked by automatic moderation"],
  240000: [400, "Message blocked by harmful links filter"],
  400001: [403, "Access to file uploads has been limited for this guild"],
} as const;

export type ErrorCode = keyof typeof ERRORS;

export interface Problem {
  path: PropertyKey[];
  message: string;
}

/** Ends a request with one of Discord's error answers. */
export class ApiError extends Error {
  readonly status: number;
  readonly body: { message: string; code: number; errors?: object };

  constructor(status: number, body: ApiError["body"], detail = "") {
    super(`${body.message}${detail}`);
    this.status = status;
    this.body = body;
  }
}

export function apiError(code: ErrorCode): ApiError {
  const [status, message] = ERRORS[code];
  return new ApiError(status, { message, code });
}

export function httpError(status: number, text: string): ApiError {
  return new ApiError(status, { message: `${status}: ${text}`, code: 0 });
}

/** Error 50035, with the problems nested by path as Discord nests them. */
export function invalidBody(problems: Problem[]): ApiError {
  const errors: Record<string, unknown> = {};
  for (const { path, message } of problems) {
    let node = errors;
    for (const key of path.map(String)) {
      if (!Object.hasOwn(node, key)) node[key] = {};
      node = node[key] as Record<string, unknown>;
    }
    node._errors = [{ code: "BASE_TYPE_INVALID", message }];
  }
  const detail = problems.map(({ path, message }) => `; ${path.join(".")}: ${message}`).join("");
  return new ApiError(400, { ...apiError(50035).body, errors }, detail);
}

export function invalidField(field: string, message: string): ApiError {
  return invalidBody([{ path: [field], message }]);
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success) throw invalidBody(result.error.issues);
  return result.data;
}

export function found<T>(value: T | undefined, code: ErrorCode): T {
  if (value === undefined) throw apiError(code);
  return value;
}

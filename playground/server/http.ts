import { readdir, readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { extname, sep } from "node:path";
import type { z } from "zod";
import { ApiError } from "../stand-in/errors.ts";
import { NotPossible, type StandIn } from "../stand-in/index.ts";
import { serveAttachment } from "../stand-in/listen.ts";
import { readBody } from "../stand-in/rest/body.ts";

const PAGE = new URL("../page/", import.meta.url);
const TYPES: Record<string, string> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
const POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

type PageRoute = (body: unknown) => object | Promise<object>;
/** By the name after `POST /api/`. */
export type PageRoutes = Record<string, PageRoute>;

export function route<T>(schema: z.ZodType<T>, handle: (body: T) => object | Promise<object>): PageRoute {
  return (body) => {
    const { data, error } = schema.safeParse(body);
    if (error)
      throw new NotPossible(error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join(" "));
    return handle(data);
  };
}

/** Another site must not reach the playground, by a request of its own or by pointing its name here. */
function isOwn({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

async function answer(request: IncomingMessage, response: ServerResponse, handle: PageRoute): Promise<void> {
  try {
    sendJson(response, 200, await handle((await readBody(request)).json));
  } catch (error) {
    const status = error instanceof NotPossible || error instanceof ApiError ? 400 : 500;
    sendJson(response, status, { error: error instanceof Error ? error.message : String(error) });
  }
}

function streamChanges(discord: StandIn, response: ServerResponse): void {
  const notify = (): void => void response.write("data: changed\n\n");
  response.writeHead(200, { "content-type": "text/event-stream" }).write("retry: 1000\n\n");
  response.on("close", discord.onChange(notify));
  notify();
}

export async function pageServer(discord: StandIn, routes: PageRoutes): Promise<RequestListener> {
  const files = new Map<string, { type: string; data: Buffer }>();
  for (const found of await readdir(PAGE, { recursive: true })) {
    const name = found.replaceAll(sep, "/");
    const type = TYPES[extname(name)];
    if (type) files.set(name === "index.html" ? "/" : `/${name}`, { type, data: await readFile(new URL(name, PAGE)) });
  }
  return (request, response) => {
    response.setHeader("content-security-policy", POLICY);
    response.setHeader("cross-origin-resource-policy", "same-origin");
    if (!isOwn(request)) return sendJson(response, 403, { error: "Open the playground at 127.0.0.1 or localhost." });
    const [path = ""] = (request.url ?? "").split("?");
    const [, first = "", second = ""] = path.split("/");
    const handle = first === "api" && Object.hasOwn(routes, second) ? routes[second] : undefined;
    if (handle && request.method === "POST") return void answer(request, response, handle);
    if (first === "events") return streamChanges(discord, response);
    if (first === "attachments") return serveAttachment(response, discord.attachment(second));
    const file = files.get(path);
    if (!file) return sendJson(response, 404, { error: "There is nothing at this address." });
    response.writeHead(200, { "content-type": `${file.type}; charset=utf-8`, "cache-control": "no-cache" });
    response.end(file.data);
  };
}

import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, apiError, httpError } from "../errors.ts";
import type { Effect, Faults } from "../faults.ts";
import type { Gateway } from "../gateway.ts";
import type { Channel, Interaction, LoggedRequest } from "../model.ts";
import type { World } from "../world.ts";
import { readBody } from "./body.ts";
import { channelRoutes } from "./channels.ts";
import { commandRoutes } from "./commands.ts";
import { directoryRoutes } from "./directory.ts";
import { interactionRoutes } from "./interactions.ts";
import type { BodyCheck } from "./openapi.ts";
import { type Answer, GlobalLimit, tooManyRequests } from "./rate-limit.ts";
import { roleRoutes } from "./roles.ts";
import { type Match, router } from "./route.ts";
import type { RouteLimits } from "./route-limits.ts";
import { scheduledEventRoutes } from "./scheduled-events.ts";

const BAD_REQUESTS = [30015, 40005, 40094, 50006, 50024, 50035, 50109];
const BAD_TIMING = [10015, 10062, 40060, 50027];

export interface ApiSettings {
  globalLimit: number;
  routeLimits: RouteLimits;
  shards: number;
  keepRequests: boolean;
  onRequest?: (request: LoggedRequest, channel: Channel | undefined) => void;
  checkBody?: BodyCheck;
}

function injected(effect: Effect): Answer | undefined {
  if ("code" in effect) {
    const { status, body } = apiError(effect.code);
    return status === 429 ? tooManyRequests(50, "user", body) : { status, body };
  }
  if (!("status" in effect)) return undefined;
  if (effect.status === 400) return { status: 400, body: { components: ["0"] } };
  if (effect.status !== 429) return httpError(effect.status, STATUS_CODES[effect.status] ?? "");
  return tooManyRequests(effect.retryAfterMs ?? 50, effect.global ? "global" : "user");
}

/** Takes a REST request through the token check, the limits, faults and its route, and logs it. */
export class Api {
  readonly requests: LoggedRequest[] = [];
  readonly refusals: LoggedRequest[] = [];
  readonly #world: World;
  readonly #gateway: Gateway;
  readonly #faults: Faults;
  readonly #settings: ApiSettings;
  readonly #limit: GlobalLimit;
  readonly #find: ReturnType<typeof router>;

  constructor(world: World, gateway: Gateway, faults: Faults, settings: ApiSettings) {
    this.#world = world;
    this.#gateway = gateway;
    this.#faults = faults;
    this.#settings = settings;
    this.#limit = new GlobalLimit(settings.globalLimit);
    this.#find = router({
      ...interactionRoutes(world),
      ...scheduledEventRoutes(world),
      ...channelRoutes(world),
      ...commandRoutes(world),
      ...roleRoutes(world),
      ...directoryRoutes(world, () => ({ ...gateway.information, shards: settings.shards })),
    });
  }

  async serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const method = request.method ?? "GET";
    const path = url.pathname.replace(/^\/api\/v10/, "").replaceAll("%40", "@");
    const match = url.pathname.startsWith("/api/v10/") ? this.#find(method, path) : undefined;
    const entry: LoggedRequest = {
      method,
      path,
      route: match?.route ?? path,
      params: match?.params ?? {},
      at: this.#world.now(),
      counted: !/^\/(interactions|webhooks)\//.test(path),
      body: undefined,
      files: [],
      status: 0,
      faulted: false,
      foretold: false,
    };
    const answer = await this.#answer(request, response, url, entry, match).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      entry.error = error.message;
      if (!match || this.#isBotsBug(entry, error.body.code)) this.refusals.push(entry);
      return { status: error.status, body: error.body, headers: {} };
    });
    entry.status = answer.status;
    if (answer.body && "code" in answer.body) entry.code = Number(answer.body.code);
    const channel = this.#interactionOf(entry)?.channel ?? this.#world.channels.get(entry.params.channel_id ?? "");
    this.#settings.onRequest?.(entry, channel);
    this.#world.changed();
    const type = answer.body && { "content-type": "application/json" };
    response.writeHead(answer.status, { ...type, ...answer.headers });
    response.end(answer.body && JSON.stringify(answer.body));
  }

  async #answer(
    request: IncomingMessage,
    response: ServerResponse,
    url: URL,
    entry: LoggedRequest,
    match: Match | undefined,
  ): Promise<Answer> {
    const { json, files } = await readBody(request).finally(() => {
      if (this.#settings.keepRequests) this.requests.push(entry);
    });
    entry.body = json;
    entry.files = [...files.values()];
    if (!match) throw httpError(404, "Not Found");
    if (entry.counted && request.headers.authorization !== `Bot ${this.#world.token}`) {
      throw httpError(401, "Unauthorized");
    }
    const limited = entry.counted ? this.#limit.take() : undefined;
    if (limited) return limited;
    const { headers, refusal } = this.#settings.routeLimits.take(entry);
    response.setHeaders(new Map(Object.entries(headers)));
    if (refusal) return refusal;
    const effect = this.#faults.effectOn(entry);
    const failure = effect && (await this.#disturb(entry, effect));
    if (failure) return failure;
    try {
      this.#settings.checkBody?.(entry.method, entry.route, json);
      const param = (name: string): string => match.params[name] ?? "";
      const body = match.handler({ param, query: url.searchParams, body: json, files });
      return { status: body ? 200 : 204, body };
    } finally {
      if (effect && "dropReply" in effect) {
        if (effect.dropReply === "reset") request.socket.resetAndDestroy();
        else request.socket.destroy();
      }
    }
  }

  async #disturb(entry: LoggedRequest, effect: Effect): Promise<Answer | undefined> {
    entry.faulted = true;
    const interaction = this.#interactionOf(entry);
    if (interaction) interaction.disturbed = true;
    this.#world.changed();
    if ("delayMs" in effect) await sleep(effect.delayMs, undefined, { ref: false });
    if ("until" in effect) await Promise.allSettled([effect.until]);
    if ("dropGateway" in effect) this.#gateway.drop();
    return injected(effect);
  }

  #interactionOf({ params }: LoggedRequest): Interaction | undefined {
    return this.#world.interactions.get(params.interaction_token ?? params.webhook_token ?? "");
  }

  #isBotsBug(entry: LoggedRequest, code: number): boolean {
    if (BAD_TIMING.includes(code)) return !this.#interactionOf(entry)?.disturbed;
    const isBetweenPeople = !!this.#world.channels.get(entry.params.channel_id ?? "")?.people;
    return BAD_REQUESTS.includes(code) || isBetweenPeople;
  }
}

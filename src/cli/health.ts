import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { tryWriting } from "../store/probe.ts";
import { allPartitions, type Store } from "../store/store.ts";
import { OPEN_TABLES } from "../tables/keys.ts";
import { SECOND } from "../time.ts";

/** What can be told of a bot once it has started. */
export interface Vitals {
  readonly registry: Registry;
  isConnected(): boolean;
}

interface Answer {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

const json = (status: number, value: object): Answer => ({
  status,
  type: "application/json",
  body: JSON.stringify(value),
});

/** Nothing when any partition does not answer. */
function countOpenGames(store: Store): Promise<number | undefined> {
  return Promise.all(allPartitions.map(async (partition) => store.count(partition, OPEN_TABLES))).then(
    (counts) => counts.reduce((sum, count) => sum + count, 0),
    () => undefined,
  );
}

/** However many ask at once, or within `life` of an answer, the store is asked once. */
function askedOnce<T>(life: number, ask: () => Promise<T>): () => Promise<T> {
  let answer: Promise<T> | undefined;
  const forget = (): void => {
    answer = undefined;
  };
  return () => {
    answer ??= ask().finally(() => setTimeout(forget, life).unref());
    return answer;
  };
}

/** Serves `/health` and `/metrics` until the process ends, and gives the port. */
export async function serveHealth(
  address: { readonly port: number; readonly host?: string },
  store: Store,
  vitals: () => Vitals | undefined,
): Promise<number> {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const gauge = (name: string, help: string): Gauge =>
    new Gauge({ name: `whenabouts_${name}`, help, registers: [registry] });
  const openGames = gauge("open_games", "Lobbies and running games in the store, which all processes share");
  const storeUp = gauge("store_up", "1 when every partition of the store answers and takes writes");
  const gatewayUp = gauge("gateway_up", "1 when every shard of this process is connected");

  const count = askedOnce(0, () => countOpenGames(store));
  const probe = askedOnce(SECOND, () =>
    tryWriting(store).then(
      () => true,
      () => false,
    ),
  );

  async function answer(path: string | undefined): Promise<Answer> {
    if (path !== "/health" && path !== "/metrics") return json(404, { error: "There are only /health and /metrics." });
    const [open, takesWrites] = await Promise.all([count(), probe()]);
    const bot = vitals();
    const state = { gateway: bot?.isConnected() ?? false, store: takesWrites && open !== undefined };
    const ok = state.gateway && state.store;
    if (path === "/health") return json(ok ? 200 : 503, { ok, ...state });
    if (open === undefined) openGames.remove();
    else openGames.set(open);
    storeUp.set(Number(state.store));
    gatewayUp.set(Number(state.gateway));
    const body = await Registry.merge(bot ? [bot.registry, registry] : [registry]).metrics();
    return { status: 200, type: registry.contentType, body };
  }

  const server = createServer(async (request, response) => {
    const { status, type, body } = await answer(request.url?.split("?")[0]);
    response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(body);
  });
  await once(server.listen(address).unref(), "listening").catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "EADDRINUSE" ? "it is in use" : cause.message;
    throw new Error(`Cannot serve health and metrics on port ${address.port}: ${reason}. Check PORT and HEALTH_HOST.`);
  });
  return (server.address() as AddressInfo).port;
}

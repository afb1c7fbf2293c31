import { STATUS_CODES } from "node:http";
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from "discord.js";
import { type Dispatcher, getGlobalDispatcher } from "undici";

function responseOf(status: number, rawHeaders: readonly Buffer[], body: Buffer): ResponseLike {
  const values = new Map<string, string>();
  for (let index = 0; index < rawHeaders.length; index += 2)
    values.set(String(rawHeaders[index]).toLowerCase(), String(rawHeaders[index + 1]));
  // discord.js only looks headers up by name, and real `Headers` check every one as they are made.
  const headers: Pick<ResponseLike["headers"], "get" | "has"> = {
    get: (name) => values.get(name.toLowerCase()) ?? null,
    has: (name) => values.has(name.toLowerCase()),
  };
  return {
    status,
    statusText: STATUS_CODES[status] ?? "",
    ok: status >= 200 && status < 300,
    headers: headers as ResponseLike["headers"],
    body: null,
    bodyUsed: false,
    arrayBuffer: async () => new Uint8Array(body).buffer,
    text: async () => body.toString(),
    json: async () => JSON.parse(body.toString()),
  };
}

/** Sends one request for discord.js, on the connections that it would use. Answers are small, so none is streamed. */
export const sendRequest: RESTOptions["makeRequest"] = (url, init) => {
  const { body = null, signal } = init;
  if (!(body === null || typeof body === "string" || Buffer.isBuffer(body)))
    return DefaultRestOptions.makeRequest(url, init);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const { origin, pathname, search } = new URL(url);
    const method = init.method as Dispatcher.HttpMethod;
    const headers = init.headers as Record<string, string>;
    const chunks: Buffer[] = [];
    let head = { status: 0, rawHeaders: [] as Buffer[] };
    let hangUp: ((reason: Error) => void) | undefined;
    signal?.addEventListener("abort", () => (hangUp ?? reject)(signal.reason));
    getGlobalDispatcher().dispatch(
      { origin, path: pathname + search, method, headers, body },
      {
        onConnect(abort) {
          hangUp = abort;
          if (signal?.aborted) abort(signal.reason);
        },
        onHeaders(status, rawHeaders) {
          head = { status, rawHeaders };
          return true;
        },
        onData(chunk) {
          chunks.push(chunk);
          return true;
        },
        onComplete: () => resolve(responseOf(head.status, head.rawHeaders, Buffer.concat(chunks))),
        onError: reject,
      },
    );
  });
};

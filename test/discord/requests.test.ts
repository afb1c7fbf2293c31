import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { REST } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { sendRequest } from "../../src/discord/connection/http.ts";
import { withTimeout } from "../../src/discord/messages/timeout.ts";
import { withBody } from "../../src/discord/messages/upload.ts";

async function restTo(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return new REST({ api, makeRequest: sendRequest }).setToken("token");
}

const JSON_TYPE = { "Content-Type": "application/json" };

test("an upload holds the same parts as discord.js's own", async () => {
  const rest = await restTo(async (request, response) => {
    const headers = { "content-type": request.headers["content-type"] };
    const parts = [...(await new Response(await buffer(request), { headers }).formData())].map(async ([key, part]) =>
      typeof part === "string"
        ? [key, part]
        : [key, part.name, part.type, [...new Uint8Array(await part.arrayBuffer())]],
    );
    response.writeHead(200, JSON_TYPE).end(JSON.stringify(await Promise.all(parts)));
  });
  const body = { content: 'Zürich "1291"\r\n--' };
  const files = [
    { name: "picture.png", data: Buffer.from("\x89PNG\r\n\x1a\n\0\xff", "latin1") },
    { name: "cards.csv", data: Buffer.from("a,b\r\n") },
  ];
  const ours = await rest.post("/upload", withBody({}, body, files));
  expect(ours).toHaveLength(3);
  expect(ours).toEqual(await rest.post("/upload", { body, files }));
});

test("an answer that is cut inside a character is read whole", async () => {
  const bytes = Buffer.from('"ü"');
  const rest = await restTo((_, response) => {
    response.writeHead(200, JSON_TYPE).write(bytes.subarray(0, 2));
    response.end(bytes.subarray(2));
  });
  expect(await rest.get("/word")).toBe("ü");
});

test("an answer that breaks off fails as a lost connection", async () => {
  const rest = await restTo((_, response) => response.writeHead(200, JSON_TYPE).write("[", () => response.destroy()));
  await expect(rest.get("/list")).rejects.toMatchObject({ code: "UND_ERR_SOCKET" });
});

test("an aborted request hangs up, and is not sent again", async () => {
  const controller = new AbortController();
  const closings: Promise<unknown>[] = [];
  const rest = await restTo((_, response) => {
    closings.push(once(response, "close"));
    controller.abort();
  });
  await expect(rest.get("/never", { signal: controller.signal })).rejects.toMatchObject({ name: "AbortError" });
  expect(await Promise.all(closings)).toHaveLength(1);
});

test("patience ends a call that ignores its signal, and leaves a finished one alone", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const finished = await withTimeout(1000, async (signal) => signal);
  const stuck = vi.fn((_: AbortSignal) => new Promise(() => {}));
  const outcome = withTimeout(1000, stuck).catch((error) => error.name);
  vi.advanceTimersByTime(1000);
  expect(await outcome).toBe("TimeoutError");
  expect([finished.aborted, stuck.mock.calls[0][0].aborted]).toEqual([false, true]);
});

test("a call that is sent many times within its patience puts no warning in the log", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  let attempts = 0;
  const rest = await restTo((_, response) => {
    attempts++;
    if (attempts <= 12) response.writeHead(429, { ...JSON_TYPE, "Retry-After": "0.001" }).end("{}");
    else response.writeHead(200, JSON_TYPE).end('"sent"');
  });
  expect(await withTimeout(60_000, (signal) => rest.get("/busy", { signal }))).toBe("sent");
  expect(warn).not.toHaveBeenCalled();
});

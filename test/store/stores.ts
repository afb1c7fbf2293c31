import { onTestFinished } from "vitest";
import { openStore } from "../../src/store/open.ts";
import { scratchFolder } from "../support/processes/process.ts";
import { startRedis } from "../support/processes/redis.ts";

/** Each of these lasts until the end of the test that asked for it. */

export async function opened(options = {}) {
  const store = await openStore({ dataDir: scratchFolder(), ...options });
  onTestFinished(() => store.close());
  return store;
}

export async function running(starting = startRedis()) {
  const server = await starting;
  onTestFinished(() => server.stop());
  return server;
}

/** For the contract suite, which stops the server itself. */
export async function storeOn(starting) {
  const { url, stop } = await starting;
  try {
    return { store: await openStore({ redisUrl: url, dataDir: "" }), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

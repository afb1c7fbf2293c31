import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Logger } from "pino";
import { games } from "../../../commands/index.ts";
import { Library } from "../../community/decks/library.ts";
import type { Config } from "../../config.ts";
import { loadCatalogue } from "../../decks/catalogue.ts";
import { refusalOf, tryChannel } from "../../discord/connection/checkup/channel-trial.ts";
import type { Finding } from "../../discord/connection/checkup/checkup.ts";
import { createBudget, createClient } from "../../discord/connection/client.ts";
import { Messenger } from "../../discord/messages/messenger.ts";
import { createMetrics } from "../../metrics.ts";
import { createPainter } from "../../pictures/painter.ts";
import { openStore } from "../../store/open.ts";
import { Uptime } from "../../tables/clocks/uptime.ts";
import { Tables } from "../../tables/tables.ts";
import { MINUTE } from "../../time.ts";

/** The sample games are dealt in a store of their own, and nothing logs in, so a running bot is not disturbed. */
export async function* checkChannel(
  config: Config,
  token: string,
  channel: string,
  log: Logger,
): AsyncGenerator<Finding> {
  const dataDir = mkdtempSync(join(tmpdir(), "whenabouts-doctor-"));
  const store = await openStore({ dataDir });
  const painter = createPainter(log, { patienceMs: MINUTE });
  const metrics = createMetrics();
  const settings = { apiUrl: config.apiUrl, globalLimit: config.globalLimit, store };
  const client = createClient(settings, createBudget(settings), log, metrics);
  try {
    const library = new Library(store, await loadCatalogue(undefined, log));
    const tables = new Tables(store, games, new Uptime(store, { of: () => 0, connected: () => [] }), metrics);
    const messenger = new Messenger(client.rest.setToken(token), { painter, library, log, now: Date.now });
    yield* tryChannel(messenger, { tables, library, channel }, games);
  } catch (error) {
    yield { check: "channel", ok: false, message: `Channel ${channel} cannot be tried: ${refusalOf(error)}` };
  } finally {
    await Promise.all([client.destroy(), painter.close(), store.close()]);
    rmSync(dataDir, { recursive: true, force: true });
  }
}

import { roleOfHolders } from "../../community/seasons/role-holders.ts";
import { liveStandingsDue } from "../../community/seasons/seasons.ts";
import { completeIndex } from "../../privacy/build-index.ts";
import { indexesOf, tracesOf } from "../../privacy/traces.ts";
import { partitionOf } from "../../store/store.ts";
import type { Services } from "../command.ts";
import { codeOf } from "../messages/rest-errors.ts";
import { takeRole } from "./roles.ts";

/**
 * Runs an erasure. Before it a champion's role is taken back, since the bot will not know that they hold it. After it
 * the standings that keep themselves up to date lose the name.
 */
export async function leavingSeasons<T>(services: Services, user: string, erase: () => Promise<T>): Promise<T> {
  const { store, log } = services;
  await completeIndex(store);
  const traces = await tracesOf(store, user, await indexesOf(store, user));
  for (const { home, name } of traces) {
    const role = roleOfHolders(name);
    if (role)
      await takeRole(services, home, role, user).catch((err: unknown) => {
        if (codeOf(err) === undefined) throw err;
        log.warn({ err, server: home }, "Discord refused to take a season's role back");
      });
  }
  const erased = await erase();
  for (const home of new Set(
    traces.filter(({ name }) => name.startsWith("leaderboard:season:")).map(({ home }) => home),
  ))
    await store.commit(partitionOf(home), [], [liveStandingsDue(home, store.now())]);
  return erased;
}

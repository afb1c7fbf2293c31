import { roleOfHolders } from "../../community/seasons/role-holders.ts";
import { completeIndex } from "../../privacy/build-index.ts";
import { indexesOf, tracesOf } from "../../privacy/traces.ts";
import type { Services } from "../command.ts";
import { codeOf } from "../messages/rest-errors.ts";
import { takeRole } from "./roles.ts";

/** To be run before an erasure, after which the bot does not know that the person holds a champion's role. */
export async function takeRolesBack(services: Services, user: string): Promise<void> {
  const { store, log } = services;
  await completeIndex(store);
  for (const { home, name } of await tracesOf(store, user, await indexesOf(store, user))) {
    const role = roleOfHolders(name);
    if (role)
      await takeRole(services, home, role, user).catch((err: unknown) => {
        if (codeOf(err) === undefined) throw err;
        log.warn({ err, server: home }, "Discord refused to take a season's role back");
      });
  }
}

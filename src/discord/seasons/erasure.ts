import { roleOfHolders } from "../../community/seasons/role-holders.ts";
import { completeIndex } from "../../privacy/build-index.ts";
import { indexesOf, tracesOf } from "../../privacy/traces.ts";
import type { Services } from "../command.ts";
import { unlessRefused } from "../messages/announce.ts";
import { takeRole } from "./roles.ts";

/** To be run before an erasure, after which the bot does not know that the person holds a champion's role. */
export async function takeRolesBack(services: Services, user: string): Promise<void> {
  const { store } = services;
  await completeIndex(store);
  for (const { home, name } of await tracesOf(store, user, await indexesOf(store, user))) {
    const role = roleOfHolders(name);
    if (!role) continue;
    const taking = takeRole(services, home, role, user);
    await unlessRefused(services, taking, "Discord refused to take a season's role back", { server: home });
  }
}

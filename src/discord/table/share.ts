import { refuse } from "../../engine/rules.ts";
import { markShared, sheetAddress } from "../../tables/answers/sheets.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import type { Context } from "../command.ts";
import type { Message } from "../messages/message.ts";

/** Posts a private result for all to see, once. `kind` has the messages `<kind>-not-shared` and `refused-<kind>-shared`. */
export async function shareOnce(
  { store, actor, reply, t }: Context,
  { table }: LoadedTable,
  message: Message,
  kind: "daily" | "streak",
  life: number,
): Promise<void> {
  const address = sheetAddress(table, actor.user);
  if (!(await markShared(store, address, true, life))) return reply.refuse(refuse(`${kind}-shared`));
  let isPublic = false;
  try {
    isPublic = await reply.publish(message, t(`${kind}-not-shared`));
  } finally {
    if (!isPublic) await markShared(store, address, false, life);
  }
}

import { MINUTE } from "../../time.ts";
import { TOKEN_LIFE } from "../delivery/presenter.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { canShowAt } from "./tokens.ts";

export const isOverdue = ({ delivered, now }: LoadedTable): boolean => (delivered.countdown?.endsAt ?? Infinity) <= now;

/** The table has changed since its board was last shown. */
export const isBehind = ({ table, delivered }: LoadedTable): boolean => delivered.revision < table.revision;

/** The game has ended, and its chat has seen that. */
export const isDone = (loaded: LoadedTable): boolean =>
  loaded.table.stage === "over" && !loaded.table.moment && !isBehind(loaded);

const hasWork = (loaded: LoadedTable): boolean => isBehind(loaded) || isOverdue(loaded) || !!loaded.table.moment;

/** The game has something to show, and only a new click brings a token that can show it. */
export const awaitsClick = (loaded: LoadedTable): boolean =>
  !!loaded.delivered.failure?.awaitsClick || (hasWork(loaded) && !canShowAt(loaded, loaded.now));

/** The table has a token from the last minute, and a newer one would neither end a clock nor show a waiting board. */
export const needsNoToken = (loaded: LoadedTable): boolean =>
  !awaitsClick(loaded) && !isOverdue(loaded) && canShowAt(loaded, loaded.now + TOKEN_LIFE - MINUTE);

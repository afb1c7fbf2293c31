import { z } from "zod";
import { lettersOf } from "../community/decks/stored-decks.ts";
import { type Address, DocumentKind, ofHome } from "../store/documents.ts";
import type { TableRef } from "./table.ts";

// Where a table's documents lie in the store, and how a table is found.

/** A claim names the one running game of a channel, or of whatever else may have only one. */
export const claimDocuments = new DocumentKind(1, z.object({ table: z.string() }), { whenDamaged: {} });

const TABLE_PREFIX = "table:";
export const QUARANTINE_PREFIX = "unreadable:";

/** The id in the name of one of a home's entries, if that entry is a table. */
export const tableIdIn = (name: string): string | undefined =>
  name.startsWith(TABLE_PREFIX) ? name.slice(TABLE_PREFIX.length) : undefined;

export const tableAddress = ({ home, id }: TableRef): Address => ofHome(home, TABLE_PREFIX + id);
export const deliveryAddress = ({ home, id }: TableRef): Address => ofHome(home, `delivered:${id}`);
export const logAddress = ({ home, id }: TableRef): Address => ofHome(home, `log:${id}`);
/** Where a game that cannot be read is kept. */
export const quarantineAddress = ({ home, id }: TableRef): Address => ofHome(home, QUARANTINE_PREFIX + id);
/** Where the other documents of such a game are kept. */
export const keyBeside = (quarantineKey: string, part: "delivered" | "log"): string => `${quarantineKey}:${part}`;
export const keysOfTable = (ref: TableRef): string[] =>
  [tableAddress, deliveryAddress, logAddress].map((addressOf) => addressOf(ref).key);

export const claimAddress = (home: string, channel: string): Address => ofHome(home, `channel:${channel}`);

/** Each partition's sorted set of the games that are not over. */
export const OPEN_TABLES = "open";
export const refText = ({ home, id }: TableRef): string => `${home}:${id}`;

export function parseRef(text: string): TableRef {
  const [home = "", id = ""] = text.split(":");
  return { home, id };
}

/** The same occasion gives the same id, so that opening twice opens once. Letters only: it can never read as a year. */
export const tableId = (occasion: string): string => lettersOf(occasion);

import { type Address, DocumentKind, ofHome, splitHomeKey } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { type PlayerRecord, recordSchema } from "./record-schema.ts";
import { restoreRecord } from "./restore-record.ts";
import { NO_DEEDS } from "./tally.ts";

const RECORD_PREFIX = "record:";

export const recordDocuments = new DocumentKind(1, recordSchema, {
  whenDamaged: {
    fallbacks: { name: "", games: {}, played: 0, won: 0, tally: NO_DEEDS, ...NO_DEEDS },
    restore(record, store, { key }) {
      const { home, name } = splitHomeKey(key);
      return restoreRecord(store, home, name.slice(RECORD_PREFIX.length), record);
    },
  },
});
export const recordAddress = (home: string, user: string): Address => ofHome(home, RECORD_PREFIX + user);

export const recordOf = (store: Store, home: string, user: string): Promise<PlayerRecord | undefined> =>
  recordDocuments.get(store, recordAddress(home, user));

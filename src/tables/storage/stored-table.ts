import { z } from "zod";
import { packTally, type Tally } from "../../community/standings/tally.ts";
import type { AnyRules } from "../../engine/rules.ts";
import { moveAside } from "../../store/damage.ts";
import { DocumentKind, FromNewerRelease, type Put, parseStored, Unreadable } from "../../store/documents.ts";
import type { Check, Store, Stored, Write } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import { type DeliveryState, deliveryStateSchema, nothingDelivered } from "../delivery/delivery-state.ts";
import { deliveryAddress, keyBeside, keysOfTable, quarantineAddress, tableAddress } from "../keys.ts";
import { type Table, type TableRef, tableSchema } from "../table.ts";
import { fromFormatOne } from "./format-1.ts";

export const FINISHED_GAME_LIFE = 30 * DAY;

export const tableDocuments = new DocumentKind(
  2,
  z.preprocess(fromFormatOne, tableSchema.extend({ delivered: deliveryStateSchema.optional() })),
);
const deliveryDocuments = new DocumentKind(2, deliveryStateSchema);

/** For a `catch` where a game that is damaged, or was stored by a newer release, is simply passed over. */
export function unlessUnreadable(error: unknown): undefined {
  if (error instanceof Unreadable || error instanceof FromNewerRelease) return undefined;
  throw error;
}

/** The game, and what has been delivered of it. They are two documents, so that delivering does not rewrite the game. */
export interface TableRecords {
  readonly table: Table;
  readonly delivered: DeliveryState;
}

/** A document as it is in the store. Unless it `isCurrent`, the next commit writes it even if nothing has changed. */
interface Saved extends Check {
  readonly isCurrent?: boolean;
}

export interface StoredTable extends TableRecords {
  readonly saved: { readonly table: Saved; readonly delivered: Saved };
}

export const unsaved = (table: Table): StoredTable => ({
  table,
  delivered: nothingDelivered(table),
  saved: {
    table: { key: tableAddress(table).key, version: 0 },
    delivered: { key: deliveryAddress(table).key, version: 0 },
  },
});

/** They hold while neither document has been written since. */
export const checksOf = ({ saved }: StoredTable): Check[] => [saved.table, saved.delivered];

function tablePut(table: Table, rules: AnyRules): Put {
  const state = table.state !== undefined && rules.pack ? rules.pack(table.state) : table.state;
  // The schema fills in what a packed tally leaves out.
  const people = table.people.map((person) => ({
    ...person,
    tally: person.tally && (packTally(person.tally) as Tally),
  }));
  return tableDocuments.put(tableAddress(table), { ...table, state, people });
}

/** A finished game in format 1 has no `expiresAt`. Count from its last board, or from now if that is still unsent. */
const expiryOf = ({ table, delivered }: TableRecords, now: number): number =>
  FINISHED_GAME_LIFE + (delivered.revision < table.revision ? now : Math.max(delivered.at, table.activeAt));

/** A game can go on without this record, so a damaged one is moved aside. The table must then be read again. */
async function deliveredIn(store: Store, ref: TableRef, stored: Stored): Promise<DeliveryState | undefined> {
  try {
    return deliveryDocuments.parse(stored.body);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const key = keyBeside(quarantineAddress(ref).key, "delivered");
    await moveAside(store, deliveryAddress(ref), stored, {
      op: "put",
      key,
      body: stored.body,
      ttl: FINISHED_GAME_LIFE,
    });
    return undefined;
  }
}

/** `known` is given back if the store still has just that, which spares parsing it. */
export async function readTable(
  store: Store,
  ref: TableRef,
  rulesOf: (game: string) => AnyRules,
  known?: StoredTable,
): Promise<StoredTable | undefined> {
  const { partition, key } = tableAddress(ref);
  const deliveryKey = deliveryAddress(ref).key;
  // A commit may fall between the two reads. The deliveries are read first, so that they are never newer than the game.
  const [ofDelivery, ofTable] = await Promise.all([store.get(partition, deliveryKey), store.get(partition, key)]);
  if (!ofTable) return undefined;
  const deliveryVersion = ofDelivery?.version ?? 0;
  if (known?.saved.table.version === ofTable.version && known.saved.delivered.version === deliveryVersion) return known;

  const { delivered: inFormatOne, ...table } = tableDocuments.parse(ofTable.body);
  const rules = rulesOf(table.game);
  table.options = parseStored(rules.options, table.options);
  if (table.state !== undefined) table.state = parseStored(rules.state, table.state);
  for (const news of table.news) if (news.game) news.game = parseStored(rules.event, news.game);
  const delivered = inFormatOne ?? (ofDelivery ? await deliveredIn(store, ref, ofDelivery) : nothingDelivered(table));
  if (!delivered) return readTable(store, ref, rulesOf);
  if (table.stage === "over") table.expiresAt ??= expiryOf({ table, delivered }, store.now());
  const isCurrent = !!ofDelivery && !inFormatOne;
  return {
    table,
    delivered,
    saved: {
      table: { key, version: ofTable.version, isCurrent },
      delivered: { key: deliveryKey, version: deliveryVersion, isCurrent },
    },
  };
}

/** Whether two values would be stored alike. A copy shares most parts with its original, so this beats serialising them. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  const [first, second] = [a as Record<string, unknown>, b as Record<string, unknown>];
  // A field that is undefined is stored like one that is missing.
  for (const key in first) if (!isSame(first[key], second[key])) return false;
  for (const key in second) if (second[key] !== undefined && first[key] === undefined) return false;
  return true;
}

/** The writes of the documents that have changed, and what the store holds once they are committed. */
export function changesTo(
  before: StoredTable,
  records: TableRecords,
  rules: AnyRules,
): { writes: Put[]; after: StoredTable } {
  const writes: Put[] = [];
  const save = (put: Put): Saved => {
    writes.push(put);
    return { key: put.key, version: put.version, isCurrent: true };
  };
  let { table, delivered } = before;
  let { table: ofTable, delivered: ofDelivery } = before.saved;
  if (!ofTable.isCurrent || !isSame(table, records.table)) {
    table = copyOfTable(records.table);
    ofTable = save(tablePut(table, rules));
  }
  if (!ofDelivery.isCurrent || !isSame(delivered, records.delivered)) {
    delivered = copyOfDelivered(records.delivered);
    ofDelivery = save(deliveryDocuments.put(ofDelivery, delivered));
  }
  return { writes, after: { table, delivered, saved: { table: ofTable, delivered: ofDelivery } } };
}

/** All of a finished game's keys expire at the same time, whichever of them a commit has written. */
export function expiryWrites(table: Table, now: number): Write[] {
  const { expiresAt } = table;
  return expiresAt === undefined ? [] : keysOfTable(table).map((key) => ({ op: "expire", key, ttl: expiresAt - now }));
}

const copyOfTable = (table: Table): Table => ({
  ...table,
  people: table.people.map((person) => ({ ...person })),
  lobby: { ...table.lobby, computers: [...table.lobby.computers] },
  sides: table.sides.map((side) => ({ ...side })),
  timer: table.timer && { ...table.timer },
  news: [...table.news],
  log: [...table.log],
});

function copyOfDelivered(delivered: DeliveryState): DeliveryState {
  const hands: DeliveryState["hands"] = {};
  for (const person in delivered.hands) hands[person] = { ...delivered.hands[person] };
  const notices = delivered.notices.map((notice) => ({ ...notice }));
  const screens = delivered.screens && { ...delivered.screens, kept: { ...delivered.screens.kept } };
  return { ...delivered, hands, notices, screens, extras: [...delivered.extras], people: { ...delivered.people } };
}

/**
 * A copy that may be changed. `structuredClone` would take longer than the move, so this copies only the parts
 * that are changed in place. Any other part, such as the state, must be replaced whole.
 */
export const copyOf = ({ table, delivered }: TableRecords): TableRecords => ({
  table: copyOfTable(table),
  delivered: copyOfDelivered(delivered),
});

import { z } from "zod";
import type { AnyRules } from "../engine/rules.ts";
import { logDamage } from "../store/damage.ts";
import { DocumentKind, type Put, parseStored, Unreadable } from "../store/documents.ts";
import type { Check, Store, Stored, Write } from "../store/store.ts";
import { DAY } from "../time.ts";
import { type DeliveryState, deliveryStateSchema, nothingDelivered } from "./delivery/delivery-state.ts";
import { fromFormatOne } from "./format-1.ts";
import {
  deliveryAddress,
  keyBeside,
  keysOfTable,
  quarantineAddress,
  type Table,
  type TableRef,
  tableAddress,
  tableSchema,
} from "./table.ts";

export const FINISHED_GAME_LIFE = 30 * DAY;

export const tableDocuments = new DocumentKind(
  2,
  z.preprocess(fromFormatOne, tableSchema.extend({ delivered: deliveryStateSchema.optional() })),
);
const deliveryDocuments = new DocumentKind(2, deliveryStateSchema);

/** The game, and what has been delivered of it. They are two documents, so that delivering does not rewrite the game. */
export interface TableRecords {
  readonly table: Table;
  readonly delivered: DeliveryState;
}

/** A document as it is in the store. Without `body`, the next commit writes it even if nothing has changed. */
interface Saved extends Check {
  readonly body?: string;
}

export interface StoredTable extends TableRecords {
  readonly saved: readonly [table: Saved, delivered: Saved];
}

export const unsaved = (table: Table): StoredTable => ({
  table,
  delivered: nothingDelivered(table),
  saved: [
    { key: tableAddress(table).key, version: 0 },
    { key: deliveryAddress(table).key, version: 0 },
  ],
});

function putsOf({ table, delivered }: TableRecords, rules: AnyRules): [Put, Put] {
  const state = table.state !== undefined && rules.pack ? rules.pack(table.state) : table.state;
  return [
    tableDocuments.put(tableAddress(table), { ...table, state }),
    deliveryDocuments.put(deliveryAddress(table), delivered),
  ];
}

/** A finished game in format 1 has no `expiresAt`. Count from its last board, or from now if that is still unsent. */
const expiryOf = ({ table, delivered }: TableRecords, now: number): number =>
  FINISHED_GAME_LIFE + (delivered.revision < table.revision ? now : Math.max(delivered.at, table.activeAt));

/** A game can go on without this record, so a damaged one is moved aside. The table must then be read again. */
async function deliveredIn(store: Store, ref: TableRef, { body, version }: Stored): Promise<DeliveryState | undefined> {
  try {
    return deliveryDocuments.parse(body);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const { partition, key } = deliveryAddress(ref);
    const copy: Write = {
      op: "put",
      key: keyBeside(quarantineAddress(ref).key, "delivered"),
      body,
      ttl: FINISHED_GAME_LIFE,
    };
    if (await store.commit(partition, [{ key, version }], [copy, { op: "delete", key }]))
      logDamage(store, key, body, "A game's record of deliveries cannot be read and is kept aside");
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
  // Read in this order, what was delivered is never ahead of the game. A commit checks both.
  const [ofDelivery, ofTable] = await Promise.all([store.get(partition, deliveryKey), store.get(partition, key)]);
  if (!ofTable) return undefined;
  const deliveryVersion = ofDelivery?.version ?? 0;
  if (known?.saved[0].version === ofTable.version && known.saved[1].version === deliveryVersion) return known;

  const { delivered: inFormatOne, ...table } = tableDocuments.parse(ofTable.body);
  const rules = rulesOf(table.game);
  table.options = parseStored(rules.options, table.options);
  if (table.state !== undefined) table.state = parseStored(rules.state, table.state);
  for (const news of table.news) if (news.game) news.game = parseStored(rules.event, news.game);
  const delivered = inFormatOne ?? (ofDelivery ? await deliveredIn(store, ref, ofDelivery) : nothingDelivered(table));
  if (!delivered) return readTable(store, ref, rulesOf);
  if (table.stage === "over") table.expiresAt ??= expiryOf({ table, delivered }, store.now());
  // A commit compares bodies to find changes. Parsing may reorder fields, so serialise again for that comparison.
  const [tablePut, deliveryPut] = ofDelivery && !inFormatOne ? putsOf({ table, delivered }, rules) : [];
  return {
    table,
    delivered,
    saved: [
      { key, version: ofTable.version, body: tablePut?.body },
      { key: deliveryKey, version: deliveryVersion, body: deliveryPut?.body },
    ],
  };
}

/** The writes of the documents that have changed, and what the store holds once they are committed. */
export function changesTo(
  before: StoredTable,
  records: TableRecords,
  rules: AnyRules,
): { writes: Put[]; after: StoredTable } {
  const [tablePut, deliveryPut] = putsOf(records, rules);
  const writes: Put[] = [];
  const save = (old: Saved, put: Put): Saved => {
    if (put.body === old.body) return old;
    writes.push(put);
    return put;
  };
  const saved = [save(before.saved[0], tablePut), save(before.saved[1], deliveryPut)] as const;
  const { table, delivered } = copyOf(records);
  return { writes, after: { table, delivered, saved } };
}

/** All of a finished game's keys expire at one moment, whichever of them a commit has written. */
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
  return { ...delivered, hands, notices, extras: [...delivered.extras], people: { ...delivered.people } };
}

/**
 * A copy that may be changed. `structuredClone` would take longer than the move, so this copies only the parts
 * that are changed in place. Any other part, such as the state, must be replaced whole.
 */
export const copyOf = ({ table, delivered }: TableRecords): TableRecords => ({
  table: copyOfTable(table),
  delivered: copyOfDelivered(delivered),
});

import { randomInt } from "node:crypto";
import { z } from "zod";
import { type Check, type Partition, partitionOf, type Store, type Write } from "./store.ts";

export interface Address {
  readonly partition: Partition;
  readonly key: string;
}

export const HOMES_PREFIX = "g:";

/** All that belongs to one home (a server or a private chat), or to one person, shares a partition and a prefix, by which it can be found and deleted. */
export const ofHome = (home: string, key: string): Address => ({
  partition: partitionOf(home),
  key: `${HOMES_PREFIX}${home}:${key}`,
});
export const ofPerson = (user: string, key: string): Address => ({
  partition: partitionOf(user),
  key: `u:${user}:${key}`,
});
export const ofBot = (key: string): Address => ({ partition: partitionOf(key), key: `b:${key}` });

/** The two things that `ofHome` made a key of. */
export function splitHomeKey(key: string): { home: string; name: string } {
  const [home = "", ...rest] = key.slice(HOMES_PREFIX.length).split(":");
  return { home, name: rest.join(":") };
}

export class Unreadable extends Error {}

/** A newer release wrote the document. It must be left as it is. */
export class FromNewerRelease extends Error {}

export interface Versioned<T> {
  readonly value: T | undefined;
  /** Holds while nobody else has written the document. */
  readonly check: Check;
}

export type Put = Extract<Write, { op: "put" }> & { readonly version: number };

/**
 * A failover can undo writes, and a counter would then give one version to two different bodies. A random version never
 * comes round again, so a process may trust its copy of a document for as long as the version is the same.
 */
const newVersion = (): number => randomInt(2 ** 32, 2 ** 48);

const envelopeSchema = z.object({ format: z.int() });

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    // The parser's message quotes the text, which may hold a hidden date.
    throw new Unreadable("The document is not JSON");
  }
}

/** One kind of stored document. A change of shape raises `format`, and the schema goes on reading the older ones. */
export class DocumentKind<T extends object> {
  readonly #format: number;
  readonly #schema: z.ZodType<T>;
  readonly #isDispensable: boolean;

  /** A `dispensable` document that cannot be read counts as missing, so that it holds up no game. */
  constructor(format: number, schema: z.ZodType<T>, { dispensable = false } = {}) {
    this.#format = format;
    this.#schema = schema;
    this.#isDispensable = dispensable;
  }

  parse(body: string): T {
    const json = parseJson(body);
    const { format } = parseStored(envelopeSchema, json);
    if (format > this.#format) throw new FromNewerRelease(`Format ${format} is newer than ${this.#format}`);
    return parseStored(this.#schema, json);
  }

  async load(store: Store, { partition, key }: Address): Promise<Versioned<T>> {
    const stored = await store.get(partition, key);
    const check = { key, version: stored?.version ?? 0 };
    try {
      return { value: stored && this.parse(stored.body), check };
    } catch (error) {
      if (this.#isDispensable && error instanceof Unreadable) return { value: undefined, check };
      throw error;
    }
  }

  async get(store: Store, address: Address): Promise<T | undefined> {
    return (await this.load(store, address)).value;
  }

  put({ key }: Pick<Address, "key">, value: T, ttl?: number): Put {
    return { op: "put", key, body: JSON.stringify({ format: this.#format, ...value }), ttl, version: newVersion() };
  }

  /** Load, change and commit, again on a conflict. */
  update(store: Store, address: Address, change: (value: T | undefined) => T, ttl?: number): Promise<T> {
    return untilCommitted(async () => {
      const { value, check } = await this.load(store, address);
      const next = change(value);
      return (await store.commit(address.partition, [check], [this.put(address, next, ttl)])) ? next : CONFLICT;
    });
  }
}

/** A table is parsed with every move, and a compiled schema is several times as quick. */
const compiled = new WeakMap<z.ZodType, z.ZodType>();

export function parseStored<T>(schema: z.ZodType<T>, value: unknown): T {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  const parsed = (compiled.get(schema) as z.ZodType<T>).safeParse(value);
  if (!parsed.success) throw new Unreadable(z.prettifyError(parsed.error));
  return parsed.data;
}

export const CONFLICT = Symbol("conflict");
const ATTEMPTS = 8;

/** Others kept writing first. Nothing was changed. */
export class TooManyConflicts extends Error {}

export async function untilCommitted<T>(attempt: () => Promise<T | typeof CONFLICT>): Promise<T> {
  for (let attempts = 1; attempts <= ATTEMPTS; attempts++) {
    const result = await attempt();
    if (result !== CONFLICT) return result;
    // Rivals that retry in step would collide again.
    if (attempts > 1) await new Promise((resolve) => setTimeout(resolve, Math.random() * 10 * attempts));
  }
  throw new TooManyConflicts(`No commit in ${ATTEMPTS} attempts`);
}

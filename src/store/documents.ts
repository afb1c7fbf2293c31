import { randomInt } from "node:crypto";
import { z } from "zod";
import { keepAside, logDamage } from "./damage.ts";
import { commitIndexed, indexWritesOf } from "./person-index.ts";
import { type Fallbacks, legibleFields, salvage } from "./salvage.ts";
import { type Check, type Partition, partitionOf, type Store, type Stored, type Write } from "./store.ts";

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

const SECRET_PREFIX = "secret:";

/** For something that expires soon, and is left out of every export and backup. */
export const secretOf = (home: string, key: string): Address => ofHome(home, SECRET_PREFIX + key);

export const isSecret = (key: string): boolean =>
  key.startsWith(HOMES_PREFIX) && splitHomeKey(key).name.startsWith(SECRET_PREFIX);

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

/** The damaged body is kept aside, and the fields that can still be read take its place. */
interface Mending<T> {
  /** A damaged field without one is left out. If it is required, so is what holds it, up to the whole document. */
  readonly fallbacks?: Fallbacks;
  /** Fills in what was lost from elsewhere in the store. */
  readonly restore?: (salvaged: T, store: Store, address: Address) => T | Promise<T>;
  /** For a kind that expires: how long the mended document and the copy last. */
  readonly life?: number;
}

interface KindOptions<T> {
  /** What loading does with a body that cannot be read. Only a cache may "drop" it. Without this, it throws `Unreadable`. */
  readonly whenDamaged?: Mending<T> | "drop";
}

/** One kind of stored document. A change of shape raises `format`, and the schema goes on reading the older ones. */
export class DocumentKind<T extends object> {
  readonly #format: number;
  readonly #schema: z.ZodType<T>;
  readonly #whenDamaged: KindOptions<T>["whenDamaged"];

  constructor(format: number, schema: z.ZodType<T>, { whenDamaged }: KindOptions<NoInfer<T>> = {}) {
    this.#format = format;
    this.#schema = schema;
    this.#whenDamaged = whenDamaged;
  }

  parse(body: string): T {
    const json = parseJson(body);
    this.#refuseNewer(parseStored(envelopeSchema, json).format);
    return parseStored(this.#schema, json);
  }

  load(store: Store, address: Address): Promise<Versioned<T>> {
    return untilCommitted(async () => {
      const stored = await store.get(address.partition, address.key);
      try {
        return { value: stored && this.parse(stored.body), check: { key: address.key, version: stored?.version ?? 0 } };
      } catch (error) {
        if (!stored || !this.#whenDamaged || !(error instanceof Unreadable)) throw error;
        return this.#mend(store, address, stored, this.#whenDamaged);
      }
    });
  }

  async get(store: Store, address: Address): Promise<T | undefined> {
    return (await this.load(store, address)).value;
  }

  put({ key }: Pick<Address, "key">, value: T, ttl?: number): Put {
    // Joined as text, because copying a game's fields behind `format` takes half as long again.
    const fields = JSON.stringify(value).slice(1);
    const body = `{"format":${this.#format}${fields === "}" ? "" : ","}${fields}`;
    return { op: "put", key, body, ttl, version: newVersion() };
  }

  /** Load, change and commit, again on a conflict. */
  update(store: Store, address: Address, change: (value: T | undefined) => T, ttl?: number): Promise<T> {
    return untilCommitted(async () => {
      const { value, check } = await this.load(store, address);
      const next = change(value);
      return (await store.commit(address.partition, [check], [this.put(address, next, ttl)])) ? next : CONFLICT;
    });
  }

  #refuseNewer(format: unknown): void {
    if (typeof format === "number" && Number.isInteger(format) && format > this.#format)
      throw new FromNewerRelease(`Format ${format} is newer than ${this.#format}`);
  }

  /** One commit keeps the copy and replaces the original. Of all who find the damage only one commits, and that one logs. */
  async #mend(
    store: Store,
    address: Address,
    { body, version }: Stored,
    mending: Mending<T> | "drop",
  ): Promise<Versioned<T> | typeof CONFLICT> {
    const { partition, key } = address;
    const fields = legibleFields(body);
    this.#refuseNewer(fields.format);
    const isKept = mending !== "drop";
    const { fallbacks, restore, life } = isKept ? mending : {};
    const salvaged = isKept ? salvage(this.#schema, fields, fallbacks) : undefined;
    const value = salvaged && restore ? await restore(salvaged, store, address) : salvaged;
    const put = value && this.put(address, value, life);
    const copies = isKept ? [keepAside(key, body, life)] : [];
    const writes: Write[] = [put ?? { op: "delete", key }, ...copies];
    const index = indexWritesOf(copies, store.now());
    if (!(await commitIndexed(store, partition, [{ key, version }], writes, index))) return CONFLICT;
    logDamage(store, key, body, `A stored document cannot be read and is ${isKept ? "kept aside" : "dropped"}`);
    return { value, check: { key, version: put?.version ?? 0 } };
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

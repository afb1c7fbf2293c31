import { parse as parseTolerantly } from "jsonc-parser";
import type { z } from "zod";

/** What takes the place of a damaged field, by the field's name. `answers[]` names each item of the list `answers`. */
export type Fallbacks = Readonly<Record<string, unknown>>;

type Fields = Record<PropertyKey, unknown>;
type Path = readonly PropertyKey[];

const hasFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** Reads past broken JSON. A body may be cut off inside a value, and 500 must not be read as 50, so that value goes. */
export function legibleFields(body: string): Fields {
  const end = Math.max(...[",", "}", "]"].map((mark) => body.lastIndexOf(mark)));
  const json: unknown = parseTolerantly(body.slice(0, end + 1));
  return hasFields(json) && !Array.isArray(json) ? json : {};
}

const nameOf = (path: Path): string =>
  typeof path.at(-1) === "number" ? `${String(path.at(-2))}[]` : String(path.at(-1));

/** Replaces or removes the value at a path. If it is missing already, what holds it goes. False when that is the whole. */
function cutOut(fields: Fields, path: Path, fallbacks: Fallbacks): boolean {
  const key = path.at(-1);
  if (key === undefined) return false;
  const holder = path.slice(0, -1).reduce<unknown>((value, step) => hasFields(value) && value[step], fields);
  if (!hasFields(holder)) return cutOut(fields, path.slice(0, -1), fallbacks);
  const name = nameOf(path);
  // A fallback that is in place and still at fault would be put there for ever.
  if (Object.hasOwn(fallbacks, name) && JSON.stringify(holder[key]) !== JSON.stringify(fallbacks[name])) {
    holder[key] = structuredClone(fallbacks[name]);
  } else if (Object.hasOwn(fallbacks, name) || !Object.hasOwn(holder, key)) {
    return cutOut(fields, path.slice(0, -1), fallbacks);
  } else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
  return true;
}

/** A schema is asked again after each cut, so hopeless damage to a large document must not take minutes. */
const MOST_CUTS = 500;

/** All that fits the schema, or nothing if a field is lost that the document cannot do without. It changes `fields`. */
export function salvage<T>(schema: z.ZodType<T>, fields: Fields, fallbacks: Fallbacks = {}): T | undefined {
  for (let cuts = 0; cuts <= MOST_CUTS; cuts++) {
    const parsed = schema.safeParse(fields);
    if (parsed.success) return parsed.data;
    if (!cutOut(fields, parsed.error.issues[0]?.path ?? [], fallbacks)) break;
  }
  return undefined;
}

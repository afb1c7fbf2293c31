import { inspect } from "node:util";
import { expect, test } from "vitest";
import { z } from "zod";
import { DocumentKind, FromNewerRelease, ofHome, Unreadable } from "../../src/store/documents.ts";
import { opened } from "./stores.ts";

const schema = z.object({ count: z.int() });
const address = ofHome("1", "counter");
const addOne = ({ count } = { count: 0 }) => ({ count: count + 1 });

test("D4: the error for a damaged document, which is logged, quotes none of it", async () => {
  const error = await Promise.resolve('{"from":x1066}')
    .then((body) => new DocumentKind(1, schema).parse(body))
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Unreadable);
  expect(inspect(error)).not.toContain("x1066");
});

test("a newer release's document is not overwritten, even if it is of a kind that can be done without", async () => {
  const store = await opened();
  const newer = new DocumentKind(2, schema);
  await newer.update(store, address, () => ({ count: 7 }));
  const older = new DocumentKind(1, schema, { whenDamaged: "drop" });
  await expect(older.update(store, address, addOne)).rejects.toThrow(FromNewerRelease);
  expect(await newer.get(store, address)).toEqual({ count: 7 });
});

test("of updates to one document at the same moment, none is lost", async () => {
  const store = await opened();
  const counters = new DocumentKind(1, schema);
  await Promise.all([1, 2, 3].map(() => counters.update(store, address, addOne)));
  expect(await counters.get(store, address)).toEqual({ count: 3 });
});

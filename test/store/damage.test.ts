import { expect, test, vi } from "vitest";
import { z } from "zod";
import { DocumentKind, FromNewerRelease, ofHome, ofPerson, Unreadable } from "../../src/store/documents.ts";
import { StoreUnavailable } from "../../src/store/store.ts";
import { copiesBeside, overwrite, watchedStore } from "./damage.ts";

const schema = z.object({ name: z.string(), count: z.int().optional(), years: z.array(z.int()).default([]) });
const kind = new DocumentKind(1, schema, { whenDamaged: {} });
const address = ofHome("1", "thing:4242");
const BODY = '{"format":1,"name":"Ada","count":"x","years":[1066,null,1492]}';

test("a damaged body is kept whole and logged once, without its text or a user's id, and the rest goes on", async () => {
  const { store, errors } = await watchedStore();
  await overwrite(store, address, BODY);
  const loads = await Promise.all([1, 2, 3].map(() => kind.load(store, address)));
  for (const { value, check } of loads) {
    expect(value).toEqual({ name: "Ada", years: [1066, 1492] });
    expect(await store.commit(address.partition, [check], [])).toBe(true);
  }
  const copies = await copiesBeside(store, address);
  expect(copies).toMatchObject([{ key: expect.stringMatching(/^g:1:unreadable:\w+:thing:4242$/), body: BODY }]);
  expect(errors).toHaveLength(1);
  const { time: _, fingerprint, ...told } = JSON.parse(errors[0]);
  expect(copies[0].key).toContain(fingerprint);
  expect(told).toEqual({ level: 50, home: "1", kind: "thing", msg: expect.stringContaining("kept aside") });
});

test("later damage leaves the earlier copy, among the keys of the same person", async () => {
  const { store } = await watchedStore();
  const own = ofPerson("7", "thing");
  for (const body of [BODY, "null", "<html>"]) {
    await overwrite(store, own, body);
    await kind.update(store, own, () => ({ name: "Ben", years: [] }));
  }
  const copies = await copiesBeside(store, own);
  expect(copies.map(({ body }) => body).sort()).toEqual(["<html>", "null", BODY]);
  for (const { key } of copies) expect(key).toMatch(/^u:7:unreadable:/);
});

test("a body that is cut off gives the values before the cut, and not the one that was cut", async () => {
  const { store } = await watchedStore();
  await overwrite(store, address, '{"format":1,"name":"Ada","years":[1066],"count":50');
  expect(await kind.get(store, address)).toEqual({ name: "Ada", years: [1066] });
});

test("the original stays when its copy cannot be stored", async () => {
  const { store } = await watchedStore();
  await overwrite(store, address, BODY);
  vi.spyOn(store, "commit").mockRejectedValueOnce(new StoreUnavailable(false));
  await expect(kind.update(store, address, () => ({ name: "Ben", years: [] }))).rejects.toThrow(StoreUnavailable);
  expect((await store.get(address.partition, address.key)).body).toBe(BODY);
});

test("a kind that expires keeps neither the mended document nor the copy for ever", async () => {
  let now = 0;
  const { store } = await watchedStore({ now: () => now });
  const brief = new DocumentKind(1, schema, { whenDamaged: { life: 1000 } });
  await overwrite(store, address, BODY);
  expect(await brief.get(store, address)).toBeDefined();
  now = 1001;
  expect([await brief.get(store, address), await copiesBeside(store, address)]).toEqual([undefined, []]);
});

test("a cache is dropped with one line in the log", async () => {
  const { store, errors } = await watchedStore();
  const cache = new DocumentKind(1, schema, { whenDamaged: "drop" });
  await overwrite(store, address, BODY);
  expect([await cache.get(store, address), await cache.get(store, address)]).toEqual([undefined, undefined]);
  expect([await copiesBeside(store, address), errors.length]).toEqual([[], 1]);
});

test.each([
  ["of a newer release", kind, '{"format":2,"name":"Ada","cou', FromNewerRelease],
  ["of a kind that must be read whole", new DocumentKind(1, schema), BODY, Unreadable],
])("a damaged document %s is left as it is", async (_, documents, body, error) => {
  const { store } = await watchedStore();
  await overwrite(store, address, body);
  await expect(documents.get(store, address)).rejects.toThrow(error);
  expect((await store.get(address.partition, address.key)).body).toBe(body);
});

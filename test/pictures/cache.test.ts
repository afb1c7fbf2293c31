import { expect, test, vi } from "vitest";
import { cached } from "../../src/pictures/cache.ts";
import { row } from "./drawings.ts";

const found = async () => new Uint8Array(1);
const missing = async () => undefined;

/** A drawing's `photo` is the hash that it needs. */
function counted(mostBytes = 100_000) {
  const inner = vi.fn(async ({ title, photo }, find) => {
    if (title === "fails") return undefined;
    const isWhole = !photo || Boolean(await find(photo).catch(() => undefined));
    return { extension: "png", data: new Uint8Array(10_000), isWhole };
  });
  return { paint: cached(inner, mostBytes), count: () => inner.mock.calls.length };
}

test("paints a drawing once, for those who ask at once and those who ask later", async () => {
  const { paint, count } = counted();
  const [first, second] = await Promise.all([paint(row(), missing), paint(row(), missing)]);
  expect(second).toBe(first);
  expect(await paint(row(), missing)).toBe(first);
  expect(count()).toBe(1);
  expect(await paint(row({ title: "Other" }), missing)).not.toBe(first);
});

test("forgets the picture that was wanted longest ago when its bytes are used up", async () => {
  const { paint, count } = counted(25_000);
  for (const title of "abaca") await paint(row({ title }), missing);
  expect(count()).toBe(3);
  await paint(row({ title: "b" }), missing);
  expect(count()).toBe(4);
});

test.each([{ title: "fails" }, { photo: "hash" }])("does not keep a picture that is not whole: %o", async (more) => {
  const { paint, count } = counted();
  await paint(row(more), missing);
  await paint(row(more), missing);
  expect(count()).toBe(2);
});

test("shares a picture with a photo only among those who find that photo", async () => {
  const { paint } = counted();
  const drawing = row({ photo: "hash" });
  const [first, stranger, second] = await Promise.all([found, missing, found].map((find) => paint(drawing, find)));
  expect(second).toBe(first);
  expect(stranger.isWhole).toBe(false);
  expect((await paint(drawing, missing)).isWhole).toBe(false);
  expect((await paint(drawing, () => Promise.reject(new Error("The store is down")))).isWhole).toBe(false);
  expect(await paint(drawing, found)).toBe(first);
});

test("does not leave out a photo because an earlier caller lacks it", async () => {
  const { paint } = counted();
  const [, owner] = await Promise.all([missing, found].map((find) => paint(row({ photo: "hash" }), find)));
  expect(owner.isWhole).toBe(true);
});

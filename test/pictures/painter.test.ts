import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createCanvas } from "@napi-rs/canvas";
import { imageSize } from "image-size";
import { pino } from "pino";
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { createPainter } from "../../src/pictures/painter.ts";
import { render } from "../../src/pictures/render.ts";
import { art, cards, result, row, timeline } from "./drawings.ts";

const log = pino({ level: "silent" });
const noPhoto = async () => undefined;

// The painter's patience runs out only when a test says so, however busy the machine is.
beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());

describe("the real worker", () => {
  const painter = createPainter(log);
  const withPhoto = (hash) => row({ cards: cards(1, { 0: { picture: { kind: "photo", hash } } }) });
  afterAll(() => painter.close());

  test("paints every kind at once, each for its own caller", async () => {
    const drawings = [timeline(), row(), art(), result()];
    const together = await Promise.all(drawings.map((drawing) => painter.paint(drawing, noPhoto)));
    for (const [index, drawing] of drawings.entries()) {
      const { data, extension } = await painter.paint({ ...drawing, unseen: "by the cache" }, noPhoto);
      expect(imageSize(data)).toMatchObject({ type: extension, width: 720 });
      expect(Buffer.compare(data, together[index].data)).toBe(0);
    }
  });

  test("shows a photo only to those who can find it, however it has been kept", async () => {
    const photo = async () => createCanvas(30, 20).encodeSync("png");
    const twice = row({ cards: cards(2).map((card) => ({ ...card, picture: { kind: "photo", hash: "good" } })) });
    const extensions = async (...finders) =>
      (await Promise.all(finders.map((finder) => painter.paint(twice, finder)))).map(({ extension }) => extension);
    expect(await extensions(noPhoto, photo)).toEqual(["png", "jpg"]);
    expect(await extensions(photo, noPhoto)).toEqual(["jpg", "png"]);
  });

  test("gives the same picture again without painting it", async () => {
    const first = await painter.paint(row({ title: "Again" }), noPhoto);
    expect(await painter.paint(row({ title: "Again" }), noPhoto)).toBe(first);
  });

  test("draws a card without a photo that cannot be read", async () => {
    const bare = await painter.paint(withPhoto("missing"), noPhoto);
    const painted = await painter.paint(withPhoto("unread"), () => Promise.reject(new Error("The store is down")));
    expect(Buffer.compare(painted.data, bare.data)).toBe(0);
  });

  test("falls back on the machine's fonts, though it does not list them", async () => {
    const drawing = row({ title: "🎉 აბ 한" });
    const [{ data }, listed] = [await painter.paint(drawing, noPhoto), await render(drawing)];
    expect(Buffer.compare(data, listed.data)).toBe(0);
  });

  test("gives nothing for a drawing that fails, and goes on", async () => {
    expect(await painter.paint(row({ cards: cards(1, { 0: { colour: "plaid" } }) }), noPhoto)).toBeUndefined();
    expect(await painter.paint(row(), noPhoto)).toBeDefined();
  });

  test("neither loads the canvas on the main thread nor keeps the process alive", async () => {
    const script = `
      import { createRequire } from "node:module";
      import { createPainter } from "./src/pictures/painter.ts";
      const painter = createPainter({ warn() {}, error() {} });
      const paint = () => painter.paint(${JSON.stringify(row())});
      const painted = (await paint()) ?? (await paint()) ?? (await paint());
      const loaded = Object.keys(createRequire(import.meta.url).cache).some((file) => file.includes("napi-rs"));
      console.log(painted.extension, loaded);`;
    const run = promisify(execFile)(process.execPath, ["--import=tsx", "--input-type=module", "--eval", script]);
    expect((await run).stdout).toBe("png false\n");
  });
});

describe("a faulty worker", () => {
  function faulty() {
    const painter = createPainter(log, { script: new URL("./faulty-worker.js", import.meta.url) });
    onTestFinished(() => painter.close());
    let number = 0;
    return {
      paint: (title, kind = row) => painter.paint(kind({ title, number: ++number }), noPhoto),
      close: painter.close,
    };
  }

  test.each(["throw", "exit"])("that dies (%s) gives nothing, and is replaced", async (fault) => {
    const { paint } = faulty();
    expect(await Promise.all([paint("silent"), paint(fault)])).toEqual([undefined, undefined]);
    expect(await paint("fine")).toBeDefined();
  });

  test("that dies twice running is left to rest", async () => {
    const { paint } = faulty();
    await paint("throw");
    await paint("throw");
    expect(await paint("fine")).toBeUndefined();
    vi.advanceTimersByTime(1000);
    expect(await paint("fine")).toBeDefined();
  });

  test("that is stuck holds nobody beyond two seconds, takes no more work, and is replaced", async () => {
    const { paint } = faulty();
    await paint("fine");
    const queued = Array.from({ length: 256 }, () => paint("silent"));
    expect(await paint("fine")).toBeUndefined();
    vi.advanceTimersByTime(2000);
    expect(new Set(await Promise.all(queued))).toEqual(new Set([undefined]));
    vi.advanceTimersByTime(8000);
    expect(await paint("fine")).toBeDefined();
  });

  test.each([
    ["a hand", 4, art],
    ["a board", 10, row],
  ])("that is slow but gets on keeps %s waiting for up to %i seconds", async (_, seconds, kind) => {
    const { paint } = faulty();
    await paint("fine");
    const gaveUp = vi.fn();
    void paint("silent", kind).then(gaveUp);
    for (let second = 1; second <= seconds; second++) {
      await paint("fine");
      expect(gaveUp).not.toHaveBeenCalled();
      await vi.advanceTimersByTimeAsync(1000);
    }
    expect(gaveUp).toHaveBeenCalledWith(undefined);
  });

  test("that is closed lets its callers go, and stays closed", async () => {
    const { paint, close } = faulty();
    const waiting = paint("silent");
    await close();
    expect([await waiting, await paint("fine")]).toEqual([undefined, undefined]);
  });
});

import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { listen, stop } from "../../playground/stand-in/listen.ts";
import { deckCommands } from "../../src/cli/deck/commands.ts";
import { deleteDeck, nameDeck, pastQuota, QUOTA } from "../../src/community/decks/own-decks.ts";
import { fileReport } from "../../src/community/decks/reports.ts";
import { ownDecks } from "../../src/community/decks/stored-decks.ts";
import { holdUpload, saveUpload } from "../../src/community/decks/uploads.ts";
import { MAX_FILE_BYTES, MEGABYTE } from "../../src/decks/import/limits.ts";
import { download } from "../../src/discord/decks/download.ts";
import { openStore } from "../../src/store/open.ts";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "own-decks-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function scratchStore(now?) {
  const store = await openStore({ dataDir: scratch(), now });
  onTestFinished(() => store.close());
  return store;
}

it.each([
  ["Römer, Griechen", "römer-griechen", "Römer Griechen"],
  ["CRIME", "crime-2", "CRIME 2"],
  ["crime & scandal", "crime-scandal-2", "crime & scandal 2"],
  ["Verbrechen", "verbrechen-2", "Verbrechen 2"],
  ["🎂", "deck", "🎂 Deck"],
  [`${"a".repeat(39)}🎂`, "a".repeat(39), "a".repeat(39)],
])("names the deck %s so that it shadows no pack, and its export comes back to it", (wanted, id, name) => {
  const catalogue = { decks: [{ id: "crime", name: "Crime & Scandal", translatedName: { de: "Verbrechen" } }] };
  expect(nameDeck(catalogue, wanted)).toEqual({ id, name });
  expect(nameDeck(catalogue, name).id).toBe(id);
});

it("holds a server to its number of decks at the preview and again on saving, but lets it replace one", async () => {
  const store = await scratchStore();
  const hold = (id) =>
    holdUpload(store, "1", id, { id, name: id, cards: [{ text: "A", from: 1, to: 1 }], pictures: new Map() });
  const keep = (id) => saveUpload(store, "1", id, { byDay: false, place: "replace" });
  await hold("early");
  for (let number = 0; number < QUOTA.decks; number++) await hold(`d${number}`).then(() => keep(`d${number}`));
  expect([await hold("late"), await keep("early")]).toMatchObject(Array(2).fill({ reason: "quota-decks" }));
  expect([await hold("d0"), await keep("d0")]).toMatchObject([
    { replaces: { id: "d0" } },
    { saved: { deck: { id: "d0" } } },
  ]);
  await deleteDeck(store, "1", "d1", (await ownDecks(store, "1")).find(({ id }) => id === "d1").stamp);
  expect(await keep("early")).toHaveProperty("saved");
  expect(await ownDecks(store, "1")).toHaveLength(QUOTA.decks);
});

it("holds a server to its megabytes", () => {
  const sizes = new Map([["deck:a", (QUOTA.megabytes - 1) * MEGABYTE]]);
  const put = (id, bytes) => [{ op: "put", key: `g:1:deck:${id}`, body: "x".repeat(bytes) }];
  expect(pastQuota(sizes, put("b", MEGABYTE))).toBeUndefined();
  expect(pastQuota(sizes, put("b", MEGABYTE + 1))).toMatchObject({ reason: "quota-size" });
  expect(pastQuota(sizes, put("a", 9 * MEGABYTE))).toBeUndefined();
});

it("downloads an attachment under a cap and a timeout, and follows no redirect", async () => {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    if (url === "/stalls") response.write("event");
    else if (url === "/moved") response.writeHead(302, { location: "/elsewhere" }).end();
    else if (url === "/expired") response.writeHead(404).end("Gone");
    else response.end(url === "/larger" ? Buffer.alloc(MAX_FILE_BYTES + 1) : "event,year");
  });
  const origin = await listen(server, 0);
  onTestFinished(() => stop(server));
  const get = (path, size = 10, patience?) => download({ url: origin + path, size }, patience);
  expect(String(await get("/deck"))).toBe("event,year");
  expect([await get("/larger"), await get("/stated", MAX_FILE_BYTES + 1)]).toEqual(["too-large", "too-large"]);
  expect([await get("/moved"), await get("/expired")]).toEqual(["failed", "failed"]);
  expect(asked).toEqual(["/deck", "/larger", "/moved", "/expired"]);
  expect(await get("/stalls", 10, 50)).toBe("failed");
});

async function printed(...words) {
  let output = "";
  const write = vi.spyOn(process.stdout, "write").mockImplementation((text, done) => {
    output += text;
    done();
  });
  await deckCommands()
    .parseAsync(words, { from: "user" })
    .finally(() => write.mockRestore());
  return output;
}

it("lists and exports the packs as JSON on the command line", async () => {
  expect(JSON.parse(await printed("list", "--json"))).toContainEqual({ id: "nature", name: "Nature", cards: 336 });
  const { cards } = JSON.parse(await printed("export", "coins", "--json"));
  expect(new Set(cards.map((card) => Object.keys(card).join()))).toEqual(
    new Set(["id,text,from,to,category,note,source,themes,difficulty,translations"]),
  );
  expect([cards.length, cards.some(({ to }) => to < 0)]).toEqual([336, true]);
  const words = { text: expect.stringMatching(/\w/), note: expect.stringMatching(/\w/) };
  for (const card of cards)
    expect(card).toMatchObject({
      ...{ id: expect.stringMatching(/^coins\//), difficulty: expect.stringMatching(/^(easy|medium|hard)$/) },
      ...{ themes: expect.arrayContaining(["money"]), translations: { de: words, fr: words, it: words } },
    });
  await expect(printed("export", "nope")).rejects.toThrow('There is no deck "nope". Choose among: arts, chronology');
});

it("lists the themes on the command line, and exports each by its id", async () => {
  const themes = JSON.parse(await printed("themes", "--json"));
  expect(themes.filter(({ cards }) => cards >= 100).length).toBeGreaterThanOrEqual(40);
  const { cards } = JSON.parse(await printed("export", "rome", "--json"));
  expect(themes).toContainEqual({ id: "rome", name: "Ancient Rome", cards: cards.length });
  expect(cards.filter((card) => !card.themes.includes("rome"))).toEqual([]);
  expect(await printed("themes")).toMatch(/^ww2 +\d+ {2}Second World War$/m);
});

it("prints every server's reports on shared decks, and none on a server's own", async () => {
  const dataDir = scratch();
  const store = await openStore({ dataDir });
  const report = { id: "1", at: store.now(), deck: "crime", bundled: true, card: "A heist" };
  await fileReport(store, "1", { ...report, reason: "Too\n\x1b[2Jearly" });
  await fileReport(store, "2", { ...report, at: report.at + 1, reason: "Dull" });
  await fileReport(store, "3", { ...report, deck: "club", bundled: false, reason: "Private" });
  await store.close();
  vi.stubEnv("DATA_DIR", dataDir).stubEnv("REDIS_URL", "");
  const reports = JSON.parse(await printed("reports", "--json"));
  expect(reports.map(({ reason }) => reason)).toEqual(["Dull", "Too\n\x1b[2Jearly"]);
  expect(await printed("reports")).toContain("crime: A heist\n> Too [2Jearly\n");
});

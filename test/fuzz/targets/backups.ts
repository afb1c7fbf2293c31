import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { below, oneOf } from "../../../src/engine/chance.ts";
import { backUp, restore } from "../../../src/store/backups/backup.ts";
import { openStore } from "../../../src/store/open.ts";
import { allPartitions, type Store } from "../../../src/store/store.ts";
import { damaged, mutated, times, words } from "../inputs.ts";

const MEGABYTE = 2 ** 20;
const HEADER = '{"whenaboutsBackup":1}\n';
const ENTRIES = [
  { partition: 0, key: "game", document: { version: 7, body: '{"a":"é\u2028🎲"}' } },
  {
    partition: 0,
    key: "ranks",
    ttl: 5000,
    members: [
      { member: "a", score: -1.5 },
      { member: "b", score: 2 },
    ],
  },
  { partition: 9, key: "due", members: [{ member: "never", score: "Infinity" }] },
  { partition: 63, key: "lease", ttl: 60_000, document: { version: 1, body: "" } },
];
const LINES = ENTRIES.map((entry) => `${JSON.stringify(entry)}\n`);
const textOf = (lines) => `${HEADER}${lines.join("")}{"keys":${lines.length}}\n`;
const WHOLE = textOf(LINES);
const VOCABULARY = words('game ranks due members document ttl keys "" [] {} \\u0000 \\ud83c -Infinity');

/** Two lines, each with some fields of the other. */
function mixed(chance) {
  const [one, other] = [oneOf(chance, ENTRIES), oneOf(chance, ENTRIES)];
  const fields = Object.entries(other).filter(() => below(chance, 3));
  const line = `${JSON.stringify({ ...one, ...Object.fromEntries(fields), ...(below(chance, 2) && { key: one.key, partition: one.partition, document: undefined }) })}\n`;
  return textOf(LINES.toSpliced(below(chance, LINES.length + 1), 0, line));
}

/** gzip's members can follow each other, so a gigabyte costs the packing of one megabyte. */
function bomb({ start, piece, megabytes }) {
  const member = gzipSync(piece.repeat(MEGABYTE / piece.length));
  return Buffer.concat([gzipSync(start), ...times(megabytes, () => member), gzipSync("0]}\n")]);
}

async function contentsOf(store) {
  const entries = [];
  for (const partition of allPartitions) for await (const entry of store.entries(partition)) entries.push(entry);
  return entries;
}

let store: Store | undefined;

export const backups = {
  count: 100,
  seconds: () => 10,
  make(chance) {
    const kind = below(chance, 50);
    if (kind < 1) {
      const start = oneOf(chance, [
        "",
        HEADER.slice(0, -2),
        HEADER,
        `${HEADER}{"key":"`,
        `${HEADER}{"partition":0,"key":"k","members":[`,
      ]);
      return {
        start,
        piece: oneOf(chance, ["a", "€", "\n", " ", "0,", "{},", "["]),
        megabytes: oneOf(chance, [1, 2000]),
      };
    }
    if (kind < 20) return { hex: damaged(chance, gzipSync(WHOLE)).toString("hex") };
    return { text: kind < 30 ? mixed(chance) : mutated(chance, WHOLE, VOCABULARY) };
  },
  async check(input, folder) {
    store ??= await openStore({ dataDir: join(folder, `store-${process.pid}`), now: () => 1000 });
    const file = join(folder, "backup.gz");
    const { hex, text } = input;
    writeFileSync(file, input.megabytes ? bomb(input) : text === undefined ? Buffer.from(hex, "hex") : gzipSync(text));
    let commits = 0;
    const commit = (...args) => ++commits && store.commit(...args);
    try {
      await restore({ ...store, commit }, file, true);
    } catch (error) {
      assert.equal(commits, 0, `The store was changed before the file was refused: ${error.cause}`);
      assert.match(
        error.message,
        /^it (is not a Whenabouts backup|is cut short or damaged|comes from a newer release)/,
      );
      return false;
    }
    assert.equal(input.megabytes, undefined, "A bomb is accepted");
    // Some bytes of gzip's header mean nothing.
    if (hex) assert.equal(gunzipSync(readFileSync(file)).toString(), WHOLE);
    const restored = await contentsOf(store);
    await backUp(store, file);
    await restore(store, file, true);
    assert.deepEqual(await contentsOf(store), restored);
    return true;
  },
};

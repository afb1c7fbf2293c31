import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import iconv from "iconv-lite";
import { MAX_CARD_TEXT, MAX_NOTE } from "../../../src/decks/card-text.ts";
import { deckCardSchema } from "../../../src/decks/deck.ts";
import { exportDeck } from "../../../src/decks/export.ts";
import { importDeck } from "../../../src/decks/import/import-deck.ts";
import { MAX_CARDS, MAX_FILE_BYTES, MEGABYTE } from "../../../src/decks/import/limits.ts";
import { below, oneOf } from "../../../src/engine/chance.ts";
import { read, zip } from "../../decks/import/files.ts";
import { damaged, mutated, swollen, unfolded, words } from "../inputs.ts";
import { TEXT_LAYOUTS } from "../layouts.ts";
import { checkProblem, checkSpan, daysOf } from "../oracles.ts";
import { DATES } from "./dates.ts";
import { anyCards } from "./layouts.ts";

const VOCABULARY = [
  ...DATES,
  ...words(`Event Year Month Day End Era Note Category Artist BC AD <br> <b> </b> <!-- --> &amp; &#0; ** \`\`\` --- ](a) [^1]
    {{c1:: }} "" ="007" sep=; &a *a <<: ## -_ 1._ |---| _–_ :_ ,_`),
];
const RICHER = {
  "columns.csv":
    "Event,Year,Month,Day,Era,End Year,Category,Note,Source,Event (de)\nCaesar dies,44,March,15,BC,,Rome,A note,a.invalid,Caesar stirbt\nWar,1914,7,28,AD,1918,Wars,<i>Long</i>,,Krieg\n",
  "slides.json":
    '{"events":[{"start_date":{"year":1969,"month":7,"day":20},"end_date":{"year":1970},"text":{"headline":"Moon","text":"<p>A step</p>"}}]}',
  "nested.yaml":
    "base: &base {category: Space}\n1969:\n  July:\n    - Moon landing\ncards:\n  - {<<: *base, event: Sputnik, year: [1957, 1958]}\n",
  "outline.md":
    "---\ntitle: Deck\n---\n1914\n28 June: Sarajevo[^1]\n\n1918\n11 November: [Peace](a.invalid)\n<!-- end -->\n",
};
const WORKBOOKS = Object.fromEntries(
  ["lesson.xlsx", "lesson.ods"].map((name) => [
    name,
    readFileSync(new URL(`../../fixtures/libreoffice/${name}`, import.meta.url)),
  ]),
);
const PARTS = {
  "lesson.xlsx": ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml", "xl/workbook.xml"],
  "lesson.ods": ["content.xml"],
};

/** A text file, or one part of a workbook. */
function anyFile(chance) {
  if (below(chance, 6) === 0) {
    const name = oneOf(chance, Object.keys(PARTS));
    const part = oneOf(chance, PARTS[name]);
    return { name, part, text: strFromU8(unzipSync(WORKBOOKS[name])[part]) };
  }
  const name = oneOf(chance, Object.keys(below(chance, 4) ? TEXT_LAYOUTS : RICHER));
  return { name, text: RICHER[name] ?? TEXT_LAYOUTS[name](anyCards(chance)) };
}

function bytesOf({ name, part, text, copies = 1, encoding = "utf8", base64 }) {
  if (base64 !== undefined) return Buffer.from(base64, "base64");
  return part
    ? zip({ ...unzipSync(WORKBOOKS[name]), [part]: unfolded(text) })
    : iconv.encode(unfolded(text).repeat(copies), encoding);
}

async function checkedImport(file) {
  const { cards, problems } = await read(file.name, bytesOf(file));
  for (const problem of problems.slice(0, 50)) checkProblem(problem);
  // The importer reports whatever it catches as damage, a bug of its own too.
  const caught = problems.find(({ key }) => key === "import-damaged");
  assert.ok(!caught || file.base64 !== undefined, `The importer threw: ${caught?.args.reason}`);
  assert.ok(cards.length > 0 || problems.some(({ severity }) => severity === "error"), "No cards, and no error");
  assert.ok(cards.length <= MAX_CARDS, "Too many cards");
  for (const card of cards) {
    deckCardSchema.parse(card);
    checkSpan(card);
    assert.ok(card.text.length <= MAX_CARD_TEXT && (card.note ?? "").length <= MAX_NOTE, "A card is too long");
    assert.doesNotMatch(card.text, /[\p{Cc}\p{Cs}]/u);
  }
  return cards;
}

const comparable = ({ from, to, fromDay, toDay, ...rest }) => ({ ...rest, days: daysOf({ from, to, fromDay, toDay }) });

export const deckFiles = {
  count: 200,
  seconds: () => 3,
  make(chance) {
    const file = anyFile(chance);
    if (file.part && below(chance, 3) === 0)
      return { name: file.name, base64: damaged(chance, WORKBOOKS[file.name]).toString("base64") };
    for (let left = 1 + below(chance, 4); left > 0; left--) file.text = mutated(chance, file.text, VOCABULARY);
    if (file.part || below(chance, 4)) return file;
    return {
      ...file,
      name: oneOf(chance, [file.name, "deck", "deck.md", "deck.yaml"]),
      encoding: oneOf(chance, ["utf8", "utf16le", "win1252", "macintosh"]),
    };
  },
  async check(file) {
    const cards = await checkedImport(file);
    if (cards.length === 0) return false;
    const again = await importDeck(exportDeck({ name: "Deck", cards }, new Map()));
    assert.deepEqual(again.cards.map(comparable), cards.map(comparable));
    return true;
  },
};

export const swollenFiles = {
  count: 20,
  seconds: ({ length }) => Math.round(4 + (3 * length) / MEGABYTE),
  make(chance) {
    const file = anyFile(chance);
    // Time that grows with the square of the length shows long before the limit.
    const length = below(chance, 20) ? oneOf(chance, [2000, 20_000, 200_000, 200_000]) : MAX_FILE_BYTES;
    // Many lines that each stay below a limit can cost more than one long one.
    const copies = file.part || below(chance, 3) ? 1 : Math.ceil(length / oneOf(chance, [2000, 20_000]));
    return { ...file, length, copies, text: swollen(chance, `${file.text}\n`, VOCABULARY, length / copies) };
  },
  check: async (file) => (await checkedImport(file)).length > 0,
};

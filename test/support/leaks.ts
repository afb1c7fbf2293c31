import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Dealer } from "../../src/tables/cards/dealer.ts";
import { tableDocuments } from "../../src/tables/storage/stored-table.ts";

/** The id of a deck whose years, notes and sources cannot be mistaken for anything else in a request. */
export const MARKED = "marked";

const SIZE = 293;
const CATEGORIES = ["Red", "Yellow", "Pink", "Blue"];

const word = (card: number) => String.fromCharCode(97 + Math.floor(card / 26), 97 + (card % 26));

/** Each card has a year of its own after 1700, which D3 leaves as it is. */
export const markedCard = (card: number) => ({
  event: `Event ${word(card)} happens`,
  year: String(1701 + ((card * 100) % SIZE)),
  category: CATEGORIES[card % CATEGORIES.length],
  note: `Secretnote${word(card)}`,
  source: `Secretsource${word(card)}`,
});

const CARDS = Array.from({ length: SIZE }, (_, card) => markedCard(card));
const CARD_OF_MARK = new Map(
  CARDS.flatMap(({ event, year, note, source }) => [year, note, source].map((m) => [m, event])),
);

/** A `DECKS_DIR` that holds the marked deck until the test ends. */
export function markedDecksDir() {
  const dir = mkdtempSync(join(tmpdir(), "whenabouts-decks-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const rows = [Object.keys(markedCard(0)), ...CARDS.map(Object.values)];
  writeFileSync(join(dir, `${MARKED}.csv`), rows.map((row) => row.join()).join("\n"));
  return dir;
}

function marksIn({ body, files }) {
  // A nonce is a hash, in which four digits may stand by chance.
  const text = JSON.stringify([{ ...body, nonce: undefined }, files.map(({ name }) => name)]);
  return (text.match(/\d+|Secret(?:note|source)../g) ?? []).filter((mark) => CARD_OF_MARK.has(mark));
}

/** What a commit turns face up: the cards on timelines, and those that its events reveal. */
async function faceUpIn(writes, dealer) {
  const put = writes.find(({ op, key }) => op === "put" && /(^|:)table:[a-z]+$/.test(key));
  const table = put && tableDocuments.parse(put.body);
  const cards = [table?.state?.timelines ?? [], table?.news.map(({ game }) => game?.revealed ?? []) ?? []].flat(2);
  const { pool } = cards.length > 0 && (await dealer.cardsOf(table));
  return cards.map((card) => pool[card].text.original);
}

/**
 * D4, for games of the marked deck alone: from now on, no request may hold a card's year, note or source before a
 * commit has revealed that card. A card that one game reveals counts as revealed in all, so watch each game anew.
 */
export function watchLeaks({ store, discord }) {
  const first = discord.requests.length;
  const revealedFrom = new Map<string, number>();
  const commit = store.commit.bind(store);
  const dealer = new Dealer({ ...store, commit });
  store.commit = async (partition, checks, writes) => {
    const requests = discord.requests.length;
    let committed = true;
    try {
      committed = await commit(partition, checks, writes);
      return committed;
    } finally {
      // A commit that throws may have gone through.
      for (const card of committed ? await faceUpIn(writes, dealer) : [])
        if (!revealedFrom.has(card)) revealedFrom.set(card, requests);
    }
  };
  const sent = (early: boolean): string[] =>
    discord.requests.slice(first).flatMap((request, index) =>
      marksIn(request)
        .filter((mark) => first + index < (revealedFrom.get(CARD_OF_MARK.get(mark)) ?? Infinity) === early)
        .map((mark) => `${mark} in ${request.method} ${request.route}`),
    );
  return {
    /** Expect this to be empty. */
    leaks: () => sent(true),
    /** What went out rightly. If this is empty too, the game did not use the marked deck. */
    told: () => sent(false),
  };
}

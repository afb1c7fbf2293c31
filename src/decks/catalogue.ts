import { readdir } from "node:fs/promises";
import { join, parse } from "node:path";
import type { Logger } from "pino";
import { messageOf } from "../errors.ts";
import { translator } from "../locales/translator.ts";
import { categoryDecks } from "./categories.ts";
import type { Deck } from "./deck.ts";
import { importFromDisk } from "./import/from-disk.ts";
import { problemText } from "./import/problems.ts";
import { bundledPack, PACK_IDS } from "./packs.ts";
import { themeDecks } from "./themes.ts";

/** The decks that every server has: the bundled packs and the operator's own. */
export interface Catalogue {
  readonly decks: readonly Deck[];
  /** The themes across the packs, and then each category, as decks. */
  readonly parts: readonly Deck[];
  readonly photos: ReadonlyMap<string, Uint8Array>;
}

const LOGGED_PROBLEMS = 20;

async function operatorDeck(path: string, log: Logger): Promise<{ deck: Deck; pictures: Map<string, Uint8Array> }> {
  const { base, name } = parse(path);
  const { cards, pictures, problems, reading } = await importFromDisk(path);
  for (const problem of problems.slice(0, LOGGED_PROBLEMS)) {
    log.warn({ file: base, line: problem.line, problems: problems.length }, problemText(translator("en"), problem));
  }
  return { deck: { id: name, name, origin: "operator", languages: [], byDay: reading.byDay, cards }, pictures };
}

/** A bad file in `decksDir` is logged and left out. An operator's deck takes the place of a pack with its id. */
export async function loadCatalogue(decksDir: string | undefined, log: Logger): Promise<Catalogue> {
  const own: Deck[] = [];
  const photos = new Map<string, Uint8Array>();
  const entries = decksDir ? await readdir(decksDir, { withFileTypes: true }) : [];
  const files = entries.filter((entry) => !entry.isDirectory() && !/^[.~]/.test(entry.name)).map(({ name }) => name);
  for (const file of files.sort()) {
    try {
      const { deck, pictures } = await operatorDeck(join(decksDir ?? "", file), log);
      if (deck.cards.length === 0) throw new Error("It has no usable cards");
      if (deck.id.includes(",")) throw new Error("Its name has a comma, which parts the decks of a game");
      if (own.some(({ id }) => id.toLowerCase() === deck.id.toLowerCase()))
        throw new Error("Another file has its name");
      own.push(deck);
      for (const [hash, data] of pictures) photos.set(hash, data);
    } catch (error) {
      log.warn({ file }, `The file is not used as a deck. ${messageOf(error)}`);
    }
  }
  const bundled = PACK_IDS.filter((id) => !own.some((deck) => deck.id.toLowerCase() === id)).map(bundledPack);
  const decks = [...bundled, ...own];
  return { decks, parts: [...themeDecks(bundled), ...decks.flatMap(categoryDecks)], photos };
}

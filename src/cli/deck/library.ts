import { existsSync } from "node:fs";
import { type Report, reportsForOperator } from "../../community/decks/reports.ts";
import { readConfig } from "../../config.ts";
import { idOf } from "../../decks/card-ids.ts";
import { type Catalogue, loadCatalogue } from "../../decks/catalogue.ts";
import type { Deck, DeckCard } from "../../decks/deck.ts";
import { exportDeck } from "../../decks/export.ts";
import { deckNamed } from "../../decks/names.ts";
import { themeOfDeck } from "../../decks/themes.ts";
import { LANGUAGES } from "../../engine/cards.ts";
import { createLog } from "../../log.ts";
import { openStore } from "../../store/open.ts";
import { printJson, printLines, write } from "./output.ts";

/** A bad file in DECKS_DIR is reported on standard error, so that the output stays JSON. */
const catalogue = (): Promise<Catalogue> =>
  loadCatalogue(readConfig(process.env).decksDir, createLog("warn", process.stderr));

function printDecks(all: readonly Deck[], json: boolean): Promise<void> {
  const decks = all.map(({ id, name, cards }) => ({ id, name, cards: cards.length }));
  const width = Math.max(...decks.map(({ id }) => id.length));
  if (json) return printJson(decks);
  return printLines(decks.map(({ id, name, cards }) => `${id.padEnd(width)}  ${String(cards).padStart(4)}  ${name}`));
}

export const deckList = async (json: boolean): Promise<void> => printDecks((await catalogue()).decks, json);

export async function deckThemes(json: boolean): Promise<void> {
  const themes = (await catalogue()).parts.flatMap((deck) => {
    const theme = themeOfDeck(deck.id);
    return theme ? { ...deck, id: theme.id } : [];
  });
  return printDecks(themes, json);
}

function exportedCard(deck: Deck, card: DeckCard): object {
  const { text, from, to, category = deck.id, note = "", source = "", themes = [], difficulty = null } = card;
  const translations = LANGUAGES.flatMap((language) => {
    const words = { text: card.translatedText?.[language] ?? "", note: card.translatedNote?.[language] ?? "" };
    return words.text || words.note ? [[language, words]] : [];
  });
  return {
    id: idOf(card),
    text,
    from,
    to,
    category,
    note,
    source,
    themes,
    difficulty,
    translations: Object.fromEntries(translations),
  };
}

export async function deckExport(id: string, json: boolean): Promise<void> {
  const { decks, parts } = await catalogue();
  const deck = deckNamed([...decks, ...parts], id);
  if (!deck) throw new Error(`There is no deck "${id}". Choose among: ${decks.map((other) => other.id).join(", ")}.`);
  if (!json) return write(exportDeck(deck, new Map()).data);
  return printJson({ cards: deck.cards.map((card) => exportedCard(deck, card)) });
}

/** A bot that has never run has no reports, and asking must not make it a store. */
async function storedReports(): Promise<Report[]> {
  const config = readConfig(process.env);
  if (!config.redisUrl && !existsSync(config.dataDir)) {
    console.error(`There is no store in ${config.dataDir}. If the bot has run, set DATA_DIR or REDIS_URL as for it.`);
    return [];
  }
  const store = await openStore(config);
  return reportsForOperator(store).finally(() => store.close());
}

export async function deckReports(json: boolean): Promise<void> {
  const found = await storedReports();
  const reports = found.map(({ at, deck, card, reason }) => ({ at: new Date(at).toISOString(), deck, card, reason }));
  if (json) return printJson(reports);
  const lines = reports.flatMap(({ at, deck, card, reason }) => [
    `${at.slice(0, 10)}  ${deck}: ${card}`,
    `> ${reason}`,
  ]);
  return printLines(lines.length > 0 ? lines : ["No card has been reported."]);
}

import { lettersOf, type Shelved } from "../../community/decks/stored-decks.ts";

type Named = Pick<Shelved, "id" | "name">;

const withoutAccents = (name: string): string => name.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ß", "ss");

/** What Discord keeps of a file's name. */
const plainName = (name: string): string =>
  withoutAccents(name)
    .replace(/[^a-z\d]+/gi, "_")
    .replace(/^_|_$/g, "");

const markedName = ({ id, name }: Named): string => `${plainName(name) || "deck"}_${lettersOf(id).slice(0, 6)}`;

const isSameName = (a: string, b: string): boolean => plainName(a).toLowerCase() === plainName(b).toLowerCase();

const hasOtherScript = (name: string): boolean => /(?![a-z])\p{L}/iu.test(withoutAccents(name));

/** Without its extension. A name that would not tell the deck from others gets a few letters that do. */
export function exportName(deck: Named, shelf: readonly Named[]): string {
  const hasTwin = shelf.some(({ id, name }) => id !== deck.id && isSameName(name, deck.name));
  return hasTwin || hasOtherScript(deck.name) || !plainName(deck.name) ? markedName(deck) : plainName(deck.name);
}

/** The deck whose export has this name, also after a browser has numbered the download: "Rome (1)". */
export function deckOfFile(fileName: string, shelf: readonly Named[]): Named | undefined {
  if (hasOtherScript(fileName)) return undefined;
  const named = (name: string): Named | undefined =>
    shelf.find((deck) => isSameName(exportName(deck, shelf), name) || isSameName(markedName(deck), name));
  return named(fileName) ?? named(fileName.replace(/ ?\(\d+\)$/, ""));
}

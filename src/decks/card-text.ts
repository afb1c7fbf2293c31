// Apart from the schemas, so that an import's process starts without loading them.

export const MAX_CARD_TEXT = 200;
export const MAX_NOTE = 400;

/** Two texts are one event when they are equal apart from case and spacing. `replace` would keep every word as a string of its own. */
export const sameEventKey = (text: string): string => text.normalize("NFC").toLowerCase().split(/\s+/).join("");

// This is not in deck.ts, so that an import's process starts without loading zod.

export const MAX_CARD_TEXT = 200;
export const MAX_NOTE = 400;

/**
 * Two texts are one event when they are equal apart from case and spacing. Keys are kept for long, and `join` makes one
 * string where the result of `replace` would keep every word in memory.
 */
export const sameEventKey = (text: string): string => text.normalize("NFC").toLowerCase().split(/\s+/).join("");

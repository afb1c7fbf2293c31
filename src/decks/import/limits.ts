export const MEGABYTE = 2 ** 20;

export const MAX_CARDS = 5000;
export const MAX_FILE_BYTES = 10 * MEGABYTE;
export const MAX_PICTURES = 300;
export const MAX_CATEGORY = 80;
export const MAX_SOURCE = 500;

/** Room for a full deck beside its headings, repeats and faulty rows. */
export const MAX_ROWS = 2 * MAX_CARDS;
export const MAX_COLUMNS = 200;

/** Also of the text that repeated rows, shared strings and YAML aliases stand for. */
export const MAX_UNPACKED_BYTES = 50 * MEGABYTE;
export const MAX_ZIP_ENTRIES = 5000;
/** Of JSON and YAML values, with every YAML alias written out. */
export const MAX_VALUES = 300_000;
export const MAX_YAML_TOKENS = 750_000;
export const MAX_DEPTH = 40;

export const MAX_PICTURE_PIXELS = 30e6;
export const MAX_DECK_PIXELS = 1000e6;

export const MAX_HEAP_MEGABYTES = 384;
export const MAX_SECONDS = 90;

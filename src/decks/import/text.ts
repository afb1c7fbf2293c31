import { decodeHTMLStrict } from "entities";
import { firstSigns } from "../../signs.ts";

/** Lower case without accents, for looking words up. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase();

/** Terminal colours, zero-width spaces, soft hyphens and marks that reverse the text around them. */
const INVISIBLE = /\p{Cc}\[[\d;]{0,20}m|[\u00AD\u200B\u202A-\u202E\u2060\u2066-\u2069\uFEFF]|\p{Cs}/gu;

/** One line with single spaces. */
export const tidy = (text: string): string =>
  text
    .replace(INVISIBLE, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");

const BLOCK_TAG = /<\/?(?:p|br|hr|div|li|ul|ol|h[1-6]|blockquote|table|tbody|tr|td|img|iframe)(?:[\s/][^<>]*)?>/gi;
const INLINE_TAG = /<\/?(?:a|b|i|u|s|em|strong|span|font|sub|sup|small|big|cite|code|mark|center)(?:\s[^<>]*)?>/gi;

/** A text that was put into capitals has entities such as "&DEG;", which HTML does not know. */
const withoutEntities = (text: string): string =>
  text.replace(/&#?\w+;/g, (entity) => {
    const sign = decodeHTMLStrict(entity);
    return sign === entity && !/[a-z]/.test(entity) ? decodeHTMLStrict(entity.toLowerCase()).toUpperCase() : sign;
  });

/** Only real tags and whole entities go, so "H&M" and "x < y" stay. */
export const withoutHtml = (text: string): string =>
  withoutEntities(text.replace(BLOCK_TAG, " ").replace(INLINE_TAG, ""));

/** For a cell that need not be HTML: a tag alone, as in "<b> is a tag", is meant as it stands. */
export const withoutMarkup = (text: string): string =>
  /<(?:\/[a-z]|br\b|img )/i.test(text) ? withoutHtml(text) : withoutEntities(text);

/** A Markdown link, or marks around whole words. "M*A*S*H", "*NSYNC" and "__init__" have neither. */
export const MARKED =
  /\]\([^\s()]{1,500}[()]|(?<![\p{L}\d*_])(?!__[a-z]+__)(\*{1,3}|_{1,2}|`)[^\s*_`][^*_`]{0,400}(?<!\s)\1(?![\p{L}\d*_])/u;

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${tidy(firstSigns(text.slice(0, length + 1), length - 1))}…`;
}

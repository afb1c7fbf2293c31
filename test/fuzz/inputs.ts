import { below, oneOf } from "../../src/engine/chance.ts";

/** A list of words. An underscore stands for a space. */
export const words = (list) => list.split(/\s+/).map((word) => word.replaceAll("_", " "));

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

const NUMBERS =
  words(`0 00 1 01 2 7 9 10 12 13 23 24 25 28 29 30 31 32 59 60 69 99 100 999 1000 1582 1900 1969 2000 2030
  9999 10000 99999 1000000 2147483648 9007199254740993 ${"9".repeat(30)} ${"9".repeat(320)} -0 -1 0.5 1,5 0.0001 1e3 1e400`);

const SIGNS = [
  ..." \t\n\r\0.,:;-–—/\\|'\"`()[]{}<>*_#&%@?=+~$!·’\u00a0\u00ad\u0301\u200b\u2028\u202e\ufeffßİ½²٣１Ⅻ🎲\ud83c",
  ...words("NaN Infinity null constructor __proto__ toString $& $1 %00"),
];

export const anyNumber = (chance) =>
  below(chance, 2) ? oneOf(chance, NUMBERS) : String(below(chance, 10 ** (1 + below(chance, 4))));

/** A number, a sign or a word of the grammar. */
export const anyToken = (chance, vocabulary) =>
  below(chance, 4) ? oneOf(chance, oneOf(chance, [SIGNS, vocabulary, vocabulary])) : anyNumber(chance);

/** A few changes of a valid text, at the edges of its words and numbers. */
export function mutated(chance, text, vocabulary) {
  const tokens = text.match(/\d+|\p{L}+|./gsu) ?? [];
  for (let left = 1 + below(chance, 3); left > 0; left--) {
    const at = below(chance, tokens.length + 1);
    const number = tokens.findIndex((token, index) => index >= at && /^\d+$/.test(token));
    oneOf(chance, [
      () => tokens.splice(at, 1 + below(chance, 2)),
      () => tokens.splice(at, 1, anyToken(chance, vocabulary)),
      () => tokens.splice(at, 0, oneOf(chance, ["", " "]), anyToken(chance, vocabulary), oneOf(chance, ["", " "])),
      () => tokens.splice(below(chance, tokens.length + 1), 0, ...tokens.slice(at, at + 1 + below(chance, 6))),
      () => tokens.splice(Math.max(number, 0), 1, anyNumber(chance)),
      () => tokens.splice(Math.max(number, 0), 1, anyNumber(chance)),
    ])();
  }
  return tokens.join("");
}

/** A text in which one piece is repeated up to a length. It is kept folded, so that a failure can print it. */
export function swollen(chance, text, vocabulary, length) {
  const at = oneOf(chance, [0, text.length, ...times(4, () => below(chance, text.length))]);
  const piece =
    (below(chance, 2) && text.slice(at, at + 1 + below(chance, oneOf(chance, [1, 4, 30])))) ||
    times(1 + below(chance, 2), () => anyToken(chance, vocabulary)).join("");
  const after = oneOf(chance, ["", "x", text.slice(at), text.slice(at)]);
  const repeats = Math.max(0, Math.floor((length - Buffer.byteLength(text) - 1) / Buffer.byteLength(piece)));
  return { before: text.slice(0, at), piece, repeats, after };
}

export const unfolded = (text) =>
  typeof text === "string" ? text : text.before + text.piece.repeat(text.repeats) + text.after;

/** Makes texts for an entrance that takes `longest` characters: changed examples, strings of words, noise and repeats. */
export function texts(examples, more, longest) {
  const vocabulary = [...new Set(examples.join(" ").match(/[^\d\s]+/g)), ...words(more)];
  return (chance) => {
    const example = oneOf(chance, examples);
    const kind = below(chance, 20);
    if (kind < 2) return swollen(chance, example, vocabulary, oneOf(chance, [Math.min(100, longest), longest]));
    if (kind < 3)
      return String.fromCharCode(...times(below(chance, 40), () => below(chance, 2 ** (7 + below(chance, 10)))));
    if (kind < 7)
      return example.replace(/\d+/g, (digits) => String(below(chance, 2) ? digits : below(chance, 2 * digits + 2)));
    const joint = oneOf(chance, [" ", " ", ""]);
    if (kind < 10)
      return times(1 + below(chance, 6), () => anyToken(chance, vocabulary))
        .join(joint)
        .slice(0, longest);
    const two = example + oneOf(chance, [" ", " - ", "/"]) + oneOf(chance, examples);
    return mutated(chance, kind < 12 ? two : example, vocabulary).slice(0, longest);
  };
}

/** Cuts the bytes short, or overwrites, drops or doubles a few. */
export function damaged(chance, bytes) {
  const at = oneOf(chance, [
    below(chance, bytes.length),
    bytes.length - 1 - below(chance, Math.min(bytes.length, 100)),
  ]);
  const other = Buffer.from(times(1 + below(chance, 4), () => oneOf(chance, [0, 255, below(chance, 256)])));
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at + other.length)];
  const overwritten = [before, other, after];
  return Buffer.concat(
    oneOf(chance, [[before], overwritten, overwritten, [before, after], [before, bytes.subarray(at - 9)]]),
  );
}

/** A set of small numbers as one bit each, in base 64. */
export function toBits(numbers: readonly number[]): string {
  const bytes = Buffer.alloc((numbers.reduce((a, b) => Math.max(a, b), -1) >> 3) + 1);
  for (const number of numbers) bytes[number >> 3] = (bytes[number >> 3] ?? 0) | (1 << (number & 7));
  return bytes.toString("base64");
}

/** In rising order. */
export const fromBits = (bits: string): number[] =>
  [...Buffer.from(bits, "base64")].flatMap((byte, index) =>
    [0, 1, 2, 3, 4, 5, 6, 7].filter((bit) => byte & (1 << bit)).map((bit) => index * 8 + bit),
  );

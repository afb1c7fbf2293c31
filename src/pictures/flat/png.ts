import { crc32, deflateSync } from "node:zlib";
import type { Bitmap } from "./bitmap.ts";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const BITS = 8;
const INDEXED = 3;

function numbers(bytesEach: number, values: readonly number[]): Buffer {
  const bytes = Buffer.alloc(values.length * bytesEach);
  for (const [index, value] of values.entries()) bytes.writeUIntBE(value, index * bytesEach, bytesEach);
  return bytes;
}

const chunk = (type: string, data: Uint8Array): Uint8Array[] => [
  numbers(4, [data.length]),
  Buffer.from(type),
  data,
  numbers(4, [crc32(data, crc32(type))]),
];

/** The canvas writes four bytes a pixel, and compressing them is most of its time. With a palette there is one. */
export function encodePng({ width, height, palette, rows }: Bitmap): Buffer {
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", Buffer.from([...numbers(4, [width, height]), BITS, INDEXED, 0, 0, 0])),
    ...chunk("PLTE", numbers(3, palette.colours)),
    ...chunk("IDAT", deflateSync(rows, { level: 1, chunkSize: 48_000 })),
    ...chunk("IEND", Buffer.from("")),
  ]);
}

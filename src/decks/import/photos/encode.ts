import { hash } from "node:crypto";
import { posix } from "node:path";

const LONGEST_SIDE = 512;
/** A full deck's pictures must fit into an export that is small enough to be uploaded again. */
const MAX_BYTES = 28_000;

export const hashOf = (data: Uint8Array): string => hash("sha256", data).slice(0, 32);

/** A picture from our own export is kept, or each round would blur it. A lone VP8 chunk has no metadata. */
const isOwn = (path: string, data: Buffer): boolean =>
  posix.basename(path) === `${hashOf(data)}.webp` &&
  data.length <= MAX_BYTES &&
  data.toString("latin1", 8, 16) === "WEBPVP8 " &&
  data.readUInt32LE(16) + 21 >= data.length;

/** Drops the colour profile that the encoder adds: it is sRGB, which a picture without one is anyway. */
function bareWebp(data: Buffer): Buffer {
  let at = 12;
  while (data.toString("latin1", at, at + 4) !== "VP8 ") at += 8 + Math.ceil(data.readUInt32LE(at + 4) / 2) * 2;
  const bare = Buffer.concat([data.subarray(0, 12), data.subarray(at)]);
  bare.writeUInt32LE(bare.length - 8, 4);
  return bare;
}

/** A small WebP file without metadata, which could give the date away. */
export async function encodeAnew(path: string, data: Buffer): Promise<Uint8Array> {
  const { createCanvas, loadImage } = await import("@napi-rs/canvas");
  const image = await loadImage(data);
  const longest = Math.max(image.width, image.height);
  if (longest <= LONGEST_SIDE && isOwn(path, data)) return data;
  for (let side = Math.min(longest, LONGEST_SIDE), quality = 75; ; side *= 0.8, quality = 55) {
    const scaled = (length: number): number => Math.max(1, Math.round((length * side) / longest));
    const canvas = createCanvas(scaled(image.width), scaled(image.height));
    const context = canvas.getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const encoded = bareWebp(await canvas.encode("webp", quality));
    if (encoded.length <= MAX_BYTES) return encoded;
  }
}

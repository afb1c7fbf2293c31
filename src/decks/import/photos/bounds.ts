import { imageSize } from "image-size";

/** The first frame header decides, wherever it stands; `imageSize` looks past one that comes first in the file. */
function jpegPixels(data: Buffer): number {
  for (let at = 2; ; ) {
    if (data.readUInt8(at) !== 0xff) throw new Error("No JPEG marker");
    const marker = data.readUInt8(at + 1);
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) return data.readUInt16BE(at + 5) * data.readUInt16BE(at + 7);
    if (marker < 0xc0 || (marker >= 0xd0 && marker <= 0xda)) throw new Error("No JPEG frame");
    at += marker === 0xff ? 1 : 2 + data.readUInt16BE(at + 2);
  }
}

/** The decoder enlarges the stated screen until the first frame fits. */
function gifPixels(data: Buffer): number {
  const flags = data.readUInt8(10);
  let at = 13 + (flags & 0x80 ? 6 << (flags & 7) : 0);
  while (data.readUInt8(at) === 0x21) {
    at += 2;
    while (data.readUInt8(at) > 0) at += 1 + data.readUInt8(at);
    at++;
  }
  if (data.readUInt8(at) !== 0x2c) throw new Error("No GIF frame");
  const side = (axis: number): number =>
    Math.max(data.readUInt16LE(6 + axis), data.readUInt16LE(at + 1 + axis) + data.readUInt16LE(at + 5 + axis));
  return side(0) * side(2);
}

/** How many pixels decoding would take, read from the headers alone. It throws where they do not tell. */
export function pixelsOf(data: Buffer): number {
  if (data[0] === 0xff) return jpegPixels(data);
  if (data.toString("latin1", 0, 3) === "GIF") return gifPixels(data);
  const { width, height } = imageSize(data);
  return Math.abs(width * height);
}

/** A PNG's comments may be compressed, and the decoder would unpack and keep them all. */
export function withoutComments(data: Buffer): Buffer {
  if (data.toString("latin1", 1, 4) !== "PNG") return data;
  const kept = Buffer.alloc(data.length);
  let length = data.copy(kept, 0, 0, 8);
  for (let at = 8; at + 12 <= data.length; ) {
    const end = at + 12 + data.readUInt32BE(at);
    if (!/^[zi]TXt$/.test(data.toString("latin1", at + 4, at + 8))) length += data.copy(kept, length, at, end);
    at = end;
  }
  return kept.subarray(0, length);
}

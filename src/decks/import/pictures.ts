import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { DeckCard } from "../deck.ts";
import type { Opened } from "./formats/open-file.ts";
import { MAX_DECK_PIXELS, MAX_PICTURE_PIXELS, MAX_PICTURES } from "./limits.ts";
import { excerpt, type Problem, UnusableFile, warning } from "./problems.ts";
import type { Entry } from "./rows/rows.ts";

const LONGEST_SIDE = 512;
/** A full deck's pictures must fit into an export that is small enough to be uploaded again. */
const MAX_BYTES = 28_000;

/** JPEG, PNG, GIF, WebP and BMP. No SVG: it is a program for the renderer, and can name addresses. */
const SIGNATURE = /^(ffd8ff|89504e47|47494638|52494646.{8}57454250|424d)/;

const hashOf = (data: Uint8Array): string => createHash("sha256").update(data).digest("hex").slice(0, 32);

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

async function encodeAnew(path: string, data: Buffer): Promise<Uint8Array> {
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

/** People name a picture by its path, its file name, or that without the extension, and in any case. */
function finder(bundle: Opened["bundle"]): (name: string) => string | undefined {
  const plain = (path: string): string => path.replaceAll("\\", "/").normalize().toLowerCase();
  const paths = new Map<string, string | undefined>();
  for (const path of bundle?.archive.keys() ?? []) {
    const { base, name } = posix.parse(plain(path));
    const short = /\.(jpe?g|png|gif|webp|bmp)$/i.test(base) ? [base, name] : [base];
    for (const key of short) paths.set(key, paths.has(key) ? undefined : path);
    paths.set(posix.join("/", plain(path)), path);
  }
  return (name) =>
    [
      posix.join("/", plain(bundle?.folder ?? ""), plain(name)),
      posix.join("/", plain(name)),
      posix.basename(plain(name)),
    ]
      .map((key) => paths.get(key))
      .find(Boolean);
}

/** Gives the cards their pictures. A picture that cannot be used is a warning, and its card stays. */
export async function addPictures(
  entries: readonly Entry[],
  bundle: Opened["bundle"],
): Promise<{ cards: DeckCard[]; pictures: Map<string, Uint8Array>; problems: Problem[] }> {
  const find = finder(bundle);
  const isAddress = (name: string): boolean => /^(https?:|\/\/|data:|www\.|<)/i.test(name);
  const paths = entries.map(({ pictureName }) =>
    pictureName && !isAddress(pictureName) ? find(pictureName) : undefined,
  );
  const wanted = new Set(paths.filter((path) => path !== undefined));
  if (wanted.size > MAX_PICTURES) throw new UnusableFile("too-many-pictures", { limit: MAX_PICTURES });

  const pictures = new Map<string, Uint8Array>();
  const outcomes = new Map<string | undefined, { hash?: string; trouble?: string }>();
  let pixels = 0;
  async function convert(path: string): Promise<{ hash?: string; trouble?: string }> {
    const data = await bundle?.archive.get(path)?.();
    if (!data || !SIGNATURE.test(data.toString("hex", 0, 12))) return { trouble: "unreadable" };
    const { pixelsOf, withoutComments } = await import("./picture-bounds.ts");
    const own = pixelsOf(data);
    if (own > MAX_PICTURE_PIXELS) return { trouble: "huge" };
    pixels += own;
    if (pixels > MAX_DECK_PIXELS) return { trouble: "budget" };
    const encoded = await encodeAnew(path, withoutComments(data));
    pictures.set(hashOf(encoded), encoded);
    return { hash: hashOf(encoded) };
  }
  for (const path of wanted) outcomes.set(path, await convert(path).catch(() => ({ trouble: "unreadable" })));

  const problems: Problem[] = [];
  const cards = entries.map(({ line, card, pictureName }, at): DeckCard => {
    const { hash, trouble = isAddress(pictureName) ? "address" : "missing" } = outcomes.get(paths[at]) ?? {};
    if (hash) return { ...card, picture: { kind: "photo", hash } };
    const args = { name: excerpt(pictureName), limit: MAX_PICTURE_PIXELS / 1e6 };
    if (pictureName) problems.push(warning(line, `picture-${trouble}`, args));
    return card;
  });
  return { cards, pictures, problems };
}

import { type Canvas, createCanvas, type Image, loadImage } from "@napi-rs/canvas";
import { imageSize } from "image-size";
import type { Coin } from "../decks/coin.ts";
import type { Picture } from "../engine/cards.ts";
import { strikeCoin } from "./coins/draw.ts";
import { countGarbage } from "./memory.ts";
import { PAPER } from "./shapes/colours.ts";

/** The most pixels across that any card gives to a photo. */
const PHOTO_SIZE = 320;
/** Decoding takes four bytes a pixel, however small the file. */
const MOST_PIXELS = 13_000_000;
const FORMATS = ["png", "jpg", "webp", "gif"];

const scratch = createCanvas(1, 1);

/** Art always lies on a card's paper, so it needs no transparency, and JPEG is eight times as quick as WebP. */
function onPaper(image: Image | Canvas, scale: number): Buffer {
  scratch.width = Math.ceil(image.width * scale);
  scratch.height = Math.ceil(image.height * scale);
  const context = scratch.getContext("2d");
  context.fillStyle = PAPER;
  context.fillRect(0, 0, scratch.width, scratch.height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(image, 0, 0, scratch.width, scratch.height);
  const thumbnail = scratch.encodeSync("jpeg", 92);
  // The canvas holds the image's pixels, up to 50 MB, until it is cleared.
  scratch.width = 1;
  return thumbnail;
}

/** A design was checked when its pack was read; checking it again here would cost 9 MB for zod. */
export const coinThumbnail = ({ design }: Picture & { kind: "coin" }): Buffer => onPaper(strikeCoin(design as Coin), 1);

export async function photoThumbnail(data: Uint8Array): Promise<Buffer> {
  const { type = "", width, height } = imageSize(data);
  if (!FORMATS.includes(type)) throw new TypeError(`A picture of type "${type}" cannot be drawn`);
  if (width * height > MOST_PIXELS) throw new RangeError(`A picture of ${width} × ${height} pixels is too large`);
  const image = await loadImage(data);
  const thumbnail = onPaper(image, PHOTO_SIZE / Math.max(image.width, image.height));
  image.src = new Uint8Array();
  countGarbage(4 * width * height);
  return thumbnail;
}

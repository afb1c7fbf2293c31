import { createCanvas } from "@napi-rs/canvas";
import { zip } from "../decks/import/files.ts";
import { csv, letters } from "../support/decks.ts";

/** Noise, which stays large when it is stored. Each number gives another photo. */
export function noise(number: number, side = 200) {
  const canvas = createCanvas(side, side);
  const context = canvas.getContext("2d");
  const image = context.createImageData(side, side);
  let state = number + 1;
  for (let at = 0; at < image.data.length; at++) {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    image.data[at] = at % 4 === 3 ? 255 : state >>> 24;
  }
  context.putImageData(image, 0, 0);
  return { name: "photo.jpg", data: canvas.toBuffer("image/jpeg") };
}

/** A deck whose first cards have the photos from number `first` on. */
export function album(name: string, { first = 0, photos = 8, cards = 12, side = 200, note = "" } = {}) {
  const files = Array.from({ length: photos }, (_, at) => [`${letters(at)}.jpg`, noise(first + at, side).data]);
  const row = (at) => `Outing ${letters(at)},${1801 + at},${note},${files[at]?.[0] ?? ""}`;
  const sheet = csv("event,year,note,picture", cards, row);
  return { name: `${name}.zip`, data: zip({ "deck.csv": sheet, ...Object.fromEntries(files) }) };
}

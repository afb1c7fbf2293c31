import { createCanvas, type Image, loadImage, PngFilter } from "@napi-rs/canvas";
import type { Picture } from "../engine/cards.ts";
import { type ArtSource, gatherArt } from "./art.ts";
import { type Drawing, isHand, type Painted } from "./drawing.ts";
import { isFlat, paintFlat } from "./flat/paint.ts";
import { layOutArt } from "./layouts/art.ts";
import { layOutMisses } from "./layouts/misses.ts";
import { layOutPodium } from "./layouts/podium.ts";
import { layOutResult } from "./layouts/result.ts";
import { layOutRow } from "./layouts/row.ts";
import { layOutTimeline } from "./layouts/timeline.ts";
import { countGarbage } from "./memory.ts";
import { queued } from "./queue.ts";
import { drawOnCanvas } from "./shapes/canvas.ts";
import { FELT } from "./shapes/colours.ts";
import { SCALE, WIDTH } from "./shapes/geometry.ts";
import type { Layout, Sheet } from "./shapes/sheet.ts";
import type { Rendered } from "./worker-messages.ts";

/** One canvas serves every picture: the collector is slow to free their pixels. */
const canvas = createCanvas(WIDTH * SCALE, 1);

function layOut(drawing: Drawing): Layout {
  if (drawing.kind === "timeline") return layOutTimeline(drawing);
  if (drawing.kind === "result") return layOutResult(drawing);
  if (drawing.kind === "misses") return layOutMisses(drawing);
  if (drawing.kind === "podium") return layOutPodium(drawing);
  return drawing.kind === "art" ? layOutArt(drawing) : layOutRow(drawing);
}

function paintOnCanvas(sheet: Sheet, height: number, hasArt: boolean): Painted {
  canvas.height = Math.round(height * SCALE);
  const context = canvas.getContext("2d");
  context.fillStyle = FELT;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(SCALE, SCALE);
  context.imageSmoothingQuality = "medium";
  for (const shape of sheet) drawOnCanvas(context, shape);
  // Flat colours are quickest and sharpest as PNG, but coins and photos would treble its size. WebP is 4 times as slow.
  const painted: Painted = hasArt
    ? { extension: "jpg", data: canvas.encodeSync("jpeg", 88) }
    : { extension: "png", data: canvas.encodeSync("png", { compressionLevel: 1, filters: PngFilter.None }) };
  countGarbage(painted.data.length);
  return painted;
}

function paint(layout: Layout, art: ReadonlyMap<Picture, Image>): Painted {
  const sheet: Sheet = [];
  layout.draw({ sheet, artOf: ({ picture }) => picture && art.get(picture) });
  if (sheet.every(isFlat)) return { extension: "png", data: paintFlat(sheet, layout.height) };
  return paintOnCanvas(sheet, layout.height, art.size > 0);
}

export async function render(drawing: Drawing, source: ArtSource, signal?: AbortSignal): Promise<Rendered> {
  const layout = layOut(drawing);
  const pictures = layout.illustrated.flatMap(({ picture }) => picture ?? []);
  if (pictures.length === 0) return { ...paint(layout, new Map()), isWhole: true };
  const thumbnails = await gatherArt(pictures, source);
  // Decoded art is ten times as large, so only one picture's is held at a time. Boards go before hands.
  return queued({ rank: Number(isHand(drawing)) }, async () => {
    signal?.throwIfAborted();
    const art = new Map<Picture, Image>();
    try {
      for (const [picture, thumbnail] of thumbnails) art.set(picture, await loadImage(thumbnail));
      return { ...paint(layout, art), isWhole: pictures.every((picture) => art.has(picture)) };
    } finally {
      // Clearing an image frees its pixels without a sweep.
      for (const image of art.values()) image.src = new Uint8Array();
    }
  });
}

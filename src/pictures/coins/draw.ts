import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { Coin } from "../../decks/coin.ts";
import { countGarbage } from "../memory.ts";
import { engrave, isHandStruck } from "./die.ts";
import { CORE_RADIUS, light } from "./light.ts";
import { newMap, SIZE } from "./maps.ts";
import { holeOutline, outline } from "./outline.ts";
import { Pen } from "./pen.ts";
import { designText } from "./stock.ts";
import { wobbleFrom } from "./wobble.ts";

// These serve every coin: the garbage collector does not see a canvas's memory and is slow to free it.
const workbench = createCanvas(SIZE, SIZE).getContext("2d");
const image = workbench.createImageData(SIZE, SIZE);
const [blank, relief] = [newMap(), newMap()];

/** Fills a map with the heights that a pen draws, in a box from -100 to 100. */
function trace(map: Float32Array, draw: (pen: Pen) => void): void {
  workbench.reset();
  workbench.fillStyle = "black";
  workbench.fillRect(0, 0, SIZE, SIZE);
  workbench.setTransform(SIZE / 200, 0, 0, SIZE / 200, SIZE / 2, SIZE / 2);
  draw(new Pen(workbench));
  const { data } = workbench.getImageData(0, 0, SIZE, SIZE);
  countGarbage(data.length);
  for (let at = 0; at < map.length; at++) map[at] = (data[at * 4] ?? 0) / 255;
}

function roughnessOf(coin: Coin): number {
  if (coin.shape === "hammered") return 0.5;
  if (isHandStruck(coin)) return 1;
  return ["cast", "spade", "knife", "oblong", "oval", "diamond"].includes(coin.shape) ? 0.45 : 0;
}

/** An illustration of a coin on a square, transparent canvas, which the next coin will use again. */
export function strikeCoin(coin: Coin): Canvas {
  const wobble = wobbleFrom(designText(coin));
  const edge = outline(coin.shape, wobble);
  trace(blank, (pen) => {
    pen.fill(edge, 1);
    if (coin.hole) pen.fill(holeOutline(coin), 0);
  });
  trace(relief, (pen) => {
    if (coin.ring) pen.ring(0, 0, CORE_RADIUS, 1, 0.12);
    engrave(pen, coin, edge, wobble);
  });
  light(coin, { blank, relief, roughness: roughnessOf(coin) }, wobble, image.data);
  workbench.reset();
  workbench.putImageData(image, 0, 0);
  return workbench.canvas;
}

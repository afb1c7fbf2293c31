import type { SKRSContext2D } from "@napi-rs/canvas";
import { fontFor } from "./fonts.ts";
import { WIDTH } from "./geometry.ts";
import { OUTLINE_WIDTH, type Shape, type Text } from "./sheet.ts";
import { pathOf } from "./symbols.ts";

function drawText(context: SKRSContext2D, { text, size, weight, x, y, widest, align, backwards }: Text): void {
  context.font = fontFor(text, size, weight);
  context.direction = backwards ? "rtl" : "ltr";
  context.textAlign = align;
  context.fillText(text, x, y, widest);
}

export function stroke(context: SKRSContext2D, colour: string, width: number, dash: number[]): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dash);
  context.stroke();
}

/** A canvas can draw every shape, in any script. */
export function drawOnCanvas(context: SKRSContext2D, shape: Shape): void {
  switch (shape.kind) {
    case "fill":
      context.fillStyle = shape.colour;
      context.beginPath();
      context.roundRect(shape.area.x, shape.area.y, shape.area.width, shape.area.height, shape.radii);
      context.fill();
      break;
    case "outline":
      context.beginPath();
      context.roundRect(shape.area.x, shape.area.y, shape.area.width, shape.area.height, shape.radius);
      stroke(context, shape.colour, OUTLINE_WIDTH, shape.dash);
      break;
    case "zigzag":
      context.beginPath();
      for (let x = 0; x <= WIDTH; x += 8) context.lineTo(x, shape.y + (x % 16 === 0 ? 7 : 17));
      stroke(context, shape.colour, 3, []);
      break;
    case "stamp":
      context.save();
      context.translate(shape.x, shape.y);
      context.scale(shape.size / 20, shape.size / 20);
      context.fillStyle = shape.colour;
      context.fill(pathOf(shape.name), "evenodd");
      context.restore();
      break;
    case "text":
      context.fillStyle = shape.colour;
      drawText(context, shape);
      break;
    case "art":
      context.drawImage(shape.art, shape.area.x, shape.area.y, shape.area.width, shape.area.height);
      break;
    case "tilted":
      context.save();
      context.translate(shape.x, shape.y);
      context.rotate(shape.angle);
      for (const each of shape.shapes) drawOnCanvas(context, each);
      context.restore();
  }
}

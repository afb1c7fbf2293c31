import type { Image } from "@napi-rs/canvas";
import type { DrawnCard } from "../drawing.ts";
import type { Weight } from "./fonts.ts";
import type { Box } from "./geometry.ts";
import type { SymbolName } from "./symbols.ts";

/** Clockwise from the upper left. */
export type Radii = [number, number, number, number];

export interface Fill {
  readonly kind: "fill";
  readonly area: Box;
  readonly colour: string;
  readonly radii: Radii;
}

export const OUTLINE_WIDTH = 2;

export interface Outline {
  readonly kind: "outline";
  readonly area: Box;
  readonly colour: string;
  readonly radius: number;
  readonly dash: number[];
}

export interface Stamp {
  readonly kind: "stamp";
  readonly name: SymbolName;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly colour: string;
}

/** One line, on the baseline `y`. If it is wider than `widest`, it is squeezed. */
export interface Text {
  readonly kind: "text";
  readonly text: string;
  readonly size: number;
  readonly weight: Weight;
  readonly x: number;
  readonly y: number;
  readonly widest: number;
  readonly align: "start" | "center";
  readonly backwards: boolean;
  readonly colour: string;
}

/** Across the whole picture. */
export interface Zigzag {
  readonly kind: "zigzag";
  readonly y: number;
  readonly colour: string;
}

interface Art {
  readonly kind: "art";
  readonly art: Image;
  readonly area: Box;
}

/** Shapes that are measured from a point, and turned about it. */
interface Tilted {
  readonly kind: "tilted";
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly shapes: Sheet;
}

export type Shape = Fill | Outline | Stamp | Text | Zigzag | Art | Tilted;

/** A picture's shapes, from back to front. Layouts only list them, so that the cheapest way to paint can be chosen. */
export type Sheet = Shape[];

/** What a layout draws with: the sheet, and the coin or photo of a card, if it could be had. */
export interface Surface {
  readonly sheet: Sheet;
  readonly artOf: (card: DrawnCard) => Image | undefined;
}

/** A picture that has been measured but not drawn. Only the `illustrated` cards' coins and photos are fetched. */
export interface Layout {
  readonly height: number;
  readonly illustrated: readonly DrawnCard[];
  draw(surface: Surface): void;
}

export function fill(sheet: Sheet, area: Box, colour: string, radius: number | Radii = 0): void {
  const radii: Radii = typeof radius === "number" ? [radius, radius, radius, radius] : radius;
  sheet.push({ kind: "fill", area, colour, radii });
}

export function outline(sheet: Sheet, area: Box, colour: string, radius: number, dash: number[] = []): void {
  sheet.push({ kind: "outline", area, colour, radius, dash });
}

/** Draws a symbol centred on a point. */
export function stamp(sheet: Sheet, name: SymbolName, x: number, y: number, size: number, colour: string): void {
  sheet.push({ kind: "stamp", name, x, y, size, colour });
}

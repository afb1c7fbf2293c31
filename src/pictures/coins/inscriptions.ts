import type { Coin } from "../../decks/coin.ts";
import { coinFont } from "./fonts.ts";
import { grey, type Pen } from "./pen.ts";

type Lettering = Coin["lettering"];

const JOINED = /[\p{sc=Arabic}\p{sc=Devanagari}]/u;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Phoenician}]/u;
const HAN = /\p{sc=Han}/u;
const letters = (text: string): string[] => Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);

function widthOf({ context }: Pen, text: string, size: number, lettering: Lettering): number {
  context.font = coinFont(text, size, lettering);
  return context.measureText(text).width;
}

/** Text centred on a point. The stroke thickens a printer's hairlines to what a punch would leave. */
export function inscribe(pen: Pen, text: string, x: number, y: number, size: number, lettering?: Lettering): void {
  const { context } = pen;
  const left = x - widthOf(pen, text, size, lettering) / 2;
  const baseline = y + size * (JOINED.test(text) ? 0.24 : 0.36);
  context.fillStyle = context.strokeStyle = grey(0.62);
  const stroke = lettering === "plain" || JOINED.test(text) ? 0.015 : 0.05;
  context.lineWidth = size * (HAN.test(text) ? 0.055 : stroke);
  context.fillText(text, left, baseline);
  context.strokeText(text, left, baseline);
}

/** Lines across the field, parted by "|", as large as fits. */
export function rows(pen: Pen, text: string, y: number, width: number, height: number, lettering: Lettering): void {
  const lines = text.split("|");
  const pitch = Math.min(height / lines.length, lines.length > 1 ? 46 : 80);
  const widest = Math.max(...lines.map((line) => widthOf(pen, line, pitch, lettering)));
  const size = pitch * Math.min(1, width / widest);
  // Engravers drew Arabic tall, to fill the field.
  const stretch = JOINED.test(text) ? Math.min(1.6, pitch / size) : 1;
  const step = Math.min(pitch, size * stretch * 1.3);
  lines.forEach((line, index) => {
    pen.context.save();
    pen.context.transform(1, 0, 0, stretch, 0, y + (index - (lines.length - 1) / 2) * step);
    inscribe(pen, line, 0, 0, size, lettering);
    pen.context.restore();
  });
}

/** Signs one below the other. */
export function column(pen: Pen, text: string, x: number, y: number, size: number, lettering: Lettering): void {
  const signs = letters(text);
  signs.forEach((sign, index) => {
    inscribe(pen, sign, x, y + (index - (signs.length - 1) / 2) * size * 1.02, size, lettering);
  });
}

interface Arc {
  radius: number;
  size: number;
  /** The shortest and longest stretch of the rim that the text may take, in radians. */
  least: number;
  most: number;
  atFoot: boolean;
}

/** Text along the rim, spread or squeezed to fit its stretch. */
export function arc(pen: Pen, text: string, { radius, size, least, most, atFoot }: Arc, lettering: Lettering): void {
  // Letters that join up are set a word at a time.
  const parts = JOINED.test(text) ? text.split(" ") : letters(text);
  // Chinese characters ran from the right until modern times.
  if (RIGHT_TO_LEFT.test(text) || (HAN.test(text) && lettering !== "plain")) parts.reverse();
  const widths = parts.map((part) => widthOf(pen, part, size, lettering) + size * (JOINED.test(text) ? 0.3 : 0.08));
  const natural = widths.reduce((sum, width) => sum + width, 0) / radius;
  const span = Math.min(most, Math.max(natural, Math.min(least, natural * 1.7)));
  const squeeze = Math.min(1, span / natural);
  const side = atFoot ? -1 : 1;
  let angle = -span / 2;
  parts.forEach((part, index) => {
    const share = (((widths[index] ?? 0) / radius) * span) / natural;
    pen.context.save();
    pen.context.rotate(side * (angle + share / 2));
    pen.context.translate(0, -side * radius);
    pen.context.scale(squeeze, Math.max(squeeze, 0.85));
    inscribe(pen, part, 0, 0, size, lettering);
    pen.context.restore();
    angle += share;
  });
}

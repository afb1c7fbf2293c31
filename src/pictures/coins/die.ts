import type { Coin } from "../../decks/coin.ts";
import { ANIMALS } from "./emblems/animals.ts";
import { PEOPLE } from "./emblems/people.ts";
import { SYMBOLS, star } from "./emblems/symbols.ts";
import { THINGS } from "./emblems/things.ts";
import { arc, column, inscribe, rows } from "./inscriptions.ts";
import { holeOf, holeOutline } from "./outline.ts";
import { type Emblem, icon, type Pen } from "./pen.ts";
import { portrait } from "./portrait.ts";
import type { Wobble } from "./wobble.ts";

const EMBLEMS = new Map(Object.entries({ ...ANIMALS, ...PEOPLE, ...SYMBOLS, ...THINGS }));

export const emblemNamed = (name: string): Emblem => EMBLEMS.get(name) ?? icon(name);

/** How far from the centre the design reaches, where that is less than usual. */
const REACH: Partial<Record<Coin["shape"], number>> = {
  bean: 68,
  lumpy: 79,
  cob: 80,
  square: 76,
  diamond: 62,
  oval: 54,
  scalloped: 78,
  heptagon: 83,
};
const HAND_STRUCK = new Set<Coin["shape"]>(["bean", "lumpy", "hammered", "cob", "square"]);

const RIM_WIDTH: Partial<Record<Coin["shape"], number>> = { cast: 22, spade: 7, knife: 7 };

export const isHandStruck = (coin: Coin): boolean => HAND_STRUCK.has(coin.shape);

/** Engraves everything that stands out from a coin's field, in a box from -100 to 100. */
export function engrave(pen: Pen, coin: Coin, edge: string, wobble: Wobble): void {
  if (isHandStruck(coin)) {
    const slip = coin.shape === "hammered" ? 2 : 4;
    pen.context.translate(wobble() * slip, wobble() * slip);
    pen.context.rotate(wobble() * 0.07);
  } else {
    const rim = RIM_WIDTH[coin.shape] ?? 10;
    if (coin.border !== "ribs" && coin.shape !== "oblong" && !coin.sunken) pen.line(edge, rim, 0.55);
    if (coin.hole) pen.line(holeOutline(coin), 8, 0.55);
    if (coin.shape === "spade") pen.line("M0-58V34", 2.4);
  }
  const reach = REACH[coin.shape] ?? 85;
  const lettered = Boolean(coin.legend ?? coin.under);
  const band = isHandStruck(coin) ? 23 : 19;
  const inner = reach - band - 4;
  border(pen, coin, reach, lettered ? inner : reach - 9);
  const ringed = coin.border === "circles" || coin.border === "wreath" || coin.border === "stars";
  const open = coin.ring ? inner : reach - (ringed ? 14 : 5);
  const field = lettered ? inner - (coin.border === "wreath" ? 8 : 0) : open;
  centre(pen, coin, field, wobble);
  const rim = { radius: reach - 3 - band / 2, size: band };
  if (coin.legend) {
    const full = coin.border === "circles" && isHandStruck(coin);
    const widest = full ? 6.1 : 5.2;
    const most = coin.under ? 4 : widest;
    const narrowest = full ? most : most * 0.8;
    const least = coin.border === "stars" ? 0 : narrowest;
    arc(pen, coin.legend, { ...rim, least, most, atFoot: false }, coin.lettering);
  }
  if (coin.under) arc(pen, coin.under, { ...rim, least: 0, most: coin.legend ? 2 : 3.6, atFoot: true }, coin.lettering);
  uprights(pen, coin, field);
  if (coin.sunken) {
    pen.context.globalCompositeOperation = "difference";
    pen.fill(edge, 1);
  }
}

function border(pen: Pen, coin: Coin, reach: number, inner: number): void {
  const ringOf = (count: number, emblem: Emblem): Pen => pen.place((p) => p.around(count, emblem), 0, 0, 100);
  const beads = (radius: number, size: number): Pen =>
    ringOf(Math.round((radius * 2.5) / size), (p) => p.dots(`50 ${50 - radius}`, size, 0.6));
  const bead = isHandStruck(coin) ? 2.1 : 1.4;
  switch (coin.border) {
    case "dots":
      beads(reach, bead);
      break;
    case "circles":
      beads(reach, bead);
      beads(inner, bead * 0.85);
      break;
    case "line":
      pen.ring(0, 0, reach, 1.8);
      break;
    case "wreath": {
      const radius = coin.legend ? inner - 5 : reach - 7;
      const leaves: Emblem = (p) => p.line("M0 50H100", 7).fill("M0 50Q20 0 90 5Q60 50 0 50Q20 100 90 95Q60 50 0 50");
      for (let degrees = 22; degrees < 175; degrees += 800 / radius) {
        const angle = (degrees * Math.PI) / 180;
        for (const side of [1, -1])
          pen.place(leaves, side * radius * Math.sin(angle), -radius * Math.cos(angle), -side * 15, side * degrees);
      }
      break;
    }
    case "stars":
      for (let step = 0; step < 12; step++) {
        if (coin.legend && Math.abs(step - 5.5) > (coin.legend.length > 8 ? 2 : 4)) continue;
        const angle = ((step + 0.5) * Math.PI) / 6;
        pen.place(star, (reach - 9) * Math.sin(angle), -(reach - 9) * Math.cos(angle), 14);
      }
      break;
    case "incuse":
      pen.fill("M-120-120V120H120V-120ZM-62-66H62V66H-62Z", 0.7);
      break;
    case "square":
      pen.line(coin.shape === "square" ? "M-70-70H70V70H-70Z" : "M-62-58H62V58H-62Z", 2.4);
      break;
    case "lobes":
      ringOf(4, (p) => p.line("M6 6C6-42 94-42 94 6", 2.4));
      break;
    case "ribs":
      for (let y = -88; y < 90; y += 6) pen.line(`M-60 ${y}H60`, 2, 0.14);
      break;
  }
}

const TALL_HEADGEAR = new Set(["crown", "rays", "feathers", "helmet", "tiara", "wig", "wings"]);

function portraits(pen: Pen, coin: Coin, traits: NonNullable<Coin["head"]>, field: number, wobble: Wobble): void {
  const roomy = Boolean(coin.legend ?? coin.under) && coin.border !== "circles" && !coin.ring;
  const size = field * (roomy ? 2.15 : 1.95) * (traits.some((trait) => TALL_HEADGEAR.has(trait)) ? 0.92 : 1);
  const [head, partner] = [portrait(traits, wobble), portrait(coin.partner ?? traits, wobble)];
  if (coin.pair === "opposite")
    pen.place(head, -size / 4.4, 0, size * 0.68).place(partner, size / 4.4, 0, -size * 0.68);
  else if (coin.pair === "back") pen.place(head, size / 8, 0, size * 0.9).place(partner, -size / 8, 0, -size * 0.9);
  else if (coin.pair) pen.place(partner, size / 5, 0, size * 0.7).place(head, -size / 5, 0, size * 0.7);
  else if (coin.left) pen.place(head, 14, 0, size * 0.9);
  else pen.place(head, 0, roomy && !coin.under ? 4 : 0, traits.includes("left") ? -size : size);
}

function widthOfLines({ border }: Coin): number {
  if (border === "wreath") return 1.35;
  return border ? 1.6 : 1.85;
}

/** The portraits, motifs and lines in the `field`, which is the radius that the rim and its legend leave free. */
function centre(pen: Pen, coin: Coin, field: number, wobble: Wobble): void {
  if (coin.head) portraits(pen, coin, coin.head, field, wobble);
  const tall = coin.shape === "oval";
  const many = coin.lines?.includes("|");
  const besideLines = many ? 0.55 : 0.74;
  const names = coin.motif?.split(" ") ?? [];
  names.forEach((name, index) => {
    const bare = name.replace(/^-/, "");
    const [emblem, own] = [emblemNamed(bare), EMBLEMS.has(bare)];
    // Without a legend at the foot, a motif can grow downwards.
    const spare = coin.legend && !(coin.under ?? coin.lines ?? coin.hole) && coin.border !== "circles" ? 7 : 0;
    // Icons fill their corners, which emblems are drawn to avoid.
    const whole = (field + spare) * (own ? 1.95 : 1.6) * (coin.lines ? besideLines : 1);
    const besideOthers = own ? 0.85 : 0.6;
    const size = whole * (names.length === 1 ? 1 : besideOthers);
    const x = (index - (names.length - 1) / 2) * whole * (own ? 0.75 / names.length : 0.6);
    const yIfRound = coin.lines ? whole / 2 - field * 0.92 : spare;
    const y = tall ? -58 : yIfRound;
    pen.place(emblem, x, y, name === bare ? size : -size);
    if (tall) pen.place(emblem, x, -y, size);
  });
  if (!coin.lines) return;
  if (tall) rows(pen, coin.lines, 0, 60, 58, coin.lettering);
  else if (coin.motif)
    rows(pen, coin.lines, field * (many ? 0.48 : 0.66), field * 1.2, field * (many ? 0.64 : 0.34), coin.lettering);
  else rows(pen, coin.lines, 0, field * widthOfLines(coin), field * 1.5, coin.lettering);
}

/** Inscriptions that run downwards or stand round a hole. */
function uprights(pen: Pen, coin: Coin, field: number): void {
  for (const [side, text] of [
    [-1, coin.left],
    [1, coin.right],
  ] as const) {
    if (!text) continue;
    if (coin.shape === "spade") {
      // Seal script is tall and narrow.
      pen.context.save();
      pen.context.scale(1, 2.4 / text.length);
      column(pen, text, side * 19.5, -3 * text.length, 31, coin.lettering);
      pen.context.restore();
    } else if (coin.hole) inscribe(pen, text, side * 52, 0, 48, coin.lettering);
    else
      column(
        pen,
        text,
        side * field * (coin.head || coin.border === "circles" ? 0.76 : 0.66),
        0,
        Math.min(25, 95 / [...text].length),
        coin.lettering,
      );
  }
  if (coin.column) {
    if (coin.shape === "knife") column(pen, coin.column, 0, holeOf(coin).y + 82, 26, coin.lettering);
    else column(pen, coin.column, 0, 0, coin.hole ? 33 : 39, coin.lettering);
  }
  [...(coin.cash ?? "")].forEach((sign, index) => {
    const offset = index === 0 || index === 3 ? -52 : 52;
    inscribe(pen, sign, index < 2 ? 0 : offset, index < 2 ? offset : 0, 46);
  });
}

import type { PodiumDrawing } from "../drawing.ts";
import { BRASS, DARK_FELT, INK, WHITE } from "../shapes/colours.ts";
import { hasFontFor } from "../shapes/fonts.ts";
import { box, INNER, WIDTH } from "../shapes/geometry.ts";
import { fill, type Layout, type Sheet } from "../shapes/sheet.ts";
import { wrapToFit, write } from "../shapes/text.ts";
import { CUP, drawBanner } from "./result.ts";

const METALS = [BRASS, "#cfd6dc", "#d49a6a"];
const STEP = { width: 108, gap: 6, tallest: 108, less: 22 };
const NAME = 38;
const FOOT = 10;
/** The first stands in the middle. */
const COLUMNS = [0, -1, 1];

/** The message's text has every name, so a sign that no font here covers is left out of the picture. */
const drawable = (text: string): string => [...text].filter(hasFontFor).join("").replace(/\s+/g, " ").trim();

function drawStep(
  sheet: Sheet,
  { rank, name, points }: PodiumDrawing["steps"][number],
  x: number,
  floor: number,
): void {
  const height = STEP.tallest - (rank - 1) * STEP.less;
  const top = floor - height;
  const inner = STEP.width - 8;
  fill(sheet, box(x, top, STEP.width, height), METALS[rank - 1] ?? BRASS, [8, 8, 0, 0]);
  write(sheet, wrapToFit(drawable(name), [17, 12], 700, inner, NAME), box(x + 4, top - NAME - 2, inner, NAME), WHITE);
  write(sheet, wrapToFit(String(rank), [32, 32], 700, inner, 40), box(x + 4, top + 2, inner, 38), INK);
  write(sheet, wrapToFit(points, [14, 11], 500, inner, 18), box(x + 4, top + 40, inner, 18), INK);
}

export function layOutPodium({ title, steps }: PodiumDrawing): Layout {
  const heading = wrapToFit(drawable(title), [22, 14], 700, INNER - 16, 40);
  const banner = CUP + heading.height + 9;
  const floor = banner + NAME + 8 + STEP.tallest;
  return {
    height: floor + FOOT,
    illustrated: [],
    draw({ sheet }) {
      drawBanner(sheet, heading, banner);
      for (const [index, step] of steps.entries())
        drawStep(sheet, step, (WIDTH - STEP.width) / 2 + (COLUMNS[index] ?? 0) * (STEP.width + STEP.gap), floor);
      fill(sheet, box(0, floor, WIDTH, FOOT), DARK_FELT);
    },
  };
}

import type { Lobby } from "../../tables/table.ts";

/** The values of the menu "Who starts": people count up from 0, and computers down from -2. */
const AT_RANDOM = -1;
const FIRST_COMPUTER = -2;

export function starterValue(first: Lobby["first"]): number {
  if (!first) return AT_RANDOM;
  return first.kind === "person" ? first.index : FIRST_COMPUTER - first.index;
}

export function starterOf(value: number): Lobby["first"] {
  if (value === AT_RANDOM) return undefined;
  return value >= 0 ? { kind: "person", index: value } : { kind: "computer", index: FIRST_COMPUTER - value };
}

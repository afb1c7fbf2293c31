import { FromNewerRelease } from "../store/documents.ts";
import type { TableGame } from "./loaded-table.ts";

/** A name that this release lacks can only have been stored by a newer one. */
export function gameNamed<Game extends TableGame>(games: readonly Game[], name: string): Game {
  const game = games.find(({ rules }) => rules.name === name);
  if (!game) throw new FromNewerRelease(`This release has no game "${name}"`);
  return game;
}

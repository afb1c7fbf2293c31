import { vi } from "vitest";
import { commands } from "../../../commands/index.ts";
import * as catalogue from "../../../src/decks/catalogue.ts";

const { loadCatalogue } = catalogue;
const definitions = commands.map(({ definition }) => JSON.stringify(definition.toJSON()));
let bundled: ReturnType<typeof loadCatalogue> | undefined;

/** The bundled decks and the commands' definitions are the same at each start, so they are worked out once. */
export function reuseWhatNeverChanges() {
  vi.spyOn(catalogue, "loadCatalogue").mockImplementation(async (decksDir, log) => {
    if (decksDir) return loadCatalogue(decksDir, log);
    bundled ??= loadCatalogue(undefined, log);
    const { decks, ...rest } = await bundled;
    // Some tests add a deck to the list.
    return { ...rest, decks: [...decks] };
  });
  for (const [index, { definition }] of commands.entries())
    vi.spyOn(definition, "toJSON").mockImplementation(() => JSON.parse(definitions[index]));
}

import { tooFewCards } from "../../community/decks/choice.ts";
import type { ServerSettings } from "../../community/settings/server-settings.ts";
import { fewestCards, isRefusal, type Refusal } from "../../engine/rules.ts";
import type { Context } from "../command.ts";
import { chooseCards } from "../table/card-options.ts";

/** Why the server's cards would not do for two sides in some game. A deleted deck is marked in its own row. */
export async function troubleWithCards(
  { library, games }: Context,
  server: string,
  settings: ServerSettings,
): Promise<Refusal | undefined> {
  const needs = games
    .flatMap(({ rules, defaultDecks }) => (rules.sides ? { defaultDecks, cards: fewestCards(rules, {}) } : []))
    .sort((a, b) => b.cards - a.cards);
  for (const { defaultDecks, cards } of needs) {
    const chosen = await chooseCards(library, server, {}, settings, defaultDecks);
    const trouble = isRefusal(chosen) ? chosen : tooFewCards(chosen, cards);
    if (trouble) return trouble.reason === "no-such-deck" ? undefined : trouble;
  }
  return undefined;
}

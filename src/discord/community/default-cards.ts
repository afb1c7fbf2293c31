import { isNarrowed, tooFewCards } from "../../community/decks/choice.ts";
import type { ServerSettings } from "../../community/settings/server-settings.ts";
import { fewestCards, isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import type { Context } from "../command.ts";
import { chooseCards } from "../table/opening/card-options.ts";

/** Why the cards set in `/setup` would not do for two players in some game. A deleted deck is marked in its row instead. */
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
    if (isRefusal(chosen)) return chosen.reason === "no-such-deck" ? undefined : chosen;
    const tooFew = tooFewCards(chosen, cards);
    if (tooFew) return isNarrowed(chosen.choice) ? tooFew : refuse("default-decks-small", tooFew.details);
  }
  return undefined;
}

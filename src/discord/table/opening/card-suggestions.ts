import { type Choice, cardsIn, select, withDefaults } from "../../../community/decks/choice.ts";
import type { Library, Listing } from "../../../community/decks/library.ts";
import { serverSettings } from "../../../community/settings/server-settings.ts";
import type { Deck } from "../../../decks/deck.ts";
import { deckNamed, decksLike, type Named, namesIn, withoutCount } from "../../../decks/names.ts";
import { nameIn } from "../../../decks/pool.ts";
import { readYears, type Years } from "../../../decks/years.ts";
import { isRefusal } from "../../../engine/rules.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { AutocompleteContext, Suggestion } from "../../command.ts";
import { yearsText } from "../../screens/parts/choice.ts";
import { readChoice } from "./card-options.ts";

const MOST_SUGGESTIONS = 25;
const USUAL_YEARS: readonly Years[] = [
  { to: 500 },
  { from: 500, to: 1500 },
  { from: 1500, to: 1800 },
  { from: 1800, to: 1899 },
  { from: 1900, to: 1999 },
  { from: 1945 },
  { from: 2000 },
  {},
];

/** What a suggestion would change in the choice. */
type Offer = Suggestion & { readonly change: Choice };

/** Completes the last name of a list, or offers to add another when it is a whole id. */
function listOffers(t: Translator, all: readonly Named[], typed: string, field: "decks" | "themes"): Offer[] {
  const names = namesIn(typed);
  const isWhole = field === "decks" && all.some(({ id }) => id.toLowerCase() === names.at(-1)?.toLowerCase());
  const partial = isWhole ? "" : (names.pop() ?? "");
  const chosen = [...new Set(names.flatMap((name) => deckNamed(all, name) ?? []))];
  const more = decksLike(all, partial).filter((deck) => !chosen.includes(deck));
  // Discord may send a suggestion's name in place of its value, so the name is a list of decks too.
  return [...(isWhole ? [chosen] : []), ...more.map((deck) => [...chosen, deck])].map((decks) => ({
    name: decks.map((deck) => nameIn(deck, t.language)).join(", "),
    value: decks.map(({ id }) => id).join(","),
    change: { [field]: decks.map(({ id }) => id) },
  }));
}

function yearOffers(t: Translator, typed: string): Offer[] {
  const own = readYears(withoutCount(typed));
  // A single year is most likely half typed.
  const isRange = !isRefusal(own) && own.from !== own.to;
  return [...(isRefusal(own) ? [] : [own]), ...(isRange ? [] : USUAL_YEARS)].map((years) => {
    const name = yearsText(t, years);
    return { name, value: years === own ? typed : name, change: { years } };
  });
}

/** An own deck is not read at every keystroke, so its cards cannot be counted by their years. */
function countOf(library: Library, all: readonly (Listing | Deck)[], choice: Choice): number | undefined {
  const named = (choice.decks ?? []).flatMap((name) => deckNamed(all, name) ?? []);
  const themes = library.findThemes(choice.themes ?? []);
  if (isRefusal(themes) || named.length < (choice.decks?.length ?? 0) || named.length + themes.length === 0)
    return undefined;
  const decks = named.filter((deck): deck is Deck => typeof deck.cards !== "number");
  const own = named.reduce((sum, { cards }) => sum + (typeof cards === "number" ? cards : 0), 0);
  const chosen = select({ ...choice, decks, themes }, library.packs);
  return chosen.choice.years && named.some(({ origin }) => origin !== "bundled") ? undefined : own + cardsIn(chosen);
}

/**
 * Suggestions for the options `decks`, `theme`, `years` and a weekly quiz's `rotate`, which lists themes. Each has the
 * number of cards that it would give, with the other options as they are.
 */
export async function suggestCards({
  store,
  library,
  interaction,
  chat,
  server,
  t,
}: AutocompleteContext): Promise<Suggestion[]> {
  const { options } = interaction;
  const { name: option, value: typed } = options.getFocused(true);
  const [listings, settings] = await Promise.all([library.list(server), serverSettings(store, chat.home)]);
  const { decks, parts } = library.catalogue;
  const own = listings.filter(({ origin }) => origin === "server");
  const all = [...own, ...decks.filter(({ id }) => !own.some((deck) => deck.id === id)), ...parts];
  const others = readChoice({ getString: (name: string) => (name === option ? null : options.getString(name)) });
  const offers =
    option === "years"
      ? yearOffers(t, typed)
      : option === "theme" || option === "rotate"
        ? listOffers(t, library.subjects, typed, "themes")
        : listOffers(t, all, typed, "decks");
  return offers.slice(0, MOST_SUGGESTIONS).map(({ name, value, change }) => {
    const cards = isRefusal(others)
      ? undefined
      : countOf(library, all, withDefaults({ ...others, ...change }, settings, []));
    return { name: cards === undefined ? name : t("deck-with-count", { name, cards }), value };
  });
}

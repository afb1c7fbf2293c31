import type { Listing } from "../../community/decks/library.ts";
import { megabytesOf, passingBytes, QUOTA } from "../../community/decks/own-decks.ts";
import { recentSizes } from "../../community/decks/quota/make-room.ts";
import { totalOf } from "../../community/decks/quota/sizes.ts";
import { ownDecks } from "../../community/decks/stored-decks.ts";
import { type Deck, DIFFICULTIES, photosOf } from "../../decks/deck.ts";
import { MEGABYTE } from "../../decks/import/limits.ts";
import { decksLike, type Named } from "../../decks/names.ts";
import { categoryOf, nameIn } from "../../decks/pool.ts";
import { themeOfDeck } from "../../decks/themes.ts";
import { at, inLanguage } from "../../engine/cards.ts";
import { isRefusal, refuse } from "../../engine/rules.ts";
import { formatCentury } from "../../locales/dates.ts";
import type { Translator } from "../../locales/translator.ts";
import { type Store, unlessUnavailable } from "../../store/store.ts";
import { refuseIfReserved } from "../../tables/cards/reserved.ts";
import type { AutocompleteContext, Context, Suggestion } from "../command.ts";
import { customId } from "../custom-id.ts";
import { bold, escaped, lines, listOf, pageOf, small } from "../messages/text.ts";
import { pageButtons } from "../screens/parts/cards.ts";
import { themeMenus } from "../screens/parts/choice.ts";
import { playBlocks } from "./play.ts";

const SHOWN_CATEGORIES = 12;
const WORTH_TELLING = MEGABYTE / 10;
/** Earlier dates have no century, and would be printed as they are. */
const FIRST_CENTURY_YEAR = -10_000;

async function quotaText(store: Store, server: string, t: Translator): Promise<string> {
  const decks = (await ownDecks(store, server)).length;
  const sizes = await recentSizes(store, server);
  const size = megabytesOf(totalOf(sizes));
  const used = t("deck-quota", { decks, mostDecks: QUOTA.decks, size, mostSize: QUOTA.megabytes });
  const passing = await passingBytes(store, server, sizes);
  return passing < WORTH_TELLING ? used : `${used} ${t("deck-quota-passing", { size: megabytesOf(passing) })}`;
}

/** The bundled decks are in small print, so that a phone shows the server's own above them. */
function deckLine(t: Translator, deck: Listing): string {
  const { id, cards, origin, reserved } = deck;
  const line = t("deck-listed", { name: bold(nameIn(deck, t.language)), id: escaped(id), cards, origin });
  if (origin === "bundled") return small(line);
  return reserved ? `${line} · ${t("edit-is-reserved")}` : line;
}

export async function listDecks({ server, store, library, reply, t }: Context, wanted: number): Promise<void> {
  const all = (await library.list(server)).map((deck) => deckLine(t, deck));
  const page = pageOf(all, wanted, { items: 15, room: 3000 }, (text) => text.length);
  // Working out the quota writes to the store. While that is full, the list is shown without it.
  const quota = server && (await quotaText(store, server, t).catch(unlessUnavailable));
  return reply.show({
    blocks: [
      lines(`### ${t("deck-list")}`, ...page.items),
      lines(small(t("deck-list-hint")), quota && small(quota)),
      { buttons: pageButtons(t, page, (number) => customId("deck-list", number)) },
      `### ${t("themes")}`,
      ...themeMenus(t, library.themes, (group) => customId("deck-theme", group)),
    ],
  });
}

/** D4: centuries only, so that no card's date is told. */
function rangeText(t: Translator, { cards }: Deck): string {
  const century = (year: number): string => (year < FIRST_CENTURY_YEAR ? t("deck-prehistory") : formatCentury(t, year));
  const ends = [Math.min(...cards.map(({ from }) => from)), Math.max(...cards.map(({ to }) => to))];
  return t("deck-range", { range: [...new Set(ends.map(century))].join(" – ") });
}

function categoriesText(t: Translator, deck: Deck): string | undefined {
  const sizes = new Map<string, { name: string; size: number }>();
  for (const card of deck.cards) {
    const { id, name } = categoryOf(deck, card);
    const known = sizes.get(id) ?? { name: inLanguage(name, t.language), size: 0 };
    sizes.set(id, { ...known, size: known.size + 1 });
  }
  if (sizes.size < 2) return undefined;
  const largest = [...sizes.values()].sort((a, b) => b.size - a.size).slice(0, SHOWN_CATEGORIES);
  const shown = largest.map(({ name, size }) => `${escaped(name)} (${size})`);
  const more = sizes.size > shown.length ? [t("deck-more-categories", { count: sizes.size - shown.length })] : [];
  return t("deck-categories", { categories: listOf(t, [...shown, ...more]) });
}

function difficultiesText(t: Translator, { cards }: Deck): string {
  const sizes = DIFFICULTIES.map((level) => [level, cards.filter(({ difficulty }) => difficulty === level).length]);
  return t("deck-difficulties", Object.fromEntries(sizes));
}

export async function describeDeck(context: Context, wanted: string): Promise<void> {
  const { store, actor, chat, server, library, reply, t } = context;
  const found = await library.findTyped(server, [wanted]);
  if (isRefusal(found)) return reply.refuse(found);
  const deck = at(found, 0);
  const { id, cards, languages } = deck;
  const reserved = await refuseIfReserved(store, chat.home, found, actor);
  if (reserved) return reply.refuse(reserved);
  if (cards.length === 0) return reply.refuse(refuse("deck-empty", { name: deck.name }));
  const isTheme = themeOfDeck(id) !== undefined;
  const names = languages.map((language) => t(`language-${language}`));
  const facts = lines(
    `### ${escaped(nameIn(deck, t.language))}`,
    t("deck-size", { cards: cards.length, photos: photosOf(deck).length }),
    isTheme ? difficultiesText(t, deck) : categoriesText(t, deck),
    rangeText(t, deck),
    names.length > 0 && t("deck-languages", { count: names.length, languages: listOf(t, names) }),
    deck.byDay && t("deck-is-by-day"),
  );
  const back = isTheme && { buttons: [{ label: t("button-go-back"), id: customId("deck-list", 0) }] };
  return reply.show({ blocks: [facts, ...playBlocks(context, { id, cards: cards.length }), back] });
}

/** One deck: any, or a theme, for `/deck info`, and otherwise one of the server's own. */
export async function suggestDeck({ interaction, server, library, t }: AutocompleteContext): Promise<Suggestion[]> {
  const listings = await library.list(server);
  const decks: Named[] =
    interaction.options.getSubcommand() === "info"
      ? [...listings, ...library.catalogue.parts]
      : listings.filter(({ origin }) => origin === "server");
  return decksLike(decks, interaction.options.getFocused()).map((deck) => ({
    name: nameIn(deck, t.language),
    value: deck.id,
  }));
}

import { PACK_IDS, packCards } from "../../src/decks/packs.ts";

/** The cards as their files have them, so that a test does not share the mistakes of the code that chooses. */
export const LIBRARY = PACK_IDS.flatMap((pack) =>
  packCards(pack).map((card) => {
    const [from, to = from] = [card.date].flat();
    return { ...card, id: `${pack}/${card.id}`, pack, from, to };
  }),
);

const BY_ID = new Map(LIBRARY.map((card) => [card.id, card]));

export const written = ({ id }) => BY_ID.get(id);
export const onTheme = (theme: string) => LIBRARY.filter(({ themes }) => themes.includes(theme));
export const idsOf = (cards) => cards.map(({ id }) => id).sort();

import assert from "node:assert/strict";
import { readDate } from "../../../src/decks/import/dates/read-date.ts";
import { below, oneOf, shuffled } from "../../../src/engine/chance.ts";
import { formatDate } from "../../../src/locales/dates.ts";
import { read } from "../../decks/import/files.ts";
import { words } from "../inputs.ts";
import { TEXT_LAYOUTS, ZIPPED_LAYOUTS } from "../layouts.ts";
import { daysOf, translators } from "../oracles.ts";

const LAYOUTS = { ...TEXT_LAYOUTS, ...ZIPPED_LAYOUTS };
const EVENTS =
  words(`Rome_is_founded The_Wall_falls Apollo_11_lands Apollo_13 Boeing_747 Veni,_vidi,_vici M*A*S*H AT&T_splits
  Star_Wars:_A_New_Hope "Hamlet"_is_staged L'école_ouvre Müller_&_Söhne 300_Spartans_fall Catch-22 Henry_VIII_marries
  May_Day_riots Fall_of_Troy March_on_Rome The_Thirty_Years'_War War_of_1812 The_Great_Exhibition_1851
  Summer_Olympics_1936 Queen_(band)_forms Who_killed_Caesar? 1500_people_drown Paris_–_Dakar_starts 東京_grows`);
/** These say nothing about how the file was read. */
const ABOUT_PLAY = /^import-(spoiler|ties)/;

function anyDate(chance) {
  const year = oneOf(chance, [
    1000 + below(chance, 1020),
    1850 + below(chance, 170),
    100 + below(chance, 900),
    -100 - below(chance, 900),
  ]);
  const day = (1 + below(chance, 12)) * 100 + 1 + below(chance, 28);
  const spans = [{}, {}, {}, { to: year + 1 + below(chance, 5) }, { fromDay: day, toDay: day }];
  return formatDate(oneOf(chance, translators), { from: year, to: year, ...oneOf(chance, spans) });
}

export const anyCards = (chance) =>
  shuffled(chance, EVENTS)
    .slice(0, 4 + below(chance, 5))
    .map((text) => ({ text, date: anyDate(chance) }));

/** In any layout a deck gives its cards, or says where it may not have. */
export const layouts = {
  count: 200,
  seconds: () => 3,
  make: (chance) => ({ name: oneOf(chance, Object.keys(LAYOUTS)), cards: anyCards(chance) }),
  async check({ name, cards }) {
    const deck = await read(name, LAYOUTS[name](cards));
    const saved = cards.map(({ text, date }) => `${text}: ${daysOf(readDate(date).span)}`);
    const found = deck.cards.map((card) => `${card.text}: ${daysOf(card)}`);
    const [lost, invented] = [
      saved.filter((card) => !found.includes(card)),
      found.filter((card) => !saved.includes(card)),
    ];
    const told = deck.problems.filter(({ key }) => !ABOUT_PLAY.test(key));
    const isTold = Math.max(lost.length, invented.length) <= told.length || (found.length === 0 && told.length > 0);
    assert.ok(
      isTold,
      `Lost: ${lost.join("; ")}\nInvented: ${invented.join("; ")}\nTold: ${told.map(({ key }) => key)}`,
    );
    return lost.length + invented.length === 0;
  },
};

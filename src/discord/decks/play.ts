import { z } from "zod";
import type { Listing } from "../../community/decks/library.ts";
import { themeOfDeck } from "../../decks/themes.ts";
import { type AnyRules, isRefusal } from "../../engine/rules.ts";
import type { Translator } from "../../locales/translator.ts";
import { type Context, component } from "../command.ts";
import { customId } from "../custom-id.ts";
import type { Block } from "../messages/message.ts";
import { lines, small } from "../messages/text.ts";
import { offerQuiz } from "../quiz/request.ts";
import { openGame } from "../table/opening/open-game.ts";

const WANTED_SIDES = 4;
const LONGEST_CUSTOM_ID = 100;

interface Offer {
  readonly game: string;
  readonly options: Readonly<Record<string, number>>;
}

/** A small deck gets a shorter game, so that four sides can play it, or as many as it allows. */
function offerOf(rules: AnyRules, cards: number): Offer | undefined {
  const { name, sides } = rules;
  if (!sides) return undefined;
  const fits = (options: Offer["options"], count: number): boolean =>
    rules.cardsNeeded(rules.options.parse(options), count) <= cards;
  const { option = "", least = 0, usual = 0 } = sides.length ?? {};
  let options: Offer["options"] = {};
  for (let length = usual - 1; length >= least && !fits(options, WANTED_SIDES); length--)
    options = { [option]: length };
  return fits(options, sides.min) ? { game: name, options } : undefined;
}

/** Games that share a lobby, as Chronology and party Chronology do, get one offer: that of the first. */
const offersFor = ({ games }: Context, cards: number): Offer[] =>
  games
    .filter(({ rules, screens }) => (screens.modes?.games[0] ?? rules.name) === rules.name)
    .flatMap(({ rules }) => offerOf(rules, cards) ?? []);

/** A backtick would end the code span that shows the id. */
const shownId = (id: string): string => id.replaceAll("`", "'");

function commandLine(t: Translator, { game, options }: Offer, deck: string): string {
  const typed = Object.entries(options).map(([option, value]) => `${t(`cmd-${game}-${option}.name`)}:${value}`);
  return [`/${t(`cmd-${game}.name`)}`, `${t("cmd-option-decks.name")}:${deck}`, ...typed].join(" ");
}

/** A button for each game that the deck is large enough for, and the commands that do the same. */
export function playBlocks(context: Context, deck: Pick<Listing, "id" | "cards">): Block[] {
  const { server, t } = context;
  const offers = offersFor(context, deck.cards);
  const buttons = offers
    .map(({ game }) => ({
      label: t("deck-button-play", { game: t(`${game}-name`) }),
      id: customId("deck-play", game, deck.id),
    }))
    .concat((server && offerQuiz(t, deck)) || [])
    .map((button) => ({ ...button, style: "primary" as const }))
    // An operator's deck has its file's name as its id, whatever that is.
    .filter((button) => button.id.length <= LONGEST_CUSTOM_ID && !deck.id.includes(":"));
  const id = shownId(deck.id);
  const theme = themeOfDeck(deck.id);
  if (theme) return [{ buttons }, small(t("theme-how-to-play", { id: theme.id }))];
  const [first] = offers;
  if (!first) return [t("deck-too-small", { id }), { buttons }];
  const commands = t("deck-how-to-play", { id, command: commandLine(t, first, id) });
  return [{ buttons }, lines(...commands.split("\n").map(small))];
}

export const playButton = component({
  args: z.tuple([z.string(), z.string()]),
  async run(context, [game, id]) {
    const { library, server, reply, t } = context;
    const decks = await library.find(server, [id]);
    if (isRefusal(decks)) return reply.refuse(decks);
    const offer = offersFor(context, decks[0]?.cards.length ?? 0).find((each) => each.game === game);
    // The deck has been replaced by a smaller one since the button was posted.
    if (!offer) return reply.say(t("deck-too-small", { id: shownId(id) }));
    return openGame(context, { ...offer, decks: [id] });
  },
});

import { z } from "zod";
import { asChosen, isNarrowed, tooFewCards } from "../../community/decks/choice.ts";
import type { Listing } from "../../community/decks/library.ts";
import { type ServerSettings, serverSettings } from "../../community/settings/server-settings.ts";
import type { Deck } from "../../decks/deck.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import { CARDS, type Options, ORDERS } from "../../engine/quiz/state.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { formatDuration, parseDuration } from "../../locales/durations.ts";
import type { Translator } from "../../locales/translator.ts";
import { refuseIfReserved } from "../../tables/cards/reserved.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../time.ts";
import { type CommandContext, type Context, component, type Suggestion } from "../command.ts";
import { mayCurate } from "../community/curators.ts";
import { customId } from "../custom-id.ts";
import { pastOpenQuizzes } from "../limits/open-quizzes.ts";
import { chooseCards } from "../table/opening/card-options.ts";
import { sayNeedsServer } from "../table/opening/channel-checks.ts";
import { type CommonOptions, commonOptions } from "../table/opening/game-options.ts";
import { openGame } from "../table/opening/open-game.ts";
import { orderWarning } from "./deck-order.ts";

export const QUIZ_DECKS: readonly string[] = ["chronology"];

type Pace = Options["pace"];

/** Q3: a card's clock. Q4: the window. The first of the usual ones is the default. */
const TIMES = {
  live: { option: "clock", min: 5 * SECOND, max: 10 * MINUTE, usual: [30 * SECOND, 15 * SECOND, MINUTE] },
  open: { option: "closes", min: HOUR, max: 14 * DAY, usual: [DAY, HOUR, 3 * DAY, 7 * DAY] },
} as const;

function readTime(pace: Pace, typed: string | null): number | Refusal {
  const { option, min, max, usual } = TIMES[pace];
  if (typed === null) return usual[0];
  const time = parseDuration(typed);
  return time && time >= min && time <= max ? time : refuse(`quiz-${option}`, { typed });
}

export function suggestTimes(t: Translator, pace: Pace, typed: string): Suggestion[] {
  const own = readTime(pace, typed);
  const names = [...(isRefusal(own) ? [] : [own]), ...TIMES[pace].usual].map((time) => formatDuration(t, time));
  return [...new Set(names)].map((name) => ({ name, value: name }));
}

export interface QuizRequest extends CommonOptions {
  readonly options: Options;
  /** What was asked for and not granted, or is unwise. */
  readonly note?: string;
}

/** A bundled pack lists its cards oldest first, so its own order would give every answer away. */
export const fairOptions = (options: Options, decks: readonly Deck[]): Options =>
  decks.some(({ origin }) => origin === "bundled") ? { ...options, order: "shuffled" } : options;

export async function readQuiz(
  { interaction, store, library, actor, chat, server, t }: CommandContext,
  settings: ServerSettings,
  pace: Pace,
  themes?: string[],
): Promise<QuizRequest | Refusal> {
  const { options: typed } = interaction;
  const time = readTime(pace, typed.getString(TIMES[pace].option));
  if (isRefusal(time)) return time;
  const common = commonOptions(interaction);
  if (isRefusal(common)) return common;
  const chosen = await chooseCards(
    library,
    server,
    { ...common, themes: themes ?? common.themes },
    settings,
    QUIZ_DECKS,
  );
  if (isRefusal(chosen)) return chosen;
  const reserved = await refuseIfReserved(store, chat.home, chosen.decks, actor);
  if (reserved) return reserved;
  const order = ORDERS.find((known) => known === typed.getString("order")) ?? "shuffled";
  const [cards, hidesRanking] = [
    typed.getInteger("cards") ?? undefined,
    typed.getBoolean("private-ranking") || undefined,
  ];
  const options = fairOptions({ pace, time, order, cards, hidesRanking }, chosen.decks);
  const tooFew = tooFewCards(chosen, quiz.cardsNeeded(options, 0));
  if (tooFew) return isNarrowed(chosen.choice) ? tooFew : refuse("quiz-too-few-cards", tooFew.details);
  const note = options.order === order ? orderWarning(t, options, chosen) : t("quiz-shuffled-anyway");
  return { ...common, ...asChosen(chosen.choice), isTyped: false, options, note };
}

/** Anyone may, until the server names a role. */
const mayRunQuiz = ({ interaction }: Context, settings: ServerSettings): boolean =>
  !settings.role || mayCurate(interaction, settings);

/** The button under a deck, if the deck is large enough. */
export const offerQuiz = (
  t: Translator,
  { id, cards }: Pick<Listing, "id" | "cards">,
): { label: string; id: string } | undefined =>
  cards > CARDS.min ? { label: t("deck-button-quiz"), id: customId("deck-quiz", id) } : undefined;

/** Starts what `/quiz live` does when it is given at most a deck. */
export const deckQuizButton = component({
  args: z.tuple([z.string().optional()]),
  async run(context, [deck]) {
    if (!context.server) return sayNeedsServer(context);
    const settings = await serverSettings(context.store, context.server);
    if (!mayRunQuiz(context, settings)) return context.reply.refuse(refuse("quiz-curators-only"));
    const options: Options = { pace: "live", time: TIMES.live.usual[0], order: "shuffled" };
    return openGame(context, {
      game: quiz.name,
      options,
      decks: deck === undefined ? undefined : [deck],
      clock: options.time,
    });
  },
});

export async function startQuiz(context: CommandContext, server: string, pace: Pace): Promise<void> {
  const { store, reply } = context;
  const settings = await serverSettings(store, server);
  if (!mayRunQuiz(context, settings)) return reply.refuse(refuse("quiz-curators-only"));
  const request = await readQuiz(context, settings, pace);
  if (isRefusal(request)) return reply.refuse(request);
  const tooMany = pace === "open" && (await pastOpenQuizzes(context));
  if (tooMany) return reply.refuse(tooMany);
  const { note, ...rest } = request;
  await openGame(context, { ...rest, game: quiz.name, clock: rest.options.time }, { holdsChannel: pace === "live" });
  if (note) await reply.say(note);
}

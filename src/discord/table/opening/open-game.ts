import { Routes, ThreadAutoArchiveDuration } from "discord.js";
import { z } from "zod";
import { isNarrowed, tooFewCards } from "../../../community/decks/choice.ts";
import { type ServerSettings, serverSettings } from "../../../community/settings/server-settings.ts";
import { fewestCards, isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import { languageOf } from "../../../locales/translator.ts";
import { DocumentKind, ofHome } from "../../../store/documents.ts";
import { end } from "../../../tables/actions/ending.ts";
import { type Opening, open } from "../../../tables/actions/opening.ts";
import { refuseIfReserved } from "../../../tables/cards/reserved.ts";
import { ownerOfHome } from "../../../tables/chat.ts";
import { gameNamed } from "../../../tables/games.ts";
import { tableId } from "../../../tables/keys.ts";
import type { TableRef } from "../../../tables/table.ts";
import { DAY } from "../../../time.ts";
import { type CommandContext, type Context, component, type Services } from "../../command.ts";
import { customId } from "../../custom-id.ts";
import { limited, pastLimit } from "../../limits/limited.ts";
import { codeOf } from "../../messages/rest-errors.ts";
import { clip, lines, small } from "../../messages/text.ts";
import { bringDown } from "../boards.ts";
import { lendToken } from "../private-chat.ts";
import { chooseCards } from "./card-options.ts";
import { channelProblem, lacking, permissionNames, threadTypeHere } from "./channel-checks.ts";
import { commonOptions, defaultClock, type GameRequest, readClock, requestSchema } from "./game-options.ts";

/** A game that found its channel busy, kept until its thread is asked for. */
const drafts = new DocumentKind(1, requestSchema, { whenDamaged: { life: DAY } });

async function offerThread(context: Context, home: string, request: GameRequest): Promise<void> {
  const { store, interaction, reply, t } = context;
  if (!threadTypeHere(context)) return reply.say(t("open-busy"));
  const missing = lacking(context, ["CreatePublicThreads", "SendMessagesInThreads"]);
  if (missing.length > 0)
    return reply.say(lines(t("open-busy"), t("open-no-threads", { permissions: permissionNames(context, missing) })));
  const draft = tableId(interaction.id);
  const address = ofHome(home, `draft:${draft}`);
  await store.commit(address.partition, [], [drafts.put(address, request, DAY)]);
  const button = { label: t("button-new-thread"), id: customId("thread", draft), style: "primary" } as const;
  return reply.say({ blocks: [t("open-busy"), { buttons: [button] }] });
}

/**
 * Posts a new game's first message. Whatever keeps that out of the channel would keep out the rest too, so the game is
 * then ended at once, which frees the channel. Gives the cause in that case.
 */
export async function closeIfUnseen({ tables, delivery }: Services, ref: TableRef): Promise<string | undefined> {
  await delivery.deliver(ref);
  let cause: string | undefined;
  await tables.amend(ref, async (loaded) => {
    const { delivered, table } = loaded;
    const isUnseen = table.stage !== "over" && !delivered.board;
    cause = isUnseen ? (delivered.failure?.lost ?? delivered.failure?.awaitsClick) : undefined;
    if (!cause) return false;
    await end(loaded, "ended");
    Object.assign(delivered, { revision: table.revision, attempts: 0, failure: undefined });
    return true;
  });
  return cause;
}

/**
 * The game as it would be opened for the actor alone, with the server's settings for what they did not ask.
 * `isCarriedOver`: the cards are the last game's, so nobody has typed a choice that they could now correct.
 */
export async function openingFor(
  { interaction, store, library, games, actor, server }: Context,
  home: string,
  settings: ServerSettings,
  request: GameRequest,
  isCarriedOver = false,
): Promise<Opening | Refusal> {
  const game = gameNamed(games, request.game);
  const chosen = await chooseCards(library, home, request, settings, game.defaultDecks);
  if (isRefusal(chosen)) return chosen;
  // Before the cards are counted, since their number within some years tells of their dates.
  const reserved = await refuseIfReserved(store, home, chosen.decks, actor);
  if (reserved) return reserved;
  // A small deck, or a choice that is carried over, opens a lobby all the same, since the host can add cards there.
  const tooFew =
    !isCarriedOver && isNarrowed(chosen.choice) && tooFewCards(chosen, fewestCards(game.rules, request.options));
  if (tooFew) return tooFew;
  const { clock: serversClock = defaultClock(game, home) } = settings;
  const { clock = serversClock } = request;
  // Nobody else can join in a person's own DM.
  const needsComputer = request.againstComputer || ownerOfHome(home);
  return {
    occasion: interaction.id,
    home,
    holdsChannel: false,
    game: request.game,
    options: request.options,
    ...chosen,
    opener: actor,
    clock,
    language:
      request.language ??
      settings.language ??
      languageOf(interaction.guildLocale) ??
      (server ? undefined : actor.language) ??
      "en",
    pictures: request.pictures ?? settings.pictures ?? true,
    people: [{ user: actor.user, name: actor.name, language: actor.language }],
    lobby: needsComputer && game.rules.sides ? { teams: 0, computers: ["medium"] } : undefined,
  };
}

/** Opens a game with the actor as its host, where the interaction took place unless `overrides` say otherwise. */
export async function openGame(
  context: Context,
  request: GameRequest,
  overrides: Partial<Opening> = {},
): Promise<void> {
  const { store, tables, chat, server, reply, t } = context;
  const { home, channel } = chat;
  const settings = await serverSettings(store, home);
  const problem = overrides.channel ? undefined : channelProblem(context, settings);
  if (problem) return reply.say(problem);
  const opening = await openingFor(context, home, settings, request, !!overrides.lobby);
  if (isRefusal(opening)) return reply.refuse(opening);
  // A game for a new thread was counted before the thread was made.
  const tooMany = overrides.channel ? undefined : await pastLimit(context, "games");
  if (tooMany) return reply.refuse(tooMany);
  const noFiles = opening.pictures ? lacking(context, ["AttachFiles"]) : [];
  const pictures = opening.pictures && noFiles.length === 0;
  const opened = await open(tables, { ...opening, channel, holdsChannel: true, pictures, ...overrides });
  if (isRefusal(opened)) return reply.refuse(opened);
  if (opened.busy && (overrides.claim || !server)) {
    const answer = t(overrides.claim ? "open-going-already" : "open-busy-chat");
    return limited(context, "posts", () => bringDown(context, opened.ref, answer));
  }
  if (opened.busy) return overrides.people ? reply.say(t("open-busy")) : offerThread(context, home, request);
  // Before the board is posted, or the answer would stand below it and push it out of sight.
  if (!server) await lendToken(context, opened.ref);
  else if (reply.isPrivate) await reply.acknowledge();
  // The game stands whatever happens next, and what is not shown now is due work.
  const notShown = (err: unknown): void => context.log.warn({ err }, "A game was not shown at once");
  const cause = await closeIfUnseen(context, opened.ref).catch(notShown);
  if (cause) return reply.show(t(cause === "madePrivate" ? "open-made-private" : "open-cannot-post"));
  const note = noFiles.length > 0 && small(t("open-no-pictures", { permissions: permissionNames(context, noFiles) }));
  const lobbyOpens = request.againstComputer ? "open-lobby-ready" : "open-lobby";
  const opens = tables.game(request.game).rules.playedBy === "sides" ? lobbyOpens : "open-begun";
  const where = server && (reply.isPrivate || note) && t(opens, { channel: `<#${overrides.channel ?? channel}>` });
  if (where || note) await reply.show(lines(where, note));
}

/** For the command of a game that sides play, with the options that all such games have. */
export function openLobby(context: CommandContext, game: string, options: unknown): Promise<void> {
  const typed = context.interaction.options.getString("clock");
  const clock = typed === null ? undefined : readClock(typed);
  if (isRefusal(clock)) return context.reply.refuse(clock);
  const common = commonOptions(context.interaction);
  return isRefusal(common) ? context.reply.refuse(common) : openGame(context, { game, options, clock, ...common });
}

export const threadButton = component({
  args: z.tuple([z.string().regex(/^[a-z]+$/)]),
  async run(context, [draft]) {
    const { interaction, store, messenger, actor, reply, t } = context;
    const address = ofHome(context.chat.home, `draft:${draft}`);
    const { value: request, check } = await drafts.load(store, address);
    const tooMany = request && ((await pastLimit(context, "threads")) ?? (await pastLimit(context, "games")));
    if (tooMany) return reply.refuse(tooMany);
    // Taking the draft first makes one thread of a double click.
    if (!request || !(await store.commit(address.partition, [check], [{ op: "delete", key: address.key }]))) {
      return reply.refuse(refuse("draft-gone"));
    }
    const name = clip(`${t(`${request.game}-name`)} · ${actor.name}`, 100);
    const body = { name, type: threadTypeHere(context), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    const thread = await messenger.rest
      .post(Routes.threads(interaction.channelId ?? ""), { body })
      .catch((err: unknown) => {
        if (codeOf(err) === undefined) throw err;
        context.log.warn({ err }, "Discord refused a thread");
      });
    if (!thread) return reply.show(t("open-thread-refused"));
    return openGame(context, request, { channel: z.object({ id: z.string() }).parse(thread).id });
  },
});

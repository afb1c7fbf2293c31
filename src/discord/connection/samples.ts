import type { Library } from "../../community/decks/library.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import { isRefusal } from "../../engine/rules.ts";
import { translator } from "../../locales/translator.ts";
import { expire } from "../../tables/actions/moves.ts";
import { type Opening, open } from "../../tables/actions/opening.ts";
import { start } from "../../tables/actions/start.ts";
import type { Show } from "../../tables/delivery/presenter.ts";
import type { Sitting } from "../../tables/loaded-table.ts";
import type { Actor } from "../../tables/table.ts";
import { sceneOf } from "../../tables/table-view.ts";
import type { Tables } from "../../tables/tables.ts";
import { MINUTE } from "../../time.ts";
import { meMessage } from "../community/me.ts";
import type { Message } from "../messages/message.ts";
import { moreMessage } from "../screens/private.ts";
import { announcementMessage, ownPaceMessage, shareMessage } from "../screens/quiz/private.ts";
import { hasRecap } from "../screens/recap.ts";
import { Frame } from "../screens/screen-context.ts";
import type { Game } from "../screens/screens.ts";
import { messageFor } from "../screens/table-messages.ts";

export type Sample = readonly [name: string, message: Message];

/** Where sample games are dealt. The bot is their one player, so that a sample pings nobody else. */
export interface SampleStage {
  readonly tables: Tables;
  readonly library: Library;
  readonly guild: string;
  readonly channel: string;
  readonly bot: Actor;
}

const t = translator("en");
const BOARD = { kind: "board", ping: true } as const;

async function opened(stage: SampleStage, game: Game, options: object, lobby?: Opening["lobby"]): Promise<Sitting> {
  const { tables, library, guild, channel, bot } = stage;
  const decks = await library.find(guild, ["coins"]);
  if (isRefusal(decks)) throw new Error("The coins deck is missing");
  const { name } = game.rules;
  const table = await open(tables, {
    ...{ guild, channel, decks, options, lobby },
    ...{ occasion: `${name} ${JSON.stringify(options)}`, game: name, people: [{ user: bot.user, name: bot.name }] },
    ...{ holdsChannel: false, clock: MINUTE, language: "en", pictures: true },
  });
  const sitting = isRefusal(table) ? undefined : await tables.load(table.ref);
  if (!sitting) throw new Error(`No sample of ${name} could be dealt`);
  return sitting;
}

const sampler =
  ({ rules, screens }: Game, sitting: Sitting) =>
  async (name: string, show: Show): Promise<Sample> => [
    `${t(`${rules.name}-name`)}: ${name}`,
    messageFor(screens, await sceneOf(sitting), show),
  ];

/** Lets clocks run out, on which computers move, until the condition holds or the game is over. */
async function playUntil(sitting: Sitting, isThere: () => Promise<boolean> | boolean): Promise<void> {
  while (sitting.decision && !(await isThere())) {
    sitting.table.prompt = sitting.decision.prompt;
    await expire(sitting);
  }
  if (!sitting.decision) Object.assign(sitting.table, { stage: "over", ending: "played" });
}

async function* ofTableGame(stage: SampleStage, game: Game): AsyncGenerator<Sample> {
  const sitting = await opened(stage, game, {}, { teams: 0, computers: ["hard"], first: { kind: "person", index: 0 } });
  const sample = sampler(game, sitting);
  yield sample("lobby", BOARD);
  await start(sitting, stage.bot);
  yield sample("board with its ping", BOARD);
  yield sample("private screen", { kind: "hand", person: 0 });
  yield sample("turn notice by DM", { kind: "notice", person: 0, notice: "turn", byDm: true });
  yield sample("turn notice by mention", { kind: "notice", person: 0, notice: "turn", byDm: false });
  yield sample("warning", { kind: "warning" });
  const frame = new Frame(t, await sceneOf(sitting), { person: 0 });
  yield [`${t(`${game.rules.name}-name`)}: More`, moreMessage(game.screens, frame, true)];
  for (const side of sitting.table.sides) side.computer = "hard";
  await playUntil(sitting, async () => hasRecap(game.screens, await sceneOf(sitting), 0));
  yield sample("recap", { kind: "recap", from: 0 });
  await playUntil(sitting, () => false);
  sitting.table.shown.newsTo = sitting.table.news.length - 1;
  yield sample("result", BOARD);
}

async function* ofQuiz(stage: SampleStage, game: Game): AsyncGenerator<Sample> {
  const live = await opened(stage, game, { pace: "live", cards: 3, time: MINUTE });
  const sample = sampler(game, live);
  yield sample("countdown", BOARD);
  await expire(live);
  yield sample("card", BOARD);
  await playUntil(live, async () => hasRecap(game.screens, await sceneOf(live), 0));
  yield sample("reveal", BOARD);
  await playUntil(live, () => false);
  yield sample("result", BOARD);
  yield sample("lost channel", { kind: "lostChannel", cause: "access" });

  const selfPaced = await opened(stage, game, { pace: "open", cards: 3, time: MINUTE });
  const frame = new Frame(t, await sceneOf(selfPaced), { person: undefined });
  yield sampler(game, selfPaced)("self-paced", BOARD);
  yield ["Quiz: private screen", ownPaceMessage(frame, [0], { page: 0 })];
  yield [
    "Daily: shared result",
    shareMessage(frame, { name: stage.bot.name, answers: [0, 1, 2], interaction: "0" }, 1),
  ];
}

/** One message of each kind, made by the real screens. Other private answers are built of the same parts. */
export async function* samples(stage: SampleStage, games: readonly Game[]): AsyncGenerator<Sample> {
  for (const game of games) yield* game.rules.name === quiz.name ? ofQuiz(stage, game) : ofTableGame(stage, game);
  const now = stage.tables.store.now();
  yield ["Daily: announcement", announcementMessage(t, new Date(now).toISOString().slice(0, 10), undefined)];
  yield ["Settings", meMessage(t, { notices: "dm" }, { now, saved: false, privacyUrl: undefined })];
  yield [
    "A file",
    { blocks: [t("export-ready"), { file: { name: "sample.csv", data: Buffer.from("event,year\n") } }] },
  ];
}

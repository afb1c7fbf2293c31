import type { Library } from "../../../community/decks/library.ts";
import { isRefusal } from "../../../engine/rules.ts";
import { translator } from "../../../locales/translator.ts";
import { expire, letComputersChoose } from "../../../tables/actions/moves.ts";
import { type Opening, open } from "../../../tables/actions/opening.ts";
import { start } from "../../../tables/actions/start.ts";
import { endMoment } from "../../../tables/clocks/moment.ts";
import type { MessageSpec } from "../../../tables/delivery/presenter.ts";
import type { LoadedTable } from "../../../tables/loaded-table.ts";
import type { Actor } from "../../../tables/table.ts";
import { tableViewOf } from "../../../tables/table-view.ts";
import type { Tables } from "../../../tables/tables.ts";
import { MINUTE } from "../../../time.ts";
import { meMessage } from "../../community/me.ts";
import { announcementMessage } from "../../daily/screens.ts";
import type { Message } from "../../messages/message.ts";
import { deckPage, settingsMessage } from "../../screens/lobby-settings.ts";
import { moreMessage } from "../../screens/private.ts";
import { ownPaceMessage, shareMessage } from "../../screens/quiz/private.ts";
import { hasRecap } from "../../screens/recap.ts";
import { ScreenContext } from "../../screens/screen-context.ts";
import type { Game } from "../../screens/screens.ts";
import { messageFor } from "../../screens/table-messages.ts";
import { podiumMessage } from "../../seasons/podium.ts";

export type Sample = readonly [name: string, message: Message];

/** Where sample games are dealt. The bot is their one player, so that a sample pings nobody else. */
export interface SampleStage {
  readonly tables: Tables;
  readonly library: Library;
  readonly home: string;
  readonly channel: string;
  readonly bot: Actor;
}

const t = translator("en");
const BOARD = { kind: "board", ping: true } as const;

async function opened(stage: SampleStage, game: Game, options: object, lobby?: Opening["lobby"]): Promise<LoadedTable> {
  const { tables, library, home, channel, bot } = stage;
  const decks = await library.find(home, ["coins"]);
  if (isRefusal(decks)) throw new Error("The coins deck is missing");
  const { name } = game.rules;
  const table = await open(tables, {
    ...{ home, channel, decks, options, lobby },
    ...{ occasion: `${name} ${JSON.stringify(options)}`, game: name, people: [{ user: bot.user, name: bot.name }] },
    ...{ holdsChannel: false, clock: MINUTE, language: "en", pictures: true },
  });
  const loaded = isRefusal(table) ? undefined : await tables.load(table.ref);
  if (!loaded) throw new Error(`No sample of ${name} could be dealt`);
  return loaded;
}

const sampler =
  ({ rules, screens }: Game, loaded: LoadedTable) =>
  async (name: string, spec: MessageSpec): Promise<Sample> => [
    `${t(`${rules.name}-name`)}: ${name}`,
    messageFor(screens, await tableViewOf(loaded), spec),
  ];

/** Lets clocks run out, on which computers move, until the condition holds or the game is over. */
async function playUntil(loaded: LoadedTable, isThere: () => Promise<boolean> | boolean): Promise<void> {
  while (loaded.decision && !(await isThere())) {
    const { prompt } = loaded.decision;
    letComputersChoose(loaded);
    if (loaded.decision?.prompt === prompt) await expire(loaded);
  }
  if (!loaded.decision) Object.assign(loaded.table, { stage: "over", ending: "played" });
}

async function* ofTableGame(stage: SampleStage, game: Game): AsyncGenerator<Sample> {
  const loaded = await opened(stage, game, {}, { teams: 0, computers: ["hard"], first: { kind: "person", index: 0 } });
  const sample = sampler(game, loaded);
  yield sample("lobby", BOARD);
  const lobby = new ScreenContext(t, await tableViewOf(loaded), { person: 0 });
  const decks = deckPage(await stage.library.list(undefined), 0);
  yield [`${t(`${game.rules.name}-name`)}: Settings`, settingsMessage(game.screens, lobby, decks, ["coins"])];
  await start(loaded, stage.bot);
  yield sample("board with its ping", BOARD);
  yield sample("private screen", { kind: "hand", person: 0 });
  yield sample("turn notice by DM", { kind: "notice", person: 0, notice: "turn", byDm: true });
  yield sample("turn notice by mention", { kind: "notice", person: 0, notice: "turn", byDm: false });
  yield sample("warning", { kind: "warning" });
  const screen = new ScreenContext(t, await tableViewOf(loaded), { person: 0 });
  yield [`${t(`${game.rules.name}-name`)}: More`, moreMessage(game.screens, screen, true)];
  for (const side of loaded.table.sides) side.computer = "hard";
  // Two computers can get through a game of Chronology without a miss, though not of Anno Domini without a reveal.
  await playUntil(loaded, () => !!loaded.table.moment);
  const { moment } = loaded.table;
  if (moment) {
    loaded.table.moment = { ...moment, turns: moment.cards };
    yield sample("reveal", BOARD);
    endMoment(loaded.table);
  }
  yield sample("recap", { kind: "recap", from: 0 });
  await playUntil(loaded, () => false);
  endMoment(loaded.table);
  loaded.delivered.newsTo = loaded.table.news.length - 1;
  yield sample("result", BOARD);
}

async function* ofQuiz(stage: SampleStage, game: Game): AsyncGenerator<Sample> {
  const live = await opened(stage, game, { pace: "live", cards: 3, time: MINUTE });
  const sample = sampler(game, live);
  yield sample("countdown", BOARD);
  await expire(live);
  yield sample("card", BOARD);
  await playUntil(live, async () => hasRecap(game.screens, await tableViewOf(live), 0));
  yield sample("reveal", BOARD);
  await playUntil(live, () => false);
  yield sample("result", BOARD);
  yield sample("lost channel", { kind: "lostChannel", cause: "access" });

  const selfPaced = await opened(stage, game, { pace: "open", cards: 3, time: MINUTE });
  const screen = new ScreenContext(t, await tableViewOf(selfPaced), { person: undefined });
  yield sampler(game, selfPaced)("self-paced", BOARD);
  yield ["Quiz: private screen", ownPaceMessage(screen, [0], { page: 0 })];
  yield [
    "Daily: shared result",
    shareMessage(screen, { name: stage.bot.name, answers: [0, 1, 2], interaction: "0" }, 1),
  ];
}

/** Nobody may place two cards in a row, so the bot stands in the roster twice. */
async function* ofStreak(stage: SampleStage, game: Game): AsyncGenerator<Sample> {
  const loaded = await opened(stage, game, { mode: "together" });
  const sample = sampler(game, loaded);
  yield sample("board", BOARD);
  loaded.table.people.push({ user: stage.bot.user, name: stage.bot.name });
  for (let card = 0; loaded.decision; card++) loaded.step(["play", card % 2, "place", 0]);
  Object.assign(loaded.table, { stage: "over", ending: "played" });
  yield sample("result", BOARD);
}

function samplePodium({ user, name }: SampleStage["bot"], now: number): Message {
  const season = {
    number: 0,
    name: "Sample",
    from: now,
    until: now,
    zone: "UTC",
    counts: "all",
    channel: "",
    language: "en",
  } as const;
  const page = { number: 0, count: 1, people: 1, rows: [{ user, name, rank: 1, score: 1 }] };
  return podiumMessage(t, { home: "", application: user }, { season, champions: [{ user, name }], page });
}

/** One message of each kind, made by the real screens. Other private answers are built of the same parts. */
export async function* samples(stage: SampleStage, games: readonly Game[]): AsyncGenerator<Sample> {
  for (const game of games)
    yield* (game.rules.sides ? ofTableGame : game.rules.anyone ? ofStreak : ofQuiz)(stage, game);
  const now = stage.tables.store.now();
  yield ["Daily: announcement", announcementMessage(t, new Date(now).toISOString().slice(0, 10), undefined)];
  yield ["Season: podium", samplePodium(stage.bot, now)];
  yield ["Settings", meMessage(t, { notices: "dm" }, { now, saved: false, privacyUrl: undefined })];
  yield [
    "A file",
    { blocks: [t("export-ready"), { file: { name: "sample.csv", data: Buffer.from("event,year\n") } }] },
  ];
}

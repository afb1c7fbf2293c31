// What the audits of all kinds of game share.
import { isDeepStrictEqual } from "node:util";
import type { Message } from "../../playground/stand-in/index.ts";
import type { AnyRules } from "../../src/engine/rules.ts";
import { replay } from "../../src/engine/steps.ts";
import { Dealer } from "../../src/tables/cards/dealer.ts";
import { claimAddress } from "../../src/tables/keys.ts";
import { readLog } from "../../src/tables/storage/move-log.ts";
import { readTable } from "../../src/tables/storage/stored-table.ts";
import { CARDS, idsOf } from "./reading.ts";
import type { Scene } from "./scene.ts";

const CARD_OF_MARK = new Map(
  [...CARDS.values()].flatMap(({ event, year, note, source }) => [year, note, source].map((mark) => [mark, event])),
);

export const tableIdOf = (message: Message) => /\.([a-z]+):/.exec(idsOf(message).join())?.[1];

/** The game that a message belongs to and its replay, once the bot has done with it. */
export async function storedGame(scene: Scene, message: Message, rulesOf: (game: string) => AnyRules) {
  const { store } = scene.stage;
  const ref = { home: scene.channel.guild.id, id: tableIdOf(message) };
  const problems = await scene.settle(ref.id, ["table", "guess-results", "quiz-results"]);
  const { table } = await readTable(store, ref, rulesOf);
  const { setup, entries } = await readLog(store, table);
  const { pool } = await new Dealer(store).cardsOf(table);
  const steps = entries.map(({ step }) => step);
  const history = [...replay(rulesOf(table.game), setup, steps, pool)];
  const claim = claimAddress(ref.home, scene.channel.id);
  if (table.ending !== "played") problems.push("it was not played to its end");
  if (await store.get(claim.partition, claim.key)) problems.push("it still holds its channel");
  if (!isDeepStrictEqual(JSON.parse(JSON.stringify(history.at(-1).state)), JSON.parse(JSON.stringify(table.state))))
    problems.push("its replay differs from the stored state");
  return { table, entries, history, problems, eventOf: (card: number): string => pool[card].text.original };
}

/** D4. `openFrom` has, by its event, the first request that may tell of each card. */
export function* leaks({ sent, stage }: Scene, openFrom: Map<string, number>) {
  for (const [index, { text }] of sent.entries()) {
    const marks = text.match(/\d+|Secret(?:note|source)../g) ?? [];
    for (const mark of marks.filter((each) => CARD_OF_MARK.has(each))) {
      stage.figures.add("dates, notes and sources sent");
      if (index < (openFrom.get(CARD_OF_MARK.get(mark)) ?? Infinity)) yield `leaked: ${mark} went out while hidden`;
    }
  }
}

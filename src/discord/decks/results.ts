import { answersOf, type CardResult, missesOf, resultsOfDeck } from "../../community/decks/card-results.ts";
import { ownDecks } from "../../community/decks/stored-decks.ts";
import { playerSettings } from "../../community/settings/player-settings.ts";
import { toCsv } from "../../decks/csv.ts";
import { isRefusal } from "../../engine/rules.ts";
import { formatDate } from "../../locales/dates.ts";
import type { Translator } from "../../locales/translator.ts";
import type { MissesDrawing } from "../../pictures/drawing.ts";
import type { CommandContext } from "../command.ts";
import { pastLimit } from "../limits/limited.ts";
import { bold, clipAtWord, escaped, lines, small } from "../messages/text.ts";
import { missesText } from "../screens/parts/misses.ts";
import { chosenOwnDeck } from "./access.ts";
import { datedCard } from "./editing/screens.ts";
import { exportName } from "./file-names.ts";

/** As many as a picture holds before Discord shrinks it. */
const SHOWN = 8;

function csvOf(t: Translator, results: readonly CardResult[]): Buffer {
  const heads = [
    ...["text", "date", "category"].map((field) => t(`edit-field-${field}`)),
    ...["answered", "right"].map((column) => t(`quiz-csv-${column}`)),
    ...["early", "late", "share"].map((column) => t(`results-${column}`)),
  ];
  const rows = results.map((result) => {
    const { card, right, early, late } = result;
    const answers = answersOf(result);
    const share = answers > 0 ? Math.round((100 * missesOf(result)) / answers) : "";
    return [card.text, formatDate(t, card), card.category ?? "", answers, right, early, late, share];
  });
  return Buffer.from(toCsv([heads, ...rows]));
}

export async function showResults(context: CommandContext, server: string): Promise<void> {
  const { store, actor, reply, t } = context;
  const own = (await pastLimit(context, "exports")) ?? (await chosenOwnDeck(context, server));
  if (isRefusal(own)) return reply.refuse(own);
  const { deck } = own;
  const { games, cards } = await resultsOfDeck(store, server, deck);
  const answers = cards.reduce((sum, card) => sum + answersOf(card), 0);
  if (answers === 0) return reply.show(t("results-none", { name: bold(deck.name) }));
  const hardest = cards.filter(missesOf).slice(0, SHOWN);
  const drawing: MissesDrawing = {
    kind: "misses",
    title: t("results-title"),
    early: t("results-early"),
    late: t("results-late"),
    cards: hardest.map((result) => {
      const { card, early, late } = result;
      const count = t("results-count", { misses: missesOf(result), answers: answersOf(result) });
      return { text: `${formatDate(t, card)} · ${card.text}`, count, early, late };
    }),
  };
  const alt = hardest.map((result) => `${clipAtWord(result.card.text, 60)}: ${missesText(t, result)}`).join("; ");
  const list = hardest.map((result) => lines(datedCard(t, result.card), small(missesText(t, result))));
  const instead = hardest.length > 0 ? lines(...list) : t("results-no-misses");
  const isDrawn = hardest.length > 0 && !(await playerSettings(store, actor.user)).textOnly;
  const name = `${exportName(deck, await ownDecks(store, server))}-${t("results-file")}.csv`;
  return reply.show({
    blocks: [
      lines(`### ${escaped(deck.name)}`, small(t("results-summary", { games, answers }))),
      isDrawn ? { drawing, alt, instead } : instead,
      { file: { name, data: csvOf(t, cards) } },
    ],
  });
}

import { extname } from "node:path";
import { z } from "zod";
import { deleteDeck } from "../../community/decks/own-decks.ts";
import { type Report, reportsOfServer } from "../../community/decks/reports.ts";
import { ownDecks } from "../../community/decks/stored-decks.ts";
import { wholeIdOf } from "../../decks/categories.ts";
import { photosOf } from "../../decks/deck.ts";
import { exportDeckIsolated } from "../../decks/import/isolated.ts";
import { MEGABYTE } from "../../decks/import/limits.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { reviewSchedules } from "../../tables/quiz/schedules.ts";
import { type CommandContext, type Context, component } from "../command.ts";
import { customId, nthOf } from "../custom-id.ts";
import { pastLimit, showInTurn } from "../limits/limited.ts";
import type { Block, Message } from "../messages/message.ts";
import { bold, escaped, lines, pageOf, small, timestamp } from "../messages/text.ts";
import { deckInUseWarning } from "../quiz/plans/warnings.ts";
import { pageButtons } from "../screens/parts/cards.ts";
import { asCurator, chosenOwnDeck } from "./access.ts";
import { exportName } from "./file-names.ts";

async function exportMessage(context: CommandContext, server: string): Promise<Message | Refusal> {
  const { interaction, store, library, t } = context;
  const own = (await pastLimit(context, "exports")) ?? (await chosenOwnDeck(context, server));
  if (isRefusal(own)) return own;
  const { deck } = own;
  const pictures = new Map<string, Uint8Array>();
  for (const hash of photosOf(deck)) {
    const photo = await library.photo(server, hash);
    if (photo) pictures.set(hash, photo);
  }
  const { name, data } = await exportDeckIsolated(deck, pictures);
  const file = { name: exportName(deck, await ownDecks(store, server)) + extname(name), data };
  const limit = interaction.attachmentSizeLimit;
  if (file.data.length > limit) return refuse("export-too-large", { limit: Math.floor(limit / MEGABYTE) });
  return { blocks: [t("deck-exported", { name: bold(deck.name) }), { file }] };
}

export const sendExport = (context: CommandContext, server: string): Promise<void> =>
  showInTurn(context, server, () => exportMessage(context, server));

export async function offerDeletion(context: CommandContext, server: string): Promise<void> {
  const { reply, t } = context;
  const own = await chosenOwnDeck(context, server);
  if (isRefusal(own)) return reply.refuse(own);
  const { deck, shelved } = own;
  const id = customId("deck-delete", deck.id, ...(shelved.stamp ? [shelved.stamp] : []));
  const button = { label: t("deck-button-delete"), id, style: "danger" } as const;
  const question = t("deck-delete-question", { name: bold(deck.name), cards: deck.cards.length });
  return reply.show({ blocks: [question, await deckInUseWarning(context, server, deck.id), { buttons: [button] }] });
}

export const deleteButton = component({
  args: z.tuple([z.string()], z.string()),
  run: (context, [id, stamp]) =>
    asCurator(context, async (server) => {
      const { store, reply, t } = context;
      const deleted = await deleteDeck(store, server, id, stamp);
      await reviewSchedules(store, server);
      return isRefusal(deleted) ? reply.refuse(deleted) : reply.show(t("deck-deleted", { name: bold(deleted.name) }));
    }),
});

export async function showReports({ store, reply, t }: Context, server: string, wanted: number): Promise<void> {
  const reports = await reportsOfServer(store, server);
  if (reports.length === 0) return reply.show(t("deck-no-reports"));
  const text = ({ card, reason, deck, at: time }: Report): string =>
    lines(bold(card), escaped(reason), small(`${escaped(deck)} · ${timestamp(time, "R")}`));
  const page = pageOf(reports, wanted, { items: 8, room: 3200 }, (report) => text(report).length);
  const own = await ownDecks(store, server);
  const withButton = (report: Report, nth: number): Block =>
    !report.bundled && own.some(({ id }) => id === wholeIdOf(report.deck))
      ? { text: text(report), button: { label: t("edit-button-fix"), id: nthOf(customId("deck-fix", report.id), nth) } }
      : text(report);
  return reply.show({
    blocks: [
      `### ${t("deck-reports", { count: reports.length })}`,
      ...page.items.map(withButton),
      small(t("deck-reports-hint")),
      { buttons: pageButtons(t, page, (number) => customId("deck-reports", number)) },
    ],
  });
}

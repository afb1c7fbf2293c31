import { z } from "zod";
import { deleteDeck } from "../../community/decks/own-decks.ts";
import { type Report, reportsOfServer } from "../../community/decks/reports.ts";
import { isPart } from "../../decks/categories.ts";
import { type Deck, photosOf } from "../../decks/deck.ts";
import { exportDeckIsolated } from "../../decks/import/isolated.ts";
import { MEGABYTE } from "../../decks/import/limits.ts";
import { at } from "../../engine/cards.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { reviewSchedules } from "../../tables/quiz/schedules.ts";
import { type CommandContext, type Context, component } from "../command.ts";
import { customId } from "../custom-id.ts";
import { bold, escaped, lines, pageOf, small, timestamp } from "../messages/text.ts";
import { deckInUseWarning } from "../quiz/plans/warnings.ts";
import { pageButtons } from "../screens/cards.ts";
import { asCurator } from "./access.ts";

/** D4: the shared decks' answers are exported to nobody. */
async function chosenOwnDeck({ interaction, library }: CommandContext, server: string): Promise<Deck | Refusal> {
  const found = await library.find(server, [interaction.options.getString("deck", true).trim()]);
  if (isRefusal(found)) return found;
  const deck = at(found, 0);
  return deck.origin === "server" && !isPart(deck) ? deck : refuse("not-own-deck", { deck: deck.id });
}

export async function sendExport(context: CommandContext, server: string): Promise<void> {
  const { interaction, library, reply, t } = context;
  const deck = await chosenOwnDeck(context, server);
  if (isRefusal(deck)) return reply.refuse(deck);
  const pictures = new Map<string, Uint8Array>();
  for (const hash of photosOf(deck)) {
    const photo = await library.photo(server, hash);
    if (photo) pictures.set(hash, photo);
  }
  const file = await exportDeckIsolated(deck, pictures);
  const limit = interaction.attachmentSizeLimit;
  if (file.data.length > limit)
    return reply.refuse(refuse("export-too-large", { limit: Math.floor(limit / MEGABYTE) }));
  return reply.show({ blocks: [t("deck-exported", { name: bold(deck.name) }), { file }] });
}

export async function offerDeletion(context: CommandContext, server: string): Promise<void> {
  const { reply, t } = context;
  const deck = await chosenOwnDeck(context, server);
  if (isRefusal(deck)) return reply.refuse(deck);
  const button = { label: t("deck-button-delete"), id: customId("deck-delete", deck.id), style: "danger" } as const;
  const question = t("deck-delete-question", { name: bold(deck.name), cards: deck.cards.length });
  return reply.show({ blocks: [question, await deckInUseWarning(context, server, deck.id), { buttons: [button] }] });
}

export const deleteButton = component({
  args: z.tuple([z.string()]),
  run: (context, [id]) =>
    asCurator(context, async (server) => {
      const { store, reply, t } = context;
      const deleted = await deleteDeck(store, server, id);
      await reviewSchedules(store, server);
      return deleted ? reply.show(t("deck-deleted", { name: bold(deleted.name) })) : reply.refuse(refuse("deck-gone"));
    }),
});

export async function showReports({ store, reply, t }: Context, server: string, wanted: number): Promise<void> {
  const reports = await reportsOfServer(store, server);
  if (reports.length === 0) return reply.show(t("deck-no-reports"));
  const text = ({ card, reason, deck, at: time }: Report): string =>
    lines(bold(card), escaped(reason), small(`${escaped(deck)} · ${timestamp(time, "R")}`));
  const page = pageOf(reports.map(text), wanted, { items: 8, room: 3400 }, ({ length }) => length);
  return reply.show({
    blocks: [
      `### ${t("deck-reports", { count: reports.length })}`,
      ...page.items,
      small(t("deck-reports-hint")),
      { buttons: pageButtons(t, page, (number) => customId("deck-reports", number)) },
    ],
  });
}

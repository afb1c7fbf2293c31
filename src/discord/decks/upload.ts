import { parse } from "node:path";
import { z } from "zod";
import { findOwnDeck, type OwnDeck } from "../../community/decks/editing/change-deck.ts";
import { nameDeck } from "../../community/decks/own-decks.ts";
import { ownDecks } from "../../community/decks/stored-decks.ts";
import { chooseColumn, dropUpload, holdUpload, saveUpload, type UploadSource } from "../../community/decks/uploads.ts";
import type { Deck } from "../../decks/deck.ts";
import { CHOOSABLE } from "../../decks/import/imported.ts";
import { importDeckIsolated } from "../../decks/import/isolated.ts";
import { MAX_FILE_BYTES, MEGABYTE } from "../../decks/import/limits.ts";
import { isRefusal, refuse } from "../../engine/rules.ts";
import { tableId } from "../../tables/keys.ts";
import { type CommandContext, type Context, component } from "../command.ts";
import { numberArg } from "../custom-id.ts";
import { pastLimit, showInTurn } from "../limits/limited.ts";
import type { Message } from "../messages/message.ts";
import { bold, lines } from "../messages/text.ts";
import { refusalText } from "../reply.ts";
import { asCurator } from "./access.ts";
import { NO_COLUMN } from "./column-menus.ts";
import { differenceBlocks } from "./differences.ts";
import { download } from "./download.ts";
import { allCardsButton, reserveButton, undoButton } from "./editing/screens.ts";
import { deckOfFile } from "./file-names.ts";
import { playBlocks } from "./play.ts";
import { previewMessage, unusableMessage } from "./preview.ts";

const uploadArg = z.string().regex(/^[a-z]+$/);

const TOO_LARGE = { limit: MAX_FILE_BYTES / MEGABYTE };

/** Reads the file, keeps its cards, and gives what to show. */
async function readUpload(
  { store, t }: Context,
  server: string,
  upload: string,
  { id, name, source }: Pick<Deck, "id" | "name"> & { readonly source: UploadSource },
): Promise<Message | undefined> {
  const data = await download(source.file);
  if (data === "too-large") return { blocks: [t("import-too-large", TOO_LARGE)] };
  if (data === "failed") return { blocks: [refusalText(t, refuse("download-failed"))] };
  const imported = await importDeckIsolated({ name: source.file.name, data, choice: source.choice });
  const isEmpty = imported.cards.length === 0;
  // Other columns may still give cards.
  if (isEmpty && imported.reading.choices.length < 2) return unusableMessage(t, imported, upload);
  const held = await holdUpload(store, server, upload, { id, name, ...imported }, source);
  // The preview was cancelled or changed while the file was read, and that click has its own answer.
  if (isRefusal(held) && held.reason === "upload-changed") return undefined;
  if (isRefusal(held)) return { blocks: [refusalText(t, held)] };
  if (isEmpty) return unusableMessage(t, imported, upload);
  const existing = held.replaces && (await findOwnDeck(store, server, (deck) => deck.id === id));
  return previewMessage(t, imported, { upload, name, existing });
}

export async function previewUpload(context: CommandContext, server: string): Promise<void> {
  const { interaction, store, library, reply, t } = context;
  const { name, title, url, size } = interaction.options.getAttachment("file", true);
  if (size > MAX_FILE_BYTES) return reply.show(t("import-too-large", TOO_LARGE));
  // Discord turns a file name's spaces into underscores, and keeps other letters only in the title.
  const fileName = (title ?? parse(name).name).replaceAll("_", " ");
  const typed = interaction.options.getString("name");
  const wanted = nameDeck(library.catalogue, typed ?? fileName);
  const shelf = typed ? [] : await ownDecks(store, server);
  const named = deckOfFile(fileName, shelf) ?? shelf.find(({ id }) => id === wanted.id) ?? wanted;
  const deck = { id: named.id, name: named.name, source: { file: { name, url, size }, choice: {}, changes: 0 } };
  const upload = tableId(interaction.id);
  return showInTurn(
    context,
    server,
    async () => (await pastLimit(context, "uploads")) ?? readUpload(context, server, upload, deck),
  );
}

export const columnMenu = component({
  args: z.tuple([uploadArg, z.enum(CHOOSABLE), z.union([numberArg, z.literal(NO_COLUMN)])]),
  run: (context, [upload, role, column]) =>
    asCurator(context, async (server) => {
      const { store, files, reply, t } = context;
      const noRoom = files.refuseIfFull(server);
      const chosen = noRoom ?? (await chooseColumn(store, server, upload, role, column === NO_COLUMN ? null : column));
      if (isRefusal(chosen)) return reply.refuse(chosen);
      // The old cards must not stay above a Save button while the file is read.
      await reply.show(t("deck-reading-again"));
      return showInTurn(context, server, () => readUpload(context, server, upload, chosen));
    }),
});

function savedMessage(context: Context, { shelved, deck }: OwnDeck): Message {
  const { t } = context;
  const edit = { ...allCardsButton(t, shelved), label: t("edit-button-open") };
  return {
    blocks: [
      lines(t("deck-saved", { name: bold(deck.name), cards: shelved.cards }), deck.byDay && t("deck-is-by-day")),
      ...playBlocks(context, shelved),
      { buttons: [edit, reserveButton(t, shelved), shelved.last && undoButton(t, shelved)] },
    ],
  };
}

export const saveButton = component({
  args: z.tuple([uploadArg, z.enum(["days", "years"]), z.enum(["replace", "add", "new"])], z.string()),
  run: (context, [upload, dates, place, stamp]) =>
    asCurator(context, async (server) => {
      const { store, reply, t } = context;
      const byDay = dates === "days";
      const outcome = await saveUpload(store, server, upload, { byDay, place, stamp });
      if (isRefusal(outcome)) return reply.refuse(outcome);
      if ("inTheWay" in outcome) {
        const blocks = differenceBlocks(t, outcome.inTheWay, { upload, cards: outcome.cards, byDay });
        return reply.show({ blocks: [t("edit-changed-meanwhile"), ...blocks] });
      }
      return reply.show(savedMessage(context, outcome.saved));
    }),
});

export const cancelUploadButton = component({
  args: z.tuple([uploadArg]),
  run: (context, [upload]) =>
    asCurator(context, async (server) => {
      const { store, reply, t } = context;
      const dropped = await dropUpload(store, server, upload);
      return dropped ? reply.show(t("deck-cancelled")) : reply.refuse(refuse("upload-gone"));
    }),
});

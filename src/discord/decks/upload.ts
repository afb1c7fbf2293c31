import { parse } from "node:path";
import { z } from "zod";
import { nameDeck } from "../../community/decks/own-decks.ts";
import { admitUpload, dropUpload, holdUpload, saveUpload } from "../../community/decks/uploads.ts";
import { importDeckIsolated } from "../../decks/import/isolated.ts";
import { MAX_FILE_BYTES, MEGABYTE } from "../../decks/import/limits.ts";
import { isRefusal, refuse } from "../../engine/rules.ts";
import { tableId } from "../../tables/table.ts";
import { type CommandContext, component } from "../command.ts";
import { asCurator } from "./access.ts";
import { download } from "./download.ts";
import { savedMessage } from "./play.ts";
import { cancelButton, previewMessage, replacesText, saveId, unusableMessage } from "./preview.ts";

const uploadArg = z.string().regex(/^[a-z]+$/);

export async function previewUpload(context: CommandContext, server: string): Promise<void> {
  const { interaction, store, library, reply, t } = context;
  const file = interaction.options.getAttachment("file", true);
  const tooMany = await admitUpload(store, server);
  if (tooMany) return reply.refuse(tooMany);
  const data = await download(file);
  if (data === "too-large") return reply.say(t("import-too-large", { limit: MAX_FILE_BYTES / MEGABYTE }));
  if (data === "failed") return reply.refuse(refuse("download-failed"));
  const imported = await importDeckIsolated({ name: file.name, data });
  if (imported.cards.length === 0) return reply.show(await unusableMessage(t, imported));
  // Discord turns a file name's spaces into underscores, and keeps other letters only in the title.
  const fileName = (file.title ?? parse(file.name).name).replaceAll("_", " ");
  const named = nameDeck(library.catalogue, interaction.options.getString("name") ?? fileName);
  const upload = tableId(interaction.id);
  const held = await holdUpload(store, server, upload, { ...named, ...imported });
  if (isRefusal(held)) return reply.refuse(held);
  return reply.show(await previewMessage(t, imported, { upload, name: named.name, replaces: held.replaces }));
}

export const saveButton = component({
  args: z.tuple([uploadArg, z.enum(["days", "years"]), z.enum(["replace", "new"])]),
  run: (context, [upload, dates, place]) =>
    asCurator(context, async (server) => {
      const { store, reply, t } = context;
      const byDay = dates === "days";
      const outcome = await saveUpload(store, server, upload, { byDay, mayReplace: place === "replace" });
      if (isRefusal(outcome)) return reply.refuse(outcome);
      if ("saved" in outcome) return reply.show(savedMessage(context, outcome.saved, byDay));
      const replace = { label: t("deck-button-replace"), id: saveId(upload, byDay, true), style: "danger" } as const;
      return reply.show({
        blocks: [replacesText(t, outcome.inTheWay), { buttons: [replace, cancelButton(t, upload)] }],
      });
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

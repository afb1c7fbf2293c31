import type { Attachment } from "discord.js";
import { zipSync } from "fflate";
import type { CardForm } from "../../../community/decks/editing/card-form.ts";
import { importDeckIsolated } from "../../../decks/import/isolated.ts";
import { MAX_FILE_BYTES, MEGABYTE } from "../../../decks/import/limits.ts";
import { excerpt, problemText } from "../../../decks/import/problems.ts";
import { type Refusal, refuse } from "../../../engine/rules.ts";
import type { Translator } from "../../../locales/translator.ts";
import type { Context } from "../../command.ts";
import { pastLimit } from "../../limits/limited.ts";
import { download } from "../download.ts";

const SHEET = Buffer.from("Event,Date,Picture\nPhoto,2000,photo.jpg\n");

const TOO_LARGE = refuse("photo-too-large", { limit: MAX_FILE_BYTES / MEGABYTE });

type Photo = NonNullable<CardForm["photo"]>;

/** Imported as a deck of one card, so that it is checked and scaled as any other, and decoded outside this process. */
async function importPhoto(t: Translator, file: Attachment): Promise<Photo | Refusal> {
  const data = await download(file);
  if (data === "failed") return refuse("download-failed");
  const zip = data !== "too-large" && zipSync({ "deck.csv": SHEET, "photo.jpg": data }, { level: 0 });
  if (!zip || zip.length > MAX_FILE_BYTES) return TOO_LARGE;
  const { pictures, problems } = await importDeckIsolated({ name: "photo.zip", data: zip });
  for (const [hash, scaled] of pictures) return { hash, base64: Buffer.from(scaled).toString("base64") };
  const found = problems.find(({ key }) => key === "import-picture-huge");
  const args = { ...found?.args, name: excerpt(file.name) };
  const problem = found ? problemText(t, { ...found, args }) : t("import-picture-unreadable", args);
  return refuse("card-problem", { problem });
}

export async function readPhoto(context: Context, server: string, file: Attachment): Promise<Photo | Refusal> {
  if (file.size > MAX_FILE_BYTES) return TOO_LARGE;
  return context.files.run(server, async () => (await pastLimit(context, "photos")) ?? importPhoto(context.t, file));
}

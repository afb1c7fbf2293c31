import { z } from "zod";
import { LANGUAGES } from "../../engine/cards.ts";
import { DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { choiceSchema } from "../decks/choice.ts";

/** Whatever is missing has a default, so that everything works without `/setup`. */
const serverSettingsSchema = z.object({
  language: z.enum(LANGUAGES).optional(),
  timeZone: z.string().optional(),
  ...choiceSchema.shape,
  /** Milliseconds, or null for no clock. */
  clock: z.int().nullable().optional(),
  pictures: z.boolean().optional(),
  /** Where games may start, threads included. Empty means anywhere. */
  channels: z.array(z.string()).default([]),
  /** Its holders may run quizzes and change decks. */
  role: z.string().optional(),
  /** Where each day's puzzle is announced. */
  dailyChannel: z.string().optional(),
  dailyHour: z.int().optional(),
});
export type ServerSettings = z.infer<typeof serverSettingsSchema>;

const documents = new DocumentKind(2, serverSettingsSchema, { whenDamaged: {} });
const DEFAULTS: ServerSettings = { channels: [] };

export const serverSettings = async (store: Store, server: string): Promise<ServerSettings> =>
  (await documents.get(store, ofHome(server, "settings"))) ?? DEFAULTS;

export const changeServerSettings = (
  store: Store,
  server: string,
  changes: Partial<ServerSettings>,
): Promise<ServerSettings> =>
  documents.update(store, ofHome(server, "settings"), (settings = DEFAULTS) => ({ ...settings, ...changes }));

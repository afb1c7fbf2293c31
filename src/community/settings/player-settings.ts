import { z } from "zod";
import { LANGUAGES } from "../../engine/cards.ts";
import { DocumentKind, ofPerson } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";

const playerSettingsSchema = z.object({
  timeZone: z.string().optional(),
  /** Minutes after local midnight. They count only with a time zone. */
  quiet: z.object({ from: z.int(), to: z.int() }).optional(),
  /** With "mention" they get no DM of any kind. */
  notices: z.enum(["dm", "mention"]).default("dm"),
  /** Their private screens and DMs have no pictures. */
  textOnly: z.boolean().optional(),
  /** They want a DM before a daily streak breaks, in this language. */
  streakReminder: z.enum(LANGUAGES).optional(),
});
export type PlayerSettings = z.infer<typeof playerSettingsSchema>;

const documents = new DocumentKind(1, playerSettingsSchema, { whenDamaged: {} });
const DEFAULTS: PlayerSettings = { notices: "dm" };

export const playerSettings = async (store: Store, user: string): Promise<PlayerSettings> =>
  (await documents.get(store, ofPerson(user, "settings"))) ?? DEFAULTS;

export const changePlayerSettings = (
  store: Store,
  user: string,
  changes: Partial<PlayerSettings>,
): Promise<PlayerSettings> =>
  documents.update(store, ofPerson(user, "settings"), (settings = DEFAULTS) => ({ ...settings, ...changes }));

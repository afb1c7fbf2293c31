import { z } from "zod";

const fields = z.record(z.string(), z.unknown());

/** Only what has to be moved. The schemas of today's format check the rest. */
const formatOneSchema = z.looseObject({
  guild: z.string(),
  timer: fields.optional(),
  shown: z.looseObject({ hands: z.record(z.string(), fields) }),
});

/**
 * Format 1 kept what had been delivered, and the running clock, inside the game's own document. This moves them to
 * `delivered`, which the game's next commit stores apart. Any other document is given back as it is.
 */
export function fromFormatOne(stored: unknown): unknown {
  if (typeof stored !== "object" || stored === null || !("shown" in stored)) return stored;
  const parsed = formatOneSchema.safeParse(stored);
  if (!parsed.success) return stored;
  const { guild, shown, ...table } = parsed.data;
  const { since, warnAt, endsAt } = table.timer ?? {};
  const hands = Object.entries(shown.hands).map(([person, hand]) => [person, { ...hand, fingerprint: hand.shows }]);
  const countdown = since === undefined ? undefined : { since, warnAt, endsAt };
  return { ...table, home: guild, delivered: { ...shown, hands: Object.fromEntries(hands), countdown } };
}

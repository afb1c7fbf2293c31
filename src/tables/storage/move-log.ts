import { deflateRawSync, inflateRawSync } from "node:zlib";
import { z } from "zod";
import type { Setup } from "../../engine/rules.ts";
import { type Step, stepSchema } from "../../engine/steps.ts";
import { DocumentKind, parseStored, Unreadable } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { fromBits } from "../cards/bits.ts";
import { logAddress } from "../keys.ts";
import { type Table, type TableRef, UnreadableTable } from "../table.ts";

/** Steps wait in the table's own document until there are this many, so that most moves need not rewrite the log. */
export const LOG_BATCH = 12;

const logSchema = z.object({
  setup: z.object({
    /** Format 1 named no version of the rules, since there was only one. */
    version: z.int().default(1),
    options: z.unknown(),
    seed: z.string(),
    sides: z.int(),
    slow: z.boolean(),
    first: z.int().optional(),
    preferences: z.array(z.int().nullable()),
    isShuffled: z.boolean().optional(),
    /** In format 1: one bit a card, in base 64. */
    seenLately: z.string().optional(),
  }),
  /** The lines take a third of the room this way. Format 1 has them as they are. */
  deflated: z.string().optional(),
  lines: z.array(z.string()).optional(),
});

const documents = new DocumentKind(2, logSchema);

const deflate = (lines: readonly string[]): string => deflateRawSync(lines.join("\n")).toString("base64");

function inflate(deflated: string): string[] {
  try {
    return inflateRawSync(Buffer.from(deflated, "base64")).toString().split("\n").filter(Boolean);
  } catch {
    throw new Unreadable("The game's log is damaged");
  }
}

/** The interaction's id, or a dash for what the bot did by itself, then the step. */
export const logLine = (step: Step, interaction = "-"): string => [interaction, ...step].join(" ");

interface LogEntry {
  readonly interaction: string | undefined;
  readonly step: Step;
}

function entryOf(line: string): LogEntry {
  const [interaction, ...words] = line.split(" ");
  const step = words.map((word) => (/^-?\d+$/.test(word) ? Number(word) : word));
  return { interaction: interaction === "-" ? undefined : interaction, step: parseStored(stepSchema, step) };
}

export const startLog = (ref: TableRef, setup: Setup<unknown>): Write =>
  documents.put(logAddress(ref), {
    setup: { ...setup, preferences: [...setup.preferences], seenLately: undefined },
  });

async function loadLog(
  store: Store,
  ref: TableRef,
): Promise<{ setup: z.infer<typeof logSchema>["setup"]; lines: string[] }> {
  try {
    const log = await documents.get(store, logAddress(ref));
    if (!log) throw new Unreadable("The game's log is missing");
    return { setup: log.setup, lines: log.deflated ? inflate(log.deflated) : (log.lines ?? []) };
  } catch (error) {
    throw error instanceof Unreadable ? new UnreadableTable(ref, error) : error;
  }
}

/** Moves the table's steps into the log. Only a commit of the table writes its log, so the write needs no check of its own. */
export async function flushLog(store: Store, table: Table): Promise<Write> {
  const { setup, lines } = await loadLog(store, table);
  return documents.put(logAddress(table), { setup, deflated: deflate([...lines, ...table.log.splice(0)]) });
}

export async function readLog(store: Store, table: Table): Promise<{ setup: Setup<unknown>; entries: LogEntry[] }> {
  const { setup, lines } = await loadLog(store, table);
  return {
    setup: { ...setup, seenLately: fromBits(setup.seenLately ?? "") },
    // The game may have gone on since the table was read, and its steps moved into the log.
    entries: [...lines, ...table.log].slice(0, table.steps).map(entryOf),
  };
}

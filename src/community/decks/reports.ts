import { z } from "zod";
import { type Address, DocumentKind, HOMES_PREFIX, ofHome, splitHomeKey } from "../../store/documents.ts";
import { allPartitions, type Store } from "../../store/store.ts";
import { DAY } from "../../time.ts";

export const LONGEST_REASON = 300;
const KEPT_REPORTS = 200;
const REPORT_LIFE = 365 * DAY;

/** A report does not say who made it. */
const reportSchema = z.object({
  /** The interaction that brought it, so that a repeat is filed once. */
  id: z.string(),
  at: z.number(),
  deck: z.string(),
  bundled: z.boolean(),
  card: z.string(),
  /** Format 1 has none. */
  cardId: z.string().optional(),
  reason: z.string(),
});
export type Report = z.infer<typeof reportSchema>;

const reportDocuments = new DocumentKind(2, z.object({ reports: z.array(reportSchema) }), {
  whenDamaged: { fallbacks: { id: "", deck: "", bundled: false, card: "", reason: "" }, life: REPORT_LIFE },
});
const reportsAddress = (server: string): Address => ofHome(server, "reports");

export async function fileReport(store: Store, server: string, report: Report): Promise<void> {
  const add = (stored?: { reports: Report[] }): { reports: Report[] } => {
    const others = stored?.reports.filter(({ id, at }) => id !== report.id && at > report.at - REPORT_LIFE) ?? [];
    return { reports: [...others, report].slice(-KEPT_REPORTS) };
  };
  await reportDocuments.update(store, reportsAddress(server), add, REPORT_LIFE);
}

const latestFirst = (store: Store, reports: readonly Report[]): Report[] =>
  reports
    .filter(({ at }) => at > store.now() - REPORT_LIFE)
    .reverse()
    .sort((a, b) => b.at - a.at);

export const reportsOfServer = async (store: Store, server: string): Promise<Report[]> =>
  latestFirst(store, (await reportDocuments.get(store, reportsAddress(server)))?.reports ?? []);

/** Every server's reports on the decks that all servers have. It reads the whole store. */
export async function reportsForOperator(store: Store): Promise<Report[]> {
  const found: Report[] = [];
  for (const partition of allPartitions) {
    for await (const entry of store.entries(partition, HOMES_PREFIX)) {
      if (!("document" in entry) || entry.key !== reportsAddress(splitHomeKey(entry.key).home).key) continue;
      const { reports = [] } = (await reportDocuments.get(store, entry)) ?? {};
      found.push(...reports.filter(({ bundled }) => bundled));
    }
  }
  return latestFirst(store, found);
}

import { z } from "zod";
import type { DeckCard } from "../../../decks/deck.ts";
import { readDate, strangeMonthIn } from "../../../decks/import/dates/read-date.ts";
import { error, excerpt, type Problem, warning } from "../../../decks/import/problems.ts";
import { spoilers } from "../../../decks/import/spoilers.ts";
import { tidy } from "../../../decks/import/text.ts";
import type { Span } from "../../../engine/dates.ts";
import { formatDate } from "../../../locales/dates.ts";
import type { Translator } from "../../../locales/translator.ts";
import { type Address, DocumentKind, ofHome } from "../../../store/documents.ts";
import type { Store, Write } from "../../../store/store.ts";
import { HOUR } from "../../../time.ts";
import { counted } from "../quota/sizes.ts";
import { lettersOf } from "../stored-decks.ts";

export const FIELDS = ["text", "date", "note", "category"] as const;
export type Field = (typeof FIELDS)[number];
export type Fields = Readonly<Record<Field, string>>;

const formSchema = z.object({
  /** The id of the card that it changes, or nothing for a new one. */
  card: z.string(),
  /** The `marksOf` what the form showed. */
  shown: z.string(),
  fields: z.record(z.enum(FIELDS), z.string()),
  photo: z.object({ hash: z.string(), base64: z.string() }).optional(),
});
export type CardForm = z.infer<typeof formSchema>;

export const fieldsOf = (t: Translator, card?: DeckCard): Fields => ({
  text: card?.text ?? "",
  date: card ? formatDate(t, card) : "",
  note: card?.note ?? "",
  category: card?.category ?? "",
});

const MARK = 6;
const markOf = (value: string): string => lettersOf(tidy(value)).slice(0, MARK);

/** Short enough for a form's id, and enough to tell later which fields were changed. */
export const marksOf = (fields: Fields): string => FIELDS.map((field) => markOf(fields[field])).join("");

export const changedSince = (shown: string, fields: Fields): Field[] =>
  FIELDS.filter((field, index) => !shown.startsWith(markOf(fields[field]), index * MARK));

/** As a file's date is read. The person's language stands in for that of the column's header. */
export function readTypedDate(t: Translator, typed: string): { span?: Span; problem?: Problem } {
  const { span, fault, doubt } = readDate(typed, t.language === "en" ? {} : { dayFirst: true });
  const written = excerpt(typed);
  if (span) return { span, problem: doubt && { ...warning(0, `doubt-${doubt}`, { written }), span } };
  const word = strangeMonthIn(typed);
  const cause = word ? "month" : fault === "missing" ? "unknown" : fault;
  return { problem: error(0, `date-${cause}`, { written, word: word ?? "" }) };
}

export const spoilersOn = (card: DeckCard): Problem[] =>
  spoilers([{ line: 0, card, writtenDate: "", pictureName: "", artist: "" }]);

const DRAFT_LIFE = HOUR;
const MOST_DRAFTS = 50;

/** A form that could not be saved, kept so that nothing has to be typed again. It does not say who typed it. */
const drafts = new DocumentKind(1, formSchema, { whenDamaged: "drop" });
const draftAddress = (server: string, draft: string): Address => ofHome(server, `card-draft:${draft}`);

/** A form is kept even when the quota refused it, so the oldest make way. */
export async function keepDraft(store: Store, server: string, draft: string, form: CardForm): Promise<void> {
  const { partition, key } = ofHome(server, "card-drafts");
  const oldest = await store.range(partition, key, { reverse: true, offset: MOST_DRAFTS - 1 });
  const writes: Write[] = [
    ...oldest.flatMap(({ member }): Write[] => [
      { op: "remove", key, member },
      { op: "delete", key: draftAddress(server, member).key },
    ]),
    { op: "add", key, member: draft, score: store.now(), ttl: DRAFT_LIFE },
    drafts.put(draftAddress(server, draft), form, DRAFT_LIFE),
  ];
  await store.commit(partition, [], counted(writes));
}

export const draftOf = (store: Store, server: string, draft: string): Promise<CardForm | undefined> =>
  drafts.get(store, draftAddress(server, draft));

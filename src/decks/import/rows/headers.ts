import { LANGUAGES, type Language } from "../../../engine/cards.ts";
import type { Role } from "../imported.ts";
import { fold } from "../text.ts";

export interface Meaning {
  readonly role: Role;
  /** Of two columns with one role, the lower rank is preferred. */
  readonly rank: number;
  /** Whether the whole name is known, and not just a word in it. */
  readonly exact: boolean;
  /** A name such as "materialLabel", whose unknown word may turn it into something other than the front. */
  readonly loose?: boolean;
  readonly language?: Language;
}

/** What a list may be of, and what may have happened to it. These count only as a whole name. */
const SUBJECTS =
  "work werk oeuvre opera book buch livre libro discovery entdeckung decouverte scoperta battle schlacht bataille battaglia lied chanson canzone";
const DEEDS =
  "published built discovered erschienen erbaut gegrundet erfunden entdeckt parution sortie pubblicazione uscita reign regierungszeit regne regno";
const WHOLE_NAMES = new Set(`${SUBJECTS} ${DEEDS}`.split(" "));

/** Names without accents or spaces, in groups from the most telling to the least. */
const NAMES: Readonly<Record<Role, readonly string[]>> = {
  text: [
    "event events ereignis ereignisse evenement evenements evento eventi avvenimento avvenimenti headline whathappened wasgeschah",
    "title titel titre titolo uberschrift schlagzeile intitule front vorderseite recto fronte question frage domanda q term begriff terme termine",
    "name nom nome label bezeichnung libelle what was quoi cosa card karte carte carta fact fait fatto geschehen prompt clue milestone invention erfindung invenzione song film movie item subject " +
      SUBJECTS,
    "text texte testo content inhalt contenu contenuto",
  ],
  date: [
    "year years jahr jahre jahreszahl annee annees an anno anni yr yyyy startyear startjahr anfangsjahr",
    "date dates datum daten data when wann quand quando startdate startdatum datierung datation datazione",
    "start started from begin beginning von beginn anfang debut de du inizio da dal born birth geboren geburt naissance nascita",
    "displaydate time zeit zeitpunkt zeitraum period periode periodo answer antwort reponse risposta timestamp mya solution losung soluzione invented released founded " +
      DEEDS,
  ],
  end: [
    "endyear endjahr enddate enddatum",
    "end ended to until finish stop ende schluss bis fin a au fine al died death gestorben tod deces mort morte",
  ],
  month: ["month monat mois mese mm"],
  day: ["day tag jour giorno dd"],
  endMonth: ["endmonth endmonat"],
  endDay: ["endday endtag"],
  era: ["era bc bce bcad adbc bcece cebce isbc isbce ara ere"],
  category: [
    "category categories kategorie kategorien categorie categoria",
    "group gruppe groupe gruppo topic theme thema tema argomento rubrik rubrique bereich fach genre",
    "type typ tipo art tags epoch epoche epoque epoca",
  ],
  note: [
    "note notes notiz notizen anmerkung anmerkungen remarque remarques nota",
    "description desc descr beschreibung descrizione details detail dettagli summary zusammenfassung resume explanation erklarung erlauterung explication spiegazione",
    "comment comments kommentar bemerkung bemerkungen commentaire commentaires commento info infos information trivia funfact extra body back ruckseite verso retro definition definizione",
  ],
  source: ["source sources quelle quellen fonte fonti", "link links url urls lien wikipedia wiki reference ref href"],
  picture: [
    "picture pictures image images img photo photos pic bild bilder foto abbildung illustration immagine bilddatei",
    "media file filename datei dateiname fichier",
  ],
  artist: [
    "artist artists artistname artistnames interpret kunstler artiste interprete artista band singer author autor auteur autore",
  ],
  byDay: ["byday"],
};

const KNOWN = new Map(
  Object.entries(NAMES).flatMap(([role, groups]) =>
    groups.flatMap((group, rank) => group.split(" ").map((name) => [name, { role: role as Role, rank }] as const)),
  ),
);

/** In "Event date" or "Date de l'événement" the word with the earlier role here decides. */
const PRECEDENCE: readonly Role[] = ["month", "day", "date", "end", "picture", "source", "category", "note", "text"];
const ENDS: Partial<Record<Role, Role>> = { date: "end", month: "endMonth", day: "endDay" };
/** Words that mean something only as a whole name. */
const WEAK =
  /^(a|an|de|du|da|dal|au|al|to|from|von|was|art|data|daten|back|mm|dd|q|born|birth|geboren|geburt|naissance|nascita|died|death|gestorben|tod|deces|mort|morte|solution|losung|soluzione|invented|released|founded)$/;
const DEATH = /^(died|death|todes|sterb|deces|mort)/;
/** A date as it is shown, beside the one that is meant for sorting. */
const SHOWN = /^(display|label|readable|formatted)$/;
/** What a card's subject has, so that "location.name" is no front. */
export const DETAIL = /^(country|place|location|city|region|land|ort|pays|lieu|paese|luogo|album|user|your)$/;
const BOOKKEEPING =
  /^(id|nr|no|number|nummer|numero|credit|caption|thumbnail|alt|colou?r|background|created|updated|modified|added|accessed|count|format|hour|minute|second|width|height|index|prompt|uuid|hash|hashed|related|previous|next|parent)$/;
/** A quiz's choices look like dates, but most are wrong. */
const CHOICE =
  /\b(wrong|incorrect|fake|falsche?|fausses?|mauvaises?|sbagliat[ae]|errat[ae]|distractors?|options?|choices?)\b|^(answer|antwort|reponse|risposta) [a-f\d]$/;
const FILLER = /^(the|of|des|der|de|du|l|la|del|dell|della|di|data|fields)$/;
/** Compounds such as "Gründungsjahr", "releasedate" or "ITEMLABEL". */
const ENDING = /(?<!up|candi|man)(?=(?:jahr|datum|year|date|label)$)/;

export const wordsOf = (name: string): string[] =>
  fold(name.slice(0, 200).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).match(/[a-z]+|\d+/g) ?? [];

const keepsBooks = (words: readonly string[]): boolean =>
  words.some((word) => BOOKKEEPING.test(word)) || CHOICE.test(words.join(" "));

export const isBookkeeping = (name: string): boolean => keepsBooks(wordsOf(name));

function meaningOfWords(written: readonly string[]): Meaning | undefined {
  const whole = KNOWN.get(written.join(""));
  if (whole) return { ...whole, exact: true };
  const words = written.flatMap((word) => word.split(ENDING));
  if (written.length > 8 || keepsBooks(written)) return undefined;
  const known = words
    .filter((word) => !WHOLE_NAMES.has(word))
    .flatMap((word, at) => (WEAK.test(word) && !(word === "data" && at === 0) ? [] : (KNOWN.get(word) ?? [])));
  const has = (role: Role): boolean => known.some((each) => each.role === role);
  // "Date (day/month/year)" names a whole date.
  const role = has("month") && has("day") ? "date" : PRECEDENCE.find(has);
  if (!role || (role === "date" && (has("source") || has("picture")))) return undefined;
  if (role === "text" && /^(name|label)$/.test(words.at(-1) ?? "") && words.some((word) => DETAIL.test(word)))
    return undefined;
  const ranks = known.filter((each) => each.role === role).map(({ rank }) => rank);
  const rank = role === "date" && words.some((word) => SHOWN.test(word)) ? 4 : Math.min(...ranks, 3) + 0.5;
  // It comes after a plain "Name", and before a "Text".
  if (role === "text" && rank < 3 && words.some((word) => !KNOWN.has(word) && !FILLER.test(word)))
    return { role, rank: 2.5 + rank / 10, exact: false, loose: true };
  // A book's first edition, beside the one on the shelf.
  const lead = role === "date" && words.some((word) => /^original/.test(word)) ? 0.1 : 0;
  const isEnd = has("end") || words.some((word) => DEATH.test(word)) || words.at(-1) === "to" || words[0] === "to";
  return { role: (isEnd && ENDS[role]) || role, rank: rank - lead, exact: false };
}

/** What a column's name says that it holds. */
export function meaningOf(name: string): Meaning | undefined {
  // In a nested file "data" is a wrapper, not Italian.
  const words = wordsOf(name.replace(/^data\.(?=\w)/, ""));
  const language = LANGUAGES.find((each) => each === words.at(-1));
  const translated = language && words.length > 1 ? meaningOfWords(words.slice(0, -1)) : undefined;
  if (translated) return { ...translated, language };
  return meaningOfWords(words) ?? (language && { role: "text", rank: 4, exact: false, language });
}

/** How many roles a row names. A sentence that happens to hold "year" counts half. */
export function headerStrength(cells: readonly string[]): number {
  const roles = new Map<Role, number>();
  for (const cell of cells) {
    const meaning = /\d{3}/.test(cell) ? undefined : meaningOf(cell);
    const worth = meaning?.exact || wordsOf(cell).length <= 2 ? 1 : 0.5;
    if (meaning) roles.set(meaning.role, Math.max(worth, roles.get(meaning.role) ?? 0));
  }
  return [...roles.values()].reduce((sum, worth) => sum + worth, 0);
}

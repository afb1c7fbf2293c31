import type { Role } from "../imported.ts";

/** What a list may be of, and what may have happened to it. These count only as a whole name. */
const SUBJECTS =
  "work werk oeuvre opera book buch livre libro discovery entdeckung decouverte scoperta battle schlacht bataille battaglia lied chanson canzone";
const DEEDS =
  "published built discovered erschienen erbaut gegrundet erfunden entdeckt parution sortie pubblicazione uscita reign regierungszeit regne regno";
export const WHOLE_NAMES = new Set(`${SUBJECTS} ${DEEDS}`.split(" "));

/** Names without accents or spaces, in groups from the most telling to the least. A group's index is its rank. */
export const NAMES: Readonly<Record<Role, readonly string[]>> = {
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

/** The ranks that mean more than an order. Names of dates up to `date` can mean nothing else. */
export const RANK = { date: 1, start: 2, vagueDate: 3, description: 1, bodyText: 3 } as const;

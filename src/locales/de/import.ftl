## Wie eine Datei gelesen wurde

import-reading-column =
    { $role ->
       *[text] Ereignis
        [date] Datum
        [month] Monat
        [day] Tag
        [era] Vor oder nach Christus
        [end] Ende
        [endMonth] Endmonat
        [endDay] Endtag
        [artist] Interpret, bei gleichen Titeln
        [category] Kategorie
        [note] Notiz
        [source] Quelle
        [picture] Foto
        [byDay] Tagesgenau
    }: Spalte „{ $name }“
import-reading-unused = Nicht verwendete Spalten: { $names }
import-reading-skipped = Als Überschrift übersprungene Zeilen: { $lines }
import-reading-date = „{ $written }“ → { $date }
import-summary = Karten: { $cards }. Fehler: { $errors }. Warnungen: { $warnings }.

## Die Datei als Ganzes

import-no-file = { $file } lässt sich nicht lesen ({ $reason }). Prüfe den Pfad.
import-empty = Die Datei enthält keine Karten. Gib jedem Ereignis eine Zeile mit Text und Datum.
import-damaged = Die Datei ist beschädigt oder unvollständig ({ $reason }). Speichere sie neu und versuche es noch einmal.
import-not-a-deck = Diese Art von Datei lässt sich nicht als Deck lesen. Speichere oder exportiere sie als CSV, XLSX oder reinen Text.
import-old-excel = Das ist eine alte Office-Datei (.xls) oder eine mit Passwort. Speichere sie ohne Passwort als XLSX oder CSV.
import-password = Die ZIP-Datei hat ein Passwort. Packe sie ohne Passwort neu.
import-no-sheet = Die ZIP-Datei enthält keine Tabelle. Lege eine CSV- oder XLSX-Datei dazu, die Ereignisse und Fotos nennt.
import-syntax = Das ist ab Zeichen { $column } der Zeile kein gültiges { $format }. Prüfe dort Anführungszeichen, Kommas, Klammern und Einrückung.
import-encoding = „{ $text }“ sieht falsch aus, wohl wegen der Zeichenkodierung. Prüfe die Karten oder speichere als „CSV UTF-8“.
import-encoding-unsure = „{ $text }“ könnte auch „{ $other }“ heißen: Die Datei nennt ihre Zeichenkodierung nicht. Das Erste wurde genommen. Ist es falsch, speichere als „CSV UTF-8“.
import-part-skipped = „{ $name }“ wurde nicht gelesen: Ein Deck kommt aus einer einzigen Tabelle oder Liste. Verschiebe die Zeilen dorthin, wenn sie Karten werden sollen.

## Grenzen

import-too-large = Die Datei ist größer als die erlaubten { $limit } MB. Teile das Deck oder nimm kleinere Fotos.
import-too-many-cards = Die Datei hat zu viele Zeilen: Erlaubt sind { $limit } Karten. Teile sie in mehrere Decks.
import-too-wide = Die Ereignisse stehen nebeneinander, in zu vielen Spalten. Transponiere die Tabelle, sodass jedes Ereignis eine Zeile hat.
import-too-many-pictures = Das Deck hat zu viele Fotos: Erlaubt sind { $limit }. Teile es in mehrere Decks.
import-too-many-files = Die ZIP-Datei enthält mehr als { $limit } Dateien. Packe nur die Tabelle und ihre Fotos ein.
import-swells = Entpackt ist die Datei größer als die erlaubten { $limit } MB. Behalte nur die Zeilen und Fotos des Decks oder speichere als CSV.
import-too-complex = Die Datei hat zu viele Werte, Verweise oder Ebenen. Speichere die Karten als einfache Liste oder als CSV.
import-too-slow = Das Lesen der Datei dauerte länger als { $seconds } Sekunden. Teile das Deck oder nimm kleinere Fotos.
import-stopped = Das Lesen der Datei brach ab, wohl weil sie zu viel Speicher braucht. Speichere sie als CSV oder nimm kleinere Fotos.

## Spalten und Zeilen

import-no-date-column = Keine Spalte enthält Datumsangaben. Füge eine mit der Überschrift „Datum“ oder „Jahr“ hinzu.
import-no-text-column = Keine Spalte enthält den Text der Ereignisse. Füge eine mit der Überschrift „Ereignis“ hinzu.
import-no-such-column = Es gibt keine Spalte „{ $name }“. Die Spalten sind: { $names }.
import-column-twice = Spalte „{ $name }“ wurde zweimal gewählt. Vorderseite, Datum und Notiz brauchen je eine eigene.
import-date-column =
    { $rivals ->
        [0] Spalte „{ $name }“ gilt wegen ihres Inhalts als Datum.
       *[other] „{ $name }“ und „{ $other }“ könnten beide das Datum sein. Die erste Spalte gilt.
    } Ist eine andere gemeint, wähle sie oder nenne sie „Datum“.
import-text-column =
    { $rivals ->
        [0] Spalte „{ $name }“ gilt als Vorderseite, weil keine andere Text enthält.
       *[other] „{ $name }“ und „{ $other }“ könnten beide die Vorderseite sein. Die erste Spalte gilt.
    } Ist eine andere gemeint, wähle sie oder nenne sie „Ereignis“.
import-header-guessed = „{ $text }“ gilt als Kopfzeile. Soll es eine Karte sein, gib ihr ein Datum.
import-title-guessed = „{ $text }“ gilt als Überschrift. Soll es eine Karte sein, gib ihr ein Datum.
import-above-header = „{ $text }“ steht über der Kopfzeile und wurde ausgelassen. Soll es eine Karte sein, verschiebe die Zeile darunter.
import-beside-table = „{ $text }“ steht außerhalb der Tabelle und wurde ausgelassen. Soll es eine Karte sein, verschiebe es dorthin.
import-cells-joined = Die Zeile hat mehr Zellen als die Tabelle Spalten; einige wurden verbunden. Setze eine Zelle mit Trennzeichen in Anführungszeichen.
import-cells-unused = „{ $text }“ steht hinter der letzten Spalte und wurde nicht verwendet. Setze eine Zelle mit Trennzeichen in Anführungszeichen.
import-open-quote = Dieser Text scheint in die nächsten Zeilen weiterzulaufen. Prüfe, ob sein Anführungszeichen geschlossen ist.
import-row-empty = Die Zeile hat weder Text noch Datum und wurde ausgelassen. Fülle sie aus oder lösche sie.
import-row-aside = „{ $text }“ scheint die Datei zu beschreiben und wurde ausgelassen. Ist es eine Karte, formuliere sie anders.
import-no-text = Die Zeile hat keinen Text. Schreibe, was geschah.
import-text-elsewhere = „{ $name }“ ist hier leer, und „{ $other }“ wird nicht verwendet. Verschiebe den Text oder wähle diese Spalte als Vorderseite.
import-text-stood-in = Die Vorderseite ist hier leer, darum gilt „{ $text }“ aus Spalte „{ $other }“. Ist das falsch, fülle sie aus.
import-text-too-long = „{ $text }“ ist zu lang für eine Karte. Kürze auf { $limit } Zeichen und verschiebe den Rest in eine Spalte „Notiz“.
import-text-replaced = Der Text ist länger als { $limit } Zeichen. Er wurde zur Notiz, und vorn steht „{ $text }“. Kürze ihn, wenn er vorn stehen soll.
import-note-shortened = Die Notiz wurde auf { $limit } Zeichen gekürzt. Kürze sie selbst, um zu bestimmen, was bleibt.
import-category-shortened = Die Kategorie wurde auf { $limit } Zeichen gekürzt. Gib ihr einen kürzeren Namen.
import-translation-shortened = Eine Übersetzung wurde auf { $limit } Zeichen gekürzt. Kürze sie selbst, um zu bestimmen, was bleibt.
import-source-too-long = Die Quelle wurde weggelassen. Kürze sie auf { $limit } Zeichen.

## Unbrauchbare Datumsangaben

import-date-missing = „{ $text }“ hat kein Datum. Ergänze eines oder lösche die Zeile.
import-date-in-text = Bei „{ $text }“ steht kein Datum getrennt vom Text. Setze es in seine Spalte oder vor einen Strich: 1969 – Mondlandung.
import-date-unknown = „{ $written }“ ist kein Datum. Schreibe etwa 1492, 44 v. Chr., 1914–1918 oder 20. Juli 1969.
import-date-month = „{ $written }“ ist kein Datum: „{ $word }“ ist kein Monat auf Deutsch, Englisch, Französisch oder Italienisch. Korrigiere ihn oder gib nur das Jahr an.
import-date-swapped = „{ $written }“ ist kein Datum, der Text „{ $text }“ aber schon. Wenn die beiden vertauscht sind, tausche sie.
import-date-zero = Es gibt kein Jahr 0. Schreibe 1 v. Chr. oder 1 n. Chr.
import-date-month-or-span = „{ $written }“ kann ein Monat oder ein Zeitraum sein. Schreibe den Monatsnamen oder beide Jahre aus.
import-date-backwards = „{ $written }“ endet vor dem Anfang. Vertausche die Angaben oder ergänze „v. Chr.“.
import-date-two-digits = „{ $written }“ nennt das Jahrhundert nicht. Schreibe das Jahr aus oder ergänze „n. Chr.“ oder „v. Chr.“.
import-date-no-such-day = „{ $written }“ gibt es im Kalender nicht. Prüfe Tag und Monat oder nenne nur das Jahr.
import-date-too-far = „{ $written }“ ist als Jahr zu weit entfernt. Ist es eine Tageszahl oder ein Zeitstempel, formatiere die Zelle als Datum; liegt es in der Vergangenheit, ergänze „v. Chr.“.
import-date-era = Bei „{ $written }“ ist unklar, was vor und was nach Christus liegt. Schreibe es zu jedem Jahr dazu.

## Datumsangaben, die auch anders gemeint sein können

import-doubt-century = „{ $written }“ wurde als Jahrhundert gelesen: { $date }. Für das Jahrzehnt schreibe das erste und das letzte Jahr.
import-doubt-decade = „{ $written }“ wurde als Jahrzehnt gelesen: { $date }. Für das Jahrhundert schreibe das erste und das letzte Jahr.
import-doubt-short = „{ $written }“ wurde als { $date } gelesen. Ist ein anderes Jahrhundert gemeint, schreibe das Jahr aus.
import-doubt-order = In „{ $written }“ sind Tag und Monat nicht zu unterscheiden; nur das Jahr bleibt. Schreibe den Monatsnamen, damit der Tag zählt.
import-doubt-open = „{ $written }“ hat ein offenes Ende und wurde als { $date } gelesen. Schreibe beide Jahre, falls das nicht stimmt.
import-doubt-several = „{ $written }“ nennt zwei Daten und wurde als Zeitraum { $date } gelesen. Behalte eines, falls das nicht stimmt.
import-doubt-split = Die Zeile wurde als „{ $text }“ mit dem Datum „{ $written }“ gelesen. Ist das falsch, setze das Datum in Klammern hinter den Text.
import-doubt-ago = „{ $written }“ wurde vom Jahr 2000 aus gerechnet: { $date }. Schreibe das Jahr selbst, wenn es genau sein soll.
import-doubt-month = „{ $written }“ wurde wie andere in der Spalte als Monat gelesen: { $date }. Für einen Zeitraum schreibe beide Jahre aus.
import-doubt-sign = „{ $written }“ wurde als { $date } gelesen. Liegt auch das Ende vor Christus, schreibe beide Jahre ohne Minus und dahinter v. Chr.
import-doubt-era = „{ $written }“ wurde als n. Chr. gelesen, steht aber zwischen Daten vor Christus. Ergänze v. Chr. oder n. Chr.
import-doubt-brackets = „{ $written }“ wurde ohne Rücksicht auf die Klammern als { $date } gelesen. Entferne sie und schreibe „v. Chr.“, wo es gemeint ist.
import-doubt-future = „{ $written }“ liegt in der Zukunft. Prüfe, ob es ein Tippfehler ist oder „v. Chr.“ fehlt.
import-doubt-serial = „{ $written }“ wurde als Jahr gelesen, doch die Spalte enthält wohl Tageszahlen. Formatiere sie dann als Datum und speichere neu.
import-doubt-timestamp = „{ $written }“ wurde als Jahr der Erdgeschichte gelesen. Ist es ein Zeitstempel, formatiere ihn als Datum und speichere neu.
import-day-unused = „{ $written }“ ist kein Tag oder Monat dieses Jahres; nur das Jahr bleibt. Prüfe Tag und Monat.
import-end-unused = Das Ende „{ $written }“ ist kein Datum; nur der Anfang bleibt. Schreibe ein Jahr oder lass die Zelle leer.
import-dates-differ = Eine andere Spalte sagt „{ $written }“, verwendet wurde aber { $date }. Gleiche beide an.
import-year-as-date = Eine Zelle ist als Datum formatiert und zeigt { $written }. Hast du das Jahr { $number } eingegeben, formatiere sie als Zahl.

## Wie sich das Deck spielt

import-spoiler = „{ $text }“ verrät das Jahr. Nimm { $year } aus dem Text.
import-spoiler-century = „{ $text }“ verrät das Jahrhundert. Nimm „{ $year }“ aus dem Text.
import-twice = „{ $text }“ steht auch in Zeile { $other } und zählt nur einmal. Lösche eine der Zeilen.
import-two-dates = „{ $text }“ hat in Zeile { $other } ein anderes Datum. Lösche die falsche Zeile oder formuliere beide verschieden.
import-ties = Fast alle Daten sind gleich, also stimmt fast jede Reihenfolge. Ergänze andere Jahre, oder nenne Tage und spiele das Deck tagesgenau.
import-ties-by-day = Fast alle Daten sind gleich, wenn nur Jahre zählen. Spiele das Deck tagesgenau, damit auch Monate und Tage zählen.

## Fotos: Die Karte bleibt immer

import-picture-missing = Das Foto „{ $name }“ wurde nicht gefunden. Lade eine ZIP-Datei mit der Tabelle und ihren eindeutig benannten Fotos hoch.
import-picture-address = Das Foto ist eine Webadresse, und die werden nie abgerufen. Packe die Datei des Fotos mit der Tabelle in eine ZIP-Datei.
import-picture-unreadable = Das Foto „{ $name }“ lässt sich nicht lesen. Speichere es als JPEG oder PNG.
import-picture-huge = Das Foto „{ $name }“ ist zu groß: Erlaubt sind { $limit } Megapixel. Verkleinere es.
import-picture-budget = Das Foto „{ $name }“ wurde weggelassen, weil die Fotos zusammen zu viele Pixel haben. Verkleinere sie.

## Die Vorlage: je Zeile eine Karte, mit Strichen zwischen den Zellen

import-template-name = deck-vorlage
import-template =
    Ereignis | Datum | Kategorie | Notiz | Quelle | Foto
    Julius Cäsar wird ermordet | 44 v. Chr. | Geschichte | Die Notiz erscheint, wenn die Karte aufgedeckt wird. | |
    Gutenberg baut seine Druckerpresse | um 1450 | Erfindungen | | |
    Michelangelo malt die Sixtinische Decke | 1508–1512 | Kunst | | |
    Menschen landen erstmals auf dem Mond | 20.07.1969 | Geschichte | | |

## The command

cmd-deck = Die Decks, mit denen du spielen kannst, und die eigenen dieses Servers
    .name = deck
cmd-deck-list = Decks und Themen ansehen und ein Spiel zu einem Thema starten
    .name = liste
cmd-deck-info = Größe, Kategorien und Jahrhunderte eines Decks ansehen
    .name = info
cmd-deck-upload = Aus einer Tabelle mit Ereignissen und Daten ein Deck machen
    .name = hochladen
cmd-deck-template = Eine kleine Tabelle holen, in die du deine Ereignisse einträgst
    .name = vorlage
cmd-deck-export = Ein Deck dieses Servers samt Lösungen herunterladen
    .name = exportieren
cmd-deck-delete = Ein Deck dieses Servers löschen
    .name = löschen
cmd-deck-reports = Lesen, was hier zu Karten gemeldet wurde
    .name = meldungen
cmd-deck-deck = Welches Deck
    .name = deck
cmd-deck-file = XLSX, ODS, CSV, Text, JSON oder YAML, oder ein ZIP mit Fotos; bis 10 MB
    .name = datei
cmd-deck-name = Der Name des Decks (Standard: der der Datei). Ein gleichnamiges lässt sich ergänzen oder ersetzen
    .name = name

## Lists

deck-list = Decks
deck-cards =
    { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }
deck-listed =
    { $name } ({ $id }) · { deck-cards }{ $origin ->
        [server] {" "}· von diesem Server
       *[other] {""}
    }
deck-list-hint = `/deck info` sagt mehr über ein Deck. `/deck neu` und `/deck hochladen` legen ein eigenes an.
deck-quota = Eigene dieses Servers: { $decks } von { $mostDecks } Decks, { $size } von { $mostSize } MB.
deck-quota-passing = Davon bleiben { $size } MB vorerst für Vorschauen, Rückgängig und die letzten Spiele.
deck-size =
    { deck-cards }{ $photos ->
        [0] {""}
        [one] , 1 Foto
       *[other] , { $photos } Fotos
    }
deck-categories = Kategorien: { $categories }
deck-more-categories = { $count } weitere
deck-range = Zeitraum: { $range }
deck-prehistory = Urzeit
deck-languages =
    { $count ->
        [one] Sprache
       *[other] Sprachen
    }: { $languages }
deck-is-by-day = Es wird tagesgenau gespielt: Monate und Tage zählen.

## Uploading

deck-template = Öffne die Datei in einer Tabellenkalkulation und überschreib die Beispiele mit deinen Ereignissen. Nötig sind nur die ersten beiden Spalten. Schick sie dann mit `/deck hochladen`.
deck-preview = Vorschau: { $name }
deck-unusable = Diese Datei ergab keine Karten
deck-try-template = Nichts wurde gespeichert. `/deck vorlage` gibt dir eine Datei, die funktioniert.
deck-column =
    { $role ->
       *[front] Vorderseite
        [date] Datum
        [note] Notiz
    }: { $column }
deck-column-choose = Spalte wählen
deck-column-none = keine
deck-written = aus „{ $written }“
deck-reading-again = Ich lese die Datei noch einmal …
deck-no-problems = Ich habe keine Probleme gefunden.
deck-problems = **Fehler: { $errors }. Warnungen: { $warnings }.**
deck-problem =
    { $severity ->
        [error] Fehler
       *[warning] Warnung
    }{ $where ->
        [line] {" "}in Zeile { $line }
       *[file] {""}
    }: { $text }
deck-problems-in-file = Diese Datei nennt alle { $count }:
deck-problems-name = probleme
deck-good-rows = Zeilen mit Fehlern werden weggelassen.
deck-by-day-offer = Mit **Speichern** zählen nur Jahre (in Chronology vor 1700 Jahrzehnte), mit **Tagesgenau speichern** genaue Daten.
deck-button-save = Speichern
deck-button-save-by-day = Tagesgenau speichern
deck-button-cancel = Abbrechen
deck-cancelled = Nichts wurde gespeichert.
deck-saved = { $name } ist gespeichert ({ deck-cards }).
deck-button-play = { $game } spielen
deck-button-quiz = Live-Quiz starten
deck-how-to-play =
    Spiel: `{ $command }`
    Im Unterricht: `/quiz live decks:{ $id }`
    Hausaufgabe: `/quiz offen decks:{ $id }`
deck-too-small = Für eine eigene Partie am Tisch hat es zu wenige Karten. Misch es mit einem anderen Deck: `/chronology decks:{ $id },chronology`.

## Looking after decks

deck-needs-manager = Dafür brauchst du die Berechtigung **Server verwalten**. Frag jemanden, der sie hat: Mit `/einrichten` lässt sich dafür auch eine Rolle bestimmen.
deck-needs-role = Dafür brauchst du die Berechtigung **Server verwalten** oder die Rolle { $role }. Frag jemanden, der eins von beiden hat.
deck-exported = Hier ist { $name } samt Lösungen. Bearbeite die Datei und lade sie unter demselben Namen hoch, um das Deck zu ersetzen.
deck-delete-question = { $name } ({ deck-cards }) endgültig löschen? Laufende Spiele gehen damit weiter. `/deck exportieren` gibt dir vorher eine Kopie.
deck-button-delete = Deck löschen
deck-deleted = { $name } ist gelöscht. Laufende Spiele gehen damit weiter.
deck-reports = Gemeldete Karten ({ $count })
deck-no-reports = Hier hat niemand eine Karte gemeldet. Das geht mit **Karte melden**, sobald sie aufgedeckt ist.
deck-reports-hint = Meldungen zu Decks, die nicht diesem Server gehören, erreichen auch den Betreiber des Bots.

refused-download-failed = Ich konnte die Datei nicht von Discord holen. Bitte lade sie noch einmal hoch.
refused-upload-gone = Diese Vorschau ist schon gespeichert, abgebrochen oder abgelaufen, darum hat sich nichts geändert. `/deck liste` zeigt, was gespeichert ist.
refused-upload-changed = Diese Vorschau hat sich inzwischen geändert. Sieh sie noch einmal an oder lade die Datei neu hoch.
refused-column-changes = Die Spalten einer Vorschau lassen sich { $limit }-mal ändern. Lade die Datei neu hoch, um weiterzumachen.
refused-deck-gone = Dieses Deck ist schon gelöscht.
refused-not-own-deck = „{ $deck }“ ist kein eigenes Deck dieses Servers. `/deck liste` zeigt, welche es sind.
refused-export-too-large = Der Export ist größer als die { $limit } MB, die Discord hier annimmt. Nimm die Datei, die du hochgeladen hast.
refused-quota-decks = Ein Server kann { $limit } Decks haben, und dieser ist voll. Lösch eins mit `/deck löschen`, oder ersetz eins, indem du unter seinem Namen hochlädst.
refused-quota-size = Die Decks eines Servers dürfen { $limit } MB belegen, und damit wären es { $needed } MB. Lösch eins mit `/deck löschen` und beende die Spiele damit, oder nimm weniger Fotos. Vorschauen zählen eine Stunde, Rückgängig einen Tag und die Karten eines beendeten Spiels einen Monat.

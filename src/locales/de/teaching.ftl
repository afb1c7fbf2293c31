## A deck's results

cmd-deck-results = Sehen, welche Karten eigener Decks am häufigsten falsch gelegt werden
    .name = ergebnisse
results-none = { $name } hat noch keine Ergebnisse. Ein Spiel oder Quiz zählt, sobald es vorbei ist.
results-summary = Spiele und Quiz: { $games } · Antworten: { $answers }
results-title = Am häufigsten falsch gelegt
results-no-misses = Niemand hat eine Karte falsch gelegt.
results-early = Zu früh
results-late = Zu spät
results-share = Falsch (%)
results-count = { $misses } von { $answers }
results-file = Ergebnisse
results-misses =
    { results-count } falsch, { $lean ->
        [early] zu früh
        [late] zu spät
        [mostly-early] meist zu früh
        [mostly-late] meist zu spät
       *[both] gleich oft zu früh und zu spät
    }

## Reserved decks

refused-deck-reserved = „{ $name }“ ist reserviert: Nur wer die Decks verwaltet, kann damit ein Spiel starten. Frag dort nach, oder wähl andere `decks`.
refused-deck-in-quiz = „{ $name }“ ist reserviert, solange ein Quiz damit läuft. Warte, bis es endet, oder wähl mit `decks` andere Karten.
refused-deck-empty = „{ $name }“ hat noch keine Karten. `/deck bearbeiten` fügt welche hinzu.

## A quiz in class

cmd-quiz-private = Rangliste privat halten: Alle sehen nur den eigenen Platz, die Leitung alles
    .name = private-rangliste
quiz-ranking-private = Die Rangliste ist privat. Mitgespielt: { $players }.
quiz-hardest = **Die schwersten Karten**
quiz-stays-hidden = Niemand hat geantwortet, darum bleibt diese Karte verdeckt.
quiz-in-date-order =
    ⚠️ Diese Karten sind nach Datum sortiert, darum punktet „{ $first ->
        [oldest] Nach
       *[newest] Vor
    }“ immer. Lass `reihenfolge` weg, um sie zu mischen.
progress-button-show = Wer ist fertig
progress-summary = **Fertig: { $finished }** · Angefangen: { $begun }
progress-begun = { $name }: { $answered } von { $cards }
practice-button-start = Meine Fehler üben
practice-question = **Übung**, noch { $left }. Wohin gehört sie?
practice-right = ✅ **Richtig!**
practice-wrong = ❌ **Falsch.** Sie kommt noch einmal.
practice-done = Du hast alle richtig gelegt. Deine Punkte bleiben, wie sie waren.
refused-no-misses = Du hast in diesem Quiz keine Karte falsch gelegt, also gibt es nichts zu üben.
refused-practice-deck-reserved = „{ $name }“ ist reserviert. Du kannst üben, sobald jemand, der die Decks verwaltet, in `/deck bearbeiten` auf **Für alle freigeben** drückt.
refused-practice-deck-in-quiz = „{ $name }“ ist reserviert, solange ein Quiz damit läuft. Danach kannst du üben.

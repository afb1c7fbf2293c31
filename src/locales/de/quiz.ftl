## Commands

cmd-quiz = Ein Quiz, bei dem der ganze Server zugleich mitspielen kann
    .name = quiz
cmd-quiz-live = Ein Live-Quiz starten: Alle ordnen gleichzeitig dieselbe Karte ein
    .name = live
cmd-quiz-open = Ein Quiz öffnen, das alle für sich und im eigenen Tempo spielen
    .name = offen
cmd-quiz-schedule = Ein Quiz in diesem Kanal planen. Ohne Optionen: Geplantes ansehen und absagen
    .name = planen
cmd-quiz-cards = Karten zum Einordnen (Standard: 10)
    .name = karten
cmd-quiz-clock = Zeit pro Karte im Live-Quiz, von 5s bis 10m (Standard: 30s)
    .name = bedenkzeit
cmd-quiz-closes = Wie lange ein offenes Quiz läuft, von 1h bis 14 Tage (Standard: 24h)
    .name = dauer
cmd-quiz-order = Gemischt (Standard) oder in der Reihenfolge deines eigenen Decks
    .name = reihenfolge
cmd-quiz-when = In der Zeitzone des Servers, etwa Freitag 20:00, 25.12. 20:00 oder in 2 Stunden
    .name = wann
cmd-quiz-weekly = Jede Woche wiederholen
    .name = wöchentlich
cmd-quiz-kind = Live (Standard) oder im eigenen Tempo
    .name = art
cmd-daily = Das Tagesrätsel spielen: acht Karten, für alle hier dieselben
    .name = daily
quiz-order-shuffled = Gemischt
quiz-order-deck = Wie im Deck
quiz-kind-live = Live
quiz-kind-open = Im eigenen Tempo

## The board

quiz-name = Quiz
quiz-alert = Gleich beginnt ein Live-Quiz. Alle können mitspielen.
quiz-rules =
    ## Quiz
    Alle bauen dieselbe Zeitleiste. Niemand muss beitreten: **Wer antwortet, spielt mit.**
    1. **Ordne die Karte ein:** vor, zwischen oder nach den anderen. Bei gleichem Jahr stimmen beide Seiten.
    2. **Sie wird aufgedeckt** und kommt an ihren Platz. So werden die Lücken immer enger.
    3. **Eine richtige Antwort bringt** so viele Punkte, wie es Lücken gab. Tempo zählt nicht, und bei Gleichstand wird der Platz geteilt.
    {""}
    {""}**Live:** Alle antworten geheim und können sich umentscheiden, bis die Zeit um ist. **Im eigenen Tempo:** Du spielst einmal, für dich, und kannst unterbrechen. Die Rangliste erscheint am Ende.
    -# Starte mit `/quiz live` oder `/quiz offen`. `/daily` ist das Tagesrätsel.
quiz-settings-live = live, { $time } pro Karte
quiz-settings-open = im eigenen Tempo, { $time } lang offen
quiz-intro-live =
    ### Ein Live-Quiz mit { $cards } Karten
    Wer antwortet, spielt mit. Finde für jede Karte die Lücke in der Zeitleiste: Spätere Karten bringen mehr Punkte, Tempo zählt nicht.
quiz-intro-open =
    ### Ein Quiz mit { $cards } Karten, im eigenen Tempo
    Drück **Spielen** und finde für jede Karte die Lücke in der Zeitleiste. Du spielst einmal, für dich, und kannst unterbrechen.
quiz-hosted = Spielleitung: { $host } · Karten: { $decks }
quiz-closes = ⏱️ Es endet { $relative }, am { $time }.
quiz-first-card = ⏱️ Die erste Karte kommt { $relative }.
quiz-next-card = ⏱️ Die nächste Karte kommt { $relative }.
quiz-final-ranking = ⏱️ Der Endstand kommt { $relative }.
quiz-question = **Karte { $number } von { $cards }**, für { $points } Punkte. Wohin gehört sie?
quiz-answers =
    { $count ->
        [0] Noch keine Antwort.
        [one] Bisher eine Antwort.
       *[other] Bisher { $count } Antworten.
    }
quiz-counting = ⏱️ Die Zeit ist um.
quiz-status-paused = ⏸️ **Das Quiz ist pausiert.** Die Spielleitung kann es fortsetzen.
quiz-revealed = Karte { $number }: { $card }
quiz-how-many-right =
    { $answers ->
        [0] Niemand hat geantwortet.
       *[other] Richtig, für { $points } Punkte: **{ $right } von { $answers }**
    }
quiz-votes = { $count } × { $gap }
quiz-the-cards = **Die Karten des Quiz**
quiz-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
quiz-players =
    { $players ->
        [0] Niemand hat mitgespielt.
        [one] **Rangliste** (eine Person)
       *[other] **Rangliste** ({ $players } Personen)
    }
quiz-leader = { $rank }. { $name }: { quiz-points }
quiz-more-tied = und noch { $count }, ebenfalls { quiz-points }
quiz-over = Das Quiz ist vorbei.
quiz-closed = Das Quiz ist geschlossen.
quiz-unanswered = Bei { $cards } Karten in Folge hat niemand geantwortet, darum ist das Quiz beendet.
quiz-ended-early = Das Quiz wurde vorzeitig beendet.
quiz-many-winners = 🏆 Gleichstand: Alle auf dem ersten Platz gewinnen!
quiz-button-play = Spielen
quiz-button-own-language = Karte auf Deutsch lesen
quiz-button-gaps = Lücke wählen
quiz-button-skip = Vorspulen
quiz-button-end = Quiz beenden
quiz-button-end-now = Jetzt beenden
quiz-button-rank = Mein Platz
quiz-button-csv = Ergebnisse als CSV

## Private answers

quiz-confirmed = Deine Antwort zu Karte { $number }: **{ $gap }**. Du kannst sie ändern, bis die Zeit um ist.
quiz-right = ✅ **Richtig!** Du bekommst { $points } Punkte.
quiz-wrong = ❌ **Falsch.** Deine Antwort war „{ $gap }“.
quiz-finished = Geschafft
quiz-score = { $right } von { $cards } richtig · **{ quiz-points }**
quiz-ranking-comes = Die Rangliste erscheint, wenn das Quiz endet: { $relative }.
quiz-own-rank = Du liegst auf **Platz { $rank } von { $players }**.
quiz-no-rank = Du hast hier keinen Platz, weil keine Antwort von dir gezählt wurde.
quiz-really-end = Das Quiz für alle beenden? Die bisherigen Punkte ergeben den Endstand.
quiz-shuffled-anyway = Die Karten sind gemischt: Die mitgelieferten Decks sind nach Alter sortiert, und das würde die Antworten verraten.
quiz-csv-note = Die Ergebnisse, pro Person und pro Karte. Die Spalte einer Karte enthält die Punkte dafür und bleibt ohne Antwort leer.
quiz-csv-rank = Platz
quiz-csv-name = Name
quiz-csv-points = Punkte
quiz-csv-answered = Beantwortet
quiz-csv-right = Richtig
quiz-csv-card = Karte
quiz-csv-event = Ereignis
quiz-csv-date = Datum

## The daily

daily-title = Tagesrätsel vom { $day }
daily-announcement = Acht Karten, für alle hier dieselben, bis Mitternacht. Du spielst für dich.
daily-not-shared = Dein Ergebnis wurde nicht geteilt: In diesem Kanal zeigt Discord meine Antworten nur dir. Teile es mit `/daily` in einem anderen Kanal.
daily-streak =
    { $days ->
        [one] 🔥 Serie: ein Tag
       *[other] 🔥 Serie: { $days } Tage
    }
daily-next = Das nächste Rätsel kommt { $relative }, die Rangliste eine Stunde später.
daily-button-there = Dorthin
daily-button-reminder-off = Nicht mehr erinnern
daily-button-reminder-on = Erinnere mich
daily-reminder-stopped = Du bekommst keine Serien-Erinnerungen mehr.
daily-reminder-set = Ich schicke dir eine DM, bevor deine Serie reißt.
daily-reminder-when = Das heutige `/daily` endet { $relative }.
daily-reminder =
    { $days ->
        [one] 🔥 Deine Serie von einem Tag reißt bald.
       *[other] 🔥 Deine Serie von { $days } Tagen reißt bald.
    }
daily-teaser = **Heute beginnt es mit:** { $card }
daily-hardest = Schwerste Karte, mit { $right } von { $answered } richtig: { $card }
daily-yesterday =
    { $players ->
        [one] **Gestern,** mit einer Person:
       *[other] **Gestern,** mit { $players } Personen:
    }
daily-rank = Bisher liegst du auf **Platz { $rank } von { $players }**.
daily-closes = ⏱️ Endet { $relative }
daily-button-play = Tagesrätsel spielen
daily-button-share = Ergebnis teilen
daily-button-yesterday = Rangliste von gestern

## Schedules

schedule-heading = **Geplante Quizrunden**
schedule-none = Es ist kein Quiz geplant. Plane eins mit `/quiz planen` und der Option `wann`.
schedule-once = Einmal, am { $time }
schedule-weekly = Wöchentlich, als Nächstes am { $time }
schedule-cancel = Ein geplantes Quiz absagen
schedule-zone = Eingegebene Zeiten gelten in der Zeitzone des Servers, { $zone }. Mit `/einrichten` lässt sie sich ändern.
schedule-planned = Das Quiz ist geplant.
schedule-cancelled = Dieses Quiz ist abgesagt.
schedule-gone = Dieses Quiz hat schon begonnen oder wurde abgesagt.
schedule-skipped = Ein Quiz, das hier geplant war, ist ausgefallen.

## Refusals

refused-quiz-late = Zu spät: Die Karte war schon geschlossen, dieser Klick zählt also nicht. Die nächste erscheint im Kanal.
refused-quiz-paused = Das Quiz ist pausiert, dieser Klick zählt also nicht. Antworte, wenn es weitergeht.
refused-quiz-closed = Dieses Quiz ist zu Ende, also wurde nichts geändert. Drück unter dem Ergebnis **Mein Platz**.
refused-quiz-answered = Dieser Button gehörte zu einer anderen Karte, also wurde nichts geändert. Hier stehst du jetzt.
refused-quiz-moved-on = Das Quiz ist schon weiter, also wurde nichts übersprungen.
refused-quiz-still-open = Die Rangliste erscheint, wenn das Quiz endet. Versuch es dann noch einmal.
refused-quiz-gone = Dieses Quiz ist nicht mehr gespeichert. Probier `/daily` oder `/quiz live`.
refused-quiz-clock = Eine Karte im Live-Quiz dauert 5 Sekunden bis 10 Minuten, und „{ $typed }“ passt nicht dazu. Probier `30s` oder `2m`.
refused-quiz-closes = Ein offenes Quiz läuft 1 Stunde bis 14 Tage, und „{ $typed }“ passt nicht dazu. Probier `24h` oder `7 Tage`.
refused-quiz-too-few-cards = Dieses Quiz braucht mit der Startkarte { $needed } Karten, seine Decks haben nur { $cards }. Verringere `karten` oder ergänze `decks`.
refused-quiz-curators-only = Hier startet ein Quiz nur, wer den Server verwaltet oder die dafür gewählte Rolle hat. Frag dort nach oder spiel `/daily`.
refused-daily-closed = Das Rätsel dieses Tages ist zu Ende. `/daily` öffnet das heutige.
refused-daily-unfinished = Spiel erst das heutige Rätsel zu Ende: `/daily` macht weiter, wo du aufgehört hast.
refused-daily-shared = Du hast dieses Ergebnis schon geteilt. Morgen hat `/daily` ein neues Rätsel.
refused-quiz-played-before = Das hast du schon gespielt, bevor du deine Daten gelöscht hast, darum zählt kein zweiter Versuch. Beim nächsten bist du wieder dabei.
refused-daily-reminder-no-dms = Die Erinnerung kommt per DM, und die hast du abgestellt. Drück in `/ich` auf **Direktnachrichten erlauben**, und frag dann noch einmal.
refused-schedule-curators-only = Ein Quiz planen kann nur, wer den Server verwaltet oder die mit `/einrichten` gewählte Rolle hat. Frag dort nach.
refused-schedule-when = Gib mit der Option `wann` an, wann das Quiz beginnt, etwa `Freitag 20:00`.
refused-schedule-unreadable = Ich kann „{ $typed }“ nicht als Startzeit lesen. Schreib etwa `in 2 Stunden`, `Freitag 20:00` oder `16.5.2031 20:00`.
refused-schedule-range = „{ $typed }“ ist vorbei oder mehr als ein Jahr entfernt. Wähl eine Zeit in den nächsten zwölf Monaten.
refused-schedule-wrong-time = Die Option `bedenkzeit` gilt für ein Live-Quiz, `dauer` für eins im eigenen Tempo. Lass die unpassende weg.
refused-schedule-full = Ein Server kann höchstens { $max } Quizrunden planen. Sag erst eine ab: `/quiz planen` zeigt sie.
refused-schedule-missed = Es konnte nicht innerhalb einer Stunde beginnen, weil im Kanal ein anderes Spiel lief oder ich offline oder ausgelastet war. `/quiz live` startet jetzt eins.

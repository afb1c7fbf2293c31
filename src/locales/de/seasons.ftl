cmd-season = Ein Wettlauf um Punkte, an dessen Ende ein Titel steht
    .name = saison
cmd-season-standings = Wer die Saison anführt und wo du stehst
    .name = tabelle
cmd-season-history = Frühere Saisons und die Ruhmeshalle
    .name = verlauf
cmd-season-start = Eine Saison starten und in diesem Kanal ankündigen
    .name = starten
cmd-season-end = Die Saison beenden und das Podest zeigen
    .name = beenden
cmd-season-name = Wie die Saison heißt
    .name = name
cmd-season-ends = Dauer oder letzter Tag, etwa 6 Wochen oder 31.3.2031 (Standard: bis du sie beendest)
    .name = ende
cmd-season-monthly = Mit jedem Monat enden und neu beginnen
    .name = monatlich
cmd-season-games = Was zählt (Standard: alles)
    .name = spiele
cmd-season-own-decks = Auch eigene Decks zählen, für alle, die deren Lösungen nicht lesen können
    .name = eigene-decks
cmd-season-role = Die Rolle, die an den Titel geht
    .name = rolle
season-games-all = Alles
season-games-quizzes-and-daily = Quizrunden und das Tagesrätsel
season-games-daily = Nur das Tagesrätsel
season-games-quizzes = Nur Quizrunden
season-games-games = Chronology und Anno Domini
season-games-chronology = Nur Chronology
season-games-annodomini = Nur Anno Domini

season-begun = 🏆 Eine Saison beginnt: { $season }
season-ends = Sie endet { $relative }, am { $time }.
season-open-ended = Ihr Ende steht noch nicht fest.
season-ended = Sie endete am { $time }.
season-prize = Wer gewinnt, bekommt { $role }.
season-scoring-daily = Das Tagesrätsel bringt nach Mitternacht 1 Punkt je richtige Karte.
season-scoring-weekly =
    Jede Woche { $counts ->
        [quizzes] bringt dein bestes Quiz
        [games] bringt dein bestes Spiel
        [chronology] bringt dein bestes Chronology-Spiel
        [annodomini] bringt dein bestes Anno-Domini-Spiel
       *[all] bringen dein bestes Quiz und dein bestes Spiel je
    } { $each } Punkte pro geschlagener Person (in großer Runde weniger, insgesamt bis zu { $most }).
season-own-decks = Eigene Decks des Servers zählen, außer für alle, die sie betreuen, und deren Teams.
season-no-points = Noch hat niemand Punkte.
season-won =
    { $count ->
        [one] 🏆 { $champions } gewinnt { $season }!
       *[other] 🏆 { $champions } teilen sich den Titel von { $season }!
    }
season-over-empty = { $season } ist vorbei, und niemand hat gepunktet.
season-role-given = Zum Titel gehört die Rolle { $role }.
season-next = Jetzt läuft: { $season }.
season-podium-alt = Das Podest von { $season }, wie in der Nachricht aufgeführt
season-titles = Die meisten Titel: { $titles }
season-open = Eine Saison öffnen
season-no-history = Hier ist noch keine Saison zu Ende gegangen. `/bestenliste` hat frühere Monate.
season-live-note = Diese Nachricht hält sich selbst aktuell.
season-live-posted = Gepostet. Die Nachricht folgt dieser Saison und den nächsten, bis du sie löschst.
season-started = Die Saison hat begonnen.
season-daily-left-out = Das Tagesrätsel bringt keine Punkte, solange es aus Decks stammt, die in dieser Saison nicht zählen. Ändere die Standarddecks in `/einrichten`, oder starte neu mit `eigene-decks`.
season-not-started = Es wurde keine Saison gestartet. Wähl eine andere Rolle, oder keine.
season-not-posted = Discord lässt mich hier nicht schreiben. Prüf meine Berechtigungen und AutoMod.
season-end-question = { $season } jetzt beenden? Das Podest wird gepostet, und das heutige Tagesrätsel zählt nicht mehr dafür.
season-done-now = Die Saison ist beendet. Das Podest folgt binnen einer Stunde, wo sie angekündigt wurde.
season-done-last = Dieser Monat wird zu Ende gespielt, und danach folgt keine Saison.
season-button-standings = Tabelle
season-button-running = Saison
season-button-final = Endstand
season-button-history = Ruhmeshalle
season-button-live = Posten und aktuell halten
season-button-role = Rolle jetzt vergeben
season-button-end = Ja, jetzt beenden
season-button-last = Nach diesem Monat beenden
season-button-keep = Weiterlaufen lassen

role-gone = Die Rolle der Saison wurde gelöscht.
role-not-givable = Discord lässt niemanden { $role } vergeben.
role-moderates = { $role } vergebe ich nicht: Die Rolle darf den Server oder einen Kanal moderieren oder Quizrunden leiten.
role-beyond-you = Du könntest { $role } nicht selbst vergeben: Dafür brauchst du **Rollen verwalten** und eine höhere Rolle.
role-no-permission = Um { $role } zu vergeben, brauche ich **Rollen verwalten**. Die Serververwaltung kann [das erlauben]({ $link }).
role-beyond-me = Ich kann { $role } nicht vergeben, weil sie über meiner Rolle steht. Schieb meine in den Servereinstellungen darüber.
role-refused = Discord hat mich { $role } nicht übergeben lassen.

refused-no-season = Dieser Server hatte noch keine Saison. Die Serververwaltung kann `/saison starten` nutzen.
refused-no-season-running = Diese Saison ist vorbei, oder es läuft keine. `/saison starten` beginnt eine.
refused-season-running = Es läuft schon eine Saison. Beende sie zuerst mit `/saison beenden`.
refused-season-curators-only = Saisons leiten die Serververwaltung und die Rolle, die sie gewählt hat. Frag dort nach.
refused-season-no-name = Eine Saison braucht einen Namen. Gib einen in `name` ein.
refused-season-monthly-with-end = Eine monatliche Saison endet mit ihrem Monat. Lass `ende` oder `monatlich` weg.
refused-season-end-unreadable = Ich kann „{ $typed }“ nicht als Ende lesen. Schreib es wie `6 Wochen`, `31.3.2031` oder `31.3.2031 20:00`.
refused-season-end-range = Eine Saison dauert eine Stunde bis ein Jahr, und „{ $typed }“ liegt außerhalb. Probier `6 Wochen`.
refused-season-not-latest = Seitdem ist eine weitere Saison zu Ende gegangen, darum vergibt diese ihre Rolle nicht mehr.

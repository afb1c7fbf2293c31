category-other = Sonstiges
someone = Jemand
team-name = Team { $letter }
computer-name = Computer { $number } ({ $strength })
strength-easy = leicht
strength-medium = mittel
strength-hard = schwer
at-random = Zufällig
game-in-channel = { $game } in { $place }
game-of-people = { $game } mit { $place }

button-join = Mitspielen
button-leave = Verlassen
button-start = Starten
button-add-computer = Computer dazu
button-settings = Einstellungen
button-seating = Teams & Reihenfolge
button-rematch = Revanche
button-other-game = { $game } spielen
button-go-on = Weitermachen
button-more = Mehr
button-away = Bin abwesend
button-back = Bin zurück
button-hand-over = Platz an Computer abgeben
button-pause = Pause
button-resume = Fortsetzen
button-end = Spiel beenden
button-confirm-end = Ja, Spiel beenden
button-vote-end = Fürs Ende stimmen
button-refresh = Aktualisieren
button-go-back = Zurück
button-to-channel = Zum Spiel
button-new-thread = In neuem Thread spielen
button-notes = Hintergründe lesen
button-report = Karte melden
button-rules = Regeln
button-rules-of = Regeln: { $game }
page-previous = Vorige Seite
page-next = Nächste Seite ({ $page } von { $count })

open-lobby = Deine Lobby in { $channel } ist offen. Drück **Starten**, wenn alle da sind, oder **Computer dazu**, um allein zu spielen.
open-lobby-ready = Deine Lobby in { $channel } ist offen. Drück dort **Starten**.
open-begun = In { $channel } geht es los.
open-busy = In diesem Kanal läuft schon ein Spiel; `/spiel brett` zeigt es. Ein weiteres braucht einen anderen Kanal oder einen Thread.
open-going-already = In diesem Kanal läuft dieses Spiel schon. Sein Spielbrett steht jetzt am Ende des Chats.
open-no-threads = Ich könnte dir einen Thread öffnen, wenn ich hier das dürfte: { $permissions }.
open-thread-refused = Discord hat mich hier keinen Thread öffnen lassen. Starte das Spiel in einem anderen Kanal oder in einem Thread, den es schon gibt.
open-wrong-channel = Auf diesem Server starten Spiele in { $channels }.
open-missing-permissions = Mir fehlt in diesem Kanal: { $permissions }. Bitte die Serververwaltung, das zu erlauben, und versuch es dann noch einmal.
open-no-pictures = Dieses Spiel läuft ohne Bilder, denn mir fehlt hier: { $permissions }.
open-cannot-post = Discord lässt mich hier nicht schreiben, deshalb wurde kein Spiel eröffnet. Erwähne mich in einem privaten Thread zuerst. Bitte sonst die Serververwaltung, meine Berechtigungen und AutoMod zu prüfen.
open-not-added = Dieser Server hat meine Befehle, aber ich bin dort kein Mitglied und kann deshalb nicht schreiben. Die Serververwaltung kann [mich hinzufügen]({ $link }).
permission-ViewChannel = Kanal ansehen
permission-SendMessages = Nachrichten senden
permission-SendMessagesInThreads = Nachrichten in Threads senden
permission-CreatePublicThreads = Öffentliche Threads erstellen
permission-AttachFiles = Dateien anhängen

lobby-host = { $name } (Spielleitung)
lobby-alert = { $host } sucht Mitspielende für { $game }.
lobby-starts = beginnt
lobby-clock = { $clock } Bedenkzeit
lobby-no-clock = unbegrenzte Bedenkzeit
lobby-decks = { deck-cards }: { $decks }
lobby-english-only = Nur auf Englisch: { $decks }
lobby-too-few-cards = { $sides } Personen oder Teams brauchen { $needed } Karten, diese Decks haben nur { $cards }. Unter **Einstellungen** kann die Spielleitung Decks hinzufügen oder das Spiel kürzen.
lobby-slow = Ein langsames Spiel: Du bekommst Bescheid, wenn du dran bist. Zeitzone und Ruhezeiten stellst du mit `/ich` ein.
lobby-pick-team = Wähl dein Team
lobby-strength = Spielstärke des Computers
lobby-remove-computer = Computer { $number } entfernen
lobby-ended = Die Lobby für { $game } wurde geschlossen.
lobby-idle = Die Lobby für { $game } wurde geschlossen, weil niemand das Spiel gestartet hat.
lobby-deserted = Die Lobby für { $game } wurde geschlossen, weil alle gegangen sind.
seating-teams = **Teams.** Alle werden einem Team zugelost und können danach in der Lobby wechseln.
seating-team-count =
    { $teams ->
        [0] Keine Teams
       *[other] { $teams } Teams
    }
seating-first = **Wer beginnt?**
settings-decks = Decks
settings-deck = { $deck } ({ $cards })
settings-clock = Bedenkzeit
settings-preset = Variante
settings-hand = Handkarten
settings-target = Karten zum Sieg
settings-mode = Modus

turn-person = **Du bist dran,** { $mentions }
turn-team = **Ihr seid dran,** { $side }: { $mentions }
turn-yours = **Du bist dran.**
turn-other = { $side } ist am Zug.
turn-computer = { $side } überlegt …
turn-own-language = Auf Deutsch: Unter **{ $button }** liest und spielst du in deiner Sprache.
deadline-live = ⏱️ Die Zeit endet { $relative }.
deadline-slow = ⏱️ Die Zeit endet { $relative } ({ $time }).
deadline-near = ⏳ **Es wird knapp:** Die Zeit endet { $relative }.
warning = ⏳ { $mentions }, die Bedenkzeit für den Zug in { $game } endet { $relative }.
status-paused = ⏸️ **Das Spiel ist pausiert.** Mit **Fortsetzen** geht es weiter.
status-waiting = 💤 **Das Spiel wartet auf Mitspielende.** Wenn du abwesend bist, drück **Bin zurück**.
status-votes = Stimmen fürs Spielende: { $votes } von { $needed }.
side-away = abwesend
gap-before = Vor { $before }
gap-between = Zwischen { $after } und { $before }
gap-after = Nach { $after }
card-source = Mehr dazu (englisch)
card-illustration = Das Bild ist eine Illustration.
more-cards =
    { $count ->
        [one] … und eine weitere Karte
       *[other] … und { $count } weitere Karten
    }
timeline-title = Die Zeitleiste
art-alt = Bilder zu: { $cards }
moment-next = Als Nächstes: { $side }
moment-turning = 🔍 Auf dem Spielbrett werden gerade die Karten aufgedeckt.
more-player = Mit **Bin abwesend** behältst du deine Karten. Ein verpasster Zug kann wie abgelaufene Zeit zählen.
more-member = Jedes Mitglied kann für dein Team ziehen, du kannst also einfach kurz weggehen. Wenn du das Spiel **verlässt**, spielt dein Team mit seinen Karten weiter.
more-onlooker = Du schaust bei diesem Spiel zu.

news-joined = 👋 { $person } spielt jetzt mit.
news-joined-team = 👋 { $person } spielt jetzt in { $side } mit.
news-left = { $person } hat das Spiel verlassen.
news-kicked = { $person } wurde aus dem Spiel entfernt.
news-handedOver = { $side } übernimmt den Platz.
news-newHost = { $person } leitet jetzt das Spiel.
news-away = 💤 { $side } ist abwesend und setzt aus.
news-struckOut =
    { $game ->
        [annodomini] 💤 { $side } hat in zwei Zügen die Zeit überschritten und gilt als abwesend. Mit **Bin zurück** geht es wieder ins Spiel.
       *[other] 💤 { $side } hat in zwei Runden die Zeit überschritten und gilt als abwesend. Mit **Bin zurück** geht es wieder ins Spiel.
    }
news-struckOut-several = 💤 Nach zweimal abgelaufener Zeit abwesend, bis sie **Bin zurück** drücken: { $sides }
news-back = { $side } ist zurück.
news-acted-for-team = { $person }, für das Team:

ending-winner =
    { $count ->
        [one] 🏆 { $names } gewinnt!
       *[other] 🏆 Gleichstand: { $names } gewinnen!
    }
ending-by-default = Alle anderen sind gegangen.
ending-ranked = gewertet
ending-played = Das Spiel ist aus.
ending-ended = Das Spiel wurde vorzeitig beendet.
ending-idle = Das Spiel ist beendet, weil niemand mehr gespielt hat.
ending-deserted = Das Spiel ist beendet, weil alle gegangen sind.
evening-live = 🌙 Siege heute Abend, nach { $games } Spielen: { $score }
evening-slow = 🌙 Siege bisher, nach { $games } Spielen: { $score }
end-question = Dieses Spiel für alle beenden? Es lässt sich nicht wieder aufnehmen.

notice-turn =
    { $count ->
        [one] 🔔 { $mentions }, du bist in { $game } dran.
       *[other] 🔔 { $mentions }, ihr seid in { $game } dran.
    }
notice-choose = 🔔 { $mentions }, in { $game } wartet eine Karte.
notice-reminder = ⏳ { $mentions }, zur Erinnerung: Du bist in { $game } immer noch dran.
notice-turn-dm = 🔔 Du bist dran: { $where }
notice-reminder-dm = ⏳ Zur Erinnerung: { $where } wartet noch auf dich.
dm-how-to-stop = `/ich` stellt diese Nachrichten ab
dm-until-your-turn = Vielleicht haben andere inzwischen gespielt. Du wirst gerufen, wenn du dran bist.
lost-channel-access = Ich kann in deiner Partie { $where } nicht schreiben. Sie ist deshalb pausiert, und die Uhr steht. Bitte die Serververwaltung, dort meine Berechtigungen zu prüfen, und nutze dann `/spiel fortsetzen`.
lost-channel-blocked = AutoMod oder der Linkfilter von Discord hat eine Nachricht deiner Partie { $where } blockiert. Sie ist deshalb pausiert, und die Uhr steht. Es kann an einer Karte oder einem Namen liegen. Frag die Serververwaltung und nutze dann `/spiel fortsetzen` oder `/spiel beenden`.
mine-none = Du spielst gerade nirgends mit. Starte ein Spiel mit `/play`.
mine-heading =
    { $count ->
        [0] **Kein Spiel wartet auf dich.**
        [one] **Ein Spiel wartet auf dich.**
       *[other] **{ $count } Spiele warten auf dich.**
    }
mine-your-turn = **Du bist dran.**
mine-away = **Du bist abwesend.**
mine-lobby = In der Lobby.
mine-others = Wartet auf die anderen.
mine-paused = Pausiert.
mine-lost = In diesem Kanal kann ich nicht schreiben.
mine-more = … und noch { $count }
mine-leave = Ein Spiel verlassen
leave-question = { $where } verlassen? Du gibst deinen Platz und deine Karten auf.

done-left = Du hast das Spiel verlassen.
done-left-team = Du hast das Spiel verlassen, und dein Team spielt weiter.
done-left-ended = Du hast das Spiel verlassen, und damit ist es zu Ende.
done-handed-over = Du hast das Spiel verlassen, und ein Computer spielt auf deinem Platz weiter.
done-away = Du bist abwesend. Drück auf dem Spielbrett **Bin zurück**, wenn du wieder da bist.
done-paused = Das Spiel ist pausiert, und die Uhr steht.
done-resumed = Das Spiel geht weiter.
done-ended =
    { $game ->
        [quiz] Das Quiz ist beendet.
       *[other] Das Spiel ist beendet.
    }
done-voted = Deine Stimme ist gezählt. Das Spiel endet, sobald die Mehrheit der Mitspielenden zustimmt, falls die Spielleitung nicht vorher handelt.
done-kicked = Die Person wurde aus dem Spiel entfernt.
done-board = Das Spielbrett steht jetzt am Ende des Chats.
report-which = Welche Karte möchtest du melden?
report-reason = Was stimmt mit dieser Karte nicht?
report-thanks = Danke! Deine Meldung geht ohne deinen Namen an die, die das Deck pflegen.

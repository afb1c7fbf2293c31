cmd-stats = Spiele, Siege und richtig gelegte Karten in diesem Server oder Chat
    .name = statistik
cmd-stats-player = Wessen Statistik (Standard: deine)
    .name = person
cmd-leaderboard = Die Besten in diesem Server oder Chat, in diesem Monat und aller Zeiten
    .name = bestenliste
cmd-leaderboard-game = Welches Spiel
    .name = spiel
cmd-leaderboard-period = Dieser Monat (Standard) oder gesamt
    .name = zeitraum

stats-title = Statistik von { $name }
stats-none = Hier gibt es noch kein beendetes Spiel. Das Tagesrätsel zählt nach Mitternacht.
stats-row = { $name }: { $value }
stats-games = { $played ->
        [one] { $played } Spiel
       *[other] { $played } Spiele
    }, { $won ->
        [one] { $won } Sieg
       *[other] { $won } Siege
    }
stats-played =
    { $played ->
        [one] { $played } Spiel
       *[other] { $played } Spiele
    }
stats-rank = Platz { $rank } gesamt, { $score }
stats-best = Bestwert: { $score } · { $cards }
stats-share = { $percent } ({ $right }/{ $all })
stats-placements = **Richtig gelegt:** { $share }
stats-best-run = **Bester Lauf:** { $cards } { $cards ->
        [one] Karte
       *[other] Karten
    }
stats-challenges = **Zu Recht angezweifelt:** { $won } von { $all }
stats-streak = **Tagesrätsel in Folge:** { $days } { $days ->
        [one] Tag
       *[other] Tage
    }
stats-by-category = Nach Kategorie
stats-own-decks = Eigene Decks
stats-by-era = Nach Epoche
stats-era-ancient = Vor 500
stats-era-medieval = 500–1499
stats-era-early-modern = 1500–1799
stats-era-nineteenth = 1800–1899
stats-era-recent = Seit 1900
button-leaderboard = Bestenliste

leaderboard-span-month = Dieser Monat
leaderboard-span-all = Gesamt
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-rating = Wertung { $score }
leaderboard-points = { $score } { $score ->
        [one] Punkt
       *[other] Punkte
    }
leaderboard-own = **Dein Platz: { $rank } von { $people }**, { $score }
leaderboard-not-on = Du stehst noch nicht auf dieser Bestenliste.
leaderboard-empty = Auf dieser Bestenliste steht noch niemand.
leaderboard-about-ratings = Die Wertung beginnt bei 1.000. Ein Spiel zählt, wenn Menschen es gegeneinander zu Ende spielen, nach den Standardregeln und mit den mitgelieferten Decks.
leaderboard-about-points = Es zählen die Punkte aus dem Tagesrätsel und aus Quizrunden ab zwei Personen, mit den mitgelieferten Decks.
leaderboard-previous = Zurück
leaderboard-next = Weiter
leaderboard-my-rank = Mein Platz
leaderboard-post = Für alle posten
leaderboard-not-posted = Nichts wurde gepostet: In diesem Kanal zeigt Discord meine Antworten nur dir. Probier einen anderen.
refused-leaderboard-read-only = Nichts wurde gepostet, weil du in diesem Kanal nicht schreiben darfst. Probier einen anderen.
refused-no-such-leaderboard = Für „{ $typed }“ gibt es keine Bestenliste. Zur Wahl stehen: { $games }

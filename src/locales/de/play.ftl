cmd-play = Ein Spiel auswählen und spielen
    .name = play

play-title = Was geschah wann?
play-button = Spielen
play-chronology = Bau deine Zeitleiste, reiz dein Glück aus.
play-party = Dasselbe, mit bis zu 24 zugleich.
play-annodomini = Eine verdeckte Reihe. Bluffe oder zweifle an.
play-streak = Nur du, mit drei Leben.
play-quiz = Live, für den ganzen Kanal.
daily-name = Tagesrätsel
play-daily = Jeden Tag acht neue Karten.
play-streak-together = Streak gemeinsam
play-against-computer = Gegen einen Computer:

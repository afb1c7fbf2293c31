cmd-play = Scegli un gioco e gioca
    .name = play

play-title = Quando è successo?
play-button = Gioca
play-chronology = Costruisci la tua linea, sfida la sorte.
play-party = Lo stesso, fino a 24 insieme.
play-annodomini = Una fila nascosta. Bluffa o dubita.
play-streak = Solo tu, con tre vite.
play-quiz = Dal vivo, per tutto il canale.
daily-name = Sfida del giorno
play-daily = Otto nuove carte al giorno.
play-streak-together = Streak insieme
play-against-computer = Contro un computer:

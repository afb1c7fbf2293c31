cmd-play = Choisir un jeu et jouer
    .name = play

play-title = C’était quand ?
play-button = Jouer
play-chronology = Construis ta frise, tente ta chance.
play-party = Pareil, jusqu’à 24 à la fois.
play-annodomini = Une rangée cachée. Bluffe ou conteste.
play-streak = En solo, avec trois vies.
play-quiz = En direct, pour tout le salon.
daily-name = Défi du jour
play-daily = Huit nouvelles cartes par jour.
play-streak-together = Streak ensemble
play-against-computer = Contre un ordi :

cmd-stats = Parties, victoires et placements justes sur ce serveur ou ce groupe
    .name = stats
cmd-stats-player = Les statistiques de qui (par défaut : les tiennes)
    .name = personne
cmd-leaderboard = Les meilleurs de ce serveur ou ce groupe, ce mois-ci et depuis toujours
    .name = classement
cmd-leaderboard-game = Quel jeu
    .name = jeu
cmd-leaderboard-period = Ce mois-ci (par défaut) ou depuis toujours
    .name = période

stats-title = Statistiques de { $name }
stats-none = Aucune partie terminée ici pour l’instant. Le défi du jour compte après minuit.
stats-row = { $name } : { $value }
stats-games = { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    }, { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }
stats-played =
    { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    }
stats-rank = Rang { $rank } depuis toujours, { $score }
stats-best = Record : { $score } · { $cards }
stats-share = { $percent } ({ $right }/{ $all })
stats-placements = **Placements justes :** { $share }
stats-best-run = **Meilleur enchaînement :** { $cards } { $cards ->
        [one] carte
       *[other] cartes
    }
stats-challenges = **Contestations gagnées :** { $won } sur { $all }
stats-streak = **Série quotidienne :** { $days } { $days ->
        [one] jour
       *[other] jours
    }
stats-by-category = Par catégorie
stats-own-decks = Paquets maison
stats-by-era = Par époque
stats-era-ancient = Avant 500
stats-era-medieval = 500–1499
stats-era-early-modern = 1500–1799
stats-era-nineteenth = 1800–1899
stats-era-recent = Depuis 1900
button-leaderboard = Classement

leaderboard-span-month = Ce mois-ci
leaderboard-span-all = Depuis toujours
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-rating = cote { $score }
leaderboard-points = { $score } { $score ->
        [one] point
       *[other] points
    }
leaderboard-own = **Ton rang : { $rank } sur { $people }**, { $score }
leaderboard-not-on = Tu ne figures pas encore dans ce classement.
leaderboard-empty = Personne ne figure encore dans ce classement.
leaderboard-about-ratings = La cote part de 1 000. Une partie compte si des personnes s’affrontent jusqu’au bout, avec les règles par défaut et les paquets fournis.
leaderboard-about-points = Les points du défi du jour et des quiz à deux ou plus s’additionnent, avec les paquets fournis.
leaderboard-previous = Précédente
leaderboard-next = Suivante
leaderboard-my-rank = Mon rang
leaderboard-post = Publier pour tous
leaderboard-not-posted = Rien n’a été publié : dans ce salon, Discord ne montre mes réponses qu’à toi. Essaie ailleurs.
refused-leaderboard-read-only = Rien n’a été publié, car tu ne peux pas écrire dans ce salon. Essaie ailleurs.
refused-no-such-leaderboard = Il n’y a pas de classement pour « { $typed } ». Choisis parmi : { $games }

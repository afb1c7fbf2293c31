themes = Thèmes
themes-pick = Choisis un thème dans l’une des listes.
themes-eras = Époques et guerres
themes-places = Pays et régions
themes-subjects = Sujets
button-theme = Thème
theme-how-to-play = Ou ajoute `thème:{ $id }` à la commande d’un jeu, où `années` et `difficulté` peuvent le restreindre.
deck-with-count = { $name } · { deck-cards }
deck-difficulties = { $easy } faciles, { $medium } moyennes, { $hard } difficiles

difficulty-easy = Facile
difficulty-easy-medium = Facile et moyenne
difficulty-medium = Moyenne
difficulty-hard = Difficile
difficulty-any = Toutes les difficultés
years-all = Toutes les années
years-until = jusqu’en { $year }
years-since = depuis { $year }

lobby-too-narrow = { $sides } personnes ou équipes demandent { $needed } cartes, et ce choix en a { $cards }. Dans **Thème**, l’hôte peut élargir la difficulté ou les années, et dans **Réglages** ajouter des paquets ou raccourcir la partie.
refused-choice-too-few =
    Ce choix a { deck-cards }, et il en faut { $needed } pour jouer. Pour l’élargir :{ $anyDifficulty ->
        [0] {""}
       *[other] {"\u000A"}- Sans limite de `difficulté`, il en a { $anyDifficulty }.
    }{ $anyYears ->
        [0] {""}
       *[other] {"\u000A"}- Avec toutes les `années`, il en a { $anyYears }.
    }{ $anyDecks ->
        [0] {""}
       *[other] {"\u000A"}- Le thème sans `paquets` en a { $anyDecks }.
    }{ $anySubject ->
        [0] {""}
       *[other] {"\u000A"}- Toute la collection, `thème:tout`, en a { $anySubject }.
    }
    - Indique plusieurs thèmes, séparés par des virgules.
refused-default-decks-small = Les paquets par défaut n’ont que { deck-cards }, et certains jeux en demandent { $needed } pour commencer. Complète `paquets` ou réinitialise-les.
refused-no-such-theme = Aucun thème ne s’appelle « { $theme } ». Choisis une des suggestions, ou parcours-les avec `/paquet liste`.
refused-several-themes = « { $theme } » correspond à plusieurs thèmes. Retape-le et choisis une des suggestions.
refused-years-unreadable =
    { $fault ->
        [backwards] « { $typed } » finit avant de commencer. Mets d’abord l’année la plus ancienne.
        [era] « { $typed } » peut finir avant ou après J.-C. Précise-le, comme dans `500 av. J.-C. - 200 apr. J.-C.`.
       *[other] Je ne comprends pas la période « { $typed } ». Écris par exemple `1900-1950`, `années 1960`, `avant 1500` ou `depuis 1945`.
    }
refused-one-year = Les cartes d’une seule année seraient toutes à égalité. Indique une période, comme `1900-1950`, ou un thème joué au jour près : l’une des guerres mondiales.
refused-no-difficulties = Seules les cartes fournies ont une difficulté, et ces paquets n’en contiennent aucune. Retire `difficulté`.

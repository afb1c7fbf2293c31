chronology-guess-along = Les autres : touchez un emplacement pour deviner aussi.
chronology-guess-made = 🔮 Ton pronostic secret : **{ $gap }**
chronology-guesses-right = 🔮 Bon pronostic : { $names }
chronology-guesses-wrong = 🙈 Mauvais pronostic : { $names }
chronology-award-guesses =
    { $count ->
        [one] 🔮 Meilleurs pronostics : { $names }, une carte
       *[other] 🔮 Meilleurs pronostics : { $names }, { $count } cartes
    }

annodomini-doubt = J’en doute
annodomini-doubt-instead = Ce n’est pas ton tour, tu ne peux donc pas contester. Appuie plutôt sur **J’en doute** sur le plateau.
annodomini-guess-made = 🔮 Tu doutes de cette rangée. Cela reste secret jusqu’à sa révélation.
annodomini-guesses-right = 🔮 Doute fondé : { $names }
annodomini-guesses-wrong = 🙈 Doute alors que les cartes des autres étaient en ordre : { $names }
annodomini-award-guesses =
    { $count ->
        [one] 🔮 Meilleur flair : { $names }, une rangée
       *[other] 🔮 Meilleur flair : { $names }, { $count } rangées
    }

more-people =
    { $count ->
        [one] une autre personne
       *[other] { $count } autres
    }
some-people =
    { $count ->
        [one] une personne
       *[other] { $count } personnes
    }
evening-guesses = 🔮 Bons pronostics : { $score }
stats-guesses = **Bons pronostics :** { $share }

refused-guess-late = Trop tard : la partie a avancé, ce pronostic ne compte pas. Réessaie sur le nouveau plateau.
refused-doubted = Tu as déjà douté de cette rangée. Tu pourras douter de la suivante.
refused-doubt-in-turn = C’est ton tour, tu peux faire plus que douter : appuie sur **Contester**.

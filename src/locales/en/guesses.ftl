chronology-guess-along = Others: tap a gap to guess along.
chronology-guess-made = 🔮 Your secret guess: **{ $gap }**
chronology-guesses-right = 🔮 Knew it: { $names }
chronology-guesses-wrong = 🙈 Guessed wrong: { $names }
chronology-award-guesses =
    { $count ->
        [one] 🔮 Best at guessing along: { $names }, one card
       *[other] 🔮 Best at guessing along: { $names }, { $count } cards
    }

annodomini-doubt = I doubt it
annodomini-doubt-instead = It is not your turn, so you cannot challenge. Press **I doubt it** on the board instead.
annodomini-guess-made = 🔮 You doubt this row. Nobody knows until it is revealed.
annodomini-guesses-right = 🔮 Saw it coming: { $names }
# A doubt is judged on the row as it was then, without the doubter's own cards. So it can be wrong under a broken row.
annodomini-guesses-wrong = 🙈 Doubted while the others' cards were in order: { $names }
annodomini-award-guesses =
    { $count ->
        [one] 🔮 Best at seeing it coming: { $names }, one row
       *[other] 🔮 Best at seeing it coming: { $names }, { $count } rows
    }

more-people =
    { $count ->
        [one] one more
       *[other] { $count } more
    }
some-people =
    { $count ->
        [one] one person
       *[other] { $count } people
    }
evening-guesses = 🔮 Right guesses: { $score }
stats-guesses = **Right guesses:** { $share }

refused-guess-late = Too late: the game has moved on, so this guess does not count. Try again on the new board.
refused-doubted = You have doubted this row already. You can doubt the next one.
refused-doubt-in-turn = It is your turn, so you can do more than doubt: press **Challenge**.

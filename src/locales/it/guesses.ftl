chronology-guess-along = Gli altri: toccate uno spazio per indovinare.
chronology-guess-made = 🔮 Il tuo pronostico segreto: **{ $gap }**
chronology-guesses-right = 🔮 Pronostico giusto: { $names }
chronology-guesses-wrong = 🙈 Pronostico sbagliato: { $names }
chronology-award-guesses =
    { $count ->
        [one] 🔮 Migliori pronostici: { $names }, una carta
       *[other] 🔮 Migliori pronostici: { $names }, { $count } carte
    }

annodomini-doubt = Non ci credo
annodomini-doubt-instead = Non tocca a te, quindi non puoi dubitare. Premi invece **Non ci credo** sul tabellone.
annodomini-guess-made = 🔮 Non credi a questa fila. Resta un segreto finché non viene scoperta.
annodomini-guesses-right = 🔮 Sospetto fondato: { $names }
annodomini-guesses-wrong = 🙈 Sospetto quando le carte altrui erano in ordine: { $names }
annodomini-award-guesses =
    { $count ->
        [one] 🔮 Miglior fiuto: { $names }, una fila
       *[other] 🔮 Miglior fiuto: { $names }, { $count } file
    }

more-people =
    { $count ->
        [one] un’altra persona
       *[other] altre { $count } persone
    }
some-people =
    { $count ->
        [one] una persona
       *[other] { $count } persone
    }
evening-guesses = 🔮 Pronostici giusti: { $score }
stats-guesses = **Pronostici giusti:** { $share }

refused-guess-late = Troppo tardi: la partita è andata avanti, quindi questo pronostico non conta. Riprova sul nuovo tabellone.
refused-doubted = Hai già espresso un sospetto su questa fila. Potrai farlo con la prossima.
refused-doubt-in-turn = Tocca a te, quindi puoi fare più che sospettare: premi **Dubita**.

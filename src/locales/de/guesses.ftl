chronology-guess-along = Alle anderen: Tippt auf eine Lücke, um mitzuraten.
chronology-guess-made = 🔮 Dein geheimer Tipp: **{ $gap }**
chronology-guesses-right = 🔮 Richtig getippt: { $names }
chronology-guesses-wrong = 🙈 Falsch getippt: { $names }
chronology-award-guesses =
    { $count ->
        [one] 🔮 Am besten mitgeraten: { $names }, eine Karte
       *[other] 🔮 Am besten mitgeraten: { $names }, { $count } Karten
    }

annodomini-doubt = Glaub ich nicht
annodomini-doubt-instead = Anzweifeln kann nur, wer dran ist. Drück stattdessen auf dem Spielbrett **Glaub ich nicht**.
annodomini-guess-made = 🔮 Du traust dieser Reihe nicht. Das bleibt geheim, bis sie aufgedeckt wird.
annodomini-guesses-right = 🔮 Richtig geahnt: { $names }
annodomini-guesses-wrong = 🙈 Misstraut, als die Karten der anderen stimmten: { $names }
annodomini-award-guesses =
    { $count ->
        [one] 🔮 Bester Riecher: { $names }, eine Reihe
       *[other] 🔮 Bester Riecher: { $names }, { $count } Reihen
    }

more-people =
    { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }
some-people =
    { $count ->
        [one] eine Person
       *[other] { $count } Personen
    }
evening-guesses = 🔮 Richtige Tipps: { $score }
stats-guesses = **Richtige Tipps:** { $share }

refused-guess-late = Zu spät: Das Spiel ist schon weiter, deshalb zählt dieser Tipp nicht. Versuch es auf dem neuen Spielbrett.
refused-doubted = Dieser Reihe misstraust du schon. Bei der nächsten geht es wieder.
refused-doubt-in-turn = Du bist dran und kannst mehr tun als misstrauen: Drück **Anzweifeln**.

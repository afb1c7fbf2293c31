annodomini-name = Anno Domini
annodomini-seat = Meine Hand
annodomini-pitch = Werde deine Karten los, indem du sie in eine Reihe mit verdeckten Daten legst. Bluffe oder zweifle die Reihe an.
annodomini-deal =
    { $cards ->
        [one] je eine Karte
       *[other] je { $cards } Karten
    }
annodomini-preset = { $preset }: { $cards } Strafkarten
annodomini-to-the-right = gespielt wird nach rechts
annodomini-ends-only = nur an den Enden
annodomini-rules =
    ## Anno Domini
    Wer zuerst **alle { $cards } Karten los ist**, gewinnt. Niemand sieht die Daten, auch nicht die eigenen. 2 bis 10 Personen oder Teams; zu viert etwa 25 Minuten.
    1. **Bist du dran, leg eine Karte** { $gaps ->
        [ends] an ein Ende der Reihe
       *[any] irgendwo in die Reihe
    }, das Früheste zuerst. Geprüft wird nichts: Du darfst bluffen.
    2. **Oder zweifle an.** Die Reihe wird aufgedeckt. Ist sie irgendwo falsch, zieht { $placerDraws } Karten, wer zuletzt gelegt hat, auch wenn die eigene Karte stimmte. Ist sie richtig, ziehst du { $challengerDraws }. Dann beginnt eine neue Reihe { $preset ->
        [short] mit einer Handkarte.
       *[classic] mit einer Karte vom Stapel.
    }
    3. **Deine letzte Karte** deckt die Reihe auf. Stimmt sie, gewinnst du. Sonst ziehst du { $placerDraws }.
    4. **Du eröffnest mit nur einer Karte?** Dann ziehst du zwei dazu und musst alle drei richtig ordnen.
    5. **Nicht dran?** Drück **Glaub ich nicht**, einmal pro Reihe. Beim Aufdecken steht da, wer es ahnte.
    {""}
    {""}**Tipps.** Wer legt, haftet für die ganze Reihe: Traust du ihr nicht, zweifle sie an. Bluffe mit deinen schwersten Karten, solange die Reihe kurz ist, und heb dir eine sehr alte oder sehr neue für den Schluss auf.
    -# Starte mit `/annodomini`. Deine Hand kommt per DM, oder drück **Meine Hand**. Läuft deine Zeit ab, ziehst du 2.

annodomini-row = **Die Reihe**, das Früheste zuerst
annodomini-row-title = Die Reihe
annodomini-row-empty = Die Reihe ist leer und wird mit einer Handkarte eröffnet.
annodomini-row-alt = Die Reihe, das Früheste zuerst: { $cards }
annodomini-whole-row = Ganze Reihe
annodomini-earliest = früher
annodomini-latest = später
annodomini-placed-by = gelegt von { $side }
annodomini-holds =
    { $count ->
        [0] keine Karten
        [one] eine Karte
       *[other] { $count } Karten
    }
annodomini-task-one-card = Eröffnung mit einer Karte: Zieh zwei und ordne alle drei.

annodomini-hand =
    { $count ->
        [one] **Deine Hand**, eine Karte
       *[other] **Deine Hand**, { $count } Karten
    }
annodomini-card = Karte { $number }
annodomini-pick-opener = Wähl eine Karte, mit der du die Reihe eröffnest.
annodomini-gap-before = Vor { $before }
annodomini-gap-between = Zwischen { $after } und { $before }
annodomini-gap-after = Nach { $after }
annodomini-one-card-opening = **Du eröffnest mit einer Karte und hast deshalb zwei gezogen.** Ordne alle drei richtig, und du gewinnst.
annodomini-pick-earliest = Welche ist die **früheste**?
annodomini-pick-second =
    Zuerst: { $first }
    Welche ist die **zweite**? Die andere kommt zuletzt, dann werden alle drei aufgedeckt.
annodomini-challenge = Anzweifeln
annodomini-confirm = Diese Reihe anzweifeln? Ist sie falsch, zieht { $placer } { $placerDraws } Karten. Ist sie richtig, ziehst du { $challengerDraws }.
annodomini-confirm-challenge = Ja, anzweifeln

annodomini-placed =
    { $number ->
        [0] { $side } legt eine Karte.
       *[other] { $side } legt Nummer { $number }.
    }
annodomini-reveal-challenge = 🔍 { $side } zweifelt die Reihe von { $placer } an.
annodomini-reveal-lastCard = 🔍 Das war die letzte Karte von { $side }, also wird die Reihe aufgedeckt.
annodomini-reveal-oneCardOpening = 🔍 { $side } eröffnet mit einer Karte und legt drei.
annodomini-in-order = ✅ **Die Reihe stimmt.**
annodomini-broken = ❌ **Die Reihe stimmt nicht.**
annodomini-was-in-order = ✅ **Die aufgedeckte Reihe hat gestimmt.**
annodomini-was-broken = ❌ **Die aufgedeckte Reihe hat nicht gestimmt.**
annodomini-out-of-place = falsch
annodomini-from-the-pile = vom Stapel
annodomini-drew =
    { $count ->
        [0] { $side } zieht nichts: Der Stapel ist leer.
        [one] { $side } zieht eine Karte.
       *[other] { $side } zieht { $count } Karten.
    }
annodomini-timed-out = ⏱️ Die Zeit von { $side } ist um, es geht weiter.
annodomini-missed-turn = 💤 { $side } verpasst einen Zug, das zählt wie abgelaufene Zeit.
annodomini-reshuffled = 🔀 Der Stapel war leer, also wurde die Ablage neu gemischt. Manche Karten kommen wieder.
annodomini-row-withdrawn = Wer zuletzt gelegt hat, ist weg, also wird die Reihe verdeckt abgeworfen.
annodomini-winning-row = Die Siegerreihe: { $cards } Karten in richtiger Folge
annodomini-award-bluff =
    { $count ->
        [one] 🎭 Kühnster gelungener Bluff: { $names }, ein Jahr daneben
       *[other] 🎭 Kühnster gelungener Bluff: { $names }, { $count } Jahre daneben
    }
annodomini-award-challenge =
    { $count ->
        [one] 🔍 Schärfster Blick: { $names }, für einen entdeckten Fehler von einem Jahr
       *[other] 🔍 Schärfster Blick: { $names }, für einen entdeckten Fehler von { $count } Jahren
    }
annodomini-award-row = 🧱 Längste richtige Reihe: { $names }, { $count } Karten

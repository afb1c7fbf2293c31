chronology-name = Chronology
chronology-seat = Zeitleiste
chronology-pitch = Ordne Ereignisse in deine Zeitleiste ein. Mach weiter oder sichere, was du hast.
chronology-mode = Klassisch: reihum
chronology-settings = Ziel: { $target } Karten
chronology-preference = Wähl deine Startkategorie
chronology-rules =
    ## Chronology
    Wer zuerst **{ $target } Karten** in der eigenen Zeitleiste hat, gewinnt. Du beginnst mit einer. 2 bis 8 Personen oder Teams; zu viert etwa 20 Minuten.
    1. **Der Würfel bestimmt den Stapel.** Bei Weiß wählst du, bei Schwarz die Person vor dir, die vorliest.
    2. **Leg die Karte** vor, zwischen oder hinter deine. Bei gleichem Jahr stimmt beides, und vor 1700 genügt das Jahrzehnt.
    3. **Richtig?** Die Karte gehört dir, ist aber **ungesichert**. Du kannst **Weitermachen** oder deine Karten für immer **Sichern** und damit deine Runde beenden.
    4. **Falsch?** Du verlierst deine ungesicherten Karten. Ab drei Personen geht die Karte verdeckt reihum, und wer sie richtig legt, bekommt sie gesichert. Die Person vor dir setzt dabei aus.
    5. **Nicht dran?** Tipp auf eine Lücke, um geheim mitzuraten. Beim Aufdecken steht da, wer es wusste.
    {""}
    {""}**Tipps.** Große Lücken sind sicher: Mach weiter, solange deine Zeitleiste kurz ist, und sichere, sobald drei Karten auf dem Spiel stehen. Achte darauf, wo die anderen danebenliegen: Das grenzt das Datum ein.
    -# Starte mit `/chronology`. Läuft deine Zeit ab, zählt das als Fehler, oder deine Karten werden gesichert.

chronology-pick-white = 🎲 Der Würfel zeigt ⬜ **Weiß**: { $side } wählt den Stapel.
chronology-pick-black = 🎲 Der Würfel zeigt ⬛ **Schwarz**: { $side } liest vor und wählt den Stapel für { $owner }.
chronology-die-colour = 🎲 Der Würfel zeigt { $category }.
chronology-die-white = 🎲 Der Würfel zeigte Weiß, der Stapel ist { $category }.
chronology-die-black = 🎲 Der Würfel zeigte Schwarz, der Stapel ist { $category }.
chronology-die-none = { $category }.
chronology-going-round = 🔁 Die falsch gelegte Karte geht reihum ({ $category }).
chronology-ask-placing = Wohin gehört die Karte?
chronology-ask-goingRound = Leg sie richtig, und du bekommst sie gesichert.
chronology-must-place = { $side } muss einordnen:
chronology-must-choose = { $side } kann weitermachen oder sichern.
chronology-go-on-or-secure =
    { $atRisk ->
        [one] **Weitermachen** und diese Karte riskieren oder **Sichern** und die Runde beenden?
       *[other] **Weitermachen** und { $atRisk } Karten riskieren oder **Sichern** und die Runde beenden?
    }
chronology-secure = Sichern
chronology-pile = Stapel { $label }
chronology-black-pile = **Bei Schwarz** wartet ein langsames Spiel nicht auf die vorlesende Person. Wenn du das bist: Welchen Stapel soll die nächste bekommen?

chronology-timeline-of = Zeitleiste von { $side }
chronology-other-timeline = Eine Zeitleiste ganz lesen
chronology-at-risk = ungesichert
chronology-lost-card = verloren
chronology-secured = gesichert
chronology-progress =
    { $atRisk ->
        [0] { $cards }/{ $target }
       *[other] { $cards }/{ $target }, { $atRisk } ungesichert
    }
chronology-winning-timeline =
    { $cards ->
        [one] Die siegreiche Zeitleiste: eine Karte
       *[other] Die siegreiche Zeitleiste: { $cards } Karten
    }
chronology-award-run = 🔥 Längste Serie: { $names }, { $count } Karten
chronology-award-gap =
    { $count ->
        [one] 🎯 Engste Lücke: { $names }, ein Jahr
       *[other] 🎯 Engste Lücke: { $names }, { $count } Jahre
    }
chronology-award-fall = 💥 Tiefster Fall: { $names }, { $count } Karten verloren

chronology-picked = { $side } wählt { $category }.
chronology-right = ✅ { $side } liegt richtig: { $card }
chronology-taken = ✅ { $side } liegt richtig und bekommt die Karte gesichert: { $card }
chronology-missed = ❌ { $side } liegt mit „{ $gap }“ daneben: { $card }
chronology-missed-briefly = ❌ { $side } liegt mit „{ $gap }“ daneben.
chronology-lost =
    { $count ->
        [one] { $side } verliert die ungesicherte Karte.
       *[other] { $side } verliert { $count } ungesicherte Karten.
    }
chronology-secures =
    { $count ->
        [one] 🔒 { $side } sichert eine Karte.
       *[other] 🔒 { $side } sichert { $count } Karten.
    }
chronology-discarded = Niemand bekommt die Karte. Die Lösung: { $card }
chronology-withdrawn = Die aktuelle Karte wird verdeckt abgeworfen.
chronology-last-card = Die letzte Karte ist gespielt, also gewinnt die längste Zeitleiste.
chronology-timed-out-picking = ⏱️ Die Zeit von { $side } ist um, also habe ich den Stapel ausgelost.
chronology-timed-out-placing = ⏱️ Die Zeit von { $side } ist um, das zählt als Fehler.
chronology-timed-out-goOnOrSecure = ⏱️ Die Zeit von { $side } ist um, also habe ich die Karten gesichert.
chronology-timed-out-goingRound = ⏱️ { $side } hat die Zeit überschritten und passt.
chronology-stepped-out = { $side } lässt diesen Zug aus, das zählt wie abgelaufene Zeit.

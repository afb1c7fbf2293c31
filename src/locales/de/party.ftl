party-name = Party-Chronology
party-seat = { chronology-seat }
party-preference = { chronology-preference }
party-pitch = Alle legen jede Karte gleichzeitig in die eigene Zeitleiste. Sichere deine Karten, wenn die neue zu schwer ist.
party-mode = Party: alle gleichzeitig
party-suggested = So viele? Im Partyspiel wartet niemand.
party-switch = Party spielen
party-rules =
    ## Party-Chronology
    Wer zuerst **{ $target } Karten** in der eigenen Zeitleiste hat, gewinnt. Du beginnst mit einer. 2 bis 24 Personen oder Teams, alle gleichzeitig.
    1. **Alle bekommen dieselbe Karte.** Drück einmal **Zeitleiste**: Diese Nachricht bringt dir dann jede neue Karte.
    2. **Wähle geheim.** Leg die Karte, oder drück **Sichern** und lass sie aus. Du kannst dich umentscheiden, bis alle gewählt haben oder die Zeit um ist.
    3. **Richtig?** Die Karte gehört dir, ist aber **ungesichert**. Bei gleichem Jahr stimmt beides, und vor 1700 genügt das Jahrzehnt.
    4. **Falsch?** Du verlierst deine ungesicherten Karten.
    {""}
    {""}**Tipp.** Du siehst die Karte vor deiner Wahl, also sichere bei den schweren.
    -# Starte mit `/chronology modus:party`. Läuft deine Zeit ab, werden deine Karten gesichert. Wer das Ziel gleichzeitig erreicht, teilt den Sieg.

party-how = Drück einmal **Zeitleiste** und spiel dort jede Karte.
party-card = Karte { $number } · gewählt: { $chosen } von { $sides } (⏳ = noch nicht)
party-race = Du: { $own } · { $rival }: { $cards }/{ $target }
party-chosen = ☑️ Gewählt: **{ $choice }**
party-last-card =
    { $verdict ->
        [right] Letzte Karte: ✅ { $date }
        [wrong] Letzte Karte: ❌ { $date }
       *[other] Letzte Karte: { $date }
    }
party-or-secure = Oder lass diese Karte aus:

party-all-right = ✅ Richtig: { $names }
party-all-wrong = ❌ Falsch: { $names }
party-all-secured = 🔒 Gesichert: { $names }
party-all-noChoice = ⏱️ Keine Wahl: { $names }
party-own-right = ✅ **Richtig!**
party-own-wrong =
    { $count ->
        [0] ❌ **Falsch.**
        [one] ❌ **Falsch.** Du verlierst eine Karte.
       *[other] ❌ **Falsch.** Du verlierst { $count } Karten.
    }
party-own-secured =
    { $count ->
        [one] 🔒 Du hast eine Karte gesichert.
       *[other] 🔒 Du hast { $count } Karten gesichert.
    }
party-own-noChoice =
    { $count ->
        [0] ⏱️ Du hast nicht gewählt.
       *[other] ⏱️ Du hast nicht gewählt, deshalb sind deine Karten gesichert.
    }

party-award-run = { chronology-award-run }
party-award-gap = { chronology-award-gap }
party-award-fall = { chronology-award-fall }

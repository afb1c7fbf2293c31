party-name = Chronology Party
party-seat = { chronology-seat }
party-preference = { chronology-preference }
party-pitch = Tutti collocano insieme ogni carta sulla propria linea. Se è troppo difficile, metti al sicuro le tue.
party-mode = Party: tutti insieme
party-suggested = In tanti? Nel party nessuno aspetta.
party-switch = Gioca party
party-rules =
    ## Chronology Party
    Vince chi arriva prima a **{ $target } carte** nella sua linea del tempo. Inizi con una. Da 2 a 24 persone o squadre, tutte insieme.
    1. **Tutti ricevono la stessa carta.** Premi una volta **La mia linea**: quel messaggio ti porta poi ogni nuova carta.
    2. **Scegli in segreto.** Colloca la carta, oppure premi **Metti al sicuro** e lasciala andare. Puoi cambiare idea finché tutti hanno scelto o il tempo scade.
    3. **Giusto?** La carta è tua, ma **a rischio**. A parità di anno vanno bene entrambi i lati, e prima del 1700 basta il decennio.
    4. **Sbagliato?** Perdi le carte a rischio.
    {""}
    {""}**Consiglio.** Vedi la carta prima di scegliere, quindi metti al sicuro su quelle difficili.
    -# Inizia con `/chronology modalità:party`. Se il tempo scade, le tue carte vanno al sicuro. Chi raggiunge insieme l’obiettivo condivide la vittoria.

party-how = Premi una volta **La mia linea** e gioca ogni carta da lì.
party-card = Carta { $number } · scelte fatte: { $chosen } su { $sides } (⏳ = non ancora)
party-race = Tu: { $own } · { $rival }: { $cards }/{ $target }
party-chosen = ☑️ Scelta: **{ $choice }**
party-last-card =
    { $verdict ->
        [right] Ultima carta: ✅ { $date }
        [wrong] Ultima carta: ❌ { $date }
       *[other] Ultima carta: { $date }
    }
party-or-secure = Oppure lascia andare questa carta:

party-all-right = ✅ Giusto: { $names }
party-all-wrong = ❌ Sbagliato: { $names }
party-all-secured = 🔒 Al sicuro: { $names }
party-all-noChoice = ⏱️ Nessuna scelta: { $names }
party-own-right = ✅ **Giusto!**
party-own-wrong =
    { $count ->
        [0] ❌ **Sbagliato.**
        [one] ❌ **Sbagliato.** Perdi una carta.
       *[other] ❌ **Sbagliato.** Perdi { $count } carte.
    }
party-own-secured =
    { $count ->
        [one] 🔒 Hai messo al sicuro una carta.
       *[other] 🔒 Hai messo al sicuro { $count } carte.
    }
party-own-noChoice =
    { $count ->
        [0] ⏱️ Non hai scelto.
       *[other] ⏱️ Non hai scelto, quindi le tue carte sono al sicuro.
    }

party-award-run = { chronology-award-run }
party-award-gap = { chronology-award-gap }
party-award-fall = { chronology-award-fall }

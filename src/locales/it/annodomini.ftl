annodomini-name = Anno Domini
annodomini-seat = La mia mano
annodomini-pitch = Liberati delle carte mettendole in un’unica fila con le date nascoste. Bluffa, o dubita di chi ti precede.
annodomini-deal =
    { $cards ->
        [one] una carta a testa
       *[other] { $cards } carte a testa
    }
annodomini-preset = { $preset }: { $cards } carte di penalità
annodomini-to-the-right = si gioca verso destra
annodomini-ends-only = solo agli estremi
annodomini-rules =
    ## Anno Domini
    Vince chi **finisce le sue { $cards } carte** prima degli altri. Nessuno vede le date, nemmeno le proprie. Da 2 a 10 persone o squadre; in quattro, circa 25 minuti.
    1. **Al tuo turno, gioca una carta** { $gaps ->
        [ends] a un estremo della fila
       *[any] dove vuoi nella fila
    }, dalla più antica alla più recente. Nessuno controlla: puoi bluffare.
    2. **Oppure dubita.** La fila si scopre. Se c’è un errore, chi ha giocato l’ultima carta ne pesca { $placerDraws }, anche se la sua era giusta. Se è in ordine, ne peschi { $challengerDraws } tu. Poi si apre una nuova fila { $preset ->
        [short] con una carta della mano.
       *[classic] con una carta del mazzo.
    }
    3. **La tua ultima carta** scopre la fila. In ordine: vinci. Altrimenti ne peschi { $placerDraws }.
    4. **Apri una fila con una sola carta?** Ne peschi altre due e devi metterle tutte e tre in ordine.
    5. **Non tocca a te?** Premi **Non ci credo**, una volta per fila. Quando si scopre, si vede chi l’aveva capito.
    {""}
    {""}**Consigli.** Chi gioca una carta risponde di tutta la fila: se non ti convince, dubita. Bluffa con le carte più difficili finché la fila è corta, e tienine per ultima una molto antica o molto recente.
    -# Inizia con `/annodomini`. La mano ti arriva in DM, o premi **La mia mano**. Se il tempo scade, peschi 2 carte.

annodomini-row = **La fila**, dalla più antica
annodomini-row-title = La fila
annodomini-row-empty = La fila è vuota e si apre con una carta dalla mano.
annodomini-row-alt = La fila, dalla carta più antica: { $cards }
annodomini-whole-row = Tutta la fila
annodomini-earliest = più antica
annodomini-latest = più recente
annodomini-placed-by = giocata da { $side }
annodomini-holds =
    { $count ->
        [0] nessuna carta
        [one] una carta
       *[other] { $count } carte
    }
annodomini-task-one-card = Apertura con una carta: pescane due e ordinale tutte e tre.

annodomini-hand =
    { $count ->
        [one] **La tua mano**, una carta
       *[other] **La tua mano**, { $count } carte
    }
annodomini-card = Carta { $number }
annodomini-pick-opener = Scegli una carta per aprire la fila.
annodomini-gap-before = Prima della { $before }
annodomini-gap-between = Tra { $after } e { $before }
annodomini-gap-after = Dopo la { $after }
annodomini-one-card-opening = **Apri con una sola carta, quindi ne hai pescate due.** Mettile tutte e tre in ordine per vincere.
annodomini-pick-earliest = Qual è **la più antica**?
annodomini-pick-second =
    Per prima: { $first }
    Qual è la **seconda**? L’altra va per ultima, poi si scoprono tutte e tre.
annodomini-challenge = Dubita
annodomini-confirm = Dubiti di questa fila? Se è sbagliata, { $placer } pesca { $placerDraws } carte. Se è in ordine, ne peschi { $challengerDraws } tu.
annodomini-confirm-challenge = Sì, dubito

annodomini-placed =
    { $number ->
        [0] { $side } gioca una carta.
       *[other] { $side } gioca la numero { $number }.
    }
annodomini-reveal-challenge = 🔍 { $side } dubita di { $placer }.
annodomini-reveal-lastCard = 🔍 Era l’ultima carta di { $side }, quindi la fila si scopre.
annodomini-reveal-oneCardOpening = 🔍 { $side } apre con una sola carta e ne gioca tre.
annodomini-in-order = ✅ **La fila è in ordine.**
annodomini-broken = ❌ **La fila è sbagliata.**
annodomini-was-in-order = ✅ **La fila scoperta era in ordine.**
annodomini-was-broken = ❌ **La fila scoperta era sbagliata.**
annodomini-out-of-place = fuori posto
annodomini-from-the-pile = dal mazzo
annodomini-drew =
    { $count ->
        [0] { $side } non pesca: il mazzo è finito.
        [one] { $side } pesca una carta.
       *[other] { $side } pesca { $count } carte.
    }
annodomini-timed-out = ⏱️ Tempo scaduto per { $side }: il turno passa.
annodomini-missed-turn = 💤 { $side } salta un turno, che conta come tempo scaduto.
annodomini-reshuffled = 🔀 Il mazzo è finito, quindi gli scarti sono stati rimescolati. Alcune carte torneranno.
annodomini-row-withdrawn = Chi ha giocato l’ultima carta non c’è più, quindi la fila viene scartata coperta.
annodomini-winning-row = La fila vincente: { $cards } carte in ordine
annodomini-award-bluff =
    { $count ->
        [one] 🎭 Bluff riuscito più audace: { $names }, fuori di un anno
       *[other] 🎭 Bluff riuscito più audace: { $names }, fuori di { $count } anni
    }
annodomini-award-challenge =
    { $count ->
        [one] 🔍 Occhio più acuto: { $names }, per aver scovato un errore di un anno
       *[other] 🔍 Occhio più acuto: { $names }, per aver scovato un errore di { $count } anni
    }
annodomini-award-row = 🧱 Fila giusta più lunga: { $names }, { $count } carte

chronology-name = Chronology
chronology-seat = La mia linea
chronology-pitch = Colloca gli eventi sulla tua linea del tempo. Continua per averne altri, o metti al sicuro quelli che hai.
chronology-mode = Classica: a turno
chronology-settings = obiettivo: { $target } carte
chronology-preference = Scegli la categoria di partenza
chronology-rules =
    ## Chronology
    Vince chi arriva prima a **{ $target } carte** nella sua linea del tempo. Inizi con una. Da 2 a 8 persone o squadre; in quattro, circa 20 minuti.
    1. **Il dado indica un mazzetto.** Col bianco lo scegli tu; col nero chi legge, cioè chi ti precede.
    2. **Colloca la carta** prima, in mezzo o dopo le tue. A parità di anno vanno bene entrambi i lati, e prima del 1700 basta il decennio.
    3. **Giusto?** La carta è tua, ma **a rischio**. **Continua** per un’altra, o **Metti al sicuro** le carte per sempre e chiudi il turno.
    4. **Sbagliato?** Perdi le carte a rischio. Da tre in su la carta fa il giro, ancora coperta, e chi la colloca bene la prende, già al sicuro. Chi ti precede non partecipa.
    5. **Non tocca a te?** Tocca uno spazio per un pronostico segreto. Quando la carta si scopre, si vede chi aveva ragione.
    {""}
    {""}**Consigli.** Gli spazi ampi sono sicuri: continua finché la linea è corta, e fermati con tre carte a rischio. Guarda dove sbagliano gli altri: ti aiuta a restringere la data.
    -# Inizia con `/chronology`. Se il tempo scade, conta come errore, oppure le tue carte vanno al sicuro.

chronology-pick-white = 🎲 Esce il ⬜ **bianco**: { $side } sceglie il mazzetto.
chronology-pick-black = 🎲 Esce il ⬛ **nero**: { $side }, che legge, sceglie il mazzetto per { $owner }.
chronology-die-colour = 🎲 Il dado indica { $category }.
chronology-die-white = 🎲 È uscito il bianco e il mazzetto è { $category }.
chronology-die-black = 🎲 È uscito il nero e il mazzetto è { $category }.
chronology-die-none = { $category }.
chronology-going-round = 🔁 La carta sbagliata fa il giro ({ $category }).
chronology-ask-placing = Dove va questa carta?
chronology-ask-goingRound = Collocala bene e la prendi, già al sicuro.
chronology-must-place = { $side } deve collocare:
chronology-must-choose = { $side } può continuare o mettere al sicuro.
chronology-go-on-or-secure =
    { $atRisk ->
        [one] **Continua** e rischia questa carta, o **Metti al sicuro** e chiudi il turno?
       *[other] **Continua** e rischia { $atRisk } carte, o **Metti al sicuro** e chiudi il turno?
    }
chronology-secure = Metti al sicuro
chronology-pile = Mazzetto { $label }
chronology-black-pile = **Col nero**, una partita lenta non aspetta chi legge. Quando sei tu, quale mazzetto va a chi ti segue?

chronology-timeline-of = Linea del tempo di { $side }
chronology-other-timeline = Leggi una linea per intero
chronology-at-risk = a rischio
chronology-lost-card = persa
chronology-secured = al sicuro
chronology-progress =
    { $atRisk ->
        [0] { $cards }/{ $target }
       *[other] { $cards }/{ $target }, { $atRisk } a rischio
    }
chronology-winning-timeline =
    { $cards ->
        [one] La linea vincente: una carta
       *[other] La linea vincente: { $cards } carte
    }
chronology-award-run = 🔥 Serie più lunga: { $names }, { $count } carte
chronology-award-gap =
    { $count ->
        [one] 🎯 Spazio più stretto: { $names }, un anno
       *[other] 🎯 Spazio più stretto: { $names }, { $count } anni
    }
chronology-award-fall = 💥 Caduta più dura: { $names }, { $count } carte perse

chronology-picked = { $side } sceglie { $category }.
chronology-right = ✅ { $side } indovina: { $card }
chronology-taken = ✅ { $side } indovina e prende la carta, già al sicuro: { $card }
chronology-missed = ❌ { $side } sbaglia con «{ $gap }»: { $card }
chronology-missed-briefly = ❌ { $side } sbaglia con «{ $gap }».
chronology-lost =
    { $count ->
        [one] { $side } perde la carta a rischio.
       *[other] { $side } perde { $count } carte a rischio.
    }
chronology-secures =
    { $count ->
        [one] 🔒 { $side } mette al sicuro una carta.
       *[other] 🔒 { $side } mette al sicuro { $count } carte.
    }
chronology-discarded = Nessuno prende la carta. Era: { $card }
chronology-withdrawn = La carta in gioco viene scartata coperta.
chronology-last-card = L’ultima carta è stata giocata: vince la linea più lunga.
chronology-timed-out-picking = ⏱️ Tempo scaduto per { $side }: ho scelto un mazzetto a caso.
chronology-timed-out-placing = ⏱️ Tempo scaduto per { $side }: conta come errore.
chronology-timed-out-goOnOrSecure = ⏱️ Tempo scaduto per { $side }: ho messo al sicuro le sue carte.
chronology-timed-out-goingRound = ⏱️ Tempo scaduto per { $side }, che passa.
chronology-stepped-out = { $side } salta questo turno, che conta come tempo scaduto.

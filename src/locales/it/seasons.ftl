cmd-season = Una corsa ai punti che finisce con un titolo
    .name = stagione
cmd-season-standings = Chi guida la stagione, e dove sei tu
    .name = classifica
cmd-season-history = Le stagioni passate e l’albo d’oro
    .name = storico
cmd-season-start = Avvia una stagione e annunciala in questo canale
    .name = avvia
cmd-season-end = Termina la stagione e pubblica il podio
    .name = termina
cmd-season-name = Il nome della stagione
    .name = nome
cmd-season-ends = La durata o l’ultimo giorno, come 6 settimane o 2031-03-31 (predefinito: senza fine)
    .name = fine
cmd-season-monthly = Finisce con ogni mese, e ricomincia
    .name = mensile
cmd-season-games = Che cosa conta (predefinito: tutto)
    .name = giochi
cmd-season-own-decks = Conta anche i mazzi del server, per chi non può leggerne le risposte
    .name = mazzi-del-server
cmd-season-role = Il ruolo che passa a chi vince
    .name = ruolo
season-games-all = Tutto
season-games-quizzes-and-daily = I quiz e la sfida del giorno
season-games-daily = Solo la sfida del giorno
season-games-quizzes = Solo i quiz
season-games-games = Chronology e Anno Domini
season-games-chronology = Solo Chronology
season-games-annodomini = Solo Anno Domini

season-begun = 🏆 Comincia una stagione: { $season }
season-ends = Finisce { $relative }, il { $time }.
season-open-ended = La fine non è ancora fissata.
season-ended = È finita il { $time }.
season-prize = Chi vince riceve { $role }.
season-scoring-daily = La sfida del giorno dà 1 punto per ogni carta giusta, dopo mezzanotte.
season-scoring-weekly =
    Ogni settimana { $counts ->
        [quizzes] il tuo miglior quiz dà
        [games] la tua miglior partita dà
        [chronology] la tua miglior partita di Chronology dà
        [annodomini] la tua miglior partita di Anno Domini dà
       *[all] il tuo miglior quiz e la tua miglior partita danno ciascuno
    } { $each } punti per ogni persona battuta (meno in un gruppo grande, e al massimo { $most } in tutto).
season-own-decks = I mazzi del server contano, tranne per chi li cura e per la sua squadra.
season-no-points = Nessuno ha ancora punti.
season-won =
    { $count ->
        [one] 🏆 { $champions } vince { $season }!
       *[other] 🏆 { $champions } si dividono il titolo di { $season }!
    }
season-over-empty = { $season } è finita, e nessuno ha fatto punti.
season-role-given = Con il titolo arriva il ruolo { $role }.
season-next = Ora in corso: { $season }.
season-podium-alt = Il podio di { $season }, come elencato nel messaggio
season-titles = Più titoli: { $titles }
season-open = Apri una stagione
season-no-history = Qui non è ancora finita nessuna stagione. `/classifica` ha i mesi passati.
season-live-note = Questo messaggio si aggiorna da solo.
season-live-posted = Pubblicato. Il messaggio segue questa stagione e le prossime, finché non lo elimini.
season-started = La stagione è cominciata.
season-daily-left-out = La sfida del giorno non dà punti finché pesca da mazzi che questa stagione non conta. Cambia i mazzi predefiniti in `/configura`, o ricomincia con `mazzi-del-server`.
season-not-started = Non è stata avviata nessuna stagione. Scegli un altro ruolo, o nessuno.
season-not-posted = Discord non mi lascia scrivere qui. Controlla i miei permessi e AutoMod.
season-end-question = Terminare { $season } adesso? Il podio verrà pubblicato, e la sfida di oggi non conterà più.
season-done-now = La stagione è finita. Il podio arriva entro un’ora, dove era stata annunciata.
season-done-last = Questo mese si gioca fino in fondo, e non seguirà un’altra stagione.
season-button-standings = Classifica
season-button-running = Stagione
season-button-final = Classifica finale
season-button-history = Albo d’oro
season-button-live = Pubblica e tieni aggiornata
season-button-role = Assegna il ruolo ora
season-button-end = Sì, terminala ora
season-button-last = Termina dopo questo mese
season-button-keep = Lasciala continuare

role-gone = Il ruolo della stagione è stato eliminato.
role-not-givable = Discord non permette a nessuno di assegnare { $role }.
role-moderates = Non assegno { $role }: può moderare il server o un canale, o condurre i quiz.
role-beyond-you = Non potresti assegnare { $role } tu: servono **Gestire i ruoli** e un ruolo più alto.
role-no-permission = Per assegnare { $role } mi serve **Gestire i ruoli**. Chi gestisce il server può [permetterlo]({ $link }).
role-beyond-me = Non posso assegnare { $role }, perché è sopra il mio ruolo. Sposta il mio più in alto nelle impostazioni del server.
role-refused = Discord non mi ha lasciato passare { $role }.

refused-no-season = Questo server non ha ancora avuto una stagione. Chi lo gestisce può usare `/stagione avvia`.
refused-no-season-running = Quella stagione è finita, o non ce n’è una in corso. `/stagione avvia` ne apre una.
refused-season-running = C’è già una stagione in corso. Prima chiudila con `/stagione termina`.
refused-season-curators-only = Le stagioni sono curate da chi gestisce il server e dal ruolo che ha scelto. Chiedi a loro.
refused-season-no-name = Una stagione ha bisogno di un nome. Scrivilo in `nome`.
refused-season-monthly-with-end = Una stagione mensile finisce con il suo mese. Togli `fine` o `mensile`.
refused-season-end-unreadable = Non riesco a leggere «{ $typed }» come fine. Scrivi per esempio `6 settimane`, `2031-03-31` o `31.3.2031 20:00`.
refused-season-end-range = Una stagione dura da un’ora a un anno, e «{ $typed }» è fuori da questi limiti. Prova `6 settimane`.
refused-season-not-latest = Da allora è finita un’altra stagione, quindi questa non assegna più il suo ruolo.

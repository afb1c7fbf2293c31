cmd-streak = Gioca a Streak: una linea del tempo e tre vite, in solitario o insieme
    .name = streak
cmd-streak-mode = In solitario e in privato (predefinito), o insieme in questo canale
    .name = modalità
streak-mode-alone = solitario
streak-mode-together = insieme

streak-name = Streak
streak-seat = Nella mia lingua
streak-rules =
    ## Streak
    Una linea del tempo e **tre vite**. Quante carte riesci a collocare? Non c’è limite di tempo.
    1. **Colloca la carta** prima, in mezzo o dopo le altre. A parità di anno vanno bene entrambi i lati. Le carte più facili vengono prima.
    2. **Viene scoperta** e va al suo vero posto, così gli spazi si restringono.
    3. **Un errore costa una vita.** Il punteggio è il numero di carte giuste.
    {""}
    {""}**In solitario** giochi in privato, puoi interrompere e hai un record per ogni tema. **Insieme** il canale condivide le vite: chiunque può collocare una carta, ma nessuno due di fila.
    -# Inizia con `/streak` o `/streak modalità:insieme`.

streak-intro-alone = **Streak.** Colloca ogni carta. Un errore costa una vita.
streak-intro-together = Chiunque può collocare la carta, ma nessuno due di fila. Un errore costa una vita a tutti.
streak-standing =
    { $lives ->
        [one] { $hearts } 1 vita · **Punti: { $score }**
       *[other] { $hearts } { $lives } vite · **Punti: { $score }**
    }
streak-right-alone = { party-own-right }
streak-wrong-alone = { quiz-wrong }
streak-right-together = ✅ { $name } ha ragione.
streak-wrong-together = ❌ { $name } sbaglia con «{ $gap }».
streak-best-alone = Il tuo record: { $score }
streak-best-together = Record: { $score }
streak-new-best-alone = 🏆 Il tuo nuovo record!
streak-new-best-together = 🏆 Nuovo record!
streak-score =
    { $score ->
        [one] 🔥 Streak: { $score } carta
       *[other] 🔥 Streak: { $score } carte
    }
streak-no-cards-left = Era l’ultima carta.
streak-again = Gioca ancora
streak-beat-it = Fai di meglio
streak-running = Hai già una partita di Streak in corso ({ $cards }), con punteggio { $score }. Per altre carte, terminala e poi ricomincia.
streak-not-shared = Il tuo risultato non è stato condiviso: in questo canale Discord mostra le mie risposte solo a te.

refused-streak-twice = Hai collocato l’ultima carta, quindi ora tocca a qualcun altro. Intanto con `/streak` puoi giocare in solitario.
refused-streak-not-yours = Questa partita non è tua. Con `/streak` ne inizi una.
refused-streak-shared = Hai già condiviso questo risultato. Premi **Gioca ancora** per averne un altro.
refused-placed-already = Quella carta è già stata collocata, quindi non è cambiato nulla. Prova con la prossima.

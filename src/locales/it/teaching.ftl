## A deck's results

cmd-deck-results = Guarda quali carte di un mazzo del server vengono sbagliate più spesso
    .name = risultati
results-none = { $name } non ha ancora risultati. Una partita o un quiz conta quando è finito.
results-summary = Partite e quiz: { $games } · Risposte: { $answers }
results-title = Sbagliate più spesso
results-no-misses = Nessuno ha sbagliato una carta.
results-early = Troppo presto
results-late = Troppo tardi
results-share = Sbagliate (%)
results-count = { $misses } su { $answers }
results-file = risultati
results-misses =
    Errori: { results-count }, { $lean ->
        [early] troppo presto
        [late] troppo tardi
        [mostly-early] per lo più troppo presto
        [mostly-late] per lo più troppo tardi
       *[both] tanto troppo presto quanto troppo tardi
    }

## Reserved decks

refused-deck-reserved = «{ $name }» è riservato: solo chi gestisce i mazzi può usarlo per avviare una partita. Chiedi a loro, o scegli altri `mazzi`.
refused-deck-in-quiz = «{ $name }» è riservato finché un quiz lo usa. Aspetta che finisca, o scegli altre carte con `mazzi`.
refused-deck-empty = «{ $name }» non ha ancora carte. `/mazzo modifica` le aggiunge.

## A quiz in class

cmd-quiz-private = Tieni privata la classifica: ognuno vede il suo posto, e chi ospita vede tutto
    .name = classifica-privata
quiz-ranking-private = La classifica è privata. Giocatori: { $players }.
quiz-hardest = **Le carte più difficili**
quiz-stays-hidden = Nessuno ha risposto, quindi quella carta resta coperta.
quiz-in-date-order =
    ⚠️ Queste carte sono in ordine di data, quindi «{ $first ->
        [oldest] Dopo
       *[newest] Prima
    }» fa sempre punti. Ometti `ordine` per mescolarle.
progress-button-show = Chi ha finito
progress-summary = **Hanno finito: { $finished }** · In corso: { $begun }
progress-begun = { $name }: { $answered } su { $cards }
practice-button-start = Ripassa i miei errori
practice-question = **Ripasso**, ancora { $left }. Dove va?
practice-right = ✅ **Giusto!**
practice-wrong = ❌ **Sbagliato.** Tornerà.
practice-done = Le hai collocate tutte. I tuoi punti restano com’erano.
refused-no-misses = In questo quiz non hai sbagliato nessuna carta, quindi non c’è nulla da ripassare.
refused-practice-deck-reserved = «{ $name }» è riservato. Potrai ripassare quando chi gestisce i mazzi premerà **Apri a tutti** in `/mazzo modifica`.
refused-practice-deck-in-quiz = «{ $name }» è riservato finché un quiz lo usa. Dopo potrai ripassare.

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

refused-deck-reserved = «{ $name }» è riservato: solo chi lo cura può usarlo per avviare una partita. Scegli altre carte con `mazzi`.
refused-deck-in-quiz = «{ $name }» è riservato finché un quiz lo usa. Aspetta che finisca, o scegli altre carte con `mazzi`.
refused-deck-empty = «{ $name }» non ha ancora carte. `/mazzo modifica` le aggiunge.

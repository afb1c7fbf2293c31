cmd-stats = Partite, vittorie e carte piazzate bene in questo server o chat
    .name = statistiche
cmd-stats-player = Le statistiche di chi (predefinito: le tue)
    .name = persona
cmd-leaderboard = I migliori di questo server o chat, questo mese e di sempre
    .name = classifica
cmd-leaderboard-game = Quale gioco
    .name = gioco
cmd-leaderboard-period = Questo mese (predefinito) o di sempre
    .name = periodo

stats-title = Statistiche di { $name }
stats-none = Ancora nessuna partita finita qui. La sfida del giorno conta dopo mezzanotte.
stats-row = { $name }: { $value }
stats-games = { $played ->
        [one] { $played } partita
       *[other] { $played } partite
    }, { $won ->
        [one] { $won } vittoria
       *[other] { $won } vittorie
    }
stats-played =
    { $played ->
        [one] { $played } partita
       *[other] { $played } partite
    }
stats-rank = Posizione { $rank } di sempre, { $score }
stats-best = Record: { $score } · { $cards }
stats-share = { $percent } ({ $right }/{ $all })
stats-placements = **Piazzamenti giusti:** { $share }
stats-best-run = **Sequenza migliore:** { $cards } { $cards ->
        [one] carta
       *[other] carte
    }
stats-challenges = **Dubbi fondati:** { $won } su { $all }
stats-streak = **Serie quotidiana:** { $days } { $days ->
        [one] giorno
       *[other] giorni
    }
stats-by-category = Per categoria
stats-own-decks = Mazzi personalizzati
stats-by-era = Per epoca
stats-era-ancient = Prima del 500
stats-era-medieval = 500–1499
stats-era-early-modern = 1500–1799
stats-era-nineteenth = 1800–1899
stats-era-recent = Dal 1900
button-leaderboard = Classifica

leaderboard-span-month = Questo mese
leaderboard-span-all = Di sempre
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-rating = punteggio { $score }
leaderboard-points = { $score } { $score ->
        [one] punto
       *[other] punti
    }
leaderboard-own = **La tua posizione: { $rank } su { $people }**, { $score }
leaderboard-not-on = Non sei ancora in questa classifica.
leaderboard-empty = In questa classifica non c’è ancora nessuno.
leaderboard-about-ratings = Il punteggio parte da 1000. Una partita conta se più persone si sfidano fino alla fine, con le regole predefinite e i mazzi inclusi.
leaderboard-about-points = Si sommano i punti della sfida del giorno e dei quiz con almeno due persone, con i mazzi inclusi.
leaderboard-previous = Indietro
leaderboard-next = Avanti
leaderboard-my-rank = La mia posizione
leaderboard-post = Pubblica per tutti
leaderboard-not-posted = Non è stato pubblicato nulla: in questo canale Discord mostra le mie risposte solo a te. Prova in un altro.
refused-leaderboard-read-only = Non è stato pubblicato nulla, perché non puoi scrivere in questo canale. Prova in un altro.
refused-no-such-leaderboard = Non c’è una classifica per «{ $typed }». Scegli tra: { $games }

## Commands

cmd-quiz = Un quiz a cui tutto il server può giocare insieme
    .name = quiz
cmd-quiz-live = Avvia un quiz in diretta: tutti collocano la stessa carta nello stesso momento
    .name = diretta
cmd-quiz-open = Apri un quiz libero, che ognuno gioca in privato e con i propri tempi
    .name = libero
cmd-quiz-schedule = Programma un quiz in questo canale. Senza opzioni: vedi e annulla quelli previsti
    .name = programma
cmd-quiz-cards = Carte da collocare (di norma 10)
    .name = carte
cmd-quiz-clock = Tempo per ogni carta in diretta, da 5s a 10m (di norma 30s)
    .name = tempo
cmd-quiz-closes = Quanto resta aperto un quiz libero, da 1h a 14 giorni (di norma 24h)
    .name = durata
cmd-quiz-order = Mescolate (di norma) o nell’ordine del tuo mazzo
    .name = ordine
cmd-quiz-when = Nel fuso del server, ad esempio venerdì 20:00, 25 dicembre 20:00 o tra 2 ore
    .name = quando
cmd-quiz-weekly = Ripetilo ogni settimana
    .name = settimanale
cmd-quiz-kind = In diretta (di norma) o libero
    .name = tipo
cmd-daily = Gioca la sfida del giorno: otto carte, le stesse per tutti qui
    .name = daily
quiz-order-shuffled = Mescolate
quiz-order-deck = Nell’ordine del mazzo
quiz-kind-live = In diretta
quiz-kind-open = Libero, ognuno con i suoi tempi

## The board

quiz-name = Quiz
quiz-alert = Sta per iniziare un quiz dal vivo. Chiunque può giocare.
quiz-rules =
    ## Quiz
    Tutti costruiscono la stessa linea del tempo. Non ci si iscrive: **chi risponde gioca.**
    1. **Colloca la carta** prima, in mezzo o dopo le altre. A parità di anno vanno bene entrambi i lati.
    2. **La carta viene scoperta** e va al suo posto, così gli spazi si restringono.
    3. **Una risposta giusta vale** tanti punti quanti erano gli spazi. La velocità non conta, e a pari punti si condivide la posizione.
    {""}
    {""}**In diretta:** tutti rispondono in segreto e possono cambiare idea finché c’è tempo. **Libero:** giochi una volta sola, in privato, e puoi interrompere e riprendere. La classifica esce alla chiusura.
    -# Inizia con `/quiz diretta` o `/quiz libero`. `/daily` è la sfida del giorno.
quiz-settings-live = in diretta, { $time } per carta
quiz-settings-open = libero, aperto per { $time }
quiz-intro-live =
    ### Un quiz in diretta di { $cards } carte
    Chi risponde gioca. Colloca ogni carta nella linea del tempo: le ultime valgono di più, e la velocità non conta.
quiz-intro-open =
    ### Un quiz libero di { $cards } carte
    Premi **Gioca** per collocare ogni carta nella linea del tempo. Giochi una volta sola, in privato, e puoi interrompere e riprendere.
quiz-hosted = Host: { $host } · Carte: { $decks }
quiz-closes = ⏱️ Chiude { $relative }: { $time }.
quiz-first-card = ⏱️ La prima carta arriva { $relative }.
quiz-next-card = ⏱️ La prossima carta arriva { $relative }.
quiz-final-ranking = ⏱️ La classifica finale arriva { $relative }.
quiz-question = **Carta { $number } di { $cards }**, per { $points } punti. Dove va?
quiz-answers =
    { $count ->
        [0] Ancora nessuna risposta.
        [one] Finora una risposta.
       *[other] Finora { $count } risposte.
    }
quiz-counting = ⏱️ Tempo scaduto.
quiz-status-paused = ⏸️ **Il quiz è in pausa.** L’host può farlo riprendere.
quiz-revealed = Carta { $number }: { $card }
quiz-how-many-right =
    { $answers ->
        [0] Nessuno ha risposto.
       *[other] Risposte giuste, da { $points } punti: **{ $right } su { $answers }**
    }
quiz-votes = { $count } × { $gap }
quiz-the-cards = **Le carte del quiz**
quiz-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
quiz-players =
    { $players ->
        [0] Nessuno ha giocato.
        [one] **Classifica** (una persona)
       *[other] **Classifica** ({ $players } persone)
    }
quiz-leader = { $rank }. { $name }: { quiz-points }
quiz-more-tied = e ancora { $count } con { quiz-points }
quiz-over = Il quiz è finito.
quiz-closed = Il quiz è chiuso.
quiz-unanswered = Nessuno ha risposto a { $cards } carte di fila, quindi il quiz si è fermato.
quiz-ended-early = Il quiz è stato terminato in anticipo.
quiz-many-winners = 🏆 Pareggio: vincono tutti i primi in classifica!
quiz-button-play = Gioca
quiz-button-own-language = Leggi la carta in italiano
quiz-button-gaps = Scegli uno spazio
quiz-button-skip = Vai avanti
quiz-button-end = Termina quiz
quiz-button-end-now = Termina adesso
quiz-button-rank = La mia posizione
quiz-button-csv = Risultati in CSV

## Private answers

quiz-confirmed = La tua risposta alla carta { $number }: **{ $gap }**. Puoi cambiarla finché c’è tempo.
quiz-right = ✅ **Giusto!** Guadagni { $points } punti.
quiz-wrong = ❌ **Sbagliato.** Hai risposto «{ $gap }».
quiz-finished = Hai finito
quiz-score = { $right } su { $cards } · **{ quiz-points }**
quiz-ranking-comes = La classifica esce alla chiusura del quiz, { $relative }.
quiz-own-rank = Sei in **posizione { $rank } su { $players }**.
quiz-no-rank = Qui non sei in classifica, perché nessuna tua risposta è stata contata.
quiz-really-end = Terminare il quiz per tutti? I punti fatti finora daranno la classifica finale.
quiz-shuffled-anyway = Le carte sono mescolate: i mazzi inclusi sono in ordine di data, e questo svelerebbe le risposte.
quiz-csv-note = I risultati, per persona e per carta. La colonna di una carta riporta i punti ottenuti, ed è vuota senza risposta.
quiz-csv-rank = Posizione
quiz-csv-name = Nome
quiz-csv-points = Punti
quiz-csv-answered = Risposte
quiz-csv-right = Giuste
quiz-csv-card = Carta
quiz-csv-event = Evento
quiz-csv-date = Data

## The daily

daily-title = Sfida del giorno, { $day }
daily-announcement = Otto carte, le stesse per tutti qui, fino a mezzanotte. Giochi in privato.
daily-not-shared = Il tuo risultato non è stato condiviso: in questo canale Discord mostra le mie risposte solo a te. Usa `/daily` in un altro canale per condividerlo lì.
daily-streak =
    { $days ->
        [one] 🔥 Serie: un giorno
       *[other] 🔥 Serie: { $days } giorni
    }
daily-next = La prossima sfida arriva { $relative }, e la classifica un’ora dopo.
daily-button-there = Vai lì
daily-button-reminder-off = Non ricordarmelo più
daily-button-reminder-on = Ricordamelo
daily-reminder-stopped = Non riceverai più promemoria per la serie.
daily-reminder-set = Ti mando un DM prima che la serie si interrompa.
daily-reminder-when = Il `/daily` di oggi finisce { $relative }.
daily-reminder =
    { $days ->
        [one] 🔥 La tua serie di un giorno sta per interrompersi.
       *[other] 🔥 La tua serie di { $days } giorni sta per interrompersi.
    }
daily-teaser = **Oggi si parte da:** { $card }
daily-hardest = Carta più difficile, con { $right } su { $answered } giuste: { $card }
daily-yesterday =
    { $players ->
        [one] **Ieri,** con una persona:
       *[other] **Ieri,** con { $players } persone:
    }
daily-rank = Per ora sei in **posizione { $rank } su { $players }**.
daily-closes = ⏱️ Chiude { $relative }
daily-button-play = Gioca la sfida del giorno
daily-button-share = Condividi il risultato
daily-button-yesterday = Classifica di ieri

## Schedules

schedule-heading = **Quiz in programma**
schedule-none = Nessun quiz è in programma. Fissane uno con `/quiz programma` e l’opzione `quando`.
schedule-once = Una volta: { $time }
schedule-weekly = Ogni settimana, il prossimo: { $time }
schedule-cancel = Annulla un quiz in programma
schedule-zone = Gli orari che scrivi valgono nel fuso del server, { $zone }. Si cambia con `/configura`.
schedule-planned = Il quiz è in programma.
schedule-cancelled = Quel quiz è annullato.
schedule-gone = Quel quiz è già iniziato o è stato annullato.
schedule-skipped = Un quiz in programma qui è saltato.

## Refusals

refused-quiz-late = Troppo tardi: quella carta era chiusa, quindi questo clic non conta. La prossima appare nel canale.
refused-quiz-paused = Il quiz è in pausa, quindi questo clic non conta. Rispondi quando riprende.
refused-quiz-closed = Questo quiz è chiuso, quindi non è cambiato nulla. Premi **La mia posizione** sotto il risultato.
refused-quiz-answered = Quel pulsante era per un’altra carta, quindi non è cambiato nulla. Ecco a che punto sei.
refused-quiz-moved-on = Il quiz è già andato avanti, quindi non è stato saltato nulla.
refused-quiz-still-open = La classifica esce alla chiusura del quiz. Riprova allora.
refused-quiz-gone = Quel quiz non è più conservato. Prova `/daily` o `/quiz diretta`.
refused-quiz-clock = Una carta in diretta dura da 5 secondi a 10 minuti, e «{ $typed }» non va bene. Prova `30s` o `2m`.
refused-quiz-closes = Un quiz libero resta aperto da 1 ora a 14 giorni, e «{ $typed }» non va bene. Prova `24h` o `7 giorni`.
refused-quiz-too-few-cards = Con quella iniziale servono { $needed } carte e i mazzi ne hanno { $cards }. Riduci `carte` o aggiungi `mazzi`.
refused-quiz-curators-only = Qui i quiz li avvia chi gestisce il server o ha il ruolo scelto per questo. Chiedi a loro, o gioca a `/daily`.
refused-daily-closed = La sfida di quel giorno è chiusa. `/daily` apre quella di oggi.
refused-daily-unfinished = Prima finisci la sfida di oggi: `/daily` riprende da dove eri.
refused-daily-shared = Hai già condiviso questo risultato. Domani `/daily` ha una nuova sfida.
refused-quiz-played-before = Ci hai già giocato prima di cancellare i tuoi dati, quindi un secondo tentativo non può contare. Puoi giocare al prossimo.
refused-daily-reminder-no-dms = Il promemoria arriva per DM, e li hai disattivati. Premi **Consenti i messaggi diretti** in `/io`, poi riprova.
refused-schedule-curators-only = I quiz li programma chi gestisce il server o ha il ruolo scelto con `/configura`. Chiedi a loro.
refused-schedule-when = Indica quando inizia il quiz con l’opzione `quando`, ad esempio `venerdì 20:00`.
refused-schedule-unreadable = Non riesco a leggere «{ $typed }» come orario d’inizio. Scrivi ad esempio `tra 2 ore`, `venerdì 20:00` o `2031-05-16 20:00`.
refused-schedule-range = «{ $typed }» è già passato o dista più di un anno. Scegli un momento nei prossimi dodici mesi.
refused-schedule-wrong-time = L’opzione `tempo` vale per un quiz in diretta, `durata` per uno libero. Togli quella che non serve.
refused-schedule-full = Un server può programmare al massimo { $max } quiz. Prima annullane uno: `/quiz programma` li elenca.
refused-schedule-missed = Non è potuto iniziare entro un’ora, perché nel canale c’era un’altra partita o io ero offline o in sovraccarico. `/quiz diretta` ne avvia uno adesso.

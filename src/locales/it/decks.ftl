## The command

cmd-deck = I mazzi con cui puoi giocare, e quelli di questo server
    .name = mazzo
cmd-deck-list = Sfoglia i mazzi e i temi, e avvia una partita su un tema
    .name = elenco
cmd-deck-info = Guarda dimensione, categorie e secoli di un mazzo
    .name = info
cmd-deck-upload = Crea un mazzo da un foglio di calcolo con eventi e date
    .name = carica
cmd-deck-template = Ricevi un piccolo foglio da riempire con i tuoi eventi
    .name = modello
cmd-deck-export = Scarica un mazzo di questo server, con le soluzioni
    .name = esporta
cmd-deck-delete = Elimina un mazzo di questo server
    .name = elimina
cmd-deck-reports = Leggi che cosa è stato segnalato qui sulle carte
    .name = segnalazioni
cmd-deck-deck = Quale mazzo
    .name = mazzo
cmd-deck-file = XLSX, ODS, CSV, testo, JSON o YAML, oppure uno ZIP con foto; fino a 10 MB
    .name = file
cmd-deck-name = Il nome del mazzo (di norma quello del file). Un mazzo omonimo si può integrare o sostituire
    .name = nome

## Lists

deck-list = Mazzi
deck-cards =
    { $cards ->
        [one] 1 carta
       *[other] { $cards } carte
    }
deck-listed =
    { $name } ({ $id }) · { deck-cards }{ $origin ->
        [server] {" "}· di questo server
       *[other] {""}
    }
deck-list-hint = `/mazzo info` dice di più su un mazzo. `/mazzo nuovo` e `/mazzo carica` ne aggiungono uno al server.
deck-quota = Mazzi di questo server: { $decks } su { $mostDecks }, { $size } MB su { $mostSize }.
deck-quota-passing = Di questi, { $size } MB restano per un po’ per anteprime, annullamento e partite recenti.
deck-size =
    { deck-cards }{ $photos ->
        [0] {""}
        [one] , 1 foto
       *[other] , { $photos } foto
    }
deck-categories = Categorie: { $categories }
deck-more-categories = { $count } in più
deck-range = Periodo: { $range }
deck-prehistory = preistoria
deck-languages =
    { $count ->
        [one] Lingua
       *[other] Lingue
    }: { $languages }
deck-is-by-day = Si gioca al giorno esatto: contano anche mesi e giorni.

## Uploading

deck-template = Apri il file in un foglio di calcolo e scrivi i tuoi eventi al posto degli esempi. Servono solo le prime due colonne. Poi invialo con `/mazzo carica`.
deck-preview = Anteprima: { $name }
deck-unusable = Da questo file non è uscita nessuna carta
deck-try-template = Non è stato salvato nulla. `/mazzo modello` ti dà un file che funziona.
deck-column =
    { $role ->
       *[front] Fronte
        [date] Data
        [note] Nota
    }: { $column }
deck-column-choose = scegli una colonna
deck-column-none = nessuna
deck-written = da «{ $written }»
deck-reading-again = Rileggo il file…
deck-no-problems = Non ho trovato problemi.
deck-problems = **Errori: { $errors }. Avvisi: { $warnings }.**
deck-problem =
    { $severity ->
        [error] Errore
       *[warning] Avviso
    }{ $where ->
        [line] {" "}alla riga { $line }
       *[file] {""}
    }: { $text }
deck-problems-in-file = Questo file li elenca tutti ({ $count }):
deck-problems-name = problemi
deck-good-rows = Le righe con un errore restano fuori.
deck-by-day-offer = Con **Salva** conta solo l’anno (in Chronology, il decennio prima del 1700). Con **Salva al giorno esatto**, la data precisa.
deck-button-save = Salva
deck-button-save-by-day = Salva al giorno esatto
deck-button-cancel = Annulla
deck-cancelled = Non è stato salvato nulla.
deck-saved = Il mazzo { $name } è salvato ({ deck-cards }).
deck-button-play = Gioca: { $game }
deck-button-quiz = Avvia un quiz in diretta
deck-how-to-play =
    Partita: `{ $command }`
    In classe: `/quiz diretta mazzi:{ $id }`
    Per casa: `/quiz libero mazzi:{ $id }`
deck-too-small = Ha troppo poche carte per una partita da solo. Mescolalo con un altro mazzo: `/chronology mazzi:{ $id },chronology`.

## Looking after decks

deck-needs-manager = Serve il permesso **Gestire il server**. Chiedi a chi ce l’ha: con `/configura` può anche indicare un ruolo per questo.
deck-needs-role = Serve il permesso **Gestire il server** o il ruolo { $role }. Chiedi a chi ha uno dei due.
deck-exported = Ecco { $name }, con le soluzioni. Modifica il file e caricalo con lo stesso nome per sostituire il mazzo.
deck-delete-question = Eliminare { $name } ({ deck-cards }) per sempre? Le partite in corso continuano a usarlo. `/mazzo esporta` te ne dà prima una copia.
deck-button-delete = Elimina il mazzo
deck-deleted = Il mazzo { $name } è eliminato. Le partite in corso continuano a usarlo.
deck-reports = Carte segnalate ({ $count })
deck-no-reports = Qui nessuno ha segnalato una carta. Si fa con **Segnala una carta**, una volta che è scoperta.
deck-reports-hint = Le segnalazioni sui mazzi che non sono di questo server arrivano anche a chi gestisce il bot.

refused-download-failed = Non sono riuscito a ottenere il file da Discord. Caricalo di nuovo.
refused-upload-gone = Questa anteprima è già stata salvata o annullata, oppure è scaduta: non è cambiato nulla. `/mazzo elenco` mostra ciò che è salvato.
refused-upload-changed = Nel frattempo questa anteprima è cambiata. Riguardala o carica di nuovo il file.
refused-column-changes = Le colonne di un’anteprima si possono cambiare { $limit } volte. Carica di nuovo il file per continuare.
refused-deck-gone = Questo mazzo è già stato eliminato.
refused-not-own-deck = «{ $deck }» non è un mazzo di questo server. `/mazzo elenco` mostra quali lo sono.
refused-export-too-large = L’esportazione supera i { $limit } MB che Discord accetta qui. Usa il file che avevi caricato.
refused-quota-decks = Un server può tenere { $limit } mazzi, e questo è pieno. Eliminane uno con `/mazzo elimina`, o carica con il nome di uno di essi per sostituirlo.
refused-quota-size = I mazzi di un server possono occupare { $limit } MB, e così sarebbero { $needed }. Eliminane uno con `/mazzo elimina` e termina le partite che lo usano, o usa meno foto. Un’anteprima conta per un’ora, l’annullamento per un giorno e le carte di una partita finita per un mese.

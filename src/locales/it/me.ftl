cmd-me = Il tuo fuso orario, le ore di silenzio e gli avvisi; esporta o cancella i tuoi dati
    .name = io
cmd-me-time-zone = Scrivi la tua città, il tuo paese o il tuo fuso orario
    .name = fuso-orario
cmd-me-quiet-hours = Fino a 12 ore al giorno senza avvisi, per esempio 22-8, 22:30-07:00 o nessuna
    .name = ore-di-silenzio
cmd-me-notices = Mano e avvisi di turno con un messaggio diretto, o nessun messaggio diretto
    .name = avvisi
notices-dm = Con un messaggio diretto
notices-mention = Con una menzione nel canale, senza messaggi diretti

me-title = Le tue impostazioni
me-saved = Impostazioni salvate
me-zone = **Fuso orario:** { $zone } ({ $time })
me-no-zone = **Fuso orario:** non impostato
me-quiet = **Ore di silenzio:** { $hours }
me-no-quiet = nessuna
me-notices = **Avvisi di turno nei server:** { $notices }
me-text-only = **Immagini:** nessuna in ciò che vedi solo tu
me-quiet-needs-zone = Le tue ore di silenzio valgono solo se conosco il tuo fuso orario.
me-hint = Queste impostazioni valgono ovunque. Nelle ore di silenzio le partite lente non suonano e il tuo tempo resta fermo.
me-field-time-zone = Fuso orario
me-field-quiet-hours = Ore di silenzio

refused-time-zone-unknown = Non so a quale fuso orario corrisponda «{ $typed }». Scrivi una grande città vicina, oppure scrivi un fuso come `Europe/Rome`.
refused-quiet-unreadable = Non riesco a leggere «{ $typed }» come ore di silenzio. Scrivi per esempio `22-8`, `22:30-07:00` o `nessuna`.
refused-quiet-too-long = Le ore di silenzio sono al massimo 12 al giorno, e { $hours } dura di più. Prova con `22-8`.

usual-cities = Roma, Zurigo, Londra, Berlino, Parigi, New York, Los Angeles, Buenos Aires, São Paulo, Tokyo, Sydney
city-names = Roma = Rome, Milano = Milan, Napoli = Naples, Torino = Turin, Firenze = Florence, Venezia = Venice, Genova = Genoa, Zurigo = Zürich, Ginevra = Geneva, Londra = London, Parigi = Paris, Berlino = Berlin, Lisbona = Lisbon, Atene = Athens, Mosca = Moscow, Pechino = Beijing

privacy-title = Privacy
privacy-summary =
    Conservo il tuo ID Discord, il nome visualizzato, la lingua, le impostazioni, le partite e i risultati. Non leggo mai i tuoi messaggi.
    Una partita finita resta per 30 giorni. Risultati e impostazioni restano finché non li cancelli.
    Tutti i dati di un server spariscono 30 giorni dopo la mia rimozione; quelli di un DM o di un gruppo privato, dopo 90 giorni senza giocare.
    Contro lo spam conto, per un giorno al massimo, alcune tue azioni, come aprire partite. Questi contatori non vengono né esportati né cancellati.
button-times = Fuso e ore di silenzio
button-stats = Le mie statistiche
button-export = Esporta i miei dati
button-notices-dm = Consenti i messaggi diretti
button-notices-mention = Ferma i DM
button-text-only = Solo testo
button-pictures = Mostra le immagini
button-erase = Cancella i miei dati
button-confirm-erase = Sì, cancella tutto
button-keep-data = Tieni i miei dati
export-ready = Ecco i tuoi dati di tutti i server e le chat. Mancano le statistiche delle partite in corso e i contatori contro lo spam, che durano al massimo un giorno.
erase-title = Cancellare i tuoi dati?
erase-warning =
    Verranno cancellati impostazioni, statistiche, punteggi, serie e risposte ai quiz **in tutti i server e le chat**, e il tuo nome sparirà dalle vecchie partite. Lascerai le partite in corso.
    I messaggi già presenti in una chat restano lì. **Non si può annullare.**
erase-begun = Sto cancellando i tuoi dati. Può volerci qualche minuto.
erase-done = I tuoi dati sono stati cancellati. Se giochi di nuovo, riparti da zero.
erase-later = I tuoi dati non sono ancora stati cancellati del tutto. Continuerò a provare finché non lo saranno; non devi fare altro.
privacy-busy = Sto ancora lavorando alla tua ultima richiesta. Aspetta che sia finita.

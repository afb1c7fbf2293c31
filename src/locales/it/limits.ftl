refused-limit-person = Il tuo limite è di { $most } { $what } in { $period }. Riprova { $retryAt }.
refused-limit-home = Qui il limite è di { $most } { $what } in { $period }. Riprova { $retryAt }.
refused-open-quizzes-person = Qui puoi avere { $most } quiz liberi aperti. Terminane uno, o riprova { $retryAt }.
refused-open-quizzes-home = Un server può avere { $most } quiz liberi aperti. Riprova { $retryAt }.
refused-files-waiting = Ci sono troppi file in attesa. Riprova { $retryAt }.

limited-games = nuove partite, quiz e stagioni
limited-streaks = partite di Streak
limited-threads = nuovi thread
limited-posts = messaggi del bot
limited-changes = modifiche
limited-reports = segnalazioni
limited-uploads = caricamenti
limited-photos = foto
limited-exports = esportazioni
limited-own-data = esportazioni dei tuoi dati

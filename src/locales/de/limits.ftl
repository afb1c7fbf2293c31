refused-limit-person = Dein Limit: { $most } { $what } in { $period }. Versuch es { $retryAt } wieder.
refused-limit-home = Das Limit hier: { $most } { $what } in { $period }. Versuch es { $retryAt } wieder.
refused-open-quizzes-person = Du kannst hier { $most } offene Quiz zugleich haben. Beende eines oder versuch es { $retryAt } wieder.
refused-open-quizzes-home = Ein Server kann { $most } offene Quiz zugleich haben. Versuch es { $retryAt } wieder.
refused-files-waiting = Es warten zu viele Dateien. Versuch es { $retryAt } wieder.

limited-games = neue Spiele, Quiz und Saisons
limited-streaks = Streak-Spiele
limited-threads = neue Threads
limited-posts = Bot-Beiträge
limited-changes = Änderungen
limited-reports = Meldungen
limited-uploads = Uploads
limited-photos = Fotos
limited-exports = Exporte
limited-own-data = Exporte deiner Daten

refused-limit-person = Ta limite est de { $most } { $what } en { $period }. Réessaie { $retryAt }.
refused-limit-home = Ici, la limite est de { $most } { $what } en { $period }. Réessaie { $retryAt }.
refused-open-quizzes-person = Tu peux avoir ici { $most } quiz libres ouverts. Termines-en un, ou réessaie { $retryAt }.
refused-open-quizzes-home = Un serveur peut avoir { $most } quiz libres ouverts. Réessaie { $retryAt }.
refused-files-waiting = Trop de fichiers attendent. Réessaie { $retryAt }.

limited-games = nouvelles parties, quiz et saisons
limited-streaks = parties de Streak
limited-threads = nouveaux fils
limited-posts = messages du bot
limited-changes = modifications
limited-reports = signalements
limited-uploads = envois de fichier
limited-photos = photos
limited-exports = exports
limited-own-data = exports de tes données

## A deck's results

cmd-deck-results = Voir quelles cartes d’un paquet du serveur sont le plus souvent mal placées
    .name = résultats
results-none = { $name } n’a pas encore de résultats. Une partie ou un quiz compte une fois terminé.
results-summary = Parties et quiz : { $games } · Réponses : { $answers }
results-title = Le plus souvent mal placées
results-no-misses = Personne n’a mal placé de carte.
results-early = Trop tôt
results-late = Trop tard
results-share = Fausses (%)
results-count = { $misses } sur { $answers }
results-file = resultats
results-misses =
    Ratée { $misses } fois sur { $answers }, { $lean ->
        [early] trop tôt
        [late] trop tard
        [mostly-early] surtout trop tôt
        [mostly-late] surtout trop tard
       *[both] autant trop tôt que trop tard
    }

## Reserved decks

refused-deck-reserved = « { $name } » est réservé : seuls ceux qui gèrent les paquets peuvent lancer une partie avec lui. Demande-leur, ou choisis d’autres `paquets`.
refused-deck-in-quiz = « { $name } » est réservé tant qu’un quiz l’utilise. Attends sa fin, ou choisis d’autres cartes avec `paquets`.
refused-deck-empty = « { $name } » n’a pas encore de cartes. `/paquet modifier` en ajoute.

## A quiz in class

cmd-quiz-private = Garder le classement privé : chacun voit son rang, et l’hôte voit tout
    .name = classement-privé
quiz-ranking-private = Le classement est privé. Joueurs : { $players }.
quiz-hardest = **Les cartes les plus dures**
quiz-stays-hidden = Personne n’a répondu : cette carte reste cachée.
quiz-in-date-order =
    ⚠️ Ces cartes sont classées par date : « { $first ->
        [oldest] Après
       *[newest] Avant
    } » gagne toujours. Omets `ordre` pour les mélanger.
progress-button-show = Qui a fini
progress-summary = **Ont fini : { $finished }** · En cours : { $begun }
progress-begun = { $name } : { $answered } sur { $cards }
practice-button-start = Revoir mes erreurs
practice-question = **Entraînement**, encore { $left }. Où va-t-elle ?
practice-right = ✅ **Juste !**
practice-wrong = ❌ **Faux.** Elle reviendra.
practice-done = Tu les as toutes placées. Tes points ne changent pas.
refused-no-misses = Tu n’as mal placé aucune carte dans ce quiz : il n’y a rien à revoir.
refused-practice-deck-reserved = « { $name } » est réservé. Tu pourras réviser quand une personne qui gère les paquets aura choisi **Ouvrir à tous** dans `/paquet modifier`.
refused-practice-deck-in-quiz = « { $name } » est réservé tant qu’un quiz l’utilise. Tu pourras réviser ensuite.

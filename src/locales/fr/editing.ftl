## Commands

cmd-deck-new = Créer un paquet vide et saisir ses cartes ici
    .name = nouveau
cmd-deck-new-name = Le nom du paquet
    .name = nom
cmd-deck-edit = Ajouter, corriger ou retirer des cartes d’un paquet du serveur, ou le réserver
    .name = modifier
cmd-deck-search = Seulement les cartes qui ont ces mots ou cette date
    .name = recherche

## A deck and its cards

edit-empty = Ajoute la première carte. Il en faut quatre pour un quiz.
edit-found = « { $search } » : { deck-cards }
edit-show-card = Voir ou retirer une carte
edit-last =
    Dernière modification : { $kind ->
        [add] ajout de « { $card } »
        [edit] correction de « { $card } »
        [remove] retrait de « { $card } »
        [upload] un import
        [days] la prise en compte des jours
       *[undo] annulée
    }
edit-is-reserved = 🔒 réservé
edit-is-by-day = les jours comptent
edit-now-reserved = 🔒 Les autres n’y jouent plus que dans les parties que tu lances, et ne peuvent pas le réviser.
edit-saved = ✅ Enregistrée dans { $name } ({ deck-cards }).
edit-day-unused = Ici, seules les années comptent, sauf si tu choisis **Compter les jours** sous **Toutes les cartes**.
edit-not-saved = **La carte n’est pas encore enregistrée.**
edit-button-add = Ajouter une carte
edit-button-edit = Modifier
edit-button-open = Modifier le paquet
edit-button-search = Chercher
edit-button-all = Toutes les cartes
edit-button-undo = Défaire
edit-button-redo = Rétablir
edit-button-remove-card = Retirer la carte
edit-button-remove-photo = Retirer la photo
edit-button-days = Compter les jours
edit-button-years = Années seules
edit-button-reserve = Réserver
edit-button-release = Ouvrir à tous
edit-button-retry = Retour au formulaire
edit-button-fix = Corriger la carte

## Forms

edit-title-card = Modifier la carte
edit-field-text = Événement
edit-field-date = Date
edit-field-note = Note
edit-field-category = Catégorie
edit-field-photo = Photo
edit-date-examples = 1492, 44 av. J.-C., 1914–1918, 20 juillet 1969
edit-photo-stays = Laisse vide pour ne pas changer la photo.
edit-search-for = Des mots ou une date

## An upload under a deck's name

edit-exists = Ce serveur a déjà { $name } ({ deck-cards }).
edit-adding = **Le compléter** : ajouts { $added }, modifications { $changed }, aucun retrait.
edit-replacing = **Le remplacer** : ajouts { $added }, modifications { $changed }, retraits { $removed }.
edit-upload-undo = Les deux peuvent être défaits.
edit-changed-meanwhile = ⚠️ Rien n’est encore enregistré : le paquet a changé depuis l’aperçu.
edit-button-add-to = Le compléter
edit-button-replace = Le remplacer
edit-button-replace-by-day = Le remplacer au jour près

## Refusals

refused-deck-exists = Ce serveur a déjà « { $name } ». Ouvre-le avec `/paquet modifier`, ou choisis un autre nom.
refused-deck-newer = Le paquet a changé depuis ce bouton : il n’a pas été supprimé. `/paquet supprimer` repose la question.
refused-deck-changed = Il y a eu une autre modification depuis : rien n’a été fait. Voici le paquet tel qu’il est.
refused-undo-gone = Une modification peut être défaite pendant un jour, et celle-ci est plus ancienne. Modifie plutôt les cartes.
refused-deck-full = Un paquet contient au plus { $limit } cartes. Retires-en, ou crée un autre paquet.
refused-deck-photos-full = Un paquet contient au plus { $limit } photos. Retires-en, ou crée un autre paquet.
refused-photo-too-large = La photo dépasse { $limit } Mo. Choisis-en une plus petite.
refused-card-problem = { $problem }
refused-card-no-text = La carte n’a pas de texte. Écris ce qui s’est passé.
refused-card-twice = Le paquet a déjà « { $card } ». Formule celle-ci autrement, ou modifie l’autre.
refused-card-clash = Quelqu’un vient de modifier cette carte. { $field } : « { $theirs } ». Renvoie le formulaire pour mettre ta version à la place.
refused-card-removed = Quelqu’un vient de retirer cette carte. Renvoie le formulaire pour la rajouter.
refused-card-gone = Cette carte n’est plus dans le paquet. `/paquet modifier` montre les autres.
refused-card-draft-gone = Ce formulaire a été gardé une heure. Copie ton texte du message dans un nouveau.

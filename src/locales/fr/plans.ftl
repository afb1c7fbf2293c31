## Planning a quiz

cmd-quiz-title = Son nom, par exemple Le quiz du vendredi
    .name = titre
cmd-quiz-rotate = Un thème différent chaque semaine : une liste comme Rome, Japon, espace, ou tous
    .name = rotation
cmd-quiz-ping = Un rôle à mentionner au départ
    .name = mention
cmd-quiz-event = L’afficher dans les événements du serveur, visibles de tous (par défaut : oui)
    .name = événement
plan-events-hint = Pour qu’il figure dans les événements du serveur, [autorise-moi à en créer]({ $link }), puis relance `/quiz programmer` sans option.
plan-will-be-skipped = N’aura pas lieu.
plan-warning-channel =
    { $count ->
        [one] ⚠️ Un quiz programmé n’aura pas lieu, car son salon est fermé aux jeux :
       *[other] ⚠️ { $count } quiz programmés n’auront pas lieu, car leurs salons sont fermés aux jeux :
    }
plan-warning-deck =
    { $count ->
        [one] ⚠️ Un quiz programmé utilise ce paquet et n’aurait pas lieu :
       *[other] ⚠️ { $count } quiz programmés utilisent ce paquet et n’auraient pas lieu :
    }

## Calling people

plan-weekly = Chaque semaine
plan-rotates = Un nouveau thème chaque semaine. Ensuite : { $theme }
plan-cancelled = Annulé : { $name }, { $time }.
plan-call-live = ⏰ { $name } : ça va commencer !
plan-call-open = ⏰ { $name } : à vous de jouer !
plan-button-remind = Me le rappeler
plan-button-forget = Ne plus me le rappeler
plan-reminder-once = ⏰ Je te mentionnerai ici quand il commencera.
plan-reminder-weekly = ⏰ Je te mentionnerai ici chaque semaine quand il commencera.
plan-reminder-off = Je ne te rappellerai pas ce quiz.

## Refusals

refused-plan-gone = Ce quiz a déjà commencé ou a été annulé.
refused-plan-channel-closed = Son salon est fermé aux jeux dans `/configurer`.
refused-plan-deck-gone = Son paquet a été supprimé.
refused-plan-too-few = Il lui faut { $needed } cartes, et il n’en a que { $cards }.
refused-reminders-full = Je peux rappeler un quiz à { $max } personnes au plus, et ce nombre est atteint.
refused-ping-not-yours = Tu ne peux pas mentionner « { $role } » ici, donc je ne le ferai pas. Choisis un rôle que tout le monde peut mentionner.
refused-ping-not-mine = Je ne peux pas mentionner « { $role } » ici. Choisis un rôle que tout le monde peut mentionner, ou autorise-moi à mentionner tous les rôles dans ce salon.
refused-rotation-clash = `rotation` remplace `thème` et répète le quiz chaque semaine. Retire `thème` et `hebdomadaire`.
refused-rotation-short = Donne à `rotation` au moins deux thèmes, séparés par des virgules, ou `tous`.
refused-rotation-too-few = Avec ces options, « { $theme } » a { deck-cards }, et il en faut { $needed } pour le quiz. Retire ce thème ou élargis les autres options.
refused-rotation-none-fit = Avec ces options, moins de deux thèmes ont assez de cartes. Baisse `cartes` ou élargis les autres options.

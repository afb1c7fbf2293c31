cmd-season = Une course aux points qui se termine par un titre
    .name = saison
cmd-season-standings = Qui mène la saison, et où tu en es
    .name = classement
cmd-season-history = Les saisons passées et le panthéon
    .name = historique
cmd-season-start = Lancer une saison et l’annoncer dans ce salon
    .name = lancer
cmd-season-end = Terminer la saison et publier son podium
    .name = terminer
cmd-season-name = Le nom de la saison
    .name = nom
cmd-season-ends = Sa durée ou son dernier jour, comme 6 semaines ou 2031-03-31 (par défaut : sans fin)
    .name = fin
cmd-season-monthly = Finir avec chaque mois, puis recommencer
    .name = mensuelle
cmd-season-games = Ce qui compte (par défaut : tout)
    .name = jeux
cmd-season-own-decks = Compter aussi les paquets du serveur, pour qui ne peut pas lire leurs réponses
    .name = paquets-du-serveur
cmd-season-role = Le rôle qui revient à la première place
    .name = rôle
season-games-all = Tout
season-games-quizzes-and-daily = Les quiz et le défi du jour
season-games-daily = Seulement le défi du jour
season-games-quizzes = Seulement les quiz
season-games-games = Chronology et Anno Domini
season-games-chronology = Seulement Chronology
season-games-annodomini = Seulement Anno Domini

season-begun = 🏆 Une saison commence : { $season }
season-ends = Elle se termine { $relative }, le { $time }.
season-open-ended = Sa fin n’est pas encore fixée.
season-ended = Elle s’est terminée le { $time }.
season-prize = La première place reçoit { $role }.
season-scoring-daily = Le défi du jour rapporte 1 point par carte juste, après minuit.
season-scoring-weekly =
    Chaque semaine, { $counts ->
        [quizzes] ton meilleur quiz rapporte
        [games] ta meilleure partie rapporte
        [chronology] ta meilleure partie de Chronology rapporte
        [annodomini] ta meilleure partie d’Anno Domini rapporte
       *[all] ton meilleur quiz et ta meilleure partie rapportent chacun
    } { $each } points par personne battue (moins en grand groupe, et { $most } au plus en tout).
season-own-decks = Les paquets du serveur comptent, sauf pour qui s’en occupe et pour son équipe.
season-no-points = Personne n’a encore de points.
season-won =
    { $count ->
        [one] 🏆 { $champions } remporte { $season } !
       *[other] 🏆 { $champions } se partagent le titre de { $season } !
    }
season-over-empty = { $season } est finie, et personne n’a marqué.
season-role-given = Le rôle { $role } accompagne le titre.
season-next = En cours : { $season }.
season-podium-alt = Le podium de { $season }, tel qu’il figure dans le message
season-titles = Le plus de titres : { $titles }
season-open = Ouvrir une saison
season-no-history = Aucune saison ne s’est encore terminée ici. `/classement` a les mois passés.
season-live-note = Ce message se met à jour tout seul.
season-live-posted = Publié. Le message suit cette saison et les suivantes, jusqu’à ce que tu le supprimes.
season-started = La saison a commencé.
season-daily-left-out = Le défi du jour ne rapporte aucun point tant qu’il puise dans des paquets que cette saison ne compte pas. Change les paquets par défaut dans `/configurer`, ou recommence avec `paquets-du-serveur`.
season-not-started = Aucune saison n’a été lancée. Choisis un autre rôle, ou aucun.
season-not-posted = Discord ne me laisse pas écrire ici. Vérifie mes permissions et AutoMod.
season-end-question = Terminer { $season } maintenant ? Son podium sera publié, et le défi d’aujourd’hui n’y comptera plus.
season-done-now = La saison est terminée. Son podium suit dans l’heure, là où elle a été annoncée.
season-done-last = Ce mois se joue jusqu’au bout, et aucune saison ne suivra.
season-button-standings = Classement
season-button-running = Saison
season-button-final = Classement final
season-button-history = Panthéon
season-button-live = Publier et tenir à jour
season-button-role = Donner le rôle
season-button-end = Oui, la terminer
season-button-last = Terminer après ce mois
season-button-keep = La laisser continuer

role-gone = Le rôle de la saison a été supprimé.
role-not-givable = Discord ne laisse personne attribuer { $role }.
role-moderates = Je n’attribue pas { $role } : ce rôle peut modérer le serveur ou un salon, ou animer les quiz.
role-beyond-you = Tu ne pourrais pas attribuer { $role } toi-même : il faut **Gérer les rôles** et un rôle plus élevé.
role-no-permission = Pour attribuer { $role }, il me faut **Gérer les rôles**. Une personne qui gère le serveur peut [l’autoriser]({ $link }).
role-beyond-me = Je ne peux pas attribuer { $role }, qui est au-dessus de mon rôle. Place le mien plus haut dans les paramètres du serveur.
role-refused = Discord ne m’a pas laissé transmettre { $role }.

refused-no-season = Ce serveur n’a pas encore eu de saison. Une personne qui le gère peut utiliser `/saison lancer`.
refused-no-season-running = Cette saison est finie, ou aucune n’est en cours. `/saison lancer` en ouvre une.
refused-season-running = Une saison est déjà en cours. Termine-la d’abord avec `/saison terminer`.
refused-season-curators-only = Les saisons sont gérées par les personnes qui gèrent le serveur et le rôle qu’elles ont choisi. Demande-leur.
refused-season-no-name = Une saison a besoin d’un nom. Écris-le dans `nom`.
refused-season-monthly-with-end = Une saison mensuelle se termine avec son mois. Retire `fin` ou `mensuelle`.
refused-season-end-unreadable = Je ne comprends pas « { $typed } » comme une fin. Écris par exemple `6 semaines`, `2031-03-31` ou `31.3.2031 20:00`.
refused-season-end-range = Une saison dure d’une heure à un an, et « { $typed } » sort de ces limites. Essaie `6 semaines`.
refused-season-not-latest = Une autre saison s’est terminée depuis, donc celle-ci n’attribue plus son rôle.

## Commands

cmd-quiz = Un quiz auquel tout le serveur peut jouer en même temps
    .name = quiz
cmd-quiz-live = Lancer un quiz en direct : tout le monde place la même carte en même temps
    .name = direct
cmd-quiz-open = Ouvrir un quiz libre, que chacun joue en privé et à son rythme
    .name = libre
cmd-quiz-schedule = Programmer un quiz dans ce salon. Sans option : voir et annuler les quiz prévus
    .name = programmer
cmd-quiz-cards = Cartes à placer (10 par défaut)
    .name = cartes
cmd-quiz-clock = Temps par carte en direct, de 5s à 10m (30s par défaut)
    .name = chrono
cmd-quiz-closes = Durée d’ouverture d’un quiz libre, de 1h à 14 jours (24h par défaut)
    .name = durée
cmd-quiz-order = Mélangées (par défaut) ou dans l’ordre de ton propre paquet
    .name = ordre
cmd-quiz-when = Dans le fuseau du serveur, par exemple vendredi 20h30, 25 décembre 20h ou dans 2 heures
    .name = quand
cmd-quiz-weekly = Le répéter chaque semaine
    .name = hebdomadaire
cmd-quiz-kind = En direct (par défaut) ou libre
    .name = type
cmd-daily = Jouer au défi du jour : huit cartes, les mêmes pour tout le monde ici
    .name = daily
quiz-order-shuffled = Mélangées
quiz-order-deck = Dans l’ordre du paquet
quiz-kind-live = En direct
quiz-kind-open = Libre, chacun à son rythme

## The board

quiz-name = Quiz
quiz-alert = Un quiz en direct va commencer. Tout le monde peut jouer.
quiz-rules =
    ## Quiz
    Tout le monde construit la même frise. Pas d’inscription : **qui répond joue.**
    1. **Place la carte** avant, entre ou après les autres. À année égale, les deux côtés sont justes.
    2. **Elle est révélée** et prend sa vraie place : les écarts se resserrent.
    3. **Une bonne réponse rapporte** autant de points qu’il y avait d’emplacements. La vitesse ne compte pas, et les ex æquo partagent leur rang.
    {""}
    {""}**En direct :** chacun répond en secret et peut changer d’avis jusqu’à la fin du temps. **Libre :** tu joues une seule fois, en privé, et tu peux faire une pause. Le classement paraît à la clôture.
    -# Commence avec `/quiz direct` ou `/quiz libre`. `/daily` est le défi du jour.
quiz-settings-live = en direct, { $time } par carte
quiz-settings-open = libre, ouvert pendant { $time }
quiz-intro-live =
    ### Un quiz en direct de { $cards } cartes
    Qui répond joue. Place chaque carte dans la frise : les dernières rapportent plus, et la vitesse ne compte pas.
quiz-intro-open =
    ### Un quiz libre de { $cards } cartes
    Appuie sur **Jouer** pour placer chaque carte dans la frise. Tu joues une seule fois, en privé, et tu peux faire une pause.
quiz-hosted = Hôte : { $host } · Cartes : { $decks }
quiz-closes = ⏱️ Clôture { $relative }, le { $time }.
quiz-first-card = ⏱️ Première carte { $relative }.
quiz-next-card = ⏱️ Carte suivante { $relative }.
quiz-final-ranking = ⏱️ Classement final { $relative }.
quiz-question = **Carte { $number } sur { $cards }**, pour { $points } points. Où va-t-elle ?
quiz-answers =
    { $count ->
        [0] Pas encore de réponse.
        [one] Une réponse pour l’instant.
       *[other] { $count } réponses pour l’instant.
    }
quiz-counting = ⏱️ Le temps est écoulé.
quiz-status-paused = ⏸️ **Le quiz est en pause.** L’hôte peut le reprendre.
quiz-revealed = Carte { $number } : { $card }
quiz-how-many-right =
    { $answers ->
        [0] Personne n’a répondu.
       *[other] Bonnes réponses, à { $points } points : **{ $right } sur { $answers }**
    }
quiz-votes = { $count } × { $gap }
quiz-the-cards = **Les cartes du quiz**
quiz-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
quiz-players =
    { $players ->
        [0] Personne n’a joué.
        [one] **Classement** (une personne)
       *[other] **Classement** ({ $players } personnes)
    }
quiz-leader = { $rank }. { $name } : { quiz-points }
quiz-more-tied = et encore { $count } avec { quiz-points }
quiz-over = Le quiz est terminé.
quiz-closed = Le quiz est clos.
quiz-unanswered = Personne n’a répondu à { $cards } cartes de suite, le quiz s’est donc arrêté.
quiz-ended-early = Le quiz a été arrêté avant la fin.
quiz-many-winners = 🏆 Égalité : tous les premiers gagnent !
quiz-button-play = Jouer
quiz-button-own-language = Lire la carte en français
quiz-button-gaps = Choisir un emplacement
quiz-button-skip = Passer à la suite
quiz-button-end = Terminer le quiz
quiz-button-end-now = Terminer maintenant
quiz-button-rank = Mon rang
quiz-button-csv = Résultats en CSV

## Private answers

quiz-confirmed = Ta réponse à la carte { $number } : **{ $gap }**. Tu peux la changer jusqu’à la fin du temps.
quiz-right = ✅ **Juste !** Tu marques { $points } points.
quiz-wrong = ❌ **Raté.** Tu as répondu « { $gap } ».
quiz-finished = Tu as terminé
quiz-score = { $right } sur { $cards } · **{ quiz-points }**
quiz-ranking-comes = Le classement paraît à la clôture du quiz, { $relative }.
quiz-own-rank = Tu es au **rang { $rank } sur { $players }**.
quiz-no-rank = Tu n’as pas de rang ici, car aucune de tes réponses n’a été comptée.
quiz-really-end = Terminer le quiz pour tout le monde ? Les points acquis feront le classement final.
quiz-shuffled-anyway = Les cartes sont mélangées : les paquets fournis sont rangés par date, ce qui donnerait les réponses.
quiz-csv-note = Les résultats, par personne et par carte. La colonne d’une carte donne les points gagnés, et reste vide sans réponse.
quiz-csv-rank = Rang
quiz-csv-name = Nom
quiz-csv-points = Points
quiz-csv-answered = Réponses
quiz-csv-right = Justes
quiz-csv-card = Carte
quiz-csv-event = Événement
quiz-csv-date = Date

## The daily

daily-title = Défi du { $day }
daily-announcement = Huit cartes, les mêmes pour tout le monde ici, jusqu’à minuit. Tu joues en privé.
daily-not-shared = Ton résultat n’a pas été partagé : dans ce salon, Discord ne montre mes réponses qu’à toi. Utilise `/daily` dans un autre salon pour l’y partager.
daily-streak =
    { $days ->
        [one] 🔥 Série : { $days } jour
       *[other] 🔥 Série : { $days } jours
    }
daily-next = Le prochain défi arrive { $relative }, et le classement une heure après.
daily-button-there = Y aller
daily-button-reminder-off = Ne plus me le rappeler
daily-button-reminder-on = Me le rappeler
daily-reminder-stopped = Tu ne recevras plus de rappel de série.
daily-reminder-set = Je t’enverrai un MP avant que ta série ne s’arrête.
daily-reminder-when = Le `/daily` du jour se termine { $relative }.
daily-reminder =
    { $days ->
        [one] 🔥 Ta série d’un jour va bientôt s’arrêter.
       *[other] 🔥 Ta série de { $days } jours va bientôt s’arrêter.
    }
daily-teaser = **Aujourd’hui, on commence par :** { $card }
daily-hardest = Carte la plus dure, réussie { $right } fois sur { $answered } : { $card }
daily-yesterday =
    { $players ->
        [one] **Hier,** avec une personne :
       *[other] **Hier,** avec { $players } personnes :
    }
daily-rank = Pour l’instant, tu es au **rang { $rank } sur { $players }**.
daily-closes = ⏱️ Se termine { $relative }
daily-button-play = Jouer au défi du jour
daily-button-share = Partager mon résultat
daily-button-yesterday = Classement d’hier

## Schedules

schedule-heading = **Quiz programmés**
schedule-none = Aucun quiz n’est programmé. Programmes-en un avec `/quiz programmer` et son option `quand`.
schedule-once = Une fois, le { $time }
schedule-weekly = Chaque semaine, le prochain le { $time }
schedule-cancel = Annuler un quiz programmé
schedule-zone = Les heures que tu saisis sont lues dans le fuseau du serveur, { $zone }. `/configurer` permet de le changer.
schedule-planned = Le quiz est programmé.
schedule-cancelled = Ce quiz est annulé.
schedule-gone = Ce quiz a déjà commencé ou a été annulé.
schedule-skipped = Un quiz programmé ici n’a pas eu lieu.

## Refusals

refused-quiz-late = Trop tard : cette carte était close, ce clic ne compte donc pas. La suivante paraît dans le salon.
refused-quiz-paused = Le quiz est en pause, ce clic ne compte donc pas. Réponds quand il reprend.
refused-quiz-closed = Ce quiz est clos, rien n’a donc changé. Appuie sur **Mon rang** sous son résultat.
refused-quiz-answered = Ce bouton était pour une autre carte, rien n’a donc changé. Voici où tu en es.
refused-quiz-moved-on = Le quiz a déjà avancé, rien n’a donc été passé.
refused-quiz-still-open = Le classement paraît à la clôture du quiz. Réessaie à ce moment-là.
refused-quiz-gone = Ce quiz n’est plus conservé. Essaie `/daily` ou `/quiz direct`.
refused-quiz-clock = Une carte en direct dure de 5 secondes à 10 minutes, et « { $typed } » ne convient pas. Essaie `30s` ou `2m`.
refused-quiz-closes = Un quiz libre reste ouvert de 1 heure à 14 jours, et « { $typed } » ne convient pas. Essaie `24h` ou `7 jours`.
refused-quiz-too-few-cards = Ce quiz demande { $needed } cartes avec celle de départ, et ses paquets en ont { $cards }. Baisse `cartes` ou complète `paquets`.
refused-quiz-curators-only = Ici, les quiz sont lancés par les personnes qui gèrent le serveur et par le rôle qu’elles ont choisi. Demande-leur, ou joue à `/daily`.
refused-daily-closed = Le défi de ce jour-là est clos. `/daily` ouvre celui d’aujourd’hui.
refused-daily-unfinished = Termine d’abord le défi du jour : `/daily` reprend là où tu en étais.
refused-daily-shared = Tu as déjà partagé ce résultat. `/daily` propose un nouveau défi demain.
refused-quiz-played-before = Tu y as déjà joué avant d’effacer tes données : un second essai ne peut pas compter. Le prochain t’est ouvert.
refused-daily-reminder-no-dms = Le rappel arrive par MP, et tu les as désactivés. Appuie sur **Autoriser les messages privés** dans `/moi`, puis redemande.
refused-schedule-curators-only = Les quiz sont programmés par les personnes qui gèrent le serveur et par le rôle choisi avec `/configurer`. Demande-leur.
refused-schedule-when = Indique le début du quiz avec l’option `quand`, par exemple `vendredi 20h`.
refused-schedule-unreadable = Je ne sais pas lire « { $typed } » comme une heure de début. Écris par exemple `dans 2 heures`, `vendredi 20h30` ou `2031-05-16 20:00`.
refused-schedule-range = « { $typed } » est passé ou à plus d’un an. Choisis un moment dans les douze prochains mois.
refused-schedule-wrong-time = L’option `chrono` vaut pour un quiz en direct, et `durée` pour un quiz libre. Retire celle qui ne convient pas.
refused-schedule-full = Un serveur peut programmer au plus { $max } quiz. Annules-en d’abord un : `/quiz programmer` les affiche.
refused-schedule-missed = Il n’a pas pu commencer dans l’heure, car le salon avait une autre partie ou j’étais hors ligne ou en surcharge. `/quiz direct` en lance un tout de suite.

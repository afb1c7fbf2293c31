category-other = Divers
someone = Quelqu’un
team-name = Équipe { $letter }
computer-name = Ordinateur { $number } ({ $strength })
strength-easy = facile
strength-medium = moyen
strength-hard = difficile
at-random = Au hasard
game-in-channel = { $game } dans { $place }
game-of-people = { $game } avec { $place }

button-join = Rejoindre
button-leave = Quitter
button-start = Lancer
button-add-computer = Ajouter un ordi
button-settings = Réglages
button-seating = Équipes et ordre
button-rematch = Revanche
button-other-game = Jouer à { $game }
button-go-on = Continuer
button-more = Plus
button-away = Je m’absente
button-back = Me revoilà
button-hand-over = Céder ma place à un ordi
button-pause = Pause
button-resume = Reprendre
button-end = Terminer la partie
button-confirm-end = Oui, terminer la partie
button-vote-end = Voter l’arrêt
button-refresh = Actualiser
button-go-back = Retour
button-to-channel = Voir la partie
button-new-thread = Jouer dans un nouveau fil
button-notes = Lire les notes
button-report = Signaler une carte
button-rules = Règles
button-rules-of = Règles : { $game }
page-previous = Page précédente
page-next = Page suivante ({ $page } sur { $count })

open-lobby = Ta table est ouverte dans { $channel }. Appuie sur **Lancer** quand tout le monde est là, ou sur **Ajouter un ordi** pour jouer en solo.
open-lobby-ready = Ta table est ouverte dans { $channel }. Appuie là-bas sur **Lancer**.
open-begun = C’est parti dans { $channel }.
open-busy = Ce salon a déjà une partie ; `/partie plateau` l’affiche. Pour une autre, il faut un autre salon ou un fil.
open-going-already = Ce jeu est déjà en cours dans ce salon. Son plateau est maintenant en bas de la discussion.
open-no-threads = Je pourrais t’ouvrir un fil, mais il me manque ici : { $permissions }.
open-thread-refused = Discord ne m’a pas laissé ouvrir de fil ici. Lance la partie dans un autre salon ou dans un fil qui existe déjà.
open-wrong-channel = Sur ce serveur, les parties se lancent dans { $channels }.
open-missing-permissions = Il me manque dans ce salon : { $permissions }. Demande à une personne qui gère le serveur de m’y autoriser, puis réessaie.
open-no-pictures = Cette partie se joue sans images, car il me manque ici : { $permissions }.
open-cannot-post = Discord m’empêche d’écrire ici : aucune partie n’a été ouverte. Dans un fil privé, mentionne-moi d’abord. Ailleurs, demande à une personne qui gère le serveur de vérifier mes permissions et l’AutoMod.
open-not-added = Ce serveur a mes commandes, mais je n’en suis pas membre : je ne peux pas écrire ici. Une personne qui gère le serveur peut [m’ajouter]({ $link }).
permission-ViewChannel = Voir le salon
permission-SendMessages = Envoyer des messages
permission-SendMessagesInThreads = Envoyer des messages dans les fils
permission-CreatePublicThreads = Créer des fils publics
permission-AttachFiles = Joindre des fichiers

lobby-host = { $name } (hôte)
lobby-alert = { $host } cherche du monde pour jouer à { $game }.
lobby-starts = commence
lobby-clock = { $clock } par décision
lobby-no-clock = sans chrono
lobby-decks = { deck-cards } : { $decks }
lobby-english-only = En anglais seulement : { $decks }
lobby-too-few-cards = { $sides } personnes ou équipes demandent { $needed } cartes, et ces paquets en ont { $cards }. Dans **Réglages**, l’hôte peut ajouter des paquets ou raccourcir la partie.
lobby-slow = Partie lente : je te préviens quand c’est ton tour. Règle ton fuseau horaire et tes heures calmes avec `/moi`.
lobby-pick-team = Choisis ton équipe
lobby-strength = Niveau de l’ordinateur
lobby-remove-computer = Retirer l’ordinateur { $number }
lobby-ended = La table { $game } a été fermée.
lobby-idle = La table { $game } a été fermée, car personne n’a lancé la partie.
lobby-deserted = La table { $game } a été fermée, car tout le monde est parti.
seating-teams = **Équipes.** Elles sont tirées au sort, puis chaque personne peut en changer avant le lancement.
seating-team-count =
    { $teams ->
        [0] Sans équipes
       *[other] { $teams } équipes
    }
seating-first = **Qui commence ?**
settings-decks = Paquets
settings-deck = { $deck } ({ $cards })
settings-clock = Chrono
settings-preset = Variante
settings-hand = Cartes en main
settings-target = Cartes pour gagner
settings-mode = Mode

turn-person = **À toi,** { $mentions }
turn-team = **À vous,** { $side } : { $mentions }
turn-yours = **C’est ton tour.**
turn-other = { $side } doit jouer.
turn-computer = { $side } réfléchit…
turn-own-language = En français : **{ $button }** te permet de lire et de jouer dans ta langue.
deadline-live = ⏱️ Fin du temps { $relative }.
deadline-slow = ⏱️ Fin du temps { $relative } ({ $time }).
deadline-near = ⏳ **Le temps presse :** fin { $relative }.
warning = ⏳ { $mentions }, le temps pour jouer dans { $game } expire { $relative }.
status-paused = ⏸️ **La partie est en pause.** Appuie sur **Reprendre** pour continuer.
status-waiting = 💤 **La partie attend du monde.** Si tu reviens, appuie sur **Me revoilà**.
status-votes = Votes pour arrêter la partie : { $votes } sur { $needed }.
side-away = pas là
gap-before = Avant { $before }
gap-between = Entre { $after } et { $before }
gap-after = Après { $after }
card-source = En savoir plus (en anglais)
card-illustration = L’image est une illustration.
more-cards =
    { $count ->
        [one] … et une autre carte
       *[other] … et { $count } autres cartes
    }
timeline-title = La frise
art-alt = Images de : { $cards }
moment-next = Ensuite : { $side }
moment-turning = 🔍 Les cartes sont en train d’être retournées dans le salon.
more-player = Avec **Je m’absente**, tu gardes tes cartes. Un tour manqué peut compter comme un temps écoulé.
more-member = Chaque membre peut jouer pour ton équipe : tu peux donc t’éloigner sans prévenir. Si tu **quittes** la partie, ton équipe continue avec ses cartes.
more-onlooker = Tu regardes cette partie.

news-joined = 👋 { $person } rejoint la partie.
news-joined-team = 👋 { $person } rejoint la partie ({ $side }).
news-left = { $person } a quitté la partie.
news-kicked = { $person } a fait l’objet d’une exclusion de la partie.
news-handedOver = { $side } reprend la place.
news-newHost = { $person } est maintenant l’hôte.
news-away = 💤 { $side } s’absente et passe son tour.
news-struckOut =
    { $game ->
        [annodomini] 💤 Après avoir dépassé le temps à deux tours, { $side } passe jusqu’à un appui sur **Me revoilà**.
       *[other] 💤 Après avoir dépassé le temps dans deux manches, { $side } passe jusqu’à un appui sur **Me revoilà**.
    }
news-struckOut-several = 💤 En absence après deux temps écoulés, jusqu’à un appui sur **Me revoilà** : { $sides }
news-back = { $side } est de retour.
news-acted-for-team = { $person }, pour l’équipe :

ending-winner =
    { $count ->
        [one] 🏆 { $names } gagne !
       *[other] 🏆 Égalité : { $names } gagnent !
    }
ending-by-default = Tous les autres sont partis.
ending-ranked = partie classée
ending-played = La partie est terminée.
ending-ended = La partie a été arrêtée avant la fin.
ending-idle = La partie est terminée, car plus personne ne jouait.
ending-deserted = La partie est terminée, car tout le monde est parti.
evening-live = 🌙 Victoires ce soir, après { $games } parties : { $score }
evening-slow = 🌙 Victoires jusqu’ici, après { $games } parties : { $score }
end-question = Terminer cette partie pour tout le monde ? Elle ne pourra pas être reprise.

notice-turn =
    { $count ->
        [one] 🔔 { $mentions }, c’est ton tour dans { $game }.
       *[other] 🔔 { $mentions }, c’est votre tour dans { $game }.
    }
notice-choose = 🔔 { $mentions }, une carte est à placer dans { $game }.
notice-reminder = ⏳ { $mentions }, petit rappel : c’est toujours ton tour dans { $game }.
notice-turn-dm = 🔔 À toi de jouer : { $where }
notice-reminder-dm = ⏳ Petit rappel : { $where } t’attend toujours.
dm-how-to-stop = `/moi` arrête ces messages privés
dm-until-your-turn = D’autres ont peut-être joué depuis. On t’appellera quand ce sera ton tour.
lost-channel-access = Je ne peux pas écrire dans ta partie ({ $where }) : elle est en pause et le chrono est arrêté. Demande à une personne qui gère le serveur d’y vérifier mes permissions, puis utilise `/partie reprendre`.
lost-channel-blocked = L’AutoMod du serveur ou le filtre de liens de Discord a bloqué un message de ta partie ({ $where }) : elle est en pause et le chrono est arrêté. Une carte ou un nom peut en être la cause. Vois avec une personne qui gère le serveur, puis utilise `/partie reprendre` ou `/partie terminer`.
mine-none = Tu n’as aucune partie en cours. Lances-en une avec `/play`.
mine-heading =
    { $count ->
        [0] **Aucune partie ne t’attend.**
        [one] **Une partie t’attend.**
       *[other] **{ $count } parties t’attendent.**
    }
mine-your-turn = **À toi de jouer.**
mine-away = **Ton absence est notée.**
mine-lobby = Pas encore lancée.
mine-others = En attente des autres.
mine-paused = En pause.
mine-lost = Je ne peux pas écrire dans son salon.
mine-more = … et { $count } de plus
mine-leave = Quitter une partie
leave-question = Quitter { $where } ? Tu abandonnes ta place et tes cartes.

done-left = Tu as quitté la partie.
done-left-team = Tu as quitté la partie, et ton équipe continue.
done-left-ended = Tu as quitté la partie, ce qui y a mis fin.
done-handed-over = Tu as quitté la partie, et un ordinateur joue à ta place.
done-away = Ton absence est notée. À ton retour, appuie sur **Me revoilà** sur le plateau.
done-paused = La partie est en pause et le chrono est arrêté.
done-resumed = La partie reprend.
done-ended =
    { $game ->
        [quiz] Le quiz est terminé.
       *[other] La partie est terminée.
    }
done-voted = Ton vote est compté. La partie s’arrête dès que la majorité est d’accord, sauf si l’hôte agit avant.
done-kicked = Cette personne a été exclue de la partie.
done-board = Le plateau est maintenant en bas de la discussion.
report-which = Quelle carte veux-tu signaler ?
report-reason = Qu’est-ce qui ne va pas avec cette carte ?
report-thanks = Merci ! Ton signalement est transmis, sans ton nom, aux personnes qui s’occupent du paquet.

## The command

cmd-deck = Les paquets avec lesquels tu peux jouer, et ceux de ce serveur
    .name = paquet
cmd-deck-list = Parcourir les paquets et les thèmes, et lancer une partie sur un thème
    .name = liste
cmd-deck-info = Voir la taille, les catégories et les siècles d’un paquet
    .name = infos
cmd-deck-upload = Créer un paquet à partir d’un tableau d’événements et de dates
    .name = importer
cmd-deck-template = Obtenir un petit tableau à remplir avec tes événements
    .name = modèle
cmd-deck-export = Télécharger un paquet de ce serveur, avec ses réponses
    .name = exporter
cmd-deck-delete = Supprimer un paquet de ce serveur
    .name = supprimer
cmd-deck-reports = Lire ce que les joueurs d’ici ont signalé sur des cartes
    .name = signalements
cmd-deck-deck = Quel paquet
    .name = paquet
cmd-deck-file = XLSX, ODS, CSV, texte, JSON ou YAML, ou un ZIP avec des photos ; 10 Mo au plus
    .name = fichier
cmd-deck-name = Le nom du paquet (par défaut, celui du fichier). Un paquet du même nom est complété ou remplacé
    .name = nom

## Lists

deck-list = Paquets
deck-cards =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
deck-listed =
    { $name } ({ $id }) · { deck-cards }{ $origin ->
        [server] {" "}· de ce serveur
       *[other] {""}
    }
deck-list-hint = `/paquet infos` en dit plus sur un paquet. `/paquet nouveau` et `/paquet importer` en ajoutent un au serveur.
deck-quota = Paquets de ce serveur : { $decks } sur { $mostDecks }, { $size } Mo sur { $mostSize }.
deck-quota-passing = Dont { $size } Mo gardés un temps pour les aperçus, l’annulation et les parties récentes.
deck-size =
    { deck-cards }{ $photos ->
        [0] {""}
        [one] , 1 photo
       *[other] , { $photos } photos
    }
deck-categories = Catégories : { $categories }
deck-more-categories = { $count } de plus
deck-range = Période : { $range }
deck-prehistory = préhistoire
deck-languages =
    { $count ->
        [one] Langue
       *[other] Langues
    } : { $languages }
deck-is-by-day = Il se joue au jour près : les mois et les jours comptent.

## Uploading

deck-template = Ouvre ce fichier dans un tableur et remplace les exemples par tes événements. Seules les deux premières colonnes sont nécessaires. Envoie-le ensuite avec `/paquet importer`.
deck-preview = Aperçu : { $name }
deck-unusable = Ce fichier n’a donné aucune carte
deck-try-template = Rien n’a été enregistré. `/paquet modèle` te donne un fichier qui fonctionne.
deck-column =
    { $role ->
       *[front] Recto
        [date] Date
        [note] Note
    } : { $column }
deck-column-choose = choisis une colonne
deck-column-none = aucune
deck-written = d’après « { $written } »
deck-reading-again = Je relis le fichier…
deck-no-problems = Je n’ai trouvé aucun problème.
deck-problems = **Erreurs : { $errors }. Avertissements : { $warnings }.**
deck-problem =
    { $severity ->
        [error] Erreur
       *[warning] Avertissement
    }{ $where ->
        [line] {" "}à la ligne { $line }
       *[file] {""}
    } : { $text }
deck-problems-in-file = Ce fichier en donne la liste complète ({ $count }) :
deck-problems-name = problemes
deck-good-rows = Les lignes en erreur sont laissées de côté.
deck-by-day-offer = Avec **Enregistrer**, seule l’année compte (dans Chronology, la décennie avant 1700). Avec **Enregistrer au jour près**, la date exacte.
deck-button-save = Enregistrer
deck-button-save-by-day = Enregistrer au jour près
deck-button-cancel = Annuler
deck-cancelled = Rien n’a été enregistré.
deck-saved = Le paquet { $name } est enregistré ({ deck-cards }).
deck-button-play = Jouer à { $game }
deck-button-quiz = Lancer un quiz en direct
deck-how-to-play =
    Partie : `{ $command }`
    En classe : `/quiz direct paquets:{ $id }`
    En devoir : `/quiz libre paquets:{ $id }`
deck-too-small = Il a trop peu de cartes pour une partie à lui seul. Mélange-le avec un autre paquet : `/chronology paquets:{ $id },chronology`.

## Looking after decks

deck-needs-manager = Il faut pour cela la permission **Gérer le serveur**. Demande à quelqu’un qui l’a : `/configurer` lui permet aussi de désigner un rôle pour cela.
deck-needs-role = Il faut pour cela la permission **Gérer le serveur** ou le rôle { $role }. Demande à quelqu’un qui a l’un des deux.
deck-exported = Voici { $name }, avec ses réponses. Modifie le fichier et importe-le sous le même nom pour remplacer le paquet.
deck-delete-question = Supprimer { $name } ({ deck-cards }) pour de bon ? Les parties en cours continuent avec lui. `/paquet exporter` t’en donne d’abord une copie.
deck-button-delete = Supprimer le paquet
deck-deleted = Le paquet { $name } est supprimé. Les parties en cours continuent avec lui.
deck-reports = Cartes signalées ({ $count })
deck-no-reports = Personne ici n’a signalé de carte. On le fait avec **Signaler une carte**, une fois qu’elle est révélée.
deck-reports-hint = Les signalements sur les paquets qui ne sont pas à ce serveur parviennent aussi à l’opérateur du bot.

refused-download-failed = Je n’ai pas pu récupérer ce fichier auprès de Discord. Importe-le de nouveau.
refused-upload-gone = Cet aperçu a déjà été enregistré ou annulé, ou il a expiré : rien n’a changé. `/paquet liste` montre ce qui est enregistré.
refused-upload-changed = Cet aperçu a changé entre-temps. Regarde-le de nouveau ou réimporte le fichier.
refused-column-changes = Les colonnes d’un aperçu peuvent être changées { $limit } fois. Réimporte le fichier pour continuer.
refused-deck-gone = Ce paquet a déjà été supprimé.
refused-not-own-deck = « { $deck } » n’est pas un paquet de ce serveur. `/paquet liste` montre lesquels le sont.
refused-export-too-large = L’export dépasse les { $limit } Mo que Discord accepte ici. Reprends le fichier que tu avais importé.
refused-quota-decks = Un serveur peut garder { $limit } paquets, et celui-ci est plein. Supprimes-en un avec `/paquet supprimer`, ou importe sous le nom de l’un d’eux pour le remplacer.
refused-quota-size = Les paquets d’un serveur peuvent occuper { $limit } Mo, et cela en ferait { $needed }. Supprimes-en un avec `/paquet supprimer` et termine les parties qui l’utilisent, ou mets moins de photos. Un aperçu compte une heure, l’annulation un jour, et les cartes d’une partie finie un mois.
